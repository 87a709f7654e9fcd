// How the LLVM dialect's operations fold. Upstream leaves nearly all of that to LLVM.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { boolAttr, denseAttr, floatAttr, integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import type { Context } from '../../ir/context.ts';
import { update } from '../../ir/definition/assemble.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf, constantOf, folder, type Folded } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { bitWidth, isScalableVector } from '../../ir/types/queries.ts';
import { toUnsigned } from '../../support/integers.ts';
import { PoisonValue, UndefValue, ZeroValue } from './attributes.ts';
import {
  AddrSpaceCast,
  Alloca,
  Bitcast,
  ExtractValue,
  fitsConstantIndex,
  GetElementPtr,
  ICmp,
  indicesOf,
  InsertValue,
  Or,
  Shl,
  ShuffleVector,
  storedIndices,
  Zero,
  ZExt,
} from './operations.ts';

function foldIntegers(
  { context, lhs, rhs }: Pick<ViewOf<typeof Or>, 'context' | 'lhs' | 'rhs'>,
  combine: (a: bigint, b: bigint) => bigint | undefined,
): Folded {
  const [a, b] = [constantIntegerOf(lhs), constantIntegerOf(rhs)];
  const value = a === undefined || b === undefined ? undefined : combine(a, b);
  return value === undefined ? undefined : integerAttr(context, lhs.type, value);
}

/** Two casts in a row are one, or none. */
function foldChain({ operation, value, result }: ViewOf<typeof Bitcast>): Folded {
  if (value.type === result.type) return value;
  if (value.definingOp?.definition !== operation.definition) return undefined;
  const [original] = value.definingOp.operands;
  if (original.type === result.type) return original;
  operation.setOperand(0, original);
  return 'in-place';
}

function constantMember(context: Context, constant: Attribute | undefined, index: number): Attribute | undefined {
  if (constant?.kind === 'array') return constant.elements[index];
  if (constant?.kind === 'dense' && constant.type.shape.length === 1) {
    const [{ element }, value] = [constant.type, denseElementAt(constant, index)];
    return element.kind === 'float' ? floatAttr(context, element, value) : integerAttr(context, element, value);
  }
  return ZeroValue.is(constant) || UndefValue.is(constant) || PoisonValue.is(constant) ? constant : undefined;
}

const startsWith = (path: readonly number[], prefix: readonly number[]): boolean =>
  prefix.every((index, i) => index === path[i]);

export const LLVM_FOLDERS: readonly Model[] = [
  folder(Or, (op) => foldIntegers(op, (a, b) => a | b)),
  folder(Shl, (op) => {
    const width = bitWidth(op.lhs.type);
    return foldIntegers(op, (value, signedAmount) => {
      const amount = toUnsigned(signedAmount, width);
      if (amount < width) return value << amount;
      // Upstream checks only the low 64 bits. Its zero is as good as any value for poison.
      return toUnsigned(amount, 64) < width ? 0n : undefined;
    });
  }),
  folder(ZExt, ({ context, value, result }) => {
    const known = constantIntegerOf(value);
    return known === undefined ? undefined : integerAttr(context, result.type, toUnsigned(known, bitWidth(value.type)));
  }),
  folder(AddrSpaceCast, foldChain),
  folder(Bitcast, foldChain),
  folder(ShuffleVector, ({ first, mask, result }) =>
    mask.length === 1 && mask[0] === 0 && first.type === result.type && !isScalableVector(first.type)
      ? first
      : undefined,
  ),
  folder(ICmp, ({ operation, context, predicate, lhs, rhs, result: { type } }) => {
    if (predicate !== 'eq' && predicate !== 'ne') return undefined;
    const answer = (areEqual: boolean): Folded => {
      const bit = boolAttr(areEqual === (predicate === 'eq'));
      return type.kind === 'vector' ? denseAttr(context, type, [bit.value]) : bit;
    };
    if (lhs === rhs) return answer(true);
    if (Alloca.match(lhs.definingOp) && Zero.match(rhs.definingOp)) return answer(false);
    if (!Zero.match(lhs.definingOp) || !Alloca.match(rhs.definingOp)) return undefined;
    operation.setOperands([rhs, lhs]);
    return 'in-place';
  }),
  folder(ExtractValue, (op) => {
    let { container, position } = op;
    const outer = ExtractValue.match(container.definingOp);
    const constant = constantOf(container);
    if (outer) [container, position] = [outer.container, [...outer.position, ...position]];
    else if (constant)
      return position.reduce<Attribute | undefined>((part, index) => constantMember(op.context, part, index), constant);
    else {
      for (let insert; (insert = InsertValue.match(container.definingOp));) {
        if (startsWith(position, insert.position)) {
          if (position.length === insert.position.length) return insert.value;
          [container, position] = [insert.value, position.slice(insert.position.length)];
        } else if (startsWith(insert.position, position)) break;
        else container = insert.container;
      }
    }
    if (container === op.container) return undefined;
    update(ExtractValue, op.operation, { container, position });
    return 'in-place';
  }),
  folder(GetElementPtr, (op) => {
    const indices = indicesOf(op).map((index) => {
      const known = typeof index === 'number' ? undefined : constantIntegerOf(index);
      return known !== undefined && fitsConstantIndex(known) ? Number(known) : index;
    });
    if (indices.length === 1 && indices[0] === 0 && op.base.type === op.result.type) return op.base;
    const stored = storedIndices(indices);
    if (stored.dynamicIndices.length === op.dynamicIndices.length) return undefined;
    update(GetElementPtr, op.operation, stored);
    return 'in-place';
  }),
];
