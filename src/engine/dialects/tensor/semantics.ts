import { semanticsOf } from '../../interpreter/interfaces.ts';
import type { Assembler } from '../../interpreter/machine/assembler.ts';
import type { Slots } from '../../interpreter/machine/routine.ts';
import { rowMajorStrides } from '../../interpreter/memory/descriptors.ts';
import { placement } from '../../interpreter/memory/tensor-buffers.ts';
import { undefinedBehaviour } from '../../interpreter/stops.ts';
import {
  asIndices,
  asTensor,
  checkedAgainst,
  emitGeneration,
  indicesAt,
  positionIn,
  sizesOfType,
  undefinedElement,
} from '../../interpreter/toolkit/tensors.ts';
import { definedNumber, type Datum } from '../../interpreter/values/datum.ts';
import { sizesText, Tensor } from '../../interpreter/values/tensor.ts';
import { reinterpret } from '../../interpreter/values/typed.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { TensorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { productOf } from '../../support/lists.ts';
import { mixedSizes, shapeOf, type Mixed } from '../shared/mixed-values.ts';
import { collapsedShape } from '../shared/reassociation.ts';
import { outputShapeOf } from '../shared/reshape-rewrites.ts';
import { rankReductionMask, sliceOf, withoutDropped, type StoredSlice } from '../shared/slices.ts';
import * as tensor from './operations.ts';
import { paddingOf } from './padding.ts';

function numbersIn(code: Assembler, items: readonly Mixed[]): (slots: Slots) => number[] {
  const from = items.map((item) => (typeof item === 'number' ? code.temporary(item) : code.slot(item)));
  return (slots) => asIndices(from.map((slot) => slots[slot]));
}

/** Emits `result = compute(slots)`. */
function emitResult(code: Assembler, result: Value, compute: (slots: Slots) => Datum): void {
  const to = code.slot(result);
  code.emit((slots) => void (slots[to] = compute(slots)));
}

function tensorIn(code: Assembler, value: Value): (slots: Slots) => Tensor {
  const slot = code.slot(value);
  return (slots) => asTensor(slots[slot]);
}

interface Part {
  readonly sizes: readonly number[];
  /** Where each of its elements lies in the whole. */
  readonly placeOf: (position: number) => number;
}

/** Finds the slice that `op` names, which has to lie inside the whole. */
function slicing(code: Assembler, op: StoredSlice, type: TensorType): (slots: Slots, whole: Tensor) => Part {
  const slice = sliceOf(op);
  const lists = [slice.offsets, slice.sizes, slice.strides].map((items) => numbersIn(code, items));
  const dropped = rankReductionMask(shapeOf(slice.sizes), type.shape)!;
  return (slots, whole) => {
    const [offsets, sizes, strides] = lists.map((list) => list(slots));
    if (sizes.some((size) => size < 0)) throw undefinedBehaviour(`a slice of shape ${sizesText(sizes)}`);
    const lasts = offsets.map((offset, i) => offset + (sizes[i] - 1) * strides[i]);
    const [offset] = sizes.includes(0) ? [0] : [offsets, lasts].map((corner) => positionIn(whole, corner, 'slice'));
    const steps = rowMajorStrides(whole.sizes).map((step, i) => step * strides[i]);
    return { sizes: withoutDropped(sizes, dropped), placeOf: placement({ offset, sizes, strides: steps }) };
  };
}

function emitExtractSlice(op: ViewOf<typeof tensor.ExtractSlice>, code: Assembler): void {
  const [source, partOf] = [tensorIn(code, op.source), slicing(code, op, op.result.type)];
  emitResult(code, op.result, (slots) => {
    const whole = source(slots);
    const { sizes, placeOf } = partOf(slots, whole);
    return Tensor.generate(sizes, (position) => whole.at(placeOf(position)));
  });
}

function emitInsertSlice(op: ViewOf<typeof tensor.ParallelInsertSlice>, code: Assembler, result: Value): void {
  const [source, dest] = [tensorIn(code, op.source), tensorIn(code, op.dest)];
  const partOf = slicing(code, op, op.source.type);
  emitResult(code, result, (slots) => {
    const [part, whole] = [source(slots), dest(slots)];
    const { sizes, placeOf } = partOf(slots, whole);
    checkSizes(part, sizes, 'inserting', 'into a slice');
    const { elements } = part;
    return whole.with(
      elements.map((_, position) => placeOf(position)),
      elements,
    );
  });
}

