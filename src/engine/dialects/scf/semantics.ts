import { semanticsOf } from '../../interpreter/interfaces.ts';
import { emitBranch, emitSwitch } from '../../interpreter/toolkit/branches.ts';
import { boundIn, emitChoice, emitCopy, emitFor, emitNest } from '../../interpreter/toolkit/regions.ts';
import { compact } from '../../interpreter/values/integers.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import { Value } from '../../ir/value.ts';
import { forallBounds, sharedTensorsOf } from './forall.ts';
import * as scf from './operations.ts';

export const SCF_SEMANTICS: readonly Model[] = [
  semanticsOf(scf.For, (op, code) => {
    const [lower, upper, step] = [op.lowerBound, op.upperBound, op.step].map((value) => boundIn(code, value));
    emitFor(code, op, { lower, upper, step, isUnsigned: op.unsignedCmp });
  }),

  semanticsOf(scf.If, ({ operation, condition }, code) =>
    emitChoice(operation, code, ([whenTrue, whenFalse]) => emitBranch(code, code.slot(condition), whenTrue, whenFalse)),
  ),

  semanticsOf(scf.IndexSwitch, ({ operation, flag, cases }, code) =>
    emitChoice(operation, code, ([otherwise, ...jumps]) =>
      emitSwitch(code, flag, new Map(jumps.map((jump, i) => [compact(cases.values[i]), jump])), otherwise),
    ),
  ),

  semanticsOf(scf.ExecuteRegion, ({ operation }, code) => emitChoice(operation, code, () => code.nothing())),

  semanticsOf(scf.While, ({ inits, results, before, after }, code) => {
    const [test, body, end] = [code.label(), code.label(), code.label()];
    const toTest = (values: readonly Value[]): void => code.emit(code.transfer(values, before.first!.arguments, test));
    toTest(inits);
    code.place(test);
    code.region(before, ({ operands: [condition, ...values] }) =>
      emitBranch(
        code,
        code.slot(condition),
        code.transfer(values, after.first!.arguments, body),
        code.transfer(values, results, end),
      ),
    );
    code.place(body);
    code.region(after, ({ operands }) => toTest(operands));
    code.place(end);
  }),

  // The iterations run in order, and the results hold the reductions so far.
  semanticsOf(scf.Parallel, ({ lowerBounds, upperBounds, steps, inits, results, body }, code) => {
    const reduce = ({ operands, regions }: Operation): void =>
      regions.forEach((region, i) => {
        emitCopy(code, [results[i], operands[i]], region.first!.arguments);
        code.region(region, (combined) => emitCopy(code, combined.operands, [results[i]]));
      });
    const counters = body.first!.arguments.map((counter, i) => {
      const [lower, upper, step] = [lowerBounds, upperBounds, steps].map((values) => boundIn(code, values[i]));
      return { counter, lower, upper, step };
    });
    emitCopy(code, inits, results);
    emitNest(code, counters, () => code.region(body, reduce));
  }),

  // The iterations run in order, and each insertion changes the shared tensor that it names.
  semanticsOf(scf.Forall, (loop, code) => {
    const { lowerBounds, upperBounds, steps } = forallBounds(loop);
    const [{ body }, shared] = [loop, sharedTensorsOf(loop)];
    const counters = steps.map((stride, i) => {
      const [lower, upper, step] = [lowerBounds[i], upperBounds[i], stride].map((bound) =>
        bound instanceof Value ? boundIn(code, bound) : () => bound,
      );
      return { counter: body.first!.arguments[i], lower, upper, step };
    });
    emitCopy(code, loop.outputs, shared);
    emitNest(code, counters, () => code.region(body, ({ regions }) => code.region(regions[0])));
    emitCopy(code, shared, loop.results);
  }),
];
