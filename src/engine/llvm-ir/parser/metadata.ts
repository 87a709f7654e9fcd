import { METADATA } from '../../ir/types/llvm-types.ts';
import {
  becomeNode,
  DEBUG_ATTACHMENTS,
  DEBUG_RECORD_KINDS,
  isDebugMetadataName,
  makeTuple,
  metadataString,
  valueMetadata,
  type Attachment,
  type DebugRecord,
  type Metadata,
  type MetadataNode,
  type ValueMetadata,
} from '../model/metadata.ts';
import { isConstant } from '../model/values.ts';
import { parseDebugNode, type MetadataGrammar } from './debug-nodes.ts';
import { Token } from './lexer.ts';
import type { Parser } from './parser.ts';
import { parseType } from './types.ts';
import { parseConstant, parseValue } from './values.ts';

const RECORD_WORDS = DEBUG_RECORD_KINDS.map((kind) => `dbg_${kind}`);
const OF_A_VARIABLE = [parseMetadataOperand, parseNode, parseNode];
const RECORD_OPERANDS: Record<DebugRecord['kind'], readonly ((parser: Parser) => Metadata)[]> = {
  value: OF_A_VARIABLE,
  declare: OF_A_VARIABLE,
  declare_value: OF_A_VARIABLE,
  assign: [...OF_A_VARIABLE, parseNode, parseMetadataOperand, parseNode],
  label: [parseNode],
};

const GRAMMAR: MetadataGrammar = { parseMetadata, parseOperandList };

/** `!7`, `!{…}` or `!DILocation(…)` */
export function parseNode(parser: Parser): MetadataNode {
  if (!parser.at(Token.MetadataNumber)) return parseInlineNode(parser);
  const { target } = parser.symbols.numberedNode('use');
  parser.next();
  return target;
}

function parseInlineNode(parser: Parser): MetadataNode {
  const { nodes, expressions } = parser.symbols;
  const node = parseNodeBody(parser, false);
  if (node.kind === 'DIExpression') {
    const key = node.elements.join();
    const earlier = expressions.get(key);
    if (earlier) return earlier;
    expressions.set(key, node);
  }
  nodes.push(node);
  return node;
}

function parseNodeBody(parser: Parser, isDistinct: boolean): MetadataNode {
  parser.enter();
  const node = parser.at(Token.MetadataName)
    ? parseDebugNode(parser, isDistinct, GRAMMAR)
    : parseTuple(parser, isDistinct);
  parser.leave();
  return node;
}

function parseTuple(parser: Parser, isDistinct: boolean): MetadataNode {
  const { start } = parser;
  parser.expect('!');
  return makeTuple(parseOperandList(parser), isDistinct, parser.spanFrom(start));
}

function parseOperandList(parser: Parser): (Metadata | undefined)[] {
  parser.expect('{');
  return parser.list('}', 'at end of metadata node', () => (parser.accept('null') ? undefined : parseMetadata(parser)));
}

/** A node, a string or a typed constant. */
export function parseMetadata(parser: Parser): Metadata {
  if (parser.at('!') && parser.peekCharacter() === '"') {
    parser.next();
    return metadataString(parser.string());
  }
  return atMetadataSigil(parser) ? parseNode(parser) : parseWrappedValue(parser, parseConstant);
}

function atMetadataSigil(parser: Parser): boolean {
  return parser.at(Token.MetadataNumber) || parser.at(Token.MetadataName) || parser.at('!');
}

function parseWrappedValue(parser: Parser, parse: typeof parseValue): ValueMetadata {
  const { start } = parser;
  const type = parseType(parser);
  if (type === METADATA)
    parser.fail('invalid-metadata', parser.spanFrom(start), 'invalid metadata-value-metadata roundtrip');
  const metadata = valueMetadata(parse(parser, type));
  if (!isConstant(metadata.value)) parser.locals?.wrapped.push(metadata);
  return metadata;
}

