import { UNKNOWN_LOCATION } from '../ir/attributes/locations.ts';
import type { Operation } from '../ir/operation.ts';
import type { Value } from '../ir/value.ts';
import { definePass } from '../passes/pass.ts';

export const stripDebugInfo = definePass({
  name: 'strip-debuginfo',
  className: 'StripDebugInfo',
  summary: 'Sets every location to unknown, so that the exported LLVM IR has no debug information.',
  run(root) {
    let hasChanged = false;
    const strip = (located: Operation | Value): void => {
      hasChanged ||= located.loc !== UNKNOWN_LOCATION;
      located.loc = UNKNOWN_LOCATION;
    };
    root.walk((op) => {
      strip(op);
      for (const region of op.regions) for (const block of region.blocks()) block.arguments.forEach(strip);
    });
    return hasChanged;
  },
});