function checkSizes(given: Tensor, sizes: readonly number[], verb: string, place: string): void {
  if (given.sizes.join() === sizes.join()) return;
  throw undefinedBehaviour(`${verb} a tensor of shape ${sizesText(given.sizes)} ${place} of shape ${sizesText(sizes)}`);
}

function reshaped(source: Tensor, sizes: readonly number[], type: TensorType): Tensor {
  if (productOf(sizes) !== source.count || sizes.some((size) => size < 0))
    throw undefinedBehaviour(`reshaping a tensor of shape ${sizesText(source.sizes)} to ${sizesText(sizes)}`);
  return checkedAgainst(type, source.reshaped(sizes), 'reshaping');
}

function emitExpandShape(op: ViewOf<typeof tensor.ExpandShape>, code: Assembler): void {
  const { reassociation, result } = op;
  const [source, shape] = [tensorIn(code, op.src), numbersIn(code, outputShapeOf(op))];
  emitResult(code, result, (slots) => {
    const sizes = shape(slots);
    checkSizes(
      source(slots),
      collapsedShape(sizes, reassociation),
      'expanding',
      `to ${sizesText(sizes)}, which takes one`,
    );
    return reshaped(source(slots), sizes, result.type);
  });
}

function concatenated(inputs: readonly Tensor[], dim: number): Tensor {
  const [first] = inputs;
  for (const input of inputs) checkSizes(first, input.sizes.with(dim, first.sizes[dim]), 'joining', 'with a part');
  const total = inputs.reduce((sum, { sizes }) => sum + sizes[dim], 0);
  const sizes = first.sizes.with(dim, total);
  // Each input gives a run of elements in turn, once for each index along the dimensions before `dim`.
  const runs = inputs.map((input) => productOf(input.sizes.slice(dim)));
  let [round, input, taken] = [0, 0, 0];
  return Tensor.generate(sizes, () => {
    for (; taken === runs[input]; taken = 0) {
      input = (input + 1) % inputs.length;
      if (input === 0) round++;
    }
    return inputs[input].at(round * runs[input] + taken++);
  });
}

function emitPad(op: ViewOf<typeof tensor.Pad>, code: Assembler): void {
  const { type } = op.result;
  const source = tensorIn(code, op.source);
  const [lowIn, highIn] = [numbersIn(code, paddingOf(op).low), numbersIn(code, paddingOf(op).high)];
  emitGeneration(code, op.result, op.region, (slots) => {
    const [inner, low, high] = [source(slots), lowIn(slots), highIn(slots)];
    if (Math.min(...low, ...high) < 0)
      throw undefinedBehaviour(`negative padding: low ${sizesText(low)}, high ${sizesText(high)}`);
    return {
      sizes: inner.sizes.map((size, i) => low[i] + size + high[i]),
      given(indices) {
        const within = indices.map((index, i) => index - low[i]);
        const isInside = within.every((index, i) => index >= 0 && index < inner.sizes[i]);
        return isInside ? inner.at(positionIn(inner, within, 'pad')) : undefined;
      },
    };
  });
  code.compute(op.result, [op.result], (padded) => checkedAgainst(type, asTensor(padded), 'casting'));
}

/** The slices of `whole` that the rows of `indices` select, one after another. */
function selection(whole: Tensor, indices: Tensor, dims: readonly number[], type: TensorType, access: string): Part {
  const rows = indices.sizes.slice(0, -1);
  const slice = whole.sizes.map((size, i) => (dims.includes(i) ? 1 : size));
  const keepsRank = type.shape.length === rows.length + slice.length;
  const perRow = productOf(slice);
  return {
    sizes: [...rows, ...slice.filter((_, i) => keepsRank || !dims.includes(i))],
    placeOf(position) {
      const [row, at] = [Math.floor(position / perRow), indicesAt(slice, position % perRow)];
      dims.forEach((dim, i) => (at[dim] = definedNumber(indices.at(row * dims.length + i), 'indexing with')));
      return positionIn(whole, at, access);
    },
  };
}

function scattered(op: ViewOf<typeof tensor.Scatter>, [source, dest, indices]: readonly Tensor[]): Tensor {
  const { sizes, placeOf } = selection(dest, indices, op.scatter_dims, op.source.type, 'scatter');
  checkSizes(source, sizes, 'scattering', 'to places');
  const places = source.elements.map((_, position) => placeOf(position));
  if (new Set(places).size < places.length) throw undefinedBehaviour('scattering twice to one place');
  return checkedAgainst(op.result.type, dest.with(places, source.elements), 'casting');
}

