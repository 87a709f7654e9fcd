// Before bufferization a tensor is a value. So the conversions copy, and a later write to the buffer leaves it as it is.
import { semanticsOf } from '../../interpreter/interfaces.ts';
import { asDatum, described, withoutRank } from '../../interpreter/memory/descriptors.ts';
import { bufferHolding, loadTensor, storeTensor } from '../../interpreter/memory/tensor-buffers.ts';
import { undefinedBehaviour } from '../../interpreter/stops.ts';
import { asTensor, sizesOfType, undefinedElement } from '../../interpreter/toolkit/tensors.ts';
import { sizesText, Tensor } from '../../interpreter/values/tensor.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import { AllocTensor, DeallocTensor, MaterializeInDestination, ToBuffer, ToTensor } from './operations.ts';

export const TENSOR_SIDE_SEMANTICS: readonly Model[] = [
  semanticsOf(AllocTensor, ({ operation, copy, dynamicSizes, result }, code) => {
    if (copy) return code.compute(result, [copy], asTensor);
    const element = undefinedElement(result.type.element, operation.span);
    code.compute(result, dynamicSizes, (...sizes) => Tensor.filled(sizesOfType(result.type, sizes), element));
  }),
  semanticsOf(DeallocTensor, () => {}),
  semanticsOf(ToTensor, ({ buffer, result }, code) => {
    const { machine } = code;
    code.compute(result, [buffer], (datum) =>
      loadTensor(machine, described(machine, datum, buffer.type), buffer.type.element),
    );
  }),
  semanticsOf(ToBuffer, ({ operation: { span }, tensor, buffer }, code) => {
    const { machine } = code;
    const { type } = buffer;
    code.compute(buffer, [tensor], (datum) => {
      const made = bufferHolding(machine, asTensor(datum), type.element, span, type.layout && stridesOf(type));
      return type.isRanked ? asDatum(made) : withoutRank(machine, made, span);
    });
  }),
  semanticsOf(MaterializeInDestination, ({ source, dest, result }, code) => {
    const { machine } = code;
    const { type } = dest;
    if (type.kind === 'memref') {
      const [from, to] = code.slots([source, dest]);
      return code.emit((slots) =>
        storeTensor(machine, described(machine, slots[to], type), asTensor(slots[from]), type.element),
      );
    }
    code.compute(result!, [source, dest], (contents, destination) => {
      const [given, wanted] = [contents, destination].map((datum) => sizesText(asTensor(datum).sizes));
      if (given !== wanted)
        throw undefinedBehaviour(`materializing a tensor of shape ${given} in one of shape ${wanted}`);
      return contents;
    });
  }),
];
