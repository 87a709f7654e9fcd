// Quick fixes that take more than replacing one word.
import { VOID } from '../../ir/types/llvm-types.ts';
import type { Fix } from '../../support/diagnostics.ts';
import type { Span, TextEdit } from '../../support/span.ts';
import { blockSpan, operandSpan } from '../model/instructions.ts';
import type { ValueMetadata } from '../model/metadata.ts';
import type { LlvmFunction } from '../model/module.ts';
import type { Value } from '../model/values.ts';

/** Numbers the unnamed values and blocks of a function from zero, in the order of their definitions. */
export function renumberingFix(
  text: string,
  owner: LlvmFunction,
  wrapped: readonly { metadata: ValueMetadata; span: Span }[],
): Fix {
  const numbers = new Map<Value, number>();
  const edits: TextEdit[] = [];

  function rewrite(value: Value, span: Span, digits: RegExp): void {
    const match = digits.exec(text.slice(span.start, span.end));
    const number = numbers.get(value);
    if (!match || number === undefined || match[0] === String(number)) return;
    const start = span.start + match.index;
    edits.push({ span: { start, end: start + match[0].length }, text: String(number) });
  }

  const definitions = [...owner.arguments, ...owner.blocks.flatMap((block) => [block, ...block.instructions])];
  for (const value of definitions) if (value.name === '' && value.type !== VOID) numbers.set(value, numbers.size);
  const use = /(?<=^%)\d+$/;
  for (const value of definitions) {
    if (value.kind === 'argument') {
      rewrite(value, value.span, /(?<=.%)\d+$/);
    } else if (value.kind === 'block') {
      rewrite(value, value.span, /^\d+$/);
    } else {
      rewrite(value, value.span, /(?<=^%)\d+/);
      value.operands.forEach((operand, index) => rewrite(operand, operandSpan(value, index), use));
      value.blocks.forEach((block, index) => rewrite(block, blockSpan(value, index), use));
    }
  }
  for (const { metadata, span } of wrapped) rewrite(metadata.value, span, /(?<=%)\d+$/);
  return { title: 'Renumber the unnamed values', edits };
}
