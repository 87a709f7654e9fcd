import {
  AnyType,
  Index,
  Int1,
  optional,
  typeOfKind,
  variadic,
  type ValueConstraint,
} from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { omittable } from '../../ir/definition/property.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import { haveCompatibleShapes } from '../../ir/types/queries.ts';
import { DYNAMIC, type MemRefType, type TensorType, type Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { anyAttribute, flag } from '../../syntax/declare/properties.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';
import { AnyTensor } from '../tensor/operations/constraints.ts';

const AnyBuffer = typeOfKind('ranked or unranked memref of any type values', 'memref');
const TensorOrBuffer: ValueConstraint<'single', TensorType | MemRefType> = {
  ...AnyType,
  summary: 'a tensor or a memref',
  accepts: (type) => type.kind === 'tensor' || type.kind === 'memref',
};

export const AllocTensor = defineOp({
  name: 'bufferization.alloc_tensor',
  summary:
    'A tensor that is sure to get a buffer of its own. It holds the elements of its copy operand, or else undefined ones.',
  operands: { dynamicSizes: variadic(Index), copy: optional(AnyTensor), sizeHint: optional(Index) },
  results: { result: AnyTensor },
  properties: { memory_space: omittable(anyAttribute) },
  sameType: [['copy', 'result']],
  format: `'(' $dynamicSizes ')' ('copy' '(' $copy^ ')')? ('size_hint' '' '=' '' $sizeHint^)? attr-dict ':' type($result)`,
  verify({ dynamicSizes, copy, result: { type } }) {
    if (!type.isRanked) return `expected a ranked tensor, but got ${quotedType(type)}`;
    if (copy) return dynamicSizes.length > 0 ? 'dynamic sizes not needed when copying a tensor' : undefined;
    const open = type.shape.filter((size) => size === DYNAMIC).length;
    return dynamicSizes.length === open
      ? undefined
      : `incorrect number of dynamic sizes, has ${dynamicSizes.length}, expected ${open}`;
  },
});

export const DeallocTensor = defineOp({
  name: 'bufferization.dealloc_tensor',
  summary: 'Frees the buffer that a tensor will have. The tensor must not be used afterwards.',
  operands: { tensor: AnyTensor },
  format: `$tensor attr-dict ':' type($tensor)`,
});

function verifySameElements(tensor: TensorType, buffer: MemRefType): Problem | undefined {
  if (tensor.element !== buffer.element) return 'requires the same element type for all operands and results';
  return tensor.isRanked === buffer.isRanked && tensor.shape.join() === buffer.shape.join()
    ? undefined
    : `shapes do not match: ${quotedType(tensor)} and ${quotedType(buffer)}`;
}

export const ToTensor = defineOp({
  name: 'bufferization.to_tensor',
  summary: 'What a buffer holds, as a tensor. Bufferization uses the buffer itself for it.',
  operands: { buffer: AnyBuffer },
  results: { result: AnyTensor },
  properties: { restrict: flag, writable: flag },
  format: `$buffer ('restrict' $restrict^)? ('writable' $writable^)? attr-dict ':' type($buffer) 'to' type($result)`,
  effects: ({ buffer }) => [{ kind: 'read', on: buffer }],
  verify: ({ buffer, result }) => verifySameElements(result.type, buffer.type),
});

export const ToBuffer = defineOp({
  name: 'bufferization.to_buffer',
  summary: 'The buffer that a tensor will have, once bufferized.',
  operands: { tensor: AnyTensor },
  results: { buffer: AnyBuffer },
  properties: { read_only: flag },
  traits: ['pure'],
  format: `$tensor ('read_only' $read_only^)? attr-dict ':' type($tensor) 'to' type($buffer)`,
  verify: ({ tensor, buffer }) => verifySameElements(tensor.type, buffer.type),
});

export const MaterializeInDestination = defineOp({
  name: 'bufferization.materialize_in_destination',
  summary: "Copies a tensor, and makes sure that the copy ends up in the destination's own buffer.",
  operands: { source: AnyTensor, dest: TensorOrBuffer },
  results: { result: optional(AnyTensor) },
  properties: { restrict: flag, writable: flag },
  format: `$source 'in' ('restrict' $restrict^)? ('writable' $writable^)? $dest attr-dict ':' functional-type(operands, results)`,
  effects: ({ dest }) => (dest.type.kind === 'memref' ? [{ kind: 'write', on: dest }] : []),
  verify({ source: { type: from }, dest: { type: to }, result, restrict, writable }) {
    if (from.element !== to.element) return 'failed to verify that all of {source, dest} have same element type';
    const isBuffer = to.kind === 'memref';
    if (isBuffer && result) return "memref 'dest' implies zero results";
    if (!isBuffer && !result) return "tensor 'dest' implies exactly one tensor result";
    if (result && result.type !== to) return "result and 'dest' types must match";
    if (restrict && !isBuffer) return "'restrict' is valid only for memref destinations";
    if (writable !== isBuffer) return "'writable' must be specified if and only if the destination is of memref type";
    if (from.isRanked !== to.isRanked) return 'source/destination shapes are incompatible';
    if (from.shape.length !== to.shape.length) return 'rank mismatch between source and destination shape';
    return haveCompatibleShapes(from, to) ? undefined : 'source/destination shapes are incompatible';
  },
});

export const Clone = defineOp({
  name: 'bufferization.clone',
  summary: 'A new buffer with the contents of another. Neither may be changed afterwards, so they can also be one.',
  operands: { input: AnyBuffer },
  results: { output: AnyBuffer },
  format: `$input attr-dict ':' type($input) 'to' type($output)`,
  effects: ({ input, output }) => [
    { kind: 'read', on: input },
    { kind: 'write', on: output },
    { kind: 'allocate', on: output },
  ],
});

function parseTypedBuffers(parser: OpParser): [OperandName[], Type[]] {
  parser.expect('(');
  const names = parser.operands();
  parser.expect(':');
  const types = parser.types();
  parser.expect(')');
  return [names, types];
}

export const Dealloc = defineOp({
  name: 'bufferization.dealloc',
  summary:
    'Frees each buffer whose condition holds, unless a retained one shares its allocation. The results say which retained ones now own theirs.',
  operands: { memrefs: variadic(AnyBuffer), conditions: variadic(Int1), retained: variadic(AnyBuffer) },
  results: { updatedConditions: variadic(Int1) },
  syntax: {
    parse(parser, draft) {
      if (parser.at('(')) {
        draft.setOperands('memrefs', ...parseTypedBuffers(parser));
        parser.expect('if');
        draft.setOperands(
          'conditions',
          parser.list('()', () => parser.operand()),
        );
      }
      if (parser.accept('retain')) draft.setOperands('retained', ...parseTypedBuffers(parser));
      draft.setTypes(
        'updatedConditions',
        draft.operandsOf('retained').map(() => I1),
      );
      draft.readAttributes();
    },
    print({ operation, memrefs, conditions, retained }, printer) {
      const typed = (buffers: readonly Value[]): string => `(${printer.values(buffers)} : ${printer.typesOf(buffers)})`;
      return (
        (memrefs.length > 0 ? ` ${typed(memrefs)} if (${printer.values(conditions)})` : '') +
        (retained.length > 0 ? ` retain ${typed(retained)}` : '') +
        printer.attributesOf(operation)
      );
    },
  },
  verify({ memrefs, conditions, retained, updatedConditions }) {
    if (memrefs.length !== conditions.length) return 'must have the same number of conditions as memrefs to deallocate';
    return retained.length === updatedConditions.length
      ? undefined
      : 'must have the same number of updated conditions (results) as retained operands';
  },
});
