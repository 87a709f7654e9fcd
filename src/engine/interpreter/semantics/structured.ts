// The loops and conditionals of `scf`, laid out flat with jumps, as lowering would.
import * as scf from '../../dialects/scf/operations.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { meaningOf, type Assembler, type Label, type NamedMeaning } from '../machine/assembler.ts';
import type { Slots } from '../machine/routine.ts';
import { undefinedBehaviour } from '../stops.ts';
import { defined, type Scalar } from '../values/datum.ts';
import { Width, compact } from '../values/integers.ts';
import { emitBranch, emitSwitch } from './control.ts';

type Bound = (slots: Slots) => Scalar;

export interface Counting {
  readonly counter: Value;
  readonly lower: Bound;
  readonly upper: Bound;
  readonly step: Bound;
  readonly isUnsigned?: boolean;
}

function boundIn(code: Assembler, value: Value): Bound {
  const slot = code.slot(value);
  return (slots) => defined(slots[slot], 'a loop bound that is');
}

/** `body` emits one round, and is given the instruction that ends it. */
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

function emitCopy(code: Assembler, values: readonly Value[], targets: readonly Value[]): void {
  if (values.length === 0) return;
  const next = code.label();
  code.emit(code.transfer(values, targets, next));
  code.place(next);
}

/** A `for` of either dialect. */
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

export const STRUCTURED: readonly NamedMeaning[] = [
  meaningOf(scf.For, (op, code) => {
    const [lower, upper, step] = [op.lowerBound, op.upperBound, op.step].map((value) => boundIn(code, value));
    emitFor(code, op, { lower, upper, step, isUnsigned: op.unsignedCmp });
  }),

  meaningOf(scf.If, ({ operation, condition }, code) =>
    emitChoice(operation, code, ([whenTrue, whenFalse]) => emitBranch(code, code.slot(condition), whenTrue, whenFalse)),
  ),

  meaningOf(scf.IndexSwitch, ({ operation, flag, cases }, code) =>
    emitChoice(operation, code, ([otherwise, ...jumps]) =>
      emitSwitch(code, flag, new Map(jumps.map((jump, i) => [compact(cases.values[i]), jump])), otherwise),
    ),
  ),

  meaningOf(scf.ExecuteRegion, ({ operation }, code) => emitChoice(operation, code, () => code.nothing())),

  meaningOf(scf.While, ({ inits, results, before, after }, code) => {
    const [test, round, end] = [code.label(), code.label(), code.label()];
    const toTest = (values: readonly Value[]): void => code.emit(code.transfer(values, before.first!.arguments, test));
    toTest(inits);
    code.place(test);
    code.region(before, ({ operands: [condition, ...values] }) =>
      emitBranch(
        code,
        code.slot(condition),
        code.transfer(values, after.first!.arguments, round),
        code.transfer(values, results, end),
      ),
    );
    code.place(round);
    code.region(after, ({ operands }) => toTest(operands));
    code.place(end);
  }),

  // The rounds run in order, and the results hold the reductions so far.
  meaningOf(scf.Parallel, ({ lowerBounds, upperBounds, steps, inits, results, body }, code) => {
    const reduce = ({ operands, regions }: Operation): void =>
      regions.forEach((region, i) => {
        emitCopy(code, [results[i], operands[i]], region.first!.arguments);
        code.region(region, (combined) => emitCopy(code, combined.operands, [results[i]]));
      });
    const nest = (depth: number): void => {
      if (depth === steps.length) return code.region(body, reduce);
      const [lower, upper, step] = [lowerBounds, upperBounds, steps].map((values) => boundIn(code, values[depth]));
      emitCounting(code, { counter: body.first!.arguments[depth], lower, upper, step }, (repeat) => {
        nest(depth + 1);
        code.emit(repeat);
      });
    };
    emitCopy(code, inits, results);
    nest(0);
  }),
];
