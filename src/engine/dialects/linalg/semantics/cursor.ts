// Follows the element of one operand that the present iteration works on.
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { Instruction, Slots } from '../../../interpreter/machine/routine.ts';
import { undefinedBehaviour } from '../../../interpreter/stops.ts';
import { constant, constantIn, substitute, type AffineExpr } from '../../../ir/affine/expressions.ts';
import type { AffineMap } from '../../../ir/affine/maps.ts';
import { isPureAffine } from '../../../ir/affine/simplify.ts';
import type { Value } from '../../../ir/value.ts';
import { positionsUpTo } from '../../../support/lists.ts';
import { evaluators } from '../../affine/semantics.ts';
import type { Layout } from './storage.ts';

export interface Cursor {
  /** The slot of the element's position. */
  readonly position: number;
  /** Runs before the loops, and gives how far the position moves where the counter of each loop goes up by one. */
  start(slots: Slots, layout: Layout): readonly number[];
  /** Has to run in each iteration, where the position does not move evenly. */
  readonly locate?: Instruction;
}

/** `label` names the operand in a message. */
export function cursorFor(code: Assembler, map: AffineMap, counters: readonly Value[], label: string): Cursor {
  const lines = map.results.map((expr) => lineOf(expr, map.dimCount));
  return lines.every((line) => line !== undefined)
    ? evenCursor(code, lines, map.dimCount)
    : checkedCursor(code, map, counters, label);
}

/** An index that is `intercept`, plus each loop's counter times its slope. */
interface Line {
  readonly intercept: number;
  readonly slopes: readonly number[];
}

function isLinear(expr: AffineExpr): boolean {
  return expr.quotients === 0 && isPureAffine(expr);
}

/** Only for an index that is least and greatest in the first and last iterations, where the shapes have been checked. */
function lineOf(expr: AffineExpr, loopCount: number): Line | undefined {
  if (!isLinear(expr)) return undefined;
  const loops = positionsUpTo(loopCount);
  const withOneAt = (raised: number): number =>
    Number(
      constantIn(
        substitute(
          expr,
          loops.map((loop) => constant(loop === raised ? 1 : 0)),
          [],
        ),
      ),
    );
  const intercept = withOneAt(-1);
  const slopes = loops.map((loop) => withOneAt(loop) - intercept);
  return slopes.some((slope) => slope < 0) && slopes.some((slope) => slope > 0) ? undefined : { intercept, slopes };
}

function evenCursor(code: Assembler, lines: readonly Line[], loopCount: number): Cursor {
  const [position, loops] = [code.temporary(), positionsUpTo(loopCount)];
  return {
    position,
    start(slots, [start, , strides]) {
      slots[position] = lines.reduce((sum, { intercept }, i) => sum + intercept * strides[i], start);
      return loops.map((loop) => lines.reduce((sum, { slopes }, i) => sum + slopes[loop] * strides[i], 0));
    },
  };
}

function checkedCursor(code: Assembler, map: AffineMap, counters: readonly Value[], label: string): Cursor {
  const [position, held] = [code.temporary(), code.temporary()];
  const indices = evaluators(code, map, counters);
  return {
    position,
    start(slots, layout) {
      slots[held] = layout;
      return counters.map(() => 0);
    },
    locate(slots) {
      const [start, sizes, strides] = slots[held] as Layout;
      slots[position] = indices.reduce((sum, evaluate, i) => {
        const index = Number(evaluate(slots));
        if (index >= 0 && index < sizes[i]) return sum + index * strides[i];
        throw undefinedBehaviour(
          `out-of-bounds access to ${label}: index ${index} in dimension ${i}, whose size is ${sizes[i]}`,
        );
      }, start);
    },
  };
}
