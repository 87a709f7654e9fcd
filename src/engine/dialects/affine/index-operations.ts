// Between one index and its digits in a mixed radix, the basis. The size of the outermost digit may be left out.
import { FALSE, TRUE, UNIT } from '../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import { Index, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../ir/definition/op-spec.ts';
import { storedDefault } from '../../ir/definition/property.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import type { RequiredProperty } from '../../syntax/declare/properties.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import {
  dynamicPart,
  mixedList,
  parseMixedList,
  printMixedList,
  staticListProperty,
  staticPart,
  verifyMixedList,
  type Mixed,
  type StaticList,
} from '../shared/mixed-values.ts';

type HasBasis = { readonly dynamicBasis: readonly Value[]; readonly static_basis: StaticList };

/** A size for each digit. The first is absent where it is left out. */
export type Basis = readonly (Mixed | undefined)[];

export function basisOf({ static_basis, dynamicBasis }: HasBasis, digits: readonly Value[]): Basis {
  const sizes = mixedList(static_basis, dynamicBasis);
  return sizes.length < digits.length ? [undefined, ...sizes] : sizes;
}

export function storedBasis(basis: Basis): HasBasis {
  const sizes = basis.filter((size) => size !== undefined);
  return { dynamicBasis: dynamicPart(sizes), static_basis: staticPart(sizes) };
}

function verifyBasis(
  { static_basis, dynamicBasis }: HasBasis,
  digits: readonly Value[],
  rule: string,
): Problem | undefined {
  if (digits.length !== static_basis.length && digits.length !== static_basis.length + 1) return rule;
  return verifyMixedList('basis', static_basis.length, static_basis, dynamicBasis);
}

const BASIS = {
  parse(parser: OpParser, draft: OpDraft<AnyView & HasBasis>): void {
    const { statics, operands } = parseMixedList(parser, '()');
    draft.setProperty('static_basis', statics);
    draft.setOperands('dynamicBasis', operands);
  },
  print: ({ static_basis, dynamicBasis }: HasBasis, printer: OpPrinter): string =>
    printMixedList(printer, mixedList(static_basis, dynamicBasis), '()'),
};

export const DelinearizeIndex = defineOp({
  name: 'affine.delinearize_index',
  summary: 'Splits a position in a row-major array into its indices, by dividing it by the sizes of the dimensions.',
  operands: { linearIndex: Index, dynamicBasis: variadic(Index) },
  results: { multiIndex: variadic(Index) },
  properties: { static_basis: staticListProperty },
  traits: ['pure'],
  format: `$linearIndex 'into' custom<Basis>($dynamicBasis, $static_basis) attr-dict ':' type($multiIndex)`,
  directives: { Basis: BASIS },
  verify: (op) =>
    op.static_basis.some((size) => size !== undefined && size <= 0)
      ? 'no basis element may be statically non-positive'
      : verifyBasis(op, op.multiIndex, 'should return an index for each basis element and up to one extra index'),
});

/** Upstream shows it as a unit attribute where it is set, and as `false` where it is not. */
const unitProperty: RequiredProperty<boolean> = {
  summary: 'unit attribute or bool attribute',
  presence: 'required',
  isNative: true,
  accepts: (attribute) => attribute === UNIT || attribute === TRUE || attribute === FALSE,
  read: (attribute) => attribute !== FALSE,
  write: (_, isSet) => (isSet ? UNIT : FALSE),
};

export const LinearizeIndex = defineOp({
  name: 'affine.linearize_index',
  summary: 'The position in a row-major array that these indices name, given the sizes of its dimensions.',
  operands: { multiIndex: variadic(Index), dynamicBasis: variadic(Index) },
  results: { linearIndex: Index },
  properties: { static_basis: staticListProperty, disjoint: storedDefault(unitProperty, false) },
  traits: ['pure'],
  format: `custom<Digits>($disjoint, $multiIndex) 'by' custom<Basis>($dynamicBasis, $static_basis) attr-dict ':' type($linearIndex)`,
  directives: {
    Digits: {
      parse(parser, draft) {
        draft.setProperty('disjoint', parser.accept('disjoint'));
        draft.setOperands(
          'multiIndex',
          parser.list('[]', () => parser.operand()),
        );
      },
      print: ({ disjoint, multiIndex }, printer) => `${disjoint ? 'disjoint ' : ''}[${printer.values(multiIndex)}]`,
    },
    Basis: BASIS,
  },
  verify: (op) =>
    verifyBasis(op, op.multiIndex, 'should be passed a basis element for each index except possibly the first'),
});

export function delinearize(builder: Builder, linearIndex: Value, basis: Basis): readonly Value[] {
  const types = basis.map(() => INDEX);
  return builder.create(DelinearizeIndex, { linearIndex, ...storedBasis(basis) }, types).results;
}

export function linearize(builder: Builder, multiIndex: readonly Value[], basis: Basis, disjoint: boolean): Value {
  return builder.value(LinearizeIndex, { multiIndex, disjoint, ...storedBasis(basis) });
}
