// `ins(%a, %b : A, B) outs(%c : C)`, which every structured operation has.
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { Span } from '../../support/span.ts';
import type { OpDraft } from '../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import type { OperandDimension } from './structured.ts';

export interface WrittenType {
  readonly type: Type;
  readonly span: Span;
  readonly text: string;
}

/** By the operation's body. A verifier has no other way to point at one operand. */
const writtenTypes = new WeakMap<Region, readonly WrittenType[]>();

/** Fills the operation's two operand groups, and gives the types of both. */
export function parseInsOuts<View>(parser: OpParser, draft: OpDraft<View>): WrittenType[] {
  return ['ins', 'outs'].flatMap((keyword, position) => {
    const { name, constraint } = draft.definition.operandSlots[position];
    if (!parser.accept(keyword)) {
      if (constraint.arity === 'single') throw parser.expected(`'${keyword}'`);
      return [];
    }
    return parser.inside('()', () => {
      const operands = constraint.arity === 'single' ? [parser.operand()] : parser.operands();
      parser.expect(':');
      const written = parser.commaSeparated(() => parseWrittenType(parser));
      const types = written.map(({ type }) => type);
      draft.setOperands(name as keyof View & string, operands, types);
      return written;
    });
  });
}

function parseWrittenType(parser: OpParser): WrittenType {
  const { start } = parser;
  const type = parser.type();
  const span = parser.spanFrom(start);
  return { type, span, text: parser.text.slice(start, span.end) };
}

export function setBody(draft: OpDraft<{ body: Region }>, body: Region, written: readonly WrittenType[]): void {
  draft.setRegions('body', [body]);
  writtenTypes.set(body, written);
}

export function insOutsText(inputs: readonly Value[], inits: readonly Value[], printer: OpPrinter): string {
  return (
    (inputs.length > 0 ? ` ins(${printer.typedValues(inputs)})` : '') +
    (inits.length > 0 ? ` outs(${printer.typedValues(inits)})` : '')
  );
}

function writtenTypeOf(op: Operation, operand: number): WrittenType | undefined {
  const written = writtenTypes.get(op.regions[0])?.[operand];
  return written?.type === op.operand(operand).type ? written : undefined;
}

/** Where the source has the type of this operand. Nothing for an operation in generic form, or one that a pass made. */
export function operandSpan(op: Operation, operand: number): Span | undefined {
  return writtenTypeOf(op, operand)?.span;
}

/** Where the source has this one size, or the whole type where that is written as an alias. */
export function dimensionSpan(op: Operation, { operand, dimension }: OperandDimension): Span | undefined {
  const written = writtenTypeOf(op, operand);
  const size = written && /^\w+\s*</.test(written.text) && [...written.text.matchAll(/\d+|\?/g)][dimension];
  if (!size) return written?.span;
  const start = written.span.start + size.index;
  return { start, end: start + size[0].length };
}