/** The metadata that an instruction or a debug record takes, which may also name the function's values. */
export function parseMetadataOperand(parser: Parser): Metadata {
  if (!atMetadataSigil(parser)) return parseWrappedValue(parser, parseValue);
  if (!parser.at(Token.MetadataName) || parser.name !== 'DIArgList') return parseMetadata(parser);
  parser.next();
  parser.expect('(');
  return { kind: 'DIArgList', values: parser.list(')', 'here', () => parseWrappedValue(parser, parseValue)) };
}

/** `!name !node` */
export function parseAttachment(parser: Parser): Attachment {
  if (!parser.at(Token.MetadataName)) parser.unexpected('expected metadata after comma');
  const { start, name } = parser;
  parser.next();
  const node = parseNode(parser);
  const attachment = { name, node, span: parser.spanFrom(start) };
  if (name === 'tbaa') parser.symbols.accessTags.push(attachment);
  else if (DEBUG_ATTACHMENTS.has(name)) parser.hasDebugInfo = true;
  return attachment;
}

export function sortAttachments(parser: Parser, attachments: Attachment[]): Attachment[] {
  const ranks = parser.symbols.attachmentRanks;
  for (const { name } of attachments) if (!ranks.has(name)) ranks.set(name, ranks.size);
  if (attachments.length > 1) attachments.sort((left, right) => ranks.get(left.name)! - ranks.get(right.name)!);
  return attachments;
}

/** `!7 = …` */
export function parseNodeDefinition(parser: Parser): void {
  const span = parser.span();
  const entry = parser.symbols.numberedNode('definition');
  parser.symbols.define(entry, span, 'Metadata id is already used');
  parser.next();
  parser.expect('=');
  const isDistinct = parser.accept('distinct');
  if (!parser.at('!') && !parser.at(Token.MetadataName)) parser.unexpected("expected '!{' or a specialized node here");
  becomeNode(entry.target, parseNodeBody(parser, isDistinct), parser.spanFrom(span.start));
  parser.symbols.nodes.push(entry.target);
}

/** `!name = !{…}` */
export function parseNamedMetadata(parser: Parser): void {
  const { start, name } = parser;
  parser.next();
  parser.expect('=');
  parser.expect('!');
  parser.expect('{');
  const operands = parser.list('}', 'at end of metadata node', () => {
    const isExpression = parser.at(Token.MetadataName) && parser.name === 'DIExpression';
    if (!isExpression && !parser.at(Token.MetadataNumber)) parser.unexpected("expected a numbered node, such as '!0'");
    return parseNode(parser);
  });
  parser.hasDebugInfo ||= isDebugMetadataName(name);
  const earlier = parser.module.namedMetadata.get(name);
  if (earlier) for (const operand of operands) earlier.operands.push(operand);
  else parser.module.namedMetadata.set(name, { name, operands, span: parser.spanFrom(start) });
}

export function noteDebugStyle(parser: Parser, style: NonNullable<Parser['debugStyle']>): void {
  const earlier = parser.debugStyle;
  parser.debugStyle = style;
  parser.hasDebugInfo = true;
  if (earlier === undefined || earlier === style) return;
  const message =
    style === 'records'
      ? 'debug record should not appear in a module containing debug info intrinsics'
      : 'llvm.dbg intrinsic should not appear in a module using non-intrinsic debug info';
  parser.complain('invalid-metadata', parser.span(), message);
}

/** `#dbg_value(…)` and its kin. */
export function parseDebugRecord(parser: Parser): DebugRecord {
  const { start } = parser;
  noteDebugStyle(parser, 'records');
  parser.next();
  const kind =
    DEBUG_RECORD_KINDS[RECORD_WORDS.indexOf(parser.expectOneOf(RECORD_WORDS, 'expected debug record type here'))];
  parser.expect('(');
  const operands = RECORD_OPERANDS[kind].map((parse) => {
    const operand = parse(parser);
    parser.expect(',');
    return operand;
  });
  const debugLocation = parseNode(parser);
  parser.expect(')');
  return { kind, operands, debugLocation, span: parser.spanFrom(start) };
}
