// Before LLVM 3.7, `load` and `getelementptr` named only the pointer: `load i32* %p`.
import type { Type } from '../../ir/types/types.ts';
import type { Parser } from './parser.ts';
import { parseType } from './types.ts';

/** Reads the accessed type and its comma. In the old form it is the pointee, and the pointer is left to be read. */
export function parseAccessedType(parser: Parser, opcode: 'load' | 'getelementptr'): Type {
  const { start } = parser;
  const mentionCount = parser.mentions?.length ?? 0;
  const type = parseType(parser);
  const isOld = !parser.at(',') && parser.text[parser.previousEnd - 1] === '*' && type.kind === 'pointer';
  // What goes on with another type has only lost its comma.
  if (!isOld || /^(?:"[^"\n]*"|[^,"(\n])*?\*\s*[%@]/.test(parser.text.slice(parser.start, parser.start + 200))) {
    parser.expect(',', `after ${opcode}'s type`);
    return type;
  }
  const message = `'${opcode}' without a type of its own is the form before LLVM 3.7, and is read with the pointer's`;
  parser.diagnostics.remarkOnce('old-syntax', parser.spanFrom(start), message);
  const pointee = parser.lastPointee!;
  if (parser.mentions) parser.mentions.length = mentionCount;
  parser.moveTo(start);
  return pointee;
}
