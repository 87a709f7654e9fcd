// What keeps deallocation from following the buffers of a function.
import { ownEffects } from '../../../ir/effects.ts';
import { Call } from '../../../ir/interfaces/call.ts';
import { RegionBranch } from '../../../ir/interfaces/region-branch.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Diagnostics } from '../../../support/diagnostics.ts';
import * as affine from '../../affine/parallel.ts';
import * as scf from '../../scf/operations.ts';
import { Dealloc } from '../operations.ts';
import { frees, isBuffer } from './buffers.ts';
import { hasKnownEdges } from './edges.ts';

const MANUAL = 'bufferization.manual_deallocation';

/** Whether it allocates or frees a buffer that the program looks after itself. */
export function isManual(op: Operation): boolean {
  return op.attribute(MANUAL) !== undefined;
}

/** Whether values enter and leave its regions as they are, so that an indicator can go with each. */
function passesValuesOn(op: Operation): boolean {
  return RegionBranch.isImplementedBy(op) && op.definition !== scf.Parallel && op.definition !== affine.Parallel;
}

function obstacleIn(op: Operation): string | undefined {
  if (op.definition === Dealloc) return 'no deallocation operations must be present when running this pass';
  if (!isManual(op) && op.operands.some((operand) => frees(op, operand)))
    return `memory free side-effect on MemRef value not supported: remove this '${op.name}', or mark it and its allocation {${MANUAL}}`;
  if (!hasKnownEdges(op)) return `buffers cannot be followed along the edges of '${op.name}'`;
  const crossing = [...op.results, ...op.regions.flatMap(({ first }) => first?.arguments ?? [])];
  if (op.regions.length > 0 && !passesValuesOn(op) && crossing.some(isBuffer))
    return `buffers cannot be followed through the regions of '${op.name}'`;
  if (op.results.some(isBuffer) && !op.block!.last!.has('terminator'))
    return `buffers cannot be followed out of a block that ends in '${op.block!.last!.name}'`;
  const isUnknown = op.has('unregistered') || (!ownEffects(op) && !Call.of(op) && op.results.some(isBuffer));
  if (isUnknown && [...op.operands, ...op.results].some(isBuffer))
    return `ops with unknown memory side effects are not supported: '${op.name}' may allocate or free a buffer`;
  return undefined;
}

/** Says whether there are any. */
export function reportObstacles(func: Operation, diagnostics: Diagnostics): boolean {
  const before = diagnostics.errorCount;
  func.forEachChild((child) =>
    child.walk((op) => {
      const obstacle = op.has('function') ? undefined : obstacleIn(op);
      if (obstacle) diagnostics.error('cannot-deallocate', op.span, obstacle);
    }),
  );
  return diagnostics.errorCount > before;
}
