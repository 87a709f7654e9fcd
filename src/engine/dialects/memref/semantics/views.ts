// A view is a new descriptor of the same memory.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import {
  asDatum,
  described,
  ranked,
  rowMajorStrides,
  withoutRank,
  type Descriptor,
} from '../../../interpreter/memory/descriptors.ts';
import { loadTensor } from '../../../interpreter/memory/tensor-buffers.ts';
import { undefinedBehaviour } from '../../../interpreter/stops.ts';
import { emitCopy } from '../../../interpreter/toolkit/regions.ts';
import { asIndices } from '../../../interpreter/toolkit/tensors.ts';
import { definedNumber, Poison } from '../../../interpreter/values/datum.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import { mixedSizes, type Mixed } from '../../shared/mixed-values.ts';
import { outputShapeOf } from '../../shared/reshape-rewrites.ts';
import { sliceOf, withoutDropped } from '../../shared/slices.ts';
import { extentOf, innermostOf } from '../layouts.ts';
import { statedBy } from '../metadata.ts';
import * as memref from '../operations.ts';

/** Why the view cannot be made. */
type Refusal = string;

/** Making a view has no effect, so one that cannot be made is poison, and only its use stops the program. */
function emitView(
  { operation }: AnyView,
  code: Assembler,
  derive: (source: Descriptor, numberOf: (item: Mixed) => number) => Descriptor | Refusal,
): void {
  const { machine } = code;
  const { operands, span } = operation;
  const [from, to] = [operands[0].type as MemRefType, operation.results[0].type as MemRefType];
  code.compute(operation.results[0], operands, (...data) => {
    const poison = data.find((datum) => datum instanceof Poison);
    if (poison) return poison;
    const numberOf = (item: Mixed): number =>
      typeof item === 'number' ? item : definedNumber(data[operands.indexOf(item)], 'making a view with');
    const view = derive(described(machine, data[0], from), numberOf);
    if (typeof view === 'string') return new Poison(0, view, span);
    return to.isRanked ? asDatum(view) : withoutRank(machine, view, span);
  });
}

function countOf(sizes: readonly number[]): number {
  return sizes.reduce((count, size) => count * size, 1);
}

function subview(op: ViewOf<typeof memref.SubView>, code: Assembler): void {
  const [slice, dropped] = [sliceOf(op), memref.droppedDimsOf(op)];
  emitView(op, code, (whole, numberOf) => {
    const [offsets, sizes, steps] = [slice.offsets, slice.sizes, slice.strides].map((list) => list.map(numberOf));
    for (const [i, limit] of whole.sizes.entries()) {
      if (sizes[i] < 0) return `a subview has size ${sizes[i]} in dimension ${i}`;
      const outside = [offsets[i], offsets[i] + (sizes[i] - 1) * steps[i]].find((at) => at < 0 || at >= limit);
      if (outside !== undefined && !sizes.includes(0))
        return `a subview reaches index ${outside} in dimension ${i} of its source, whose size is ${limit}`;
    }
    const strides = steps.map((step, i) => step * whole.strides[i]);
    return {
      ...whole,
      offset: offsets.reduce((sum, at, i) => sum + at * whole.strides[i], whole.offset),
      sizes: withoutDropped(sizes, dropped),
      strides: withoutDropped(strides, dropped),
    };
  });
}

function collapse(op: ViewOf<typeof memref.CollapseShape>, code: Assembler): void {
  const { src, reassociation: groups, result } = op;
  const stated = stridesOf(result.type)!.strides;
  emitView(op, code, (whole) => {
    const sizesIn = (group: readonly number[]): number[] => group.map((i) => whole.sizes[i]);
    const strides = groups.map((group, i) => stated[i] ?? whole.strides[innermostOf(src.type, group)]);
    for (const [i, group] of groups.entries()) {
      const steps = rowMajorStrides(sizesIn(group));
      const apart = group.find((j, k) => whole.sizes[j] > 1 && whole.strides[j] !== steps[k] * strides[i]);
      if (apart !== undefined && !whole.sizes.includes(0))
        return `dimensions [${group.join(', ')}] are collapsed, but are not contiguous: dimension ${apart} has stride ${whole.strides[apart]}`;
    }
    return { ...whole, sizes: groups.map((group) => countOf(sizesIn(group))), strides };
  });
}

