// The operands that a branch passes on are left to bodies.ts, which makes phis of them.
import * as llvm from '../../dialects/llvm/operations.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { VOID } from '../../ir/types/llvm-types.ts';
import type { Value as LlvmValue } from '../../llvm-ir/model/values.ts';
import type { Emitter } from '../emitter.ts';
import { exporting, type Handler } from './handler.ts';

function terminate(
  { operation }: AnyView,
  emitter: Emitter,
  opcode: 'br' | 'switch' | 'indirectbr' | 'ret' | 'resume' | 'unreachable',
  operands: LlvmValue[],
): undefined {
  emitter.emit(opcode, VOID, operands, undefined).blocks = emitter.successorsOf(operation);
}

export const CONTROL_FLOW_HANDLERS: readonly Handler[] = [
  exporting(llvm.Br, (op, emitter) => terminate(op, emitter, 'br', [])),
  exporting(llvm.CondBr, (op, emitter) => terminate(op, emitter, 'br', [emitter.lookUp(op.condition)])),
  exporting(llvm.IndirectBr, (op, emitter) => terminate(op, emitter, 'indirectbr', [emitter.lookUp(op.address)])),
  exporting(llvm.Switch, (op, emitter) => {
    const { flag, case_values: keys } = op;
    const cases = op.caseTargets.map((_, index) => emitter.pool.integer(flag.type, denseElementAt(keys!, index)));
    return terminate(op, emitter, 'switch', [emitter.lookUp(flag), ...cases]);
  }),
  exporting(llvm.Return, (op, emitter) => terminate(op, emitter, 'ret', emitter.operandsOf(op.operation))),
  exporting(llvm.Resume, (op, emitter) => terminate(op, emitter, 'resume', emitter.operandsOf(op.operation))),
  exporting(llvm.Unreachable, (op, emitter) => terminate(op, emitter, 'unreachable', [])),
];
