// Which kinds of pointer a text has, found without reading all of it.
import { Context } from '../ir/context.ts';
import type { Registry } from '../ir/registry.ts';
import { I8 } from '../ir/types/builtin-types.ts';
import { partsOf } from '../ir/types/queries.ts';
import type { Type } from '../ir/types/types.ts';
import { holdsInvalid } from '../ir/uniqued.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import type { Mention } from '../syntax/parser/mentions.ts';
import { Parser } from '../syntax/parser/parser.ts';
import { SyntaxFailure } from '../syntax/parser/token-parser.ts';

export interface PointerStyles {
  /** A valid typed pointer, or `x86_mmx`. */
  readonly hasTypedPointers: boolean;
  readonly hasOpaquePointers: boolean;
}

const LLVM_TRIVIA_OR_TYPED = /;.*|"[^"]*"|\/\*[^]*?\*\/|(\*|\bx86_mmx\b)/g;

/** False only where LLVM IR has none, so that today's text is parsed once. */
export function mayHaveTypedPointers(text: string): boolean {
  if (!text.includes('*') && !text.includes('x86_mmx')) return false;
  for (const [, sign] of text.matchAll(LLVM_TRIVIA_OR_TYPED)) if (sign) return true;
  return false;
}

const MLIR_TYPED = /ptr\s*<\s*[^\d\s]|x86_mmx|!llvm<"/;
const MLIR_OPAQUE = /(?:!llvm[.<]|[<(,x]\s*)ptr\b(?!\s*<\s*[^\d\s])/;
const MLIR_TRIVIA_OR_TYPE = /\/\/.*|"(?:[^"\\\n]|\\.)*"|(!llvm[.<])/g;
const TYPE_ALIAS = /(![\w$-]+)\s*=/g;

/** Reads each type of the LLVM dialect on its own, so that a broken operation around it hides nothing. */
export function pointerStylesOfMlir(text: string, mlir15: Registry): PointerStyles {
  const styles = { hasTypedPointers: false, hasOpaquePointers: false };
  if (!MLIR_TYPED.test(text)) return styles;
  const mayBeMixed = MLIR_OPAQUE.test(text);
  const mentions: Mention[] = [];
  const parser = new Parser(text, new Context(mlir15), new Diagnostics(), { mentions });
  for (const [, alias] of text.matchAll(TYPE_ALIAS)) parser.typeAliases.set(alias, I8);
  let end = 0;
  for (const { 1: isType, index } of text.matchAll(MLIR_TRIVIA_OR_TYPE)) {
    if (!isType || index < end) continue;
    end = readTypeAt(parser, index);
    const types = new Set<Type>();
    for (const mention of mentions.splice(0))
      if (mention.role === 'type' && !holdsInvalid(mention.type)) types.add(mention.type);
    for (const type of types) {
      // The parts of a type in quotes have no mentions of their own.
      if (type.kind !== 'struct' || type.name === undefined) for (const part of partsOf(type)) types.add(part);
      styles.hasTypedPointers ||= type.kind === 'x86_mmx' || (type.kind === 'pointer' && type.pointee !== undefined);
      styles.hasOpaquePointers ||= type.kind === 'pointer' && !type.pointee;
    }
    if (styles.hasTypedPointers && (styles.hasOpaquePointers || !mayBeMixed)) break;
  }
  return styles;
}

/** Gives where it ends, as far as it could be read. */
function readTypeAt(parser: Parser, start: number): number {
  parser.resumeAt(start);
  try {
    parser.type();
  } catch (failure) {
    if (!(failure instanceof SyntaxFailure)) throw failure;
  }
  return parser.start;
}
