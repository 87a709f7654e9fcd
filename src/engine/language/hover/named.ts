// What the two languages' hovers share: names, types and the passes that a comment mentions.
import { listPasses } from '../../driver/pipeline.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import { INDEX_WIDTH } from '../../ir/types/queries.ts';
import { llvmTypeText, structBodyText } from '../../llvm-ir/type-text.ts';
import type { Span } from '../../support/span.ts';
import { describeType } from '../glossary/types.ts';
import type { Definition, NameKind } from '../names/definition.ts';
import type { Names } from '../names/names.ts';
import { lineAround } from '../tokens.ts';
import { counterpartOf } from '../types/counterpart.ts';
import { abridged, type Explanation } from './explanation.ts';

const NOUNS: Readonly<Record<NameKind, string>> = {
  value: 'A value',
  block: 'A block',
  function: 'A function',
  global: 'A symbol',
  type: 'A named type',
  attribute: 'A name for attributes',
  metadata: 'A metadata node',
  comdat: 'A comdat',
};

export function explainName(
  names: Names,
  definition: Definition,
  noun: string = NOUNS[definition.kind],
  type: Type | undefined = definition.type,
): Explanation {
  const { text, language } = names.parsed;
  const { kind, name, span, isWritten } = definition;
  const uses = names.occurrencesOf(definition).length - Number(isWritten);
  const usage = uses === 0 ? 'never used' : uses === 1 ? 'used once' : `used ${uses} times`;
  const place = `${isWritten ? 'defined' : 'numbered by its position'} on line ${names.tokens.at(span.start)!.line}`;
  const line = lineAround(text, span.start);
  const spelled = kind === 'value' || kind === 'global' ? names.spell(type) : undefined;
  return {
    code: abridged([
      spelled === undefined ? name : language === 'llvm' ? `${spelled} ${name}` : `${name} : ${spelled}`,
    ]),
    prose: `${noun}, ${place} and ${usage}.`,
    excerpt: abridged([text.slice(line.start, line.end).trim()]),
  };
}

export function explainType(names: Names, type: Type, span: Span): Explanation | undefined {
  const [code, prose] = [names.spell(type), describeType(type)];
  if (code === undefined || prose === undefined) return undefined;
  if (names.parsed.language === 'llvm') {
    const body = type.kind === 'struct' && type.name !== undefined ? ` = type ${structBodyText(type)}` : '';
    return { span, code: abridged([llvmTypeText(type) + body]), prose, counterpartCode: abridged([typeText(type)]) };
  }
  const { text, type: lowered } = counterpartOf(type, INDEX_WIDTH, names.parsed.environment.catalog);
  const counterpart = text === undefined ? 'no such type' : lowered === type ? undefined : 'once lowered';
  return { span, code: abridged([code]), prose, counterpart, counterpartCode: text && abridged([text]) };
}

/** As in `// RUN: mlir-opt --cse`, or in the header of a dump. */
export function explainPass(text: string, offset: number): Explanation | undefined {
  const line = lineAround(text, offset);
  for (const { 0: name, index } of text.slice(line.start, line.end).matchAll(/(?<=[\s"']--?|[(,])[a-z][\w-]*/g)) {
    const span = { start: line.start + index, end: line.start + index + name.length };
    const pass = span.start <= offset && offset < span.end && listPasses().find((known) => known.name === name);
    if (pass) return { span, code: `--${name}`, prose: pass.summary };
  }
  return undefined;
}
