import type { Environment } from '../../driver/environment.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Registry } from '../../ir/registry.ts';
import { attributeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import type { Value } from '../../ir/value.ts';
import { findIntrinsic } from '../../llvm-ir/intrinsics/lookup.ts';
import { parseMlirFloat } from '../../support/float/parse.ts';
import { inverse } from '../../support/glossary.ts';
import { narrowest } from '../../support/span.ts';
import type { Mention } from '../../syntax/parser/mentions.ts';
import { BUILTIN_ATTRIBUTES } from '../glossary/builtin-attributes.ts';
import { DEBUG_NODE_KINDS } from '../glossary/metadata.ts';
import { llvmCounterpartOf } from '../glossary/package-help.ts';
import { operationAround, regionAt } from '../names/mlir-places.ts';
import type { Names } from '../names/names.ts';
import type { ParsedMlirText } from '../parsed-text.ts';
import type { Token } from '../tokens.ts';
import { abridged, inCode, type Explanation } from './explanation.ts';
import { figureOf } from './figure.ts';
import { explainFloat } from './floats.ts';
import { asLlvmAttribute, explainMlirKeyword, explainProperty, instructionLike } from './mlir-words.ts';
import { explainName, explainType } from './named.ts';

type Literal = Extract<Mention, { role: 'type' | 'attribute' }>;

const DEBUG_ATTRIBUTES = inverse(DEBUG_NODE_KINDS);
const MOST_FIGURE_LINES = 24;

export function explainMlir(parsed: ParsedMlirText, names: Names, token: Token): Explanation | undefined {
  const registry = parsed.environment.registry(parsed.version);
  // A dimension's `x` makes one word with what follows it, so a type can end inside a token or start there.
  const around = parsed.mentions.filter(({ span }) => span.start <= token.start && token.start < span.end);
  const literals = around.filter((mention) => mention.role === 'type' || mention.role === 'attribute');
  const literal = narrowest(literals, ({ span }) => span);
  const operation = around.find((mention) => mention.role === 'operation')?.op;
  if (operation) return explainInstance(parsed, operation);
  if (literal?.role === 'type' && !holdsInvalid(literal.type)) return explainType(names, literal.type, literal.span);

  const definition = names.resolve(token);
  if (definition) {
    const value = around.find((mention) => mention.role === 'value')?.value;
    return explainName(names, definition, value && nounFor(value), value?.type);
  }
  if (token.kind === 'hash') return explainDialectAttribute(token.text.slice(1), registry);
  if (token.text.startsWith('!')) return explainRefusedType(token.text, registry);
  const word = token.kind === 'string' ? token.text.slice(1, -1) : token.text;
  const isKey = ['{', ','].includes(names.tokens.beside(token, -1)?.text ?? '') && around.some(isKeyMention);
  const worded =
    token.kind === 'word' || token.kind === 'string' ? explainWord(parsed, names, token, word, isKey) : undefined;
  return worded ?? (literal && explainLiteral(names, literal, token));
}

function isKeyMention({ role }: Mention): boolean {
  return role === 'attribute-name';
}

function explainOperation(definition: OpDefinition, environment: Environment, op?: Operation): Explanation {
  const inLlvm = definition.traits.unregistered ? undefined : llvmCounterpartOf(definition, environment, op);
  const counterpart = typeof inLlvm === 'string' ? inCode(inLlvm) : inLlvm?.prose;
  return { code: abridged([definition.name]), prose: definition.spec.summary, counterpart, isStatement: true };
}

function explainInstance(parsed: ParsedMlirText, op: Operation): Explanation {
  const own = figureOf(parsed, op);
  if (!own) return explainOperation(op.definition, parsed.environment);
  const general = explainOperation(op.definition, parsed.environment, op);
  const prose = [own.summary ?? general.prose, own.prose].filter(Boolean).join(' ');
  return { ...general, prose, excerpt: own.figure.length > 0 ? abridged(own.figure, MOST_FIGURE_LINES) : undefined };
}

function nounFor({ definingOp, argumentOf, index }: Value): string | undefined {
  if (definingOp && !definingOp.has('unregistered')) return `A result of \`${definingOp.name}\``;
  if (!argumentOf) return undefined;
  if (!argumentOf.isEntry) return `Argument ${index + 1} of its block, which each branch to it passes`;
  return `Argument ${index + 1} of the ${argumentOf.parentOp?.has('function') ? 'function' : 'region'}`;
}

function explainDialectAttribute(name: string, registry: Registry): Explanation | undefined {
  const prose = registry.attributes.get(name)?.summary;
  const node = DEBUG_ATTRIBUTES.get(name);
  return prose === undefined ? undefined : { code: `#${name}`, prose, counterpart: inCode(node && `!${node}`) };
}

/** The summary helps most where the parameters are wrong or still missing. */
function explainRefusedType(code: string, registry: Registry): Explanation | undefined {
  const prose = registry.types.get(code.slice(1))?.summary;
  return prose === undefined ? undefined : { code, prose };
}

function explainWord(
  { module, text, version, environment }: ParsedMlirText,
  { tokens }: Names,
  token: Token,
  word: string,
  isKey: boolean,
): Explanation | undefined {
  const { operations } = environment.registry(version);
  const implied = regionAt(module, token.start).parentOp?.definition.spec.defaultDialect ?? 'builtin';
  const lookUp = (name: string): OpDefinition | undefined =>
    operations.get(name) ?? operations.get(`${implied}.${name}`);
  const head = tokens.lineBefore(token.start).find(({ kind }) => kind === 'word' || kind === 'string');
  // An operation that could not be read has left no mention.
  const own = head || isKey ? undefined : lookUp(word);
  if (own) return explainOperation(own, environment);

  const owner = lookUp(head?.text.replaceAll('"', '') ?? '') ?? operationAround(module, text, token.start)?.definition;
  const place = { environment, owner };
  if (isKey) return explainProperty(word, place);
  if (token.kind === 'word') return explainMlirKeyword(word, place) ?? explainProperty(word, place);
  const intrinsic = findIntrinsic(word, version);
  if (intrinsic)
    return { code: abridged([token.text]), prose: intrinsic.description, counterpart: `\`@${intrinsic.name}\`` };
  if (instructionLike(place).endsWith('cmp')) return explainMlirKeyword(word, place);
  // The entries of `passthrough` are attributes of LLVM IR.
  return asLlvmAttribute(token.text, word);
}

function explainLiteral({ tokens }: Names, literal: Literal, token: Token): Explanation | undefined {
  if (literal.role === 'type') return undefined;
  const { attribute, span } = literal;
  if (attribute.kind === 'invalid') return undefined;
  if (attribute.kind === 'float') return { ...explainFloat(attribute.type, attribute.bits, 'mlir'), span };
  const element = elementTypeOf(attribute);
  if (token.kind === 'number' && element?.kind === 'float') {
    const sign = tokens.beside(token, -1)?.text === '-' ? '-' : '';
    const bits = token.text.startsWith('0x') ? BigInt(token.text) : parseMlirFloat(element.format, sign + token.text);
    return explainFloat(element, bits, 'mlir');
  }
  if (token.kind === 'other') return undefined;
  const prose = attribute.kind === 'dialect' ? attribute.definition.summary : BUILTIN_ATTRIBUTES[attribute.kind];
  return { span, code: abridged([attributeText(attribute)]), prose };
}

function elementTypeOf(attribute: Attribute): Type | undefined {
  if (attribute.kind === 'dense-array') return attribute.element;
  return attribute.kind === 'dense' ? attribute.type.element : undefined;
}
