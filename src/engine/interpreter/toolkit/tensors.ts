// Tensors in the semantics of operations. values/tensor.ts has the value, and memory/tensor-buffers.ts its buffers.
import type { Region } from '../../ir/region.ts';
import { quotedType } from '../../ir/text/style.ts';
import { DYNAMIC, type ShapedType, type TensorType, type Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { Span } from '../../support/span.ts';
import type { Assembler } from '../machine/assembler.ts';
import type { Slots } from '../machine/routine.ts';
import { undefinedBehaviour } from '../stops.ts';
import { ALL_BITS, defined, definedNumber, Undef, type Datum } from '../values/datum.ts';
import { sizesText, Tensor } from '../values/tensor.ts';
import { filled, scalarFromBits } from '../values/typed.ts';

/** A poison tensor whose type leaves its sizes open has none, so it cannot be used. */
export function asTensor(datum: Datum): Tensor {
  if (!(datum instanceof Tensor)) defined(datum, 'using a tensor that is');
  return datum as Tensor;
}

export function asIndices(data: readonly Datum[]): number[] {
  return data.map((datum) => definedNumber(datum, 'indexing with'));
}

/** The shape of the type, with one of `dynamicSizes` for each `?`. */
export function sizesOfType({ shape }: ShapedType, dynamicSizes: readonly Datum[]): number[] {
  let next = 0;
  return shape.map((size) => (size === DYNAMIC ? definedNumber(dynamicSizes[next++], 'a size that is') : size));
}

/** For the elements of a tensor that starts with no contents. */
export function undefinedElement(element: Type, at: Span): Datum {
  const cause = 'this tensor is read where nothing was put into it';
  return filled(element, (scalar) => new Undef(scalarFromBits(scalar, 0n), ALL_BITS, cause, at));
}

/** In row-major order. `access` is such as "extract". */
export function positionIn({ sizes }: Tensor, indices: readonly number[], access: string): number {
  return indices.reduce((position, index, i) => {
    if (index >= 0 && index < sizes[i]) return position * sizes[i] + index;
    throw undefinedBehaviour(`out-of-bounds ${access}: index ${index} in dimension ${i}, whose size is ${sizes[i]}`);
  }, 0);
}

export function indicesAt(sizes: readonly number[], position: number): number[] {
  const indices = [...sizes];
  for (let i = sizes.length - 1; i >= 0; i--) {
    indices[i] = position % sizes[i];
    position = Math.floor(position / sizes[i]);
  }
  return indices;
}

/** A type asserts the sizes that it states. `verb` is such as "casting". */
export function checkedAgainst(type: TensorType, tensor: Tensor, verb: string): Tensor {
  const { sizes } = tensor;
  const fits =
    sizes.length === type.shape.length && type.shape.every((size, i) => size === DYNAMIC || size === sizes[i]);
  if (fits || !type.isRanked) return tensor;
  throw undefinedBehaviour(`${verb} a tensor of shape ${sizesText(sizes)} to ${quotedType(type)}`);
}

/** What a region is run for: the sizes of the result, and those of its elements that are known without it. */
export interface Generation {
  readonly sizes: readonly number[];
  given?(indices: readonly number[]): Datum | undefined;
}

/** Runs `body` with the indices of each element of `result`, in row-major order. It yields that element. */
export function emitGeneration(
  code: Assembler,
  result: Value,
  body: Region,
  begin: (slots: Slots) => Generation,
): void {
  const [to, indexSlots] = [code.slot(result), code.slots(body.first!.arguments)];
  // In slots, since the region may call the function that it is in.
  const [partial, position] = [code.temporary(), code.temporary()];
  const [top, end] = [code.label(), code.label()];
  const put = (slots: Slots, element: Datum): void => {
    slots[partial] = (slots[partial] as Tensor).with([(slots[position] as number)++], [element]);
  };
  const advance = (slots: Slots): number => {
    const { sizes, given } = begin(slots);
    while ((slots[position] as number) < (slots[partial] as Tensor).count) {
      const indices = indicesAt(sizes, slots[position] as number);
      const element = given?.(indices);
      if (element === undefined) {
        indexSlots.forEach((slot, i) => (slots[slot] = indices[i]));
        return top.at;
      }
      put(slots, element);
    }
    [slots[to], slots[partial]] = [slots[partial], 0];
    return end.at;
  };
  code.emit((slots) => {
    [slots[partial], slots[position]] = [Tensor.filled(begin(slots).sizes, 0), 0];
    return advance(slots);
  });
  code.place(top);
  code.region(body, ({ operands }) => {
    const from = code.slot(operands[0]);
    code.emit((slots) => {
      put(slots, slots[from]);
      return advance(slots);
    });
  });
  code.place(end);
}
