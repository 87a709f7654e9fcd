import type { Registry } from '../../ir/registry.ts';
import { integerType } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import { findIntrinsic, isTargetIntrinsic } from '../../llvm-ir/intrinsics/lookup.ts';
import type { Mention } from '../../llvm-ir/parser/mentions.ts';
import { KEYWORD_TYPES } from '../../llvm-ir/type-text.ts';
import { narrowest, spanCovers } from '../../support/span.ts';
import { INSTRUCTIONS, WORDS_OF_INSTRUCTIONS } from '../glossary/instructions.ts';
import { ATTRIBUTE_ARGUMENTS, LLVM_ATTRIBUTES } from '../glossary/llvm-attributes.ts';
import { instructionInMlir, intrinsicInMlir } from '../glossary/operations.ts';
import { keyOf } from '../names/definition.ts';
import type { Names } from '../names/names.ts';
import type { ParsedLlvmText } from '../parsed-text.ts';
import type { Token } from '../tokens.ts';
import { abridged, type Explanation } from './explanation.ts';
import { explainFloat } from './floats.ts';
import {
  explainAttribute,
  explainDebugConstant,
  explainDebugRecord,
  explainKeyword,
  explainMetadata,
  explainStringAttribute,
} from './llvm-words.ts';
import { explainName, explainType } from './named.ts';

export function explainLlvm(parsed: ParsedLlvmText, names: Names, token: Token): Explanation | undefined {
  const registry = parsed.environment.registry(parsed.version);
  const around = parsed.mentions.filter(({ span }) => spanCovers(span, token));
  const float = around.find((mention) => mention.kind === 'float');
  if (float) return explainFloat(float.constant.type, float.constant.bits, 'llvm');
  const types = around.filter((mention) => mention.kind === 'type');
  const written = narrowest(types, ({ span }) => span);
  const named = around.find((mention) => mention.kind === 'named-type');
  if (named) return explainType(names, named.target, named.span);
  if (written) return explainType(names, written.type, written.span);

  const intrinsic = token.kind === 'global' ? explainIntrinsic(parsed, token) : undefined;
  if (intrinsic) return intrinsic;
  const definition = names.resolve(token);
  if (definition) return explainName(names, definition, nounFor(around));
  if (token.kind === 'bang' && !/^!\d/.test(token.text)) return explainMetadata(token.text.slice(1), registry);
  if (token.kind === 'string' && isStringAttribute(names, token))
    return explainStringAttribute(token.text.slice(1, -1));
  const isWord = token.kind === 'word' || (token.kind === 'label' && ATTRIBUTE_ARGUMENTS.has(token.text));
  return isWord ? explainWord(names, token, around.at(0), registry) : undefined;
}

function explainIntrinsic({ version }: ParsedLlvmText, { text }: Token): Explanation | undefined {
  const name = keyOf(text).slice(1);
  const intrinsic = findIntrinsic(name, version);
  if (!intrinsic && !isTargetIntrinsic(name)) return undefined;
  return {
    code: abridged([text]),
    prose: intrinsic?.description ?? 'An intrinsic of one target. It passes through unchecked.',
    counterpart: intrinsicInMlir(intrinsic?.name ?? name),
    isStatement: true,
  };
}

function nounFor(around: readonly Mention[]): string | undefined {
  const target = around.find((mention) => mention.kind === 'value')?.target;
  if (target?.kind === 'instruction') return `The result of \`${target.opcode}\``;
  if (target?.kind === 'argument' && target.index >= 0) return `Parameter ${target.index + 1} of the function`;
  if (target?.kind === 'variable') return target.isConstant ? 'A global constant' : 'A global variable';
  return around.some(({ kind }) => kind === 'attribute-group') ? 'A group of attributes' : undefined;
}

function isStringAttribute({ tokens }: Names, token: Token): boolean {
  const before = tokens.lineBefore(token.start);
  return before.at(-1)?.text !== '=' && (before[0]?.text === 'attributes' || tokens.beside(token, 1)?.text === '=');
}

/** The parser's mention says what the word is. On a line with an error, the words before it are the only clue. */
function explainWord(
  names: Names,
  token: Token,
  mention: Mention | undefined,
  registry: Registry,
): Explanation | undefined {
  const word = token.text;
  const before = names.tokens.lineBefore(token.start);
  const opener = before.findLastIndex(({ text }) => text === '(' || text === ')');
  const isInAttribute = before[opener]?.text === '(' && LLVM_ATTRIBUTES.has(before[opener - 1]?.text);
  if (isInAttribute && ATTRIBUTE_ARGUMENTS.has(word)) return { code: word, prose: ATTRIBUTE_ARGUMENTS.get(word)! };
  const opcode = before.findLast(({ text }) => WORDS_OF_INSTRUCTIONS.has(text))?.text;
  const isParticular = WORDS_OF_INSTRUCTIONS.get(opcode ?? '')?.has(word) ?? false;
  if (INSTRUCTIONS.has(word) && (mention?.kind === 'opcode' || !isParticular)) {
    const counterpart = instructionInMlir(word, registry);
    return { code: word, prose: INSTRUCTIONS.get(word)!, counterpart, isStatement: true };
  }
  if (LLVM_ATTRIBUTES.has(word) && !isParticular) {
    const depth = before.reduce((sum, { text }) => sum + Number(text === '(') - Number(text === ')'), 0);
    const isOfFunction =
      before[0]?.text === 'attributes' || (depth === 0 && before.some(({ kind }) => kind === 'global'));
    return explainAttribute(word, isOfFunction || (word === 'align' && mention?.kind !== 'attribute'));
  }
  const type = /^i[1-9]\d{0,5}$/.test(word) ? integerType(Number(word.slice(1))) : KEYWORD_TYPES.get(word);
  if (type || word === 'ptr') return explainType(names, type ?? PTR, token);
  return explainKeyword(word, opcode) ?? explainDebugRecord(word, registry) ?? explainDebugConstant(word);
}
