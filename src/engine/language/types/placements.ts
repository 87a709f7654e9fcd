// Where a type may stand, by the rules that the parsers apply.
import { isSized } from '../../ir/data-layout/data-layout.ts';
import { checkPosition, type Rulebook, type TypePosition } from '../../ir/types/rules.ts';
import type { Type } from '../../ir/types/types.ts';
import { whyNotInLlvm } from './counterpart.ts';
import type { Placement } from './report.ts';

const LLVM_PLACES: readonly (readonly [string, TypePosition])[] = [
  ['Argument', 'argument'],
  ['Result', 'result'],
  ['Struct field', 'struct-field'],
  ['Array element', 'array-element'],
  ['Pointee', 'pointee'],
  ['LLVM vector lane', 'llvm-vector-element'],
];

const MLIR_PLACES: readonly (readonly [string, TypePosition])[] = [
  ['MLIR vector lane', 'vector-element'],
  ['Memref element', 'memref-element'],
  ['Tensor element', 'tensor-element'],
  ['Complex part', 'complex-element'],
];

export function placementsOf(type: Type, mlirRules: Rulebook): Placement[] {
  const isInLlvm = whyNotInLlvm(type) === undefined;
  const judge = (places: typeof LLVM_PLACES, rulebook: Rulebook): Placement[] =>
    places.map(([place, position]) => ({ place, objection: checkPosition(position, type, rulebook)?.reason }));
  const unsized = isSized(type) ? undefined : 'it has no size, so no memory can be set aside for it';
  return [
    ...(isInLlvm ? [{ place: 'In memory', objection: unsized }] : []),
    ...judge(LLVM_PLACES, isInLlvm ? 'llvm-ir' : mlirRules),
    ...judge(MLIR_PLACES, mlirRules),
  ];
}
