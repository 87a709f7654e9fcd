// What LLVM's inliner weighs: the callee's size against the call's, in points of which an instruction has five.
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import { Call } from '../../../ir/interfaces/call.ts';
import { DebugRecord } from '../../../ir/interfaces/conduct.ts';
import { DerivedPointer, ObjectAddress } from '../../../ir/interfaces/pointers.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { LifetimeEnd, LifetimeStart } from '../intrinsics/memory.ts';
import * as llvm from '../operations.ts';
import { hasFunctionAttribute } from '../passthrough.ts';

const INSTRUCTION = 5;
const CALL_PENALTY = 25;
/** The callee goes with its last call, so the module does not grow. */
export const LAST_CALL_BONUS = 15_000;

export const DEFAULT_THRESHOLD = 225;
const HINTED_THRESHOLD = 325;
const SMALL_CODE_THRESHOLDS = { minsize: 5, optsize: 50 };

/** As a rule they become no machine instruction. */
// prettier-ignore
const FREE: readonly OpDefinition[] = [
  llvm.Alloca, llvm.Br, llvm.Return, llvm.Unreachable, llvm.Bitcast, llvm.Trunc, llvm.PtrToInt, llvm.IntToPtr,
  llvm.ExtractValue, LifetimeStart, LifetimeEnd,
];

export function costOf(op: Operation): number {
  const call = Call.of(op);
  if (call) return CALL_PENALTY + INSTRUCTION * (1 + call.arguments.length);
  if (op.definition === llvm.Switch) return INSTRUCTION * op.successors.length;
  const isExtendingLoad =
    (op.definition === llvm.ZExt || op.definition === llvm.SExt) && op.operand(0).definingOp?.definition === llvm.Load;
  const isFree =
    op.has('constant') ||
    FREE.includes(op.definition) ||
    isExtendingLoad ||
    DebugRecord.of(op) ||
    DerivedPointer.of(op)?.distance !== undefined;
  return isFree ? 0 : INSTRUCTION;
}

export interface Weight {
  readonly cost: number;
  /** In bytes. Infinite where it grows as the function runs. */
  readonly frameSize: number;
}

export function weigh(func: Operation, symbols: SymbolTables): Weight {
  let [cost, frameSize] = [0, 0];
  func.forEachChild((op) => {
    cost += costOf(op);
    const count = llvm.Alloca.match(op)?.count;
    if (count)
      frameSize +=
        op.block!.isEntry && constantIntegerOf(count) !== undefined ? ObjectAddress.of(op, symbols)!.size : Infinity;
  });
  return { cost, frameSize };
}

export function thresholdFor(call: Operation, caller: Operation, callee: llvm.FuncView, usual: number): number {
  // What runs once, just before the program ends, is not worth any growth.
  if (call.block!.last!.definition === llvm.Unreachable) return 0;
  const [, limit] = Object.entries(SMALL_CODE_THRESHOLDS).find(([name]) => hasFunctionAttribute(caller, name)) ?? [];
  const threshold = Math.min(callee.inline_hint ? Math.max(usual, HINTED_THRESHOLD) : usual, limit ?? Infinity);
  return callee.body.hasOneBlock ? Math.floor(1.5 * threshold) : threshold;
}
