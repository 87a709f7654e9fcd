// The passes that turn other dialects' operations on tensors into linalg's.
import type { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { DYNAMIC, type Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyConversion, type Legality } from '../../rewrite/conversion/conversion-driver.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { positionsUpTo } from '../../support/lists.ts';
import { AddI } from '../arith/operations.ts';
import { asValue, dynamicPart } from '../shared/mixed-values.ts';
import { storedSlice, wholeSlice } from '../shared/slices.ts';
import * as tensor from '../tensor/operations.ts';
import { constantPaddingValue, paddingOf } from '../tensor/padding.ts';
import { castTo, createEmpty, mixedSize, mixedSizesOf } from '../tensor/sizes.ts';
import { createFill, createGeneric } from './builders.ts';
import { elementOf, projection, shapeOf } from './structured.ts';

function isRankedTensor(type: Type): boolean {
  return type.kind === 'tensor' && type.isRanked;
}

function isElementwiseOnTensors(op: Operation): boolean {
  if (!op.has('elementwise') || !op.operands.some(({ type }) => isRankedTensor(type))) return false;
  return op.operands.every(({ type }) => isRankedTensor(type) || !('shape' in type));
}

function mapOverElements(op: Operation, rewriter: Rewriter): boolean {
  const { definition, attributes, operands: inputs, results } = op;
  const model = inputs.find(({ type }) => isRankedTensor(type))!;
  const loops = positionsUpTo(shapeOf(model.type).length);
  const inits = results.map(
    ({ type }) =>
      inputs.find((input) => input.type === type) ??
      castTo(rewriter, createEmpty(rewriter, mixedSizesOf(rewriter, model), elementOf(type)), type),
  );
  const indexingMaps = [...inputs, ...inits].map(({ type }) =>
    projection(loops.length, isRankedTensor(type) ? loops : []),
  );
  const iteratorTypes = loops.map(() => 'parallel' as const);
  const generic = createGeneric(rewriter, { inputs, inits, indexingMaps, iteratorTypes }, (builder, elements) => {
    const resultTypes = results.map(({ type }) => elementOf(type));
    return builder.createGeneric(definition, { operands: elements.slice(0, inputs.length), resultTypes, attributes })
      .results;
  });
  rewriter.replace(op, generic.results);
  return true;
}

export const elementwiseToLinalg = definePass({
  name: 'convert-elementwise-to-linalg',
  className: 'ConvertElementwiseToLinalgPass',
  summary: 'Turns arithmetic on whole tensors into linalg.generic operations that do it element by element.',
  lowering: { claims: isElementwiseOnTensors, produces: ['linalg', 'tensor'] },
  run(root, _options, context) {
    const patterns = [...root.context.registry.operations.values()]
      .filter(({ traits }) => traits.elementwise)
      .map((definition) =>
        pattern(definition, 'to-linalg', ({ operation }, rewriter) => mapOverElements(operation, rewriter)),
      );
    const legality = (op: Operation): Legality => (isElementwiseOnTensors(op) ? 'illegal' : 'legal');
    return applyConversion(root, { patterns, types: undefined, legality }, context);
  },
});

/** A tensor full of padding, with the source inserted into it. */
export const decomposePad: Pattern = pattern(tensor.Pad, 'to-linalg', (pad, rewriter) => {
  const { operation, source, result } = pad;
  const { low, high } = paddingOf(pad);
  const sizes = shapeOf(result.type).map((size, i) => {
    if (size !== DYNAMIC) return size;
    const widen = (lhs: Value, amount: Value | number): Value =>
      rewriter.foldedValue(AddI, { lhs, rhs: asValue(rewriter, amount) });
    return widen(widen(asValue(rewriter, mixedSize(rewriter, source, i)), low[i]), high[i]);
  });
  const empty = createEmpty(rewriter, sizes, elementOf(result.type));
  const value = constantPaddingValue(pad);
  let dest: Value;
  if (value) {
    if (value.block?.parentOp === operation) rewriter.move(value.definingOp!, operation.block!, operation);
    [dest] = createFill(rewriter, value, empty).results;
  } else {
    const body = new Region();
    rewriter.inlineRegion(operation.regions[0], body);
    dest = rewriter.value(tensor.Generate, { dynamicExtents: dynamicPart(sizes), body }, result.type);
  }
  const slice = { ...wholeSlice(mixedSizesOf(rewriter, source)), offsets: low };
  rewriter.replaceWith(operation, tensor.InsertSlice, { source, dest, ...storedSlice(slice) });
  return true;
});

const TARGET_DIALECTS = new Set(['arith', 'linalg', 'tensor']);

export const tensorToLinalg = definePass({
  name: 'convert-tensor-to-linalg',
  className: 'ConvertTensorToLinalgPass',
  summary: 'Turns each tensor.pad into a filled tensor with the source inserted into it.',
  patterns: [decomposePad],
  run(root, _options, context) {
    const legality = ({ definition }: Operation): Legality => {
      if (definition === tensor.Pad) return 'illegal';
      return TARGET_DIALECTS.has(definition.dialect) ? 'legal' : 'unknown';
    };
    return applyConversion(root, { patterns: [decomposePad], types: undefined, legality }, context);
  },
});
