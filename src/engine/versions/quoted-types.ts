// At first the LLVM dialect had no type syntax of its own, and wrote LLVM IR's in quotes: `!llvm<"{ float*, i64 }">`.
import { TypeImporter } from '../import/types.ts';
import type { Dialect } from '../ir/registry.ts';
import { typeText } from '../ir/text/style.ts';
import type { Type } from '../ir/types/types.ts';
import { Token } from '../llvm-ir/parser/lexer.ts';
import { ABANDONED, Parser as LlvmParser } from '../llvm-ir/parser/parser.ts';
import { parseTypeOrVoid } from '../llvm-ir/parser/types.ts';
import { fromByteString } from '../support/byte-string.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { hintAtPresent } from '../syntax/parser/old-syntax.ts';
import type { Parser } from '../syntax/parser/parser.ts';

/** Lets a version of the dialect read those too. */
export function withQuotedTypes(dialect: Dialect, pointers: 'typed' | 'opaque'): Dialect {
  function parseType(parser: Parser, start: number): Type {
    if (!parser.atKind('string')) return dialect.parseType!(parser, start);
    const { span } = parser;
    const written = readLlvmType(fromByteString(parser.string()), pointers);
    if (typeof written === 'string') throw parser.failure(written, span);
    const type = new TypeImporter(parser.context).of(written);
    if (parser.at('>')) hintAtPresent(parser, { start, end: parser.end }, typeText(type));
    return type;
  }
  return { ...dialect, parseType };
}

/** Or what is wrong with it. */
function readLlvmType(text: string, pointers: 'typed' | 'opaque'): Type | string {
  const diagnostics = new Diagnostics();
  const parser = new LlvmParser(text, diagnostics, { pointers });
  try {
    const type = parseTypeOrVoid(parser);
    if (!parser.at(Token.End)) parser.unexpected('expected the end of the type');
    if (parser.context.namedStructs.size > 0) return 'a type in quotes cannot name a struct';
    if (!diagnostics.hasErrors) return type;
  } catch (failure) {
    if (failure !== ABANDONED) throw failure;
  }
  return diagnostics.list()[0].message;
}
