// The words of LLVM IR, each with what the import makes of it.
import { LLVM_ATTRIBUTES, STRING_ATTRIBUTES } from '../glossary/llvm-attributes.ts';
import { FUNCTION_PROPERTIES } from '../../import/attributes/function-attributes.ts';
import { ATTACHMENT_HINTS, IMPORTED_VALUE_ATTRIBUTES, VALUE_HINTS } from '../../import/fates/attributes.ts';
import { CallingConventions } from '../../dialects/llvm/enums.ts';
import type { Registry } from '../../ir/registry.ts';
import { ATTRIBUTE_RULES } from '../../llvm-ir/model/attributes.ts';
import { CALLING_CONVENTIONS } from '../../llvm-ir/model/calling-conventions.ts';
import { WORDS_OF_INSTRUCTIONS } from '../glossary/instructions.ts';
import { KEYWORDS_IN_MLIR, LLVM_KEYWORDS, SHARED_KEYWORDS } from '../glossary/llvm-keywords.ts';
import {
  ATTACHMENTS,
  DEBUG_CONSTANTS,
  DEBUG_NODE_KINDS,
  DEBUG_NODES,
  DEBUG_RECORDS,
  METADATA_IN_MLIR,
  NAMED_METADATA,
} from '../glossary/metadata.ts';
import { inCode, type Explanation } from './explanation.ts';

const DROPPED = 'nothing. It is only a hint, and the import drops it';
/** They would be reserved words in the C++ of MLIR, which puts an underscore before them. */
const RESERVED_IN_MLIR: ReadonlySet<string> = new Set(['and', 'or', 'xor', 'true', 'false']);

/** `opcode` is that of the instruction in which it stands. */
export function explainKeyword(word: string, opcode: string = ''): Explanation | undefined {
  const particular = WORDS_OF_INSTRUCTIONS.get(opcode)?.get(word);
  const prose = particular ?? LLVM_KEYWORDS.get(word);
  if (prose === undefined) return undefined;
  const isOwnWord = particular !== undefined && opcode !== 'trunc';
  const spelling = isOwnWord ? (RESERVED_IN_MLIR.has(word) ? `_${word}` : word) : keywordInMlir(word);
  return { code: word, prose, counterpart: spelling === '' ? 'nothing. The import drops it' : inCode(spelling) };
}

function keywordInMlir(word: string): string | undefined {
  const convention = CALLING_CONVENTIONS.get(word);
  if (convention !== undefined) return CallingConventions.byNumber.get(convention) ?? 'lowerdeck.calling_convention';
  return KEYWORDS_IN_MLIR.get(word) ?? (SHARED_KEYWORDS.has(word) ? word : undefined);
}

export function explainAttribute(word: string, isOfFunction: boolean): Explanation | undefined {
  const prose = LLVM_ATTRIBUTES.get(word);
  return prose === undefined ? undefined : { code: word, prose, counterpart: attributeInMlir(word, isOfFunction) };
}

function attributeInMlir(word: string, isOfFunction: boolean): string {
  const isOfValue = ATTRIBUTE_RULES.get(word)?.places.some((place) => place !== 'function') ?? word === 'nocapture';
  if (isOfValue && !isOfFunction) {
    if (word === 'captures') return '`llvm.nocapture` for `captures(none)`. The import drops the others';
    if (IMPORTED_VALUE_ATTRIBUTES.has(word)) return `\`llvm.${word}\``;
    return VALUE_HINTS.has(word) ? DROPPED : '`lowerdeck.argument_attributes`';
  }
  if (word === 'align') return '`alignment`';
  const isOldMemoryEffect = /^(readnone|readonly|writeonly|.*memonly)$/.test(word);
  return inCode(FUNCTION_PROPERTIES.get(isOldMemoryEffect ? 'memory' : word)) ?? 'an entry of `passthrough`';
}

export function explainStringAttribute(name: string): Explanation {
  return {
    code: `"${name}"`,
    prose: STRING_ATTRIBUTES.get(name) ?? 'An attribute in quotes, which only some target, pass or tool understands.',
    counterpart: inCode(FUNCTION_PROPERTIES.get(name)) ?? 'an entry of `passthrough`',
  };
}

/** An attachment, named metadata, or the kind of a debug node. `name` goes without the `!`. */
export function explainMetadata(name: string, registry: Registry): Explanation {
  const code = `!${name}`;
  const attribute = registry.attributes.get(DEBUG_NODE_KINDS.get(name) ?? '');
  if (attribute) return { code, prose: attribute.summary, counterpart: `\`#${attribute.name}\`` };
  const prose = ATTACHMENTS.get(name) ?? NAMED_METADATA.get(name) ?? DEBUG_NODES.get(name);
  const otherwise = DEBUG_NODES.has(name) ? 'no attribute' : ATTACHMENT_HINTS.has(name) ? DROPPED : undefined;
  return {
    code,
    prose: prose ?? 'Metadata of a kind that only some target, pass or tool understands.',
    counterpart: inCode(METADATA_IN_MLIR.get(name)) ?? otherwise ?? 'a `lowerdeck` attribute that keeps its text',
  };
}

export function explainDebugRecord(word: string, registry: Registry): Explanation | undefined {
  const prose = DEBUG_RECORDS.get(word);
  if (prose === undefined) return undefined;
  const operation = registry.operations.get(`llvm.intr.${word.replace('_', '.')}`);
  return { code: `#${word}`, prose, counterpart: inCode(operation?.name) ?? DROPPED, isStatement: true };
}

export function explainDebugConstant(word: string): Explanation | undefined {
  const prose = [...DEBUG_CONSTANTS].find(([start]) => word.startsWith(start))?.[1];
  return prose === undefined ? undefined : { code: word, prose };
}
