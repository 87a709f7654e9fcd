// The specialized nodes, such as `!DILocation(line: 1, scope: !2)`, read by the table in debug-fields.ts.
import * as dwarf from '../../support/dwarf.ts';
import type { Span } from '../../support/span.ts';
import { DEBUG_NODE_FIELDS, type DebugNodeKind, type FieldRule } from '../model/debug-fields.ts';
import {
  integerIn,
  makeDebugExpression,
  makeDebugNode,
  type DebugNode,
  type DebugNodeOf,
  type Metadata,
  type MetadataNode,
} from '../model/metadata.ts';
import { Token } from './lexer.ts';
import type { Parser } from './parser.ts';

const BOOLEAN: FieldRule = { syntax: 'boolean', initial: false };

/** What a subprogram had before `spFlags`. */
const OLD_SUBPROGRAM_FIELDS: Record<string, FieldRule> = {
  isLocal: BOOLEAN,
  isDefinition: BOOLEAN,
  isOptimized: BOOLEAN,
  virtuality: { syntax: 'enumeration', initial: 0, min: 0n, max: 2n, names: dwarf.VIRTUALITIES },
};

/** How the fields that hold other metadata are read. Nodes nest in each other, so the caller supplies it. */
export interface MetadataGrammar {
  parseMetadata(parser: Parser): Metadata;
  parseOperandList(parser: Parser): (Metadata | undefined)[];
}

interface NodeGrammar {
  readonly kind: DebugNodeKind;
  readonly rules: ReadonlyMap<string, FieldRule>;
  readonly required: readonly string[];
}

const GRAMMARS = new Map(
  Object.entries<Record<string, FieldRule>>(DEBUG_NODE_FIELDS).map(([kind, fields]): [string, NodeGrammar] => [
    kind,
    {
      kind: kind as DebugNodeKind,
      rules: new Map(Object.entries(kind === 'DISubprogram' ? { ...fields, ...OLD_SUBPROGRAM_FIELDS } : fields)),
      required: Object.keys(fields).filter((name) => fields[name].isRequired),
    },
  ]),
);

export function parseDebugNode(parser: Parser, isDistinct: boolean, nested: MetadataGrammar): MetadataNode {
  const span = parser.span();
  const { name } = parser;
  parser.hasDebugInfo = true;
  if (name === 'DIExpression') return parseExpression(parser, isDistinct);
  if (name === 'DIArgList') parser.unexpected('found DIArgList outside of function');
  const grammar =
    GRAMMARS.get(name) ??
    parser.unexpected(
      'expected metadata type',
      parser.suggest(span, name, () => GRAMMARS.keys(), '!'),
    );
  parser.next();

  const node = makeDebugNode(grammar.kind, undefined, isDistinct) as DebugNode;
  const written: string[] = [];
  let oldFields: Map<string, unknown> | undefined;
  parser.expect('(');
  if (!parser.at(')')) {
    do {
      const field = `${parser.identifier}`;
      const rule = parseFieldName(parser, field, grammar, written);
      const value = parseField(parser, field, rule, nested);
      if (grammar.kind === 'DISubprogram' && field in OLD_SUBPROGRAM_FIELDS)
        (oldFields ??= new Map()).set(field, value);
      else (node.fields as Record<string, unknown>)[field] = value;
    } while (parser.accept(','));
  }
  parser.expect(')');
  node.span = parser.spanFrom(span.start);
  for (const field of grammar.required) {
    if (!written.includes(field)) parser.fail('invalid-metadata', span, `missing required field '${field}'`);
  }
  if (node.kind === 'DISubprogram' && !written.includes('spFlags')) node.fields.spFlags = packOldFields(oldFields);
  checkFields(parser, node, span);
  return node;
}

function parseFieldName(parser: Parser, field: string, { rules }: NodeGrammar, written: string[]): FieldRule {
  if (!parser.at(Token.Label)) parser.unexpected('expected field label here');
  const rule = rules.get(field);
  if (!rule) {
    const span = { start: parser.start, end: parser.end - 1 };
    parser.fail(
      'invalid-metadata',
      span,
      `invalid field '${field}'`,
      parser.suggest(span, field, () => rules.keys()),
    );
  }
  if (written.includes(field)) parser.unexpected(`field '${field}' cannot be specified more than once`);
  written.push(field);
  parser.next();
  return rule;
}

function parseField(parser: Parser, field: string, rule: FieldRule, nested: MetadataGrammar): unknown {
  switch (rule.syntax) {
    case 'metadata':
      if (!parser.at('null')) return nested.parseMetadata(parser);
      if (rule.isNeverEmpty) parser.unexpected(`'${field}' cannot be null`);
      parser.take();
      return undefined;
    case 'list':
      return nested.parseOperandList(parser);
    case 'string':
      if (rule.isNeverEmpty && parser.at(Token.String) && parser.name === '')
        parser.unexpected(`'${field}' cannot be empty`);
      return parser.string();
    case 'boolean':
      return parser.expectOneOf(['true', 'false'], "expected 'true' or 'false'") === 'true';
    case 'number':
      return parseNumber(parser, field, rule);
    case 'bigint':
      return parseBigint(parser, field, rule);
    case 'bigint-or-metadata': {
      if (parser.at(Token.Integer)) return parseBigint(parser, field, rule);
      const metadata = parser.accept('null') ? undefined : nested.parseMetadata(parser);
      return integerIn(metadata) ?? metadata;
    }
    case 'enumeration':
      return parseMember(parser, field, rule);
    case 'flags': {
      let flags = 0;
      do flags |= parseMember(parser, field, rule);
      while (parser.accept('|'));
      return flags >>> 0;
    }
  }
}

