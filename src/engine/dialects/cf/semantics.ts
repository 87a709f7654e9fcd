import { semanticsOf } from '../../interpreter/interfaces.ts';
import { Trap } from '../../interpreter/stops.ts';
import { branch, conditionalBranch, switchBranch } from '../../interpreter/toolkit/branches.ts';
import { defined } from '../../interpreter/values/datum.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { fromByteString } from '../../support/byte-string.ts';
import * as cf from './operations.ts';

export const CF_SEMANTICS: readonly Model[] = [
  semanticsOf(cf.Branch, branch),
  semanticsOf(cf.CondBranch, conditionalBranch),
  semanticsOf(cf.Switch, switchBranch),
  semanticsOf(cf.Assert, ({ condition, msg }, code) =>
    code.compute(undefined, [condition], (holds) => {
      if (defined(holds, 'branching on') === 0) throw new Trap('abort', `assertion failed: ${fromByteString(msg)}`);
    }),
  ),
];
