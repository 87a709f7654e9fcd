// What starts with `!` or `#`: an alias, or a type or attribute that belongs to a dialect.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { INVALID_ATTRIBUTE, opaqueAttr } from '../../ir/attributes/builtin-attributes.ts';
import { dialectAttr } from '../../ir/attributes/dialect-attributes.ts';
import { attributeText, typeText } from '../../ir/text/style.ts';
import { INVALID_TYPE, opaqueType } from '../../ir/types/builtin-types.ts';
import { dialectType } from '../../ir/types/dialect-types.ts';
import { checkDialectNamespace } from '../../ir/types/rules.ts';
import type { Type, TypeClass } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { checkOutputLength } from '../../support/limits.ts';
import { MOST_SUGGESTIONS, numberedAlike, suggestName } from '../../support/near-miss.ts';
import type { Span } from '../../support/span.ts';
import { isUpstreamDialect } from '../upstream-names.ts';
import type { Parser } from './parser.ts';
import type { SyntaxFailure } from './token-parser.ts';

/** `!dialect.mnemonic<...>` is the pretty form of `!dialect<mnemonic<...>>`. */
interface Head {
  readonly dialect: string;
  readonly isPretty: boolean;
  /** Where the mnemonic starts. */
  readonly bodyStart: number;
}

/** Nothing where the token is an alias. */
function headOf(parser: Parser): Head | undefined {
  const { spelling, start, end } = parser;
  const dot = spelling.indexOf('.');
  if (dot >= 0) return { dialect: spelling.slice(1, dot), isPretty: true, bodyStart: start + dot + 1 };
  return parser.text[end] === '<' ? { dialect: spelling.slice(1), isPretty: false, bodyStart: end + 1 } : undefined;
}

/** That of the opaque types and attributes which complete a fragment. It needs no registration. */
export const STAND_IN_DIALECT = 'lowerdeck';

type Sigil = '!' | '#';

const MNEMONIC = /\s*([\w$.]*)/y;

function passesThrough({ context, text }: Parser, { dialect, bodyStart }: Head, sigil: Sigil): boolean {
  const names = context.registry.dialects.get(dialect)?.passesThrough;
  if (!names) return false;
  MNEMONIC.lastIndex = bodyStart;
  return names.includes(`${sigil}${dialect}.${MNEMONIC.exec(text)![1]}`);
}

function parseBody<T>(parser: Parser, head: Head, parse: () => T): T {
  parser.resumeAt(head.bodyStart);
  const result = parse();
  if (!head.isPretty) parser.expect('>');
  return result;
}

export function parseDialectType(parser: Parser): Type {
  const { start } = parser;
  const head = headOf(parser);
  if (!head) return parseAlias(parser, parser.typeAliases, INVALID_TYPE);
  const { dialects, types } = parser.context.registry;
  const dialect = dialects.get(head.dialect);
  if (!dialect || passesThrough(parser, head, '!')) {
    const body = parseOpaqueBody(parser, head);
    return body === undefined ? INVALID_TYPE : opaqueType(parser.context, head.dialect, body);
  }
  if (!dialect.parseType && mnemonicsOf(parser, '!', dialect.name).length === 0)
    throw parser.failure(`dialect '${dialect.name}' has no types`);
  return parseBody(parser, head, () => {
    const definition = types.get(`${dialect.name}.${parser.spelling}`);
    if (definition) return parseDeclaredType(parser, definition, start);
    if (dialect.parseType) return dialect.parseType(parser, start);
    throw unknownMnemonic(parser, '!', dialect.name);
  });
}

/** Called at the mnemonic. `start` is that of the whole type. */
function parseDeclaredType(parser: Parser, definition: TypeClass, start: number): Type {
  parser.advance();
  const type = dialectType(parser.context, definition, definition.parseBody(parser));
  // Its hooks must not meet a placeholder among the parameters.
  if (holdsInvalid(type)) return INVALID_TYPE;
  const message = definition.hooks.verify?.(type.params);
  if (message === undefined) return type;
  return parser.refuseType({ message, reason: `!${definition.name}: ${definition.summary}` }, parser.spanFrom(start));
}

export function parseDialectAttribute(parser: Parser, type: Type | undefined): Attribute {
  const head = headOf(parser);
  if (!head) return parseAlias(parser, parser.attributeAliases, INVALID_ATTRIBUTE);
  const { registry } = parser.context;
  if (!registry.dialects.has(head.dialect) || passesThrough(parser, head, '#')) {
    const body = parseOpaqueBody(parser, head);
    if (!type && parser.at(':')) type = parser.colonType();
    return body === undefined ? INVALID_ATTRIBUTE : opaqueAttr(parser.context, head.dialect, body, type);
  }
  return parseBody(parser, head, () => {
    const definition = registry.attributes.get(`${head.dialect}.${parser.spelling}`);
    if (!definition) throw unknownMnemonic(parser, '#', head.dialect);
    parser.advance();
    return dialectAttr(parser.context, definition, definition.parseBody(parser));
  });
}

