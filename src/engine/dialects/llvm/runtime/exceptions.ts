// The instructions that exceptions pass through.
import { unwinderOf } from '../../../interpreter/cxx/unwinding.ts';
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { FRAME_CHANGED } from '../../../interpreter/machine/routine.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { definedNumber, partAt } from '../../../interpreter/values/datum.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../../ir/text/style.ts';
import type { Value } from '../../../ir/value.ts';
import { EhTypeIdFor } from '../intrinsics/hints.ts';
import * as llvm from '../operations.ts';
import { emitCheckedCall, emitResultChecks } from '../semantics/calls.ts';

/** C++ has the exception's address in it, and then the selector of the clause that took it. */
function checkIsPair({ type }: Value): void {
  const kinds = type.kind === 'struct' ? type.fields.map(({ kind }) => kind) : [];
  if (kinds.join() !== 'pointer,integer') throw unsupported(`an exception that is passed as ${quotedType(type)}`);
}

function emitInvoke(op: ViewOf<typeof llvm.Invoke>, code: Assembler): void {
  const { cleanup, clauses, result } = llvm.LandingPad.view(op.unwindTarget.first!);
  const [hasLanded, landed] = [code.temporary(0), code.slot(result)];
  unwinderOf(code.machine).pads.set(op.operation, {
    isCleanup: cleanup,
    clauses: code.slots(clauses),
    land(slots, exception, selector) {
      checkIsPair(result);
      slots[hasLanded] = 1;
      slots[landed] = [exception, selector];
    },
  });
  const unwind = code.edge(op.unwindTarget, op.unwindValues);
  emitCheckedCall(op.operation, code, op.callee ?? op.calleeOperands[0], llvm.argumentsOf(op));
  code.emit((slots) => {
    if (slots[hasLanded] === 0) return undefined;
    slots[hasLanded] = 0;
    return unwind(slots);
  });
  emitResultChecks(op.operation, code);
  code.emit(code.edge(op.normalTarget, op.normalValues));
}

export const EXCEPTION_SEMANTICS: readonly Model[] = [
  semanticsOf(llvm.Invoke, emitInvoke),
  // Its result is in place by the time that the frame goes on.
  semanticsOf(llvm.LandingPad, (_, code) => code.nothing()),
  semanticsOf(llvm.Resume, ({ operation }, code) => {
    const [landed] = operation.operands;
    checkIsPair(landed);
    const [unwinder, from] = [unwinderOf(code.machine), code.slot(landed)];
    code.emit((slots) => {
      unwinder.unwind(unwinder.exceptionAt(partAt(slots[from], [0])), operation);
      return FRAME_CHANGED;
    });
  }),
  semanticsOf(EhTypeIdFor, ({ typeInfo, result }, code) =>
    code.compute(result, [typeInfo], (type) =>
      unwinderOf(code.machine).selectorOf(definedNumber(type, 'asking for the selector of')),
    ),
  ),
];
