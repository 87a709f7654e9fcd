// How `affine.linearize_index` and `affine.delinearize_index` run. A digit that breaks its promised bound gives poison.
import { semanticsOf } from '../../interpreter/interfaces.ts';
import type { Assembler } from '../../interpreter/machine/assembler.ts';
import type { Slots } from '../../interpreter/machine/routine.ts';
import { undefinedBehaviour } from '../../interpreter/stops.ts';
import { bitsOf, defined, Poison, worstOf, type Lane } from '../../interpreter/values/datum.ts';
import { WIDTH_64 } from '../../interpreter/values/integers.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { Value } from '../../ir/value.ts';
import { fitsSigned, floorDivide } from '../../support/integers.ts';
import { basisOf, DelinearizeIndex, LinearizeIndex, type Basis } from './index-operations.ts';

/** Reads operands, and gives constants and what is left out as they are. */
function sizesIn(code: Assembler, basis: Basis): (slots: Slots) => (Lane | undefined)[] {
  const readers = basis.map((size) => {
    const slot = size instanceof Value ? code.slot(size) : undefined;
    return (slots: Slots): Lane | undefined =>
      slot === undefined ? (size as number | undefined) : (slots[slot] as Lane);
  });
  return (slots) => readers.map((read) => read(slots));
}

export const INDEX_SEMANTICS: readonly Model[] = [
  semanticsOf(DelinearizeIndex, (op, code) => {
    const [from, to, sizesOf] = [
      code.slot(op.linearIndex),
      code.slots(op.multiIndex),
      sizesIn(code, basisOf(op, op.multiIndex)),
    ];
    code.emit((slots) => {
      const [bound, ...sizes] = sizesOf(slots).map((size) =>
        size === undefined ? size : BigInt(defined(size, 'dividing by')),
      );
      const index = slots[from] as Lane;
      const digits = [BigInt(bitsOf(index))];
      for (const size of sizes.reverse() as bigint[]) {
        if (size <= 0n) throw undefinedBehaviour(`splitting an index by a size of ${size}, which is not positive`);
        const higher = floorDivide(digits[0], size);
        digits.splice(0, 1, higher, digits[0] - higher * size);
      }
      const isBeyond = bound !== undefined && digits[0] >= bound;
      const poison =
        worstOf([index]) ??
        (isBeyond ? new Poison(0, 'the index is beyond the product of the sizes', op.operation.span) : undefined);
      to.forEach((slot, i) => (slots[slot] = poison?.with(WIDTH_64.wrap(digits[i])) ?? WIDTH_64.wrap(digits[i])));
    });
  }),

  semanticsOf(LinearizeIndex, (op, code) => {
    const [from, to, sizesOf] = [
      code.slots(op.multiIndex),
      code.slot(op.linearIndex),
      sizesIn(code, basisOf(op, op.multiIndex)),
    ];
    const { disjoint, operation } = op;
    code.emit((slots) => {
      const [digits, sizes] = [from.map((slot) => slots[slot] as Lane), sizesOf(slots)];
      let [sum, fault]: [bigint, string | undefined] = [0n, undefined];
      for (const [i, lane] of digits.entries()) {
        const [digit, size] = [BigInt(bitsOf(lane)), BigInt(bitsOf(sizes[i] ?? 0))];
        if (disjoint && sizes[i] !== undefined && (digit >= size || (i > 0 && digit < 0n)))
          fault ??= `'disjoint' was promised, but index ${digit} is outside its size of ${size}`;
        sum = sum * size + digit;
      }
      if (!fitsSigned(sum, 64)) fault ??= 'the index overflows';
      const inherited = worstOf([...digits, ...(sizes.slice(1) as Lane[])]);
      const poison = inherited ?? (fault === undefined ? undefined : new Poison(0, fault, operation.span));
      slots[to] = poison?.with(WIDTH_64.wrap(sum)) ?? WIDTH_64.wrap(sum);
    });
  }),
];
