// Indices that are each a number or a value, as in `[%a, 4]`: upstream's `OpFoldResult`. An operation stores such a
// list as a property with gaps, and a group of operands that fill them.
import { denseArrayAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import type { AnyView, Problem } from '../../ir/definition/op-spec.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import { commaList } from '../../ir/text/names.ts';
import { I64, INDEX } from '../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { signedMin } from '../../support/integers.ts';
import { property } from '../../syntax/declare/properties.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import { createConstant } from '../arith/constant.ts';

export type Mixed = Value | number;
/** An operand's place is absent. */
export type StaticList = readonly (number | undefined)[];

const GAP = signedMin(64);

export const staticListProperty = property('i64 dense array attribute', 'dense-array', {
  accepts: ({ element }) => element === I64,
  read: ({ values }): StaticList => values.map((value) => (value === GAP ? undefined : Number(value))),
  write: (context, items: StaticList) =>
    denseArrayAttr(
      context,
      I64,
      items.map((item) => item ?? GAP),
    ),
});

export function mixedList(statics: StaticList, operands: readonly Value[]): Mixed[] {
  let next = 0;
  return statics.map((item) => item ?? operands[next++]);
}

export function staticPart(items: readonly Mixed[]): StaticList {
  return items.map((item) => (typeof item === 'number' ? item : undefined));
}

export function dynamicPart(items: readonly Mixed[]): Value[] {
  return items.filter((item) => typeof item !== 'number');
}

/** The shape of a type with these sizes. */
export function shapeOf(sizes: readonly (Mixed | undefined)[]): number[] {
  return sizes.map((size) => (typeof size === 'number' ? size : DYNAMIC));
}

/** The sizes of a shape, with `operands` for its `?`s. */
export function mixedSizes(shape: readonly number[], operands: readonly Value[]): Mixed[] {
  let next = 0;
  return shape.map((size) => (size === DYNAMIC ? operands[next++] : size));
}

/** The sizes of an allocation, with numbers for its constant operands. Nothing where it has none that could be a size. */
export function foldedSizes(shape: readonly number[], operands: readonly Value[]): Mixed[] | undefined {
  const sizes = mixedSizes(shape, operands).map((size) => foldConstant(size, 0));
  return dynamicPart(sizes).length < operands.length ? sizes : undefined;
}

/** The number that it is, or that a constant makes it. */
export function knownNumber(item: Mixed): number | undefined {
  const known = typeof item === 'number' ? item : Number(constantIntegerOf(item));
  return Number.isSafeInteger(known) ? known : undefined;
}

/** A number in place of a constant, unless that is below `least`. */
export function foldConstant(item: Mixed, least: number = -Infinity): Mixed {
  const known = knownNumber(item);
  return known === undefined || known < least ? item : known;
}

export function areEqual(left: Mixed, right: Mixed): boolean {
  return foldConstant(left) === foldConstant(right);
}

export function areEqualLists(left: readonly Mixed[], right: readonly Mixed[]): boolean {
  return left.length === right.length && left.every((item, i) => areEqual(item, right[i]));
}

/** Makes an `arith.constant` of a number. */
export function asValue(builder: Builder, item: Mixed): Value {
  return typeof item === 'number' ? createConstant(builder, INDEX, item) : item;
}

export function parseMixedList(
  parser: OpParser,
  brackets: string = '[]',
): { statics: StaticList; operands: OperandName[] } {
  const operands: OperandName[] = [];
  const statics = parser.list(brackets, () =>
    parser.atOperand ? void operands.push(parser.operand()) : parser.integer(),
  );
  return { statics, operands };
}

export function printMixedList(printer: OpPrinter, items: readonly Mixed[], [open, close]: string = '[]'): string {
  return open + commaList(items, (item) => (typeof item === 'number' ? `${item}` : printer.value(item))) + close;
}

type Holding<Operands extends string, Statics extends string> = AnyView &
  Readonly<Record<Operands, readonly Value[]> & Record<Statics, StaticList>>;

/** The directive for `custom<Name>($operands, $statics)`. */
export function mixedListSyntax<Operands extends string, Statics extends string>(
  operandsName: Operands,
  staticsName: Statics,
): Syntax<Holding<Operands, Statics>> {
  return {
    parse(parser, draft) {
      const { statics, operands } = parseMixedList(parser);
      draft.attributes.set(staticsName, staticListProperty.write(parser.context, statics)!);
      draft.setOperands(operandsName, operands);
    },
    print: (op, printer) => printMixedList(printer, mixedList(op[staticsName], op[operandsName])),
  };
}

/** `noun` names one item, as "offset" does. */
export function verifyMixedList(
  noun: string,
  length: number,
  statics: StaticList,
  operands: readonly Value[],
): Problem | undefined {
  if (statics.length !== length) return `expected ${length} ${noun} values, got ${statics.length}`;
  const gaps = statics.filter((item) => item === undefined).length;
  return gaps === operands.length ? undefined : `expected ${gaps} dynamic ${noun} values, got ${operands.length}`;
}
