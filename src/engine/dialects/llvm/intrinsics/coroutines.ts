import { Int1, Int32 } from '../../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { AnyPointer, Token } from '../constraints.ts';
import { ANY_RESULT, LIST_FORMAT, defineIntrinsic, defineIntrinsics } from './define-intrinsic.ts';

const LISTED = { results: ANY_RESULT, format: LIST_FORMAT };

export const COROUTINE_INTRINSICS: readonly OpDefinition[] = [
  defineIntrinsic('coro.id', {
    ...LISTED,
    operands: { alignment: Int32, promise: AnyPointer, coroutine: AnyPointer, parts: AnyPointer },
  }),
  defineIntrinsic('coro.begin', { ...LISTED, operands: { id: Token, memory: AnyPointer } }),
  defineIntrinsic('coro.save', { ...LISTED, operands: { handle: AnyPointer } }),
  defineIntrinsic('coro.free', { ...LISTED, operands: { id: Token, handle: AnyPointer } }),
  // The operation still has the result that the intrinsic has lost.
  defineIntrinsic('coro.end', { ...LISTED, operands: { handle: AnyPointer, isUnwinding: Int1, values: Token } }),
  defineIntrinsic('coro.promise', {
    operands: { handle: AnyPointer, alignment: Int32, isFromPromise: Int1 },
    results: { result: AnyPointer },
    format: LIST_FORMAT,
  }),
  defineIntrinsic('coro.suspend', {
    operands: { save: Token, isFinal: Int1 },
    results: ANY_RESULT,
    format: `$save ',' $isFinal attr-dict ':' type($result)`,
  }),
  defineIntrinsic('coro.resume', { operands: { handle: AnyPointer }, format: `$handle attr-dict ':' type($handle)` }),
  ...Object.values(
    defineIntrinsics(['coro.size', 'coro.align'], { results: ANY_RESULT, format: `attr-dict ':' type($result)` }),
  ),
];
