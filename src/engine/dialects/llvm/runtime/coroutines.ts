// The markers of a coroutine that is lowered by a switch, which is the kind that C++ and MLIR's async make.
import {
  beginCoroutine,
  begunCoroutine,
  HANDLE_WORDS,
  runningCoroutine,
  SUSPENDED,
  type SuspendPoint,
} from '../../../interpreter/cxx/coroutines.ts';
import { perMachine, wordsOf } from '../../../interpreter/cxx/words.ts';
import { semanticsOf, type Semantics } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { FRAME_CHANGED } from '../../../interpreter/machine/routine.ts';
import { defined, definedNumber } from '../../../interpreter/values/datum.ts';
import { FALSE, TRUE } from '../../../interpreter/values/integers.ts';
import { constantOf } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import * as coro from '../intrinsics/coroutines.ts';
import { emitIntrinsicCall } from './intrinsic-calls.ts';

const pointsOf = perMachine(() => new Map<Operation, SuspendPoint>());

/** A `coro.save` needs it before the `coro.suspend` is emitted. */
function pointOf(code: Assembler, suspend: Operation): SuspendPoint {
  const points = pointsOf(code.machine);
  const point = points.get(suspend) ?? {
    after: code.label(),
    result: code.slot(suspend.results[0]),
    isFinal: isFinal(suspend),
  };
  points.set(suspend, point);
  return point;
}

function isFinal(suspend: Operation): boolean {
  const flag = constantOf(coro.Suspend.view(suspend).isFinal);
  return flag?.kind === 'integer' && flag.value !== 0n;
}

function finalPointOf(code: Assembler, func: Operation): SuspendPoint | undefined {
  let final: Operation | undefined;
  func.forEachChild((op) => {
    if (op.definition === coro.Suspend && isFinal(op)) final = op;
  });
  return final && pointOf(code, final);
}

/** It does nothing in the first call. In a resumption it returns, unless an exception is on its way out. */
const end: Semantics = ({ operation: { operands, results, span, parentOp } }, code) => {
  const { machine } = code;
  const [isUnwinding, result] = [code.slot(operands[1]), results[0] ? code.slot(results[0]) : code.temporary()];
  const final = finalPointOf(code, parentOp!);
  code.emit((slots) => {
    const instance = begunCoroutine(machine);
    const isResumed = instance !== undefined && !instance.isInRamp;
    slots[result] = isResumed ? TRUE : FALSE;
    if (!isResumed) return undefined;
    if (defined(slots[isUnwinding], 'ending a coroutine on') === FALSE) {
      machine.leave([], span);
      return FRAME_CHANGED;
    }
    // The exception leaves it as if at its final suspension, so that it can still be destroyed.
    if (final) instance.save(final);
    return undefined;
  });
};

const called =
  (name: string): Semantics =>
  ({ operation }, code) =>
    emitIntrinsicCall(operation, code, name, operation.operands);

const words =
  (count: number): Semantics =>
  ({ operation }, code) =>
    code.constant(operation.results[0], count * wordsOf(code.machine).size);

export const COROUTINE_SEMANTICS: readonly Model[] = [
  // The token carries the promise to `coro.begin`.
  semanticsOf(coro.Id, ({ promise, result }, code) => code.compute(result, [promise], (address) => address)),
  semanticsOf(coro.Begin, ({ id, memory, result }, code) =>
    code.compute(result, [id, memory], (promise, handle) => {
      const use = 'beginning a coroutine with';
      beginCoroutine(code.machine, definedNumber(handle, use), definedNumber(promise, use));
      return handle;
    }),
  ),
  semanticsOf(coro.Save, ({ result }, code) => {
    const suspend = result.users().find(({ definition }) => definition === coro.Suspend);
    const point = suspend && pointOf(code, suspend);
    code.compute(result, [], () => point && runningCoroutine(code.machine).save(point));
  }),
  semanticsOf(coro.Suspend, ({ operation, save, result }, code) => {
    const [point, isSaved] = [pointOf(code, operation), save.definingOp?.definition === coro.Save];
    code.compute(result, [], () => {
      if (!isSaved) runningCoroutine(code.machine).save(point);
      return SUSPENDED;
    });
    code.place(point.after);
  }),
  semanticsOf(coro.Free, ({ handle, result }, code) =>
    code.compute(result, [handle], (memory) => {
      begunCoroutine(code.machine)?.retire();
      return memory;
    }),
  ),
  semanticsOf(coro.End, end),
  semanticsOf(coro.Resume, called('llvm.coro.resume')),
  semanticsOf(coro.PromiseOf, called('llvm.coro.promise')),
  semanticsOf(coro.Size, words(HANDLE_WORDS)),
  semanticsOf(coro.Align, words(1)),
];
