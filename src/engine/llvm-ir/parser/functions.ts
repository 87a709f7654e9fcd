// `declare` and `define`, up to the opening brace.
import { llvmFunctionType, VOID } from '../../ir/types/llvm-types.ts';
import type { Span } from '../../support/span.ts';
import { hasAttribute, integerAttribute, type AttributeSet } from '../model/attributes.ts';
import type { Attachment } from '../model/metadata.ts';
import { makeArgument, makeFunction, type Argument, type Linkage, type LlvmFunction } from '../model/module.ts';
import {
  attributeWords,
  parseFunctionAttributes,
  parseAlignmentValue,
  parseValueAttributes,
  resolveAttributes,
} from './attributes.ts';
import { parseBody } from './body.ts';
import { parseCallingConvention } from './calls.ts';
import { FunctionScope } from './function-scope.ts';
import { parseComdatUse, parseLinking, parseUnnamedAddress } from './globals.ts';
import { Token, type Identifier } from './lexer.ts';
import { parseAttachment, sortAttachments } from './metadata.ts';
import type { Parser } from './parser.ts';
import { parseAddressSpace, parseTypeIn, pointerTo } from './types.ts';
import { parseTypedConstant } from './values.ts';

interface Parameter {
  readonly argument: Argument;
  readonly attributes: AttributeSet;
  readonly identifier: Identifier;
  readonly nameSpan: Span;
}

export function parseFunction(parser: Parser): void {
  const { start } = parser;
  const isDefinition = parser.take() === 'define';
  const leading = isDefinition ? [] : parseAttachments(parser);
  const { defined, parameters } = parseHeader(parser, isDefinition);
  defined.attachments = sortAttachments(parser, isDefinition ? parseAttachments(parser) : leading);
  defined.span = parser.spanFrom(start);
  if (isDefinition && !parser.at('{')) {
    parser.unexpected("expected '{' in function body", parser.suggestWord(attributeWords('function')));
  }
  const scope = new FunctionScope(parser, defined);
  if (isDefinition) scope.adoptAddressedBlocks();
  for (const { identifier, argument, nameSpan } of parameters) scope.define(identifier, argument, nameSpan);
  if (isDefinition) parseBody(parser, scope);
  else scope.finish();
}

function parseAttachments(parser: Parser): Attachment[] {
  const attachments: Attachment[] = [];
  while (parser.at(Token.MetadataName)) attachments.push(parseAttachment(parser));
  return attachments;
}

function linkageObjection(linkage: Linkage, isDefinition: boolean): string | undefined {
  if (linkage === 'appending' || linkage === 'common') return 'invalid function linkage type';
  if (linkage === 'external' || isDefinition !== (linkage === 'extern_weak')) return undefined;
  return `invalid linkage for function ${isDefinition ? 'definition' : 'declaration'}`;
}

function parseParameters(parser: Parser): { parameters: Parameter[]; isVariadic: boolean } {
  const parameters: Parameter[] = [];
  let isVariadic = false;
  parser.expect('(', 'in function argument list');
  if (!parser.at(')')) {
    do {
      isVariadic = parser.accept('...');
      if (!isVariadic) parameters.push(parseParameter(parser, parameters.length));
    } while (!isVariadic && parser.accept(','));
  }
  if (parser.atWord())
    parser.unexpected("expected ')' at end of argument list", parser.suggestWord(attributeWords('parameter')));
  parser.expect(')', 'at end of argument list');
  return { parameters, isVariadic };
}

function parseParameter(parser: Parser, index: number): Parameter {
  const { start } = parser;
  const type = parseTypeIn(parser, 'argument');
  const attributes = parseValueAttributes(parser, 'parameter');
  const nameSpan = parser.span();
  const { identifier } = parser;
  const isNamed = parser.accept(Token.Local);
  const argument = makeArgument(type, index, parser.spanFrom(start));
  return { argument, attributes, identifier: isNamed ? identifier : '', nameSpan };
}

function parseHeader(parser: Parser, isDefinition: boolean): { defined: LlvmFunction; parameters: Parameter[] } {
  const linkageSpan = parser.span();
  const linking = parseLinking(parser);
  const objection = linkageObjection(linking.linkage, isDefinition);
  if (objection) parser.complain('invalid-linkage', linkageSpan, objection);
  const callingConvention = parseCallingConvention(parser);
  const result = parseValueAttributes(parser, 'result');
  const resultType = parseTypeIn(parser, 'result');
  const { identifier } = parser;
  const nameSpan = parser.span();
  if (!parser.accept(Token.Global)) parser.unexpected('expected function name');
  const { parameters, isVariadic } = parseParameters(parser);
  const unnamedAddress = parseUnnamedAddress(parser);
  const addressSpace = parseAddressSpace(parser, parser.module.layout.specification.programAddressSpace);

  const type = llvmFunctionType(
    parser.context,
    resultType,
    parameters.map(({ argument }) => argument.type),
    isVariadic,
  );
  const base = parser.symbols.defineGlobal(identifier, nameSpan, pointerTo(parser, type, addressSpace), 'function');
  const defined = Object.assign(makeFunction(base, type), linking);
  parser.module.functions.push(defined);
  defined.callingConvention = callingConvention;
  defined.unnamedAddress = unnamedAddress;
  defined.arguments = parameters.map(({ argument }) => argument);
  if (resultType !== VOID && parameters.length > 0 && hasAttribute(parameters[0].attributes, 'sret')) {
    parser.complain(
      'invalid-attribute',
      parameters[0].argument.span,
      "functions with 'sret' argument must return void",
    );
  }
  parseAttributesOf(
    parser,
    defined,
    result,
    parameters.map(({ attributes }) => attributes),
  );
  parseProperties(parser, defined, identifier);
  return { defined, parameters };
}

function parseAttributesOf(
  parser: Parser,
  defined: LlvmFunction,
  result: AttributeSet,
  parameters: AttributeSet[],
): void {
  const { start } = parser;
  const attributes = parseFunctionAttributes(parser);
  if (hasAttribute(attributes.written, 'builtin')) {
    parser.complain('invalid-attribute', parser.spanFrom(start), "'builtin' attribute not valid on function");
  }
  resolveAttributes(parser, attributes, (set) => {
    const alignment = integerAttribute(set, 'align');
    if (alignment !== undefined) defined.alignment = Number(alignment);
    const rest = alignment === undefined ? set : set.filter(({ kind, name }) => kind === 'string' || name !== 'align');
    defined.attributes = { function: rest, result, parameters };
  });
}

function parseProperties(parser: Parser, defined: LlvmFunction, identifier: Identifier): void {
  if (parser.accept('section')) defined.section = parser.string();
  if (parser.accept('partition')) defined.partition = parser.string();
  defined.comdat = parseComdatUse(parser, identifier);
  if (parser.accept('align')) defined.alignment = parseAlignmentValue(parser);
  if (parser.accept('gc')) defined.garbageCollector = parser.string();
  if (parser.accept('prefix')) defined.prefix = parseTypedConstant(parser);
  if (parser.accept('prologue')) defined.prologue = parseTypedConstant(parser);
  if (parser.accept('personality')) defined.personality = parseTypedConstant(parser);
}
