import { variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { commaList } from '../../../ir/text/names.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { fitsSigned } from '../../../support/integers.ts';
import { denseArrayProperty, typeProperty } from '../../../syntax/declare/properties.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../../syntax/parser/scopes.ts';
import type { OpPrinter } from '../../../syntax/printer/op-printer.ts';
import { IntegerOrVector, PointerOrVector } from '../constraints.ts';
import { GepFlags } from '../enums.ts';
import { NO_WRAP } from './flags.ts';

/** Among the constant indices, marks the place of an operand. */
const DYNAMIC_INDEX = -(2 ** 31);
/** Upstream packs a constant index into this many bits. */
const CONSTANT_INDEX_WIDTH = 29;

export type GepIndex = Value | number;

interface StoredIndices {
  readonly dynamicIndices: readonly Value[];
  readonly rawConstantIndices: readonly number[];
}

export function indicesOf({ dynamicIndices, rawConstantIndices }: StoredIndices): GepIndex[] {
  let next = 0;
  return rawConstantIndices.map((index) => (index === DYNAMIC_INDEX ? dynamicIndices[next++] : index));
}

/** To build one: `{ base, elem_type, ...storedIndices([0, i]) }`. */
export function storedIndices(indices: readonly GepIndex[]): StoredIndices {
  return {
    dynamicIndices: indices.filter((index) => typeof index !== 'number'),
    rawConstantIndices: indices.map((index) => (typeof index === 'number' ? index : DYNAMIC_INDEX)),
  };
}

export function fitsConstantIndex(value: bigint): boolean {
  return fitsSigned(value, CONSTANT_INDEX_WIDTH);
}

export function parseIndices(parser: OpParser): { operands: OperandName[]; indices: number[] } {
  const operands: OperandName[] = [];
  const index = (): number => {
    if (parser.atInteger) return parser.integer(DYNAMIC_INDEX + 1, -DYNAMIC_INDEX - 1);
    operands.push(parser.operand());
    return DYNAMIC_INDEX;
  };
  return { operands, indices: parser.at(']') ? [] : parser.commaSeparated(index) };
}

export function indicesText(stored: StoredIndices, printer: OpPrinter): string {
  return commaList(indicesOf(stored), (index) => (typeof index === 'number' ? `${index}` : printer.value(index)));
}

/** The first index steps over whole objects, and each of the others goes one level in. */
export function verifyIndices(
  { dynamicIndices, rawConstantIndices: indices }: StoredIndices,
  element: Type,
): Problem | undefined {
  if (indices.filter((index) => index === DYNAMIC_INDEX).length !== dynamicIndices.length)
    return "expected as many dynamic indices as specified in 'rawConstantIndices'";
  let type = element;
  for (let i = 1; i < indices.length; i++) {
    if (type.kind === 'struct') {
      if (indices[i] === DYNAMIC_INDEX) return `expected index ${i} indexing a struct to be constant`;
      if (indices[i] < 0 || indices[i] >= type.fields.length) return `index ${i} indexing a struct is out of bounds`;
      type = type.fields[indices[i]];
    } else if (type.kind === 'array' || type.kind === 'vector' || type.kind === 'llvm-vector') type = type.element;
    else return `type ${quotedType(type)} cannot be indexed (index #${i})`;
  }
  return undefined;
}

export const GetElementPtr = defineOp({
  name: 'llvm.getelementptr',
  summary:
    'Computes the address of an element or a field, and touches no memory. The first index steps over whole objects of the given type; the others go inside one.',
  operands: { base: PointerOrVector, dynamicIndices: variadic(IntegerOrVector) },
  results: { result: PointerOrVector },
  properties: { rawConstantIndices: denseArrayProperty(I32), elem_type: typeProperty, ...NO_WRAP },
  traits: ['pure'],
  format: `($noWrapFlags^)? $base '[' custom<Indices>($dynamicIndices, $rawConstantIndices) ']' attr-dict
    ':' functional-type(operands, results) ',' $elem_type`,
  directives: {
    Indices: {
      parse(parser, draft) {
        const { operands, indices } = parseIndices(parser);
        draft.setProperty('rawConstantIndices', indices);
        draft.setOperands('dynamicIndices', operands);
      },
      print: indicesText,
    },
  },
  verify: (op) =>
    op.noWrapFlags === GepFlags.bits.inbounds_flag
      ? "'inbounds_flag' cannot be used directly"
      : verifyIndices(op, op.elem_type),
  cachedBySignature: ['verify', 'print'],
});
