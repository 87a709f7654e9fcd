// What both globals and instructions can have kept.
import type { Operation } from '../../ir/operation.ts';
import {
  attributeSet,
  parameterAttributes,
  type AttributeList,
  type AttributeSet,
} from '../../llvm-ir/model/attributes.ts';
import type { Attachment } from '../../llvm-ir/model/metadata.ts';
import { parseFunctionAttributes, parseValueAttributes } from '../../llvm-ir/parser/attributes.ts';
import { parseAttachment, sortAttachments } from '../../llvm-ir/parser/metadata.ts';
import type { Parser } from '../../llvm-ir/parser/parser.ts';
import type { Exporter } from '../exporter.ts';
import { END } from './fragments.ts';

/** `0 = item, 2 = item`. `last` gives the greatest position allowed, from the number of items read so far. */
export function parsePositioned<T>(
  parser: Parser,
  last: (count: number) => number,
  parseItem: () => T,
): Map<number, T> {
  const items = new Map<number, T>();
  do {
    const span = parser.span();
    const position = parser.unsigned32();
    if (position > last(items.size)) parser.fail('syntax', span, `there is no argument ${position}`);
    parser.expect('=');
    items.set(position, parseItem());
  } while (parser.accept(','));
  return items;
}

function merged(own: AttributeSet, kept: AttributeSet | undefined): AttributeSet {
  return kept ? attributeSet([...own, ...kept]) : own;
}

export function withKeptAttributes(
  { fragments }: Exporter,
  op: Operation,
  own: AttributeList,
  argumentCount: number,
): AttributeList {
  const ofArguments = fragments.read(op, 'argument_attributes', (parser) =>
    parsePositioned(
      parser,
      () => argumentCount - 1,
      () => parseValueAttributes(parser, 'parameter'),
    ),
  );
  return {
    function: merged(own.function, fragments.read(op, 'attributes', parseFunctionAttributes)?.written),
    result: merged(
      own.result,
      fragments.read(op, 'result_attributes', (parser) => parseValueAttributes(parser, 'result')),
    ),
    parameters: Array.from({ length: argumentCount }, (_, index) =>
      merged(parameterAttributes(own, index), ofArguments?.get(index)),
    ),
  };
}

export function withKeptAttachments(
  { fragments }: Exporter,
  op: Operation,
  own: readonly Attachment[],
): readonly Attachment[] {
  const all = fragments.read(op, 'metadata', (parser) => {
    const attachments = [...own];
    while (!parser.at(END)) attachments.push({ ...parseAttachment(parser), span: op.span });
    return sortAttachments(parser, attachments);
  });
  return all ?? own;
}