/** Of the types or the attributes that a dialect defines or passes through. */
function mnemonicsOf({ context: { registry } }: Parser, sigil: Sigil, dialect: string): string[] {
  const defined = [...(sigil === '!' ? registry.types : registry.attributes).keys()].map((name) => sigil + name);
  const prefix = `${sigil}${dialect}.`;
  return [...defined, ...(registry.dialects.get(dialect)!.passesThrough ?? [])]
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));
}

function unknownMnemonic(parser: Parser, sigil: Sigil, dialect: string): SyntaxFailure {
  const { span } = parser;
  const noun = sigil === '!' ? 'type' : 'attribute';
  const mnemonic = parser.word(`the name of the ${noun}`);
  const details = suggestName(span, mnemonic, mnemonicsOf(parser, sigil, dialect));
  return parser.failure(`unknown ${noun} '${mnemonic}' in dialect '${dialect}'`, span, details);
}

function parseAlias<T>(parser: Parser, aliases: Map<string, T>, placeholder: T): T {
  const { span } = parser;
  const name = parser.take();
  parser.mentions?.push({ role: 'alias', span, name, isDefinition: false });
  if (!aliases.has(name)) {
    const message = `undefined symbol alias id '${name.slice(1)}'`;
    const candidates = parser.diagnostics.errorCount < MOST_SUGGESTIONS ? numberedAlike(name, aliases.keys()) : [];
    parser.diagnostics.error('undefined-alias', span, message, suggestName(span, name, candidates));
    aliases.set(name, placeholder);
  }
  parser.countAlias(name, span);
  return aliases.get(name)!;
}

/** The text of a type or attribute that has no definition. Nothing where it is refused, which is then reported. */
function parseOpaqueBody(parser: Parser, head: Head): string | undefined {
  const { start } = parser;
  const end = parser.text[parser.end] === '<' ? endOfBrackets(parser, parser.end) : parser.end;
  const body = selfContained(parser, { start: head.bodyStart, end: head.isPretty ? end : end - 1 });
  parser.resumeAt(end);
  const span = { start, end };
  const violation = checkDialectNamespace(head.dialect);
  const isKnown = isUpstreamDialect(head.dialect) || parser.context.registry.dialects.has(head.dialect);
  if (violation) parser.refuseType(violation, span);
  else if (parser.allowUnregistered || isKnown || head.dialect === STAND_IN_DIALECT) return body;
  else {
    const name = { start: start + 1, end: start + 1 + head.dialect.length };
    const message = `unregistered dialect '${head.dialect}': --allow-unregistered-dialect keeps its types and attributes as written`;
    const details = suggestName(name, head.dialect, parser.context.registry.dialects.keys());
    parser.diagnostics.error('unregistered-dialect', span, message, details);
  }
  return undefined;
}

/** Passes over a dialect's type or attribute, unchecked. Nothing where the token is an alias. */
export function takeDialectSymbol(parser: Parser): Span | undefined {
  if (!headOf(parser)) return undefined;
  const { start } = parser;
  const end = parser.text[parser.end] === '<' ? endOfBrackets(parser, parser.end) : parser.end;
  parser.resumeAt(end);
  return { start, end };
}

export const STRING_OR_ALIAS = /"(?:[^"\\\n]|\\.)*"|[#!][\w$-]+(?![\w$.<-])/g;

/** Spells out the aliases in a stretch of text, since their definitions are not printed. */
function selfContained(parser: Parser, span: Span): string {
  const text = parser.text.slice(span.start, span.end).replace(STRING_OR_ALIAS, (name, offset: number) => {
    const [type, attribute] = [parser.typeAliases.get(name), parser.attributeAliases.get(name)];
    const spelled = type ? typeText(type) : attribute && attributeText(attribute);
    if (spelled === undefined) return name;
    const start = span.start + offset;
    parser.mentions?.push({ role: 'alias', span: { start, end: start + name.length }, name, isDefinition: false });
    checkOutputLength((parser.expandedLength += spelled.length), span);
    return spelled;
  });
  return text.replaceAll('\r\n', '\n');
}

const BRACKET_OR_SKIPPED = /"(?:[^"\\\n]|\\.)*"|->|[<>()[\]{}\0]/g;
export const CLOSERS: Readonly<Record<string, string>> = { '<': '>', '(': ')', '[': ']', '{': '}' };

function endOfBrackets(parser: Parser, opening: number): number {
  const awaited: string[] = [];
  BRACKET_OR_SKIPPED.lastIndex = opening;
  for (let match; (match = BRACKET_OR_SKIPPED.exec(parser.text));) {
    const [found] = match;
    if (found.length > 1 && !found.includes('\0')) continue;
    if (found in CLOSERS) awaited.push(CLOSERS[found]);
    else if (awaited.pop() !== found) break;
    else if (awaited.length === 0) return BRACKET_OR_SKIPPED.lastIndex;
  }
  throw parser.failure("unbalanced '<' character in pretty dialect name", { start: parser.start, end: opening + 1 });
}
