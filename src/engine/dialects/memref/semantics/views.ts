// A view is a new descriptor of the same memory.
import { semanticsOf, semanticsOfEach } from '../../../interpreter/interfaces.ts';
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
import { productOf } from '../../../support/lists.ts';
import { mixedSizes, type Mixed } from '../../shared/mixed-values.ts';
import { DERIVED_VIEWS, ViewGeometry } from '../geometry.ts';
import { extentOf } from '../layouts.ts';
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

function derivedView(op: AnyView, code: Assembler): void {
  const derive = ViewGeometry.of(op.operation)!;
  const stated = stridesOf(op.operation.results[0].type as MemRefType)!.strides;
  emitView(op, code, (whole, numberOf) => {
    const view = derive(whole, numberOf);
    if (typeof view === 'string') return view;
    // A dimension of size 1 can have any stride, so it gets the one in its type.
    return { ...whole, ...view, strides: view.strides.map((stride, i) => stated[i] ?? stride) };
  });
}

function viewOfBytes(op: ViewOf<typeof memref.View>, code: Assembler): void {
  const { shape, element } = op.result.type;
  const [wanted, { stride }] = [mixedSizes(shape, op.sizes), code.machine.codecs.of(element)];
  emitView(op, code, (bytes, numberOf) => {
    const [shift, sizes] = [numberOf(op.byte_shift), wanted.map(numberOf)];
    const end = shift + productOf(sizes) * stride;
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
    if (productOf(sizes) > productOf(whole.sizes) || sizes.some((size) => size < 0))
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
  ...semanticsOfEach(DERIVED_VIEWS, derivedView),
  semanticsOf(memref.View, viewOfBytes),
  semanticsOf(memref.Reshape, reshape),
  semanticsOf(memref.ExtractStridedMetadata, extractMetadata),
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
