// Small questions and constants that the parts of deallocation share.
import type { Builder } from '../../../ir/builder.ts';
import { ownEffects } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { createConstant } from '../../arith/constant.ts';
import { Dealloc } from '../operations.ts';

export function isBuffer({ type }: Value): boolean {
  return type.kind === 'memref';
}

export function truth(builder: Builder, isTrue: boolean): Value {
  return createConstant(builder, I1, Number(isTrue));
}

/** On the heap or on the stack. */
export function isAllocation(buffer: Value): boolean {
  const effects = buffer.definingOp && ownEffects(buffer.definingOp);
  return effects?.some(({ kind, on }) => kind === 'allocate' && on === buffer) ?? false;
}

export function frees(op: Operation, buffer: Value): boolean {
  return ownEffects(op)?.some(({ kind, on }) => kind === 'free' && on === buffer) ?? false;
}

export type DeallocOperands = Readonly<Record<'memrefs' | 'conditions' | 'retained', readonly Value[]>>;

/** Gives its results. */
export function createDealloc(builder: Builder, { memrefs, conditions, retained }: DeallocOperands): readonly Value[] {
  const types = retained.map(() => I1);
  return builder.create(Dealloc, { memrefs, conditions, retained }, types).results;
}
