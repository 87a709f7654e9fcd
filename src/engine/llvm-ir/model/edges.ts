// What the text says about the edges between blocks.
import type { Span } from '../../support/span.ts';
import { operandSpan, type Instruction } from './instructions.ts';
import type { Block } from './module.ts';

/** When a successor is taken, in a word. Empty where that goes without saying, or is not known. */
export function successorLabel(terminator: Instruction, successor: number, written: (span: Span) => string): string {
  if (terminator.opcode === 'switch') return successor === 0 ? 'default' : written(operandSpan(terminator, successor));
  if (terminator.opcode === 'invoke') return ['normal', 'unwind'][successor];
  return terminator.opcode === 'br' && terminator.blocks.length === 2 ? String(successor === 0) : '';
}

/** Where the values are written that the phis of `to` take when control comes from `from`. */
export function incomingSpans(from: Block, to: Block): Span[] {
  return to.instructions
    .filter(({ opcode, blocks }) => opcode === 'phi' && blocks.includes(from))
    .map((phi) => operandSpan(phi, phi.blocks.indexOf(from)));
}