function parseNumber(parser: Parser, field: string, rule: FieldRule): number {
  const { number } = parser;
  const isPlain = parser.at(Token.Integer) && number >= 0 && number <= Number(rule.max);
  return isPlain ? parser.unsigned32() : Number(parseBigint(parser, field, rule));
}

function parseBigint(parser: Parser, field: string, { min, max }: FieldRule): bigint {
  const value = parser.at(Token.Integer) ? parser.bigint() : undefined;
  if (value === undefined || (min === 0n && value < 0n))
    parser.unexpected(`expected ${min === 0n ? 'unsigned' : 'signed'} integer`);
  if (min !== undefined && value < min) parser.unexpected(`value for '${field}' too small, limit is ${min}`);
  if (max !== undefined && value > max) parser.unexpected(`value for '${field}' too large, limit is ${max}`);
  parser.next();
  return value;
}

function parseMember(parser: Parser, field: string, rule: FieldRule): number {
  if (parser.at(Token.Integer) && rule.names !== dwarf.CHECKSUM_KINDS) return parseNumber(parser, field, rule);
  const { codes } = rule.names!;
  const code = codes.get(parser.token);
  if (code === undefined)
    parser.unexpected(`invalid value for '${field}': '${parser.spelling()}'`, parser.suggestWord(codes.keys()));
  parser.take();
  return code;
}

function subprogramFlag(name: string): number {
  return dwarf.SUBPROGRAM_FLAGS.codes.get(`DISPFlag${name}`)!;
}

function packOldFields(fields: ReadonlyMap<string, unknown> = new Map()): number {
  return (
    Number(fields.get('virtuality') ?? 0) |
    (fields.get('isLocal') ? subprogramFlag('LocalToUnit') : 0) |
    ((fields.get('isDefinition') ?? true) ? subprogramFlag('Definition') : 0) |
    (fields.get('isOptimized') ? subprogramFlag('Optimized') : 0)
  );
}

function checkFields(parser: Parser, node: DebugNode, span: Span): void {
  const objection = fieldObjection(node);
  if (objection) parser.fail('invalid-metadata', span, objection);
}

function fieldObjection({ kind, fields, isDistinct }: DebugNode): string | undefined {
  switch (kind) {
    case 'DIAssignID':
      return isDistinct ? undefined : "missing 'distinct', required for !DIAssignID()";
    case 'DICompileUnit':
      return isDistinct ? languageObjection(fields) : "missing 'distinct', required for !DICompileUnit";
    case 'DISubprogram':
      if (isDistinct || (fields.spFlags & subprogramFlag('Definition')) === 0) return undefined;
      return "missing 'distinct', required for !DISubprogram that is a Definition";
    case 'DIEnumerator':
      return fields.isUnsigned && fields.value < 0n ? 'unsigned enumerator with negative value' : undefined;
    case 'DIFile':
      if ((fields.checksumkind === 0) === (fields.checksum === undefined)) return undefined;
      return "'checksumkind' and 'checksum' must be provided together";
    default:
      return undefined;
  }
}

function languageObjection({
  language,
  sourceLanguageName,
  sourceLanguageVersion,
}: DebugNodeOf<'DICompileUnit'>['fields']): string | undefined {
  if (sourceLanguageName !== undefined) {
    return language === undefined
      ? undefined
      : "can only specify one of 'language' and 'sourceLanguageName' on !DICompileUnit";
  }
  if (language === undefined) return "missing one of 'language' or 'sourceLanguageName', required for !DICompileUnit";
  return sourceLanguageVersion === 0
    ? undefined
    : "'sourceLanguageVersion' requires an associated 'sourceLanguageName' on !DICompileUnit";
}

function parseExpression(parser: Parser, isDistinct: boolean): MetadataNode {
  const { start } = parser;
  parser.next();
  parser.expect('(');
  const elements = parser.list(')', 'here', () => {
    if (!parser.atWord()) return parser.unsigned64();
    const code = dwarf.OPERATIONS.codes.get(parser.token) ?? dwarf.ENCODINGS.codes.get(parser.token);
    if (code === undefined)
      parser.unexpected(`invalid DWARF op '${parser.token}'`, parser.suggestWord(dwarf.OPERATIONS.codes.keys()));
    parser.take();
    return BigInt(code);
  });
  const expression = makeDebugExpression(elements, parser.spanFrom(start));
  expression.isDistinct = isDistinct;
  return expression;
}
