// A load or a store of a struct, an array or a vector, taken apart into one for each member.
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import { elementCount } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import * as llvm from '../operations.ts';
import { integerConstant } from '../promotion/reinterpret.ts';
import { alignmentAt, claimedAlignment, memberCountOf, membersOf, pointerAt, type Member } from './accesses.ts';
import { boundariesOf, isNumber, type Slice } from './slices.ts';

const MOST_MEMBERS = 64;

function partsOf(type: Type, layout: DataLayout): Member[] {
  if (type.kind !== 'vector') return memberCountOf(type) > MOST_MEMBERS ? [] : membersOf(type, layout);
  const length = isNumber(type.element, layout) && elementCount(type) <= MOST_MEMBERS ? elementCount(type) : 0;
  const size = Number(layout.storeSize(type.element));
  return Array.from({ length }, (_, index) => ({ index, type: type.element, start: index * size, size }));
}

/** Does so for those whose bytes are also accessed in other ways. Says whether there were any. */
export function splitComposites(slices: readonly Slice[], layout: DataLayout, editor: FunctionEditor): boolean {
  const positions = boundariesOf(slices);
  const isMixed = new Set(slices.flatMap(({ type }) => type ?? [])).size > 1;
  const stored: Operation[] = [];
  let hasSplit = false;
  for (const slice of slices) {
    const { type, start, end } = slice;
    const isCut = positions.get(end)! > positions.get(start)! + 1;
    const members =
      type && slice.isPlain && (isCut || (isMixed && type.kind !== 'vector')) ? partsOf(type, layout) : [];
    if (members.length === 0) continue;
    const { definingOp } = slice.op.operand(0);
    if (definingOp && slice.kind === 'store') stored.push(definingOp);
    split(slice, type!, members, editor.startAt(slice.op));
    hasSplit = true;
  }
  editor.eraseDead(stored);
  return hasSplit;
}

function split(slice: Slice, type: Type, members: readonly Member[], rewriter: Rewriter): void {
  const { op, operand, kind } = slice;
  const lane = (index: number): Value => integerConstant(rewriter, I32, index);
  let whole = kind === 'load' ? rewriter.value(llvm.Poison, {}, type) : op.operand(0);
  for (const { index, type: memberType, start, size } of members) {
    if (size === 0) continue;
    const place = {
      address: pointerAt(rewriter, op.operand(operand), start),
      alignment: alignmentAt(claimedAlignment(slice), start),
    };
    if (kind === 'load') {
      const value = rewriter.value(llvm.Load, place, memberType);
      whole =
        type.kind === 'vector'
          ? rewriter.value(llvm.InsertElement, { vector: whole, value, position: lane(index) })
          : rewriter.value(llvm.InsertValue, { container: whole, value, position: [index] });
    } else {
      const value =
        type.kind === 'vector'
          ? rewriter.value(llvm.ExtractElement, { vector: whole, position: lane(index) })
          : rewriter.foldedValue(llvm.ExtractValue, { container: whole, position: [index] }, memberType);
      rewriter.create(llvm.Store, { value, ...place });
    }
  }
  rewriter.explain(op, 'split into its members');
  rewriter.replace(op, kind === 'load' ? [whole] : []);
}
