import { Int1, Int32 } from '../../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { AnyPointer, Token } from '../constraints.ts';
import { ANY_RESULT, LIST_FORMAT, defineIntrinsic, defineIntrinsics } from './define-intrinsic.ts';

const LISTED = { results: ANY_RESULT, format: LIST_FORMAT };

export const Id = defineIntrinsic('coro.id', {
  ...LISTED,
  operands: { alignment: Int32, promise: AnyPointer, coroutine: AnyPointer, parts: AnyPointer },
});

export const Begin = defineIntrinsic('coro.begin', { ...LISTED, operands: { id: Token, memory: AnyPointer } });
export const Save = defineIntrinsic('coro.save', { ...LISTED, operands: { handle: AnyPointer } });
export const Free = defineIntrinsic('coro.free', { ...LISTED, operands: { id: Token, handle: AnyPointer } });

/** The operation still has the result that the intrinsic has lost. */
export const End = defineIntrinsic('coro.end', {
  ...LISTED,
  operands: { handle: AnyPointer, isUnwinding: Int1, values: Token },
});

export const PromiseOf = defineIntrinsic('coro.promise', {
  operands: { handle: AnyPointer, alignment: Int32, isFromPromise: Int1 },
  results: { result: AnyPointer },
  format: LIST_FORMAT,
});

export const Suspend = defineIntrinsic('coro.suspend', {
  operands: { save: Token, isFinal: Int1 },
  results: ANY_RESULT,
  format: `$save ',' $isFinal attr-dict ':' type($result)`,
});

export const Resume = defineIntrinsic('coro.resume', {
  operands: { handle: AnyPointer },
  format: `$handle attr-dict ':' type($handle)`,
});

export const { 'coro.size': Size, 'coro.align': Align } = defineIntrinsics(['coro.size', 'coro.align'], {
  results: ANY_RESULT,
  format: `attr-dict ':' type($result)`,
});

export const COROUTINE_INTRINSICS: readonly OpDefinition[] = [
  Id,
  Begin,
  Save,
  Free,
  End,
  PromiseOf,
  Suspend,
  Resume,
  Size,
  Align,
];
