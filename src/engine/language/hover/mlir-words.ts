// The properties and keywords of MLIR. Where one stands for a word of LLVM IR, it is explained by that word's entry.
import { CallingConventions } from '../../dialects/llvm/enums.ts';
import { KEYWORDS_IN_LLVM } from '../../dialects/llvm/help.ts';
import { KEPT_ATTRIBUTES, KEPT_PREFIX } from '../../dialects/llvm/kept.ts';
import type { Environment } from '../../driver/environment.ts';
import { FUNCTION_PROPERTIES } from '../../import/attributes/function-attributes.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { callingConventionText } from '../../llvm-ir/model/calling-conventions.ts';
import { glossary, inverse } from '../../support/glossary.ts';
import { WORDS_OF_INSTRUCTIONS } from '../glossary/instructions.ts';
import { LLVM_ATTRIBUTES, STRING_ATTRIBUTES } from '../glossary/llvm-attributes.ts';
import { LLVM_KEYWORDS, SHARED_KEYWORDS } from '../glossary/llvm-keywords.ts';
import { ATTACHMENTS, METADATA_IN_MLIR, NAMED_METADATA } from '../glossary/metadata.ts';
import { describeWord, llvmCounterpartOf } from '../glossary/package-help.ts';
import { inCode, type Explanation } from './explanation.ts';

const FUNCTION_ATTRIBUTES = inverse(FUNCTION_PROPERTIES);
const METADATA = inverse(METADATA_IN_MLIR);
const KEPT = glossary(KEPT_ATTRIBUTES);

/** Where a word stands. */
export interface WordPlace {
  readonly environment: Environment;
  /** The operation that the word is part of, if that is known. */
  readonly owner: OpDefinition | undefined;
}

/** The instruction whose predicates and flags the operation has, or else the empty string. */
export function instructionLike({ owner, environment }: WordPlace): string {
  const counterpart = owner && llvmCounterpartOf(owner, environment);
  return typeof counterpart === 'string' ? counterpart : '';
}

/** A key in a dictionary. */
export function explainProperty(name: string, { owner, environment }: WordPlace): Explanation | undefined {
  const own =
    describeWord('properties', name, owner, environment) ??
    (name.startsWith(KEPT_PREFIX) && KEPT.get(name.slice(KEPT_PREFIX.length)));
  if (own) return { code: name, prose: own };
  const metadata = METADATA.get(name.replace(/^(arith|memref)\./, ''));
  const described = metadata && (ATTACHMENTS.get(metadata) ?? NAMED_METADATA.get(metadata));
  if (described) return { code: name, prose: described, counterpart: `\`!${metadata}\`` };
  const attribute = FUNCTION_ATTRIBUTES.get(name) ?? (name === 'alignment' ? 'align' : name.replace(/^llvm\./, ''));
  return asLlvmAttribute(name, attribute) ?? asLlvmKeyword(name);
}

/** A word in a custom form. */
export function explainMlirKeyword(word: string, place: WordPlace): Explanation | undefined {
  const { owner, environment } = place;
  const plain = word.replace(/^_/, '');
  const particular = WORDS_OF_INSTRUCTIONS.get(instructionLike(place))?.get(plain);
  if (particular !== undefined) return { code: word, prose: particular, counterpart: inCode(plain) };
  const shared = owner?.dialect === 'llvm' && word !== 'default' ? asLlvmKeyword(word) : undefined;
  const own = describeWord('keywords', word, owner, environment);
  return shared ?? (own === undefined ? undefined : { code: word, prose: own });
}

export function asLlvmAttribute(code: string, name: string): Explanation | undefined {
  const isString = STRING_ATTRIBUTES.has(name);
  const prose = (isString ? STRING_ATTRIBUTES : LLVM_ATTRIBUTES).get(name);
  return prose === undefined ? undefined : { code, prose, counterpart: inCode(isString ? `"${name}"` : name) };
}

function asLlvmKeyword(word: string): Explanation | undefined {
  const convention = CallingConventions.numbers.get(word);
  const keyword = convention === undefined ? KEYWORDS_IN_LLVM.get(word) : callingConventionText(convention);
  const prose = keyword === undefined ? SHARED_KEYWORDS.get(word) : LLVM_KEYWORDS.get(keyword.replace(/\d+$/, ''));
  return prose === undefined ? undefined : { code: word, prose, counterpart: inCode(keyword ?? word) };
}
