import { semanticsOf } from '../../interpreter/interfaces.ts';
import { unsupported } from '../../interpreter/stops.ts';
import { Builder } from '../../ir/builder.ts';
import { typeWhere } from '../../ir/definition/constraints.ts';
import { defineOp, type ViewOf } from '../../ir/definition/op-definition.ts';
import type { Effect } from '../../ir/definition/op-spec.ts';
import { verifyDestinationStyle } from '../../ir/interfaces/destination-style.ts';
import { Region } from '../../ir/region.ts';
import { quotedType } from '../../ir/text/style.ts';
import { memRefType } from '../../ir/types/builtin-types.ts';
import { haveCompatibleShapes, isShaped } from '../../ir/types/queries.ts';
import type { FloatType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import { positionsUpTo } from '../../support/lists.ts';
import { i64Property } from '../../syntax/declare/properties.ts';
import { createConstant } from '../arith/constant.ts';
import * as arith from '../arith/operations.ts';
import * as math from '../math/operations.ts';
import * as memref from '../memref/operations.ts';
import { dynamicPart, shapeOf as shapeOfSizes } from '../shared/mixed-values.ts';
import { createEmpty } from '../tensor/sizes.ts';
import { createFill, createGeneric } from './builders.ts';
import { STRUCTURED } from './family.ts';
import { createSize } from './loop-ranges.ts';
import { Yield } from './operations.ts';
import { elementOf, projection, shapeOf } from './structured.ts';

const Shaped = typeWhere('shaped of any type values', isShaped);

export const Softmax = defineOp({
  name: 'linalg.softmax',
  summary: 'Divides the exponential of each element by the sum of those along one dimension, so that they add up to 1.',
  operands: { input: Shaped, output: Shaped },
  results: STRUCTURED.results,
  properties: { dimension: i64Property },
  format: `attr-dict 'dimension' '(' $dimension ')' 'ins' '(' $input ':' type($input) ')'
    'outs' '(' $output ':' type($output) ')' ('->' type($results)^)?`,
  effects: ({ input, output }) =>
    (
      [
        { kind: 'read', on: input },
        { kind: 'read', on: output },
        { kind: 'write', on: output },
      ] satisfies Effect[]
    ).filter(({ on }) => on.type.kind === 'memref'),
  verify({ operation, input, output, dimension }) {
    const rank = shapeOf(input.type).length;
    if (elementOf(input.type) !== elementOf(output.type) || !haveCompatibleShapes(input.type, output.type))
      return `needs an output like its input, but ${quotedType(output.type)} is not like ${quotedType(input.type)}`;
    if (dimension < 0 || dimension >= rank) return `names dimension ${dimension}, but its input has rank ${rank}`;
    return verifyDestinationStyle(operation);
  },
});

type SoftmaxOperands = Pick<ViewOf<typeof Softmax>, 'input' | 'output' | 'dimension'>;

export function canDecompose({ input, output }: SoftmaxOperands): boolean {
  return elementOf(input.type).kind === 'float' && input.type.kind === output.type.kind;
}

/** Four structured operations. Each row's largest element is taken off first, so that no exponential overflows. */
export function decomposeSoftmax(builder: Builder, { input, output, dimension }: SoftmaxOperands): readonly Value[] {
  const element = elementOf(input.type) as FloatType;
  const loops = positionsUpTo(shapeOf(input.type).length);
  const rowLoops = loops.toSpliced(dimension, 1);
  const [whole, perRow] = [loops, rowLoops].map((used) => projection(loops.length, used));
  const rowSizes = rowLoops.map((loop) => createSize(builder, input, loop));
  const buffers: Value[] = [];

  const allocate = (): Value => {
    if (input.type.kind === 'tensor') return createEmpty(builder, rowSizes, element);
    const type = memRefType(builder.context, shapeOfSizes(rowSizes), element);
    buffers.push(builder.value(memref.Alloc, { dynamicSizes: dynamicPart(rowSizes), symbolOperands: [] }, type));
    return buffers.at(-1)!;
  };
  const reduce = (source: Value, start: number, combine: typeof arith.AddF): Value => {
    const [first, room] = [createConstant(builder, element, floatFromNumber(element.format, start)), allocate()];
    const init = createFill(builder, first, room).soleResult ?? room;
    const iteratorTypes = loops.map((loop) => (loop === dimension ? 'reduction' : 'parallel'));
    const indexing = { indexingMaps: [whole, perRow], iteratorTypes };
    const reduction = createGeneric(builder, { inputs: [source], inits: [init], ...indexing }, (inner, [lhs, rhs]) => [
      inner.value(combine, { lhs, rhs }),
    ]);
    return reduction.soleResult ?? init;
  };
  const map = (inputs: Value[], init: Value, compute: (lhs: Value, rhs: Value) => Value): Value => {
    const indexing = { indexingMaps: [whole, perRow, whole], iteratorTypes: loops.map(() => 'parallel' as const) };
    const mapping = createGeneric(builder, { inputs, inits: [init], ...indexing }, (_, [lhs, rhs]) => [
      compute(lhs, rhs),
    ]);
    return mapping.soleResult ?? init;
  };

  const powers = map([input, reduce(input, -Infinity, arith.MaxNumF)], output, (lhs, rhs) =>
    builder.value(math.Exp, { operand: builder.value(arith.SubF, { lhs, rhs }) }),
  );
  const shares = map([powers, reduce(powers, 0, arith.AddF)], powers, (lhs, rhs) =>
    builder.value(arith.DivF, { lhs, rhs }),
  );
  for (const buffer of buffers) builder.create(memref.Dealloc, { memref: buffer });
  return shares.type.kind === 'tensor' ? [shares] : [];
}

/** It runs as its decomposition, which is built beside the program, so that both round alike. */
export const SOFTMAX_SEMANTICS = semanticsOf(Softmax, (op, code) => {
  const { operation, dimension } = op;
  if (!canDecompose(op))
    throw unsupported(`a softmax of ${quotedType(op.input.type)} into ${quotedType(op.output.type)}`);
  const [builder, region] = [new Builder(op.context), new Region()];
  builder.origin = operation;
  const [input, output] = builder.createBlock(region, [op.input.type, op.output.type]).arguments;
  builder.create(Yield, { values: decomposeSoftmax(builder, { input, output, dimension }) });
  const [start, end] = [code.label(), code.label()];
  code.asOneStep(() => {
    code.emit(code.transfer(operation.operands, [input, output], start));
    code.place(start);
    code.region(region, ({ operands }) => code.emit(code.transfer(operands, operation.results, end)));
    code.place(end);
  });
});