export const TENSOR_SEMANTICS: readonly Model[] = [
  semanticsOf(tensor.Empty, ({ operation, dynamicSizes, result }, code) => {
    const element = undefinedElement(result.type.element, operation.span);
    code.compute(result, dynamicSizes, (...sizes) => Tensor.filled(sizesOfType(result.type, sizes), element));
  }),
  semanticsOf(tensor.Splat, ({ operation, aggregate }, code) =>
    code.compute(aggregate, operation.operands, (element, ...sizes) =>
      Tensor.filled(sizesOfType(aggregate.type, sizes), element),
    ),
  ),
  semanticsOf(tensor.FromElements, ({ elements, result }, code) => {
    const from = code.slots(elements);
    emitResult(code, result, (slots) => Tensor.generate(result.type.shape, (position) => slots[from[position]]));
  }),
  semanticsOf(tensor.Generate, ({ dynamicExtents, body, result }, code) => {
    const extents = numbersIn(code, mixedSizes(result.type.shape, dynamicExtents));
    emitGeneration(code, result, body, (slots) => ({ sizes: extents(slots) }));
  }),
  semanticsOf(tensor.Pad, emitPad),
  semanticsOf(tensor.Concat, ({ inputs, dim, result }, code) =>
    code.compute(result, inputs, (...parts) =>
      checkedAgainst(result.type, concatenated(parts.map(asTensor), dim), 'casting'),
    ),
  ),

  semanticsOf(tensor.Dim, ({ source, index, result }, code) =>
    code.compute(result, [source, index], (datum, position) => {
      const [{ sizes }, dimension] = [asTensor(datum), definedNumber(position, 'indexing with')];
      if (sizes[dimension] !== undefined) return sizes[dimension];
      throw undefinedBehaviour(`a tensor of rank ${sizes.length} has no dimension ${dimension}`);
    }),
  ),
  semanticsOf(tensor.Rank, (op, code) => code.compute(op.result, [op.tensor], (datum) => asTensor(datum).sizes.length)),
  semanticsOf(tensor.Extract, (op, code) => {
    const [source, indices] = [tensorIn(code, op.tensor), numbersIn(code, op.indices)];
    emitResult(code, op.result, (slots) => source(slots).at(positionIn(source(slots), indices(slots), 'extract')));
  }),
  semanticsOf(tensor.Insert, (op, code) => {
    const [scalar, dest, indices] = [code.slot(op.scalar), tensorIn(code, op.dest), numbersIn(code, op.indices)];
    emitResult(code, op.result, (slots) =>
      dest(slots).with([positionIn(dest(slots), indices(slots), 'insert')], [slots[scalar]]),
    );
  }),
  semanticsOf(tensor.Gather, ({ source, indices, gather_dims, result }, code) =>
    code.compute(result, [source, indices], (...operands) => {
      const [whole, rows] = operands.map(asTensor);
      const { sizes, placeOf } = selection(whole, rows, gather_dims, result.type, 'gather');
      return Tensor.generate(sizes, (position) => whole.at(placeOf(position)));
    }),
  ),
  semanticsOf(tensor.Scatter, (op, code) =>
    code.compute(op.result, op.operation.operands, (...operands) => scattered(op, operands.map(asTensor))),
  ),

  semanticsOf(tensor.ExtractSlice, emitExtractSlice),
  semanticsOf(tensor.InsertSlice, (op, code) => emitInsertSlice(op, code, op.result)),
  // The shared tensor is an argument of the loop's body, which takes each update in turn.
  semanticsOf(tensor.ParallelInsertSlice, (op, code) => emitInsertSlice(op, code, op.dest)),

  semanticsOf(tensor.Cast, ({ source, dest }, code) =>
    code.compute(dest, [source], (datum) => checkedAgainst(dest.type, asTensor(datum), 'casting')),
  ),
  semanticsOf(tensor.Bitcast, ({ source, dest }, code) =>
    code.compute(dest, [source], (datum) =>
      checkedAgainst(dest.type, asTensor(reinterpret(datum, source.type, dest.type)), 'casting'),
    ),
  ),
  semanticsOf(tensor.Reshape, ({ source, shape, result }, code) =>
    code.compute(result, [source, shape], (datum, sizes) =>
      reshaped(asTensor(datum), asIndices(asTensor(sizes).elements), result.type),
    ),
  ),
  semanticsOf(tensor.CollapseShape, ({ src, reassociation, result }, code) =>
    code.compute(result, [src], (datum) =>
      reshaped(asTensor(datum), collapsedShape(asTensor(datum).sizes, reassociation), result.type),
    ),
  ),
  semanticsOf(tensor.ExpandShape, emitExpandShape),
];
