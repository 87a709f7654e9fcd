// Loops and conditionals with regions, laid out flat with jumps, as lowering would.
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { checkRank } from '../../support/limits.ts';
import type { Assembler, Label } from '../machine/assembler.ts';
import type { Slots } from '../machine/routine.ts';
import { undefinedBehaviour } from '../stops.ts';
import { defined, type Scalar } from '../values/datum.ts';
import { Width } from '../values/integers.ts';

type Bound = (slots: Slots) => Scalar;

export interface Counting {
  readonly counter: Value;
  readonly lower: Bound;
  readonly upper: Bound;
  readonly step: Bound;
  readonly isUnsigned?: boolean;
}

export function boundIn(code: Assembler, value: Value): Bound {
  const slot = code.slot(value);
  return (slots) => defined(slots[slot], 'a loop bound that is');
}

/** `body` emits one iteration, and is given the instruction that ends it. */
function emitCounting(
  code: Assembler,
  { counter, lower, upper, step, isUnsigned }: Counting,
  body: (repeat: (slots: Slots) => number) => void,
): void {
  const width = new Width(bitWidth(counter.type));
  const [at, limit, stride] = [code.slot(counter), code.temporary(), code.temporary()];
  const [top, end] = [code.label(), code.label()];
  const goesOn = (slots: Slots): boolean =>
    isUnsigned
      ? width.unsigned(slots[at] as Scalar) < width.unsigned(slots[limit] as Scalar)
      : slots[at] < slots[limit];
  code.emit((slots) => {
    [slots[at], slots[limit], slots[stride]] = [lower(slots), upper(slots), step(slots)];
    if (!goesOn(slots)) return end.at;
    if (isUnsigned ? slots[stride] === 0 : slots[stride] <= 0)
      throw undefinedBehaviour('a loop whose step is not positive');
    return top.at;
  });
  code.place(top);
  body((slots) => {
    const now = slots[at] as Scalar;
    const by = slots[stride] as Scalar;
    const isSmall = typeof now === 'number' && typeof by === 'number' && Number.isSafeInteger(now + by);
    slots[at] = width.wrap(isSmall ? now + by : BigInt(now) + BigInt(by));
    const next = slots[at];
    if (isUnsigned ? width.unsigned(next) > width.unsigned(now) : next > now) return goesOn(slots) ? top.at : end.at;
    // The counter has wrapped around, which an index may not: its width is the target's.
    if (counter.type.kind === 'index') throw undefinedBehaviour('a loop whose counter goes past the greatest index');
    return end.at;
  });
  code.place(end);
}

/** Loops inside one another, outermost first, around what `body` emits. */
export function emitNest(code: Assembler, [outer, ...inner]: readonly Counting[], body: () => void): void {
  if (!outer) return body();
  checkRank(inner.length + 1, outer.counter.span);
  emitCounting(code, outer, (repeat) => {
    emitNest(code, inner, body);
    code.emit(repeat);
  });
}

export function emitCopy(code: Assembler, values: readonly Value[], targets: readonly Value[]): void {
  if (values.length === 0) return;
  const next = code.label();
  code.emit(code.transfer(values, targets, next));
  code.place(next);
}

/** A counted loop. The body's arguments are the counter and the carried values, and its terminator passes on the latter. */
export function emitFor(
  code: Assembler,
  { body, inits, results }: { body: Region; inits: readonly Value[]; results: readonly Value[] },
  bounds: Omit<Counting, 'counter'>,
): void {
  const [counter, ...carried] = body.first!.arguments;
  emitCopy(code, inits, carried);
  emitCounting(code, { counter, ...bounds }, (repeat) =>
    code.region(body, ({ operands }) => {
      emitCopy(code, operands, carried);
      code.emit(repeat);
    }),
  );
  emitCopy(code, carried, results);
}

/** Emits the regions of `op`, each of which yields its results. `choose` emits the jump to one of them. */
export function emitChoice(op: Operation, code: Assembler, choose: (jumps: (() => number)[]) => void): void {
  const end = code.label();
  const starts: Label[] = op.regions.map((region) => (region.isEmpty ? end : code.label()));
  choose(starts.map((start) => () => start.at));
  for (const [i, region] of op.regions.entries()) {
    if (region.isEmpty) continue;
    code.place(starts[i]);
    code.region(region, ({ operands }) => code.emit(code.transfer(operands, op.results, end)));
  }
  code.place(end);
}