function expand(op: ViewOf<typeof memref.ExpandShape>, code: Assembler): void {
  const [outputShape, groups] = [outputShapeOf(op), op.reassociation];
  emitView(op, code, (whole, numberOf) => {
    const sizes = outputShape.map(numberOf);
    const parts = groups.map((group) => group.map((i) => sizes[i]));
    const wrong = parts.findIndex((part, i) => countOf(part) !== whole.sizes[i] || part.some((size) => size < 0));
    if (wrong >= 0)
      return `dimension ${wrong}, of size ${whole.sizes[wrong]}, is expanded to ${parts[wrong].join(' x ')}`;
    const strides = parts.flatMap((part, i) => rowMajorStrides(part).map((step) => step * whole.strides[i]));
    return { ...whole, sizes, strides: groups.length > 0 ? strides : sizes };
  });
}

function viewOfBytes(op: ViewOf<typeof memref.View>, code: Assembler): void {
  const { shape, element } = op.result.type;
  const [wanted, { stride }] = [mixedSizes(shape, op.sizes), code.machine.codecs.of(element)];
  emitView(op, code, (bytes, numberOf) => {
    const [shift, sizes] = [numberOf(op.byte_shift), wanted.map(numberOf)];
    const end = shift + countOf(sizes) * stride;
    if (shift < 0 || end < shift || end > bytes.sizes[0])
      return `a view takes bytes ${shift} to ${end} of a buffer of ${bytes.sizes[0]}`;
    return { ...bytes, aligned: bytes.aligned + shift, sizes, strides: rowMajorStrides(sizes) };
  });
}

function reshape({ operation, source, shape, result }: ViewOf<typeof memref.Reshape>, code: Assembler): void {
  const { machine } = code;
  code.compute(result, [source, shape], (datum, shapeDatum) => {
    const whole = described(machine, datum, source.type);
    const given = asIndices(loadTensor(machine, ranked(shapeDatum), shape.type.element).elements);
    const sizes = given.map((size, i) => extentOf(result.type.shape[i] ?? DYNAMIC) ?? size);
    if (countOf(sizes) > countOf(whole.sizes) || sizes.some((size) => size < 0))
      throw undefinedBehaviour(`reshaping a memref of shape [${whole.sizes.join(', ')}] to [${sizes.join(', ')}]`);
    const view = { ...whole, sizes, strides: rowMajorStrides(sizes) };
    return result.type.isRanked ? asDatum(view) : withoutRank(machine, view, operation.span);
  });
}

function extractMetadata({ operation, source }: ViewOf<typeof memref.ExtractStridedMetadata>, code: Assembler): void {
  const [from, results] = [code.slot(source), code.slots(operation.results)];
  code.emit((slots) => {
    const datum = slots[from];
    if (datum instanceof Poison) return results.forEach((slot) => (slots[slot] = datum));
    const buffer = ranked(datum);
    const base = asDatum({ ...buffer, offset: 0, sizes: [], strides: [] });
    [base, buffer.offset, ...buffer.sizes, ...buffer.strides].forEach((part, i) => (slots[results[i]] = part));
  });
}

export const VIEW_SEMANTICS: readonly Model[] = [
  semanticsOf(memref.SubView, subview),
  semanticsOf(memref.CollapseShape, collapse),
  semanticsOf(memref.ExpandShape, expand),
  semanticsOf(memref.View, viewOfBytes),
  semanticsOf(memref.Reshape, reshape),
  semanticsOf(memref.ExtractStridedMetadata, extractMetadata),
  semanticsOf(memref.ReinterpretCast, (op, code) => {
    const { offset, sizes, strides } = statedBy(op);
    emitView(op, code, (whole, numberOf) => ({
      ...whole,
      offset: numberOf(offset),
      sizes: sizes.map(numberOf),
      strides: strides.map(numberOf),
    }));
  }),
  semanticsOf(memref.Transpose, (op, code) => {
    const order = memref.orderOf(op.permutation);
    emitView(op, code, (whole) => ({
      ...whole,
      sizes: order.map((i) => whole.sizes[i]),
      strides: order.map((i) => whole.strides[i]),
    }));
  }),
  semanticsOf(memref.AssumeAlignment, (op, code) => {
    const { stride } = code.machine.codecs.of(op.memref.type.element);
    emitView(op, code, (buffer) =>
      (buffer.aligned + buffer.offset * stride) % op.alignment === 0
        ? buffer
        : `a buffer is assumed to be aligned to ${op.alignment} bytes, and is not`,
    );
  }),
  semanticsOf(memref.MemorySpaceCast, ({ source, result }, code) => emitCopy(code, [source], [result])),
  semanticsOf(memref.DistinctObjects, ({ sources, results }, code) => emitCopy(code, sources, results)),
  semanticsOf(memref.ExtractAlignedPointerAsIndex, ({ source, result }, code) =>
    code.compute(result, [source], (datum) => described(code.machine, datum, source.type).aligned),
  ),
];
