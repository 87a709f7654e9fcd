// Reads the LLVM dialect's types. Each version has its own table of mnemonics; this file holds MLIR 22's.
import { INVALID_TYPE } from '../../../ir/types/builtin-types.ts';
import {
  LABEL,
  METADATA,
  PPC_FP128,
  PTR,
  TOKEN,
  VOID,
  X86_AMX,
  arrayType,
  literalStructType,
  llvmFunctionType,
  namedStructType,
  pointerType,
  setStructBody,
  setStructOpaque,
  targetType,
} from '../../../ir/types/llvm-types.ts';
import type { TypePosition } from '../../../ir/types/rules.ts';
import type { StructType, Type } from '../../../ir/types/types.ts';
import { holdsInvalid } from '../../../ir/uniqued.ts';
import { replacementFix } from '../../../support/diagnostics.ts';
import { fitsUnsigned } from '../../../support/integers.ts';
import { suggestName } from '../../../support/near-miss.ts';
import type { Parser } from '../../../syntax/parser/parser.ts';
import { startsType } from '../../../syntax/parser/type-parser.ts';

/** Called after the mnemonic. `start` is that of the whole type. */
export type AfterMnemonic = (parser: Parser, start: number) => Type;

const MOST_ADDRESS_SPACES = 2 ** 32 - 1;

export const LLVM_TYPES: ReadonlyMap<string, AfterMnemonic> = new Map([
  ...[VOID, TOKEN, LABEL, METADATA, PPC_FP128, X86_AMX].map((type): [string, AfterMnemonic] => [type.kind, () => type]),
  ['ptr', parseOpaquePointer],
  ['array', parseArray],
  ['func', parseFunction],
  ['struct', parseStruct],
  ['target', parseTarget],
]);

/** The `parseType` of a version of the dialect. */
export function llvmTypeParser(mnemonics: ReadonlyMap<string, AfterMnemonic>): AfterMnemonic {
  return (parser, start) => {
    const { span } = parser;
    const mnemonic = parser.word('an LLVM type');
    const parse = mnemonics.get(mnemonic);
    if (!parse)
      throw parser.failure(`unknown LLVM type: ${mnemonic}`, span, suggestName(span, mnemonic, mnemonics.keys()));
    return parse(parser, start);
  };
}

/** A type inside one of the LLVM dialect, where `!llvm.` may be left out. */
export function parseInnerType(parser: Parser): Type {
  if (!parser.atKind('word') || startsType(parser)) return parser.type();
  return parser.typeBy(() => parser.context.registry.dialects.get('llvm')!.parseType!(parser, parser.start));
}

/** A member of a list, underlined alone where it may not stand there. */
function parseMember(parser: Parser, position: TypePosition): Type {
  const { start } = parser;
  const type = parseInnerType(parser);
  return parser.allows(position, type, parser.spanFrom(start)) ? type : INVALID_TYPE;
}

/** `ptr`, `ptr<1>`, `ptr<i8>` or `ptr<i8, 1>`. */
export function parsePointer(parser: Parser, start: number): Type {
  if (!parser.accept('<')) return PTR;
  const pointee = parser.atInteger ? undefined : parseInnerType(parser);
  const addressSpace = !pointee || parser.accept(',') ? parser.integer(0, MOST_ADDRESS_SPACES) : 0;
  parser.expect('>');
  if (pointee && !parser.allows('pointee', pointee, parser.spanFrom(start))) return INVALID_TYPE;
  return pointerType(parser.context, addressSpace, pointee);
}

/** Reads a typed pointer too, to say what is wrong with it. */
function parseOpaquePointer(parser: Parser, start: number): Type {
  const mnemonicEnd = parser.previousEnd;
  const type = parsePointer(parser, start);
  if (type.kind !== 'pointer' || !type.pointee || holdsInvalid(type)) return type;
  const span = parser.spanFrom(start);
  const opaque = parser.text.slice(start, mnemonicEnd) + (type.addressSpace === 0 ? '' : `<${type.addressSpace}>`);
  const violation = {
    message: 'MLIR 22 has no typed pointers',
    reason:
      'a pointer no longer says what it points to: each load, store and getelementptr does. MLIR 15 reads this form',
  };
  return parser.refuseType(violation, span, { fixes: [replacementFix(span, opaque)] });
}

/** The `4 x` of an array or a vector, which may also be written `4x`. */
export function parseLength(parser: Parser): bigint {
  const digits = parser.atKind('integer') ? /^\d+/.exec(parser.spelling)![0] : undefined;
  if (digits === undefined || !fitsUnsigned(BigInt(digits), 64)) throw parser.expected('a length below 2^64');
  parser.resumeAt(parser.start + digits.length);
  parseCross(parser);
  return BigInt(digits);
}

/** The `x` after a length, which the lexer may have joined to what follows. */
export function parseCross(parser: Parser): void {
  if (!parser.spelling.startsWith('x')) throw parser.expected("'x'");
  parser.resumeAt(parser.start + 1);
}

function parseArray(parser: Parser, start: number): Type {
  parser.expect('<');
  const length = parseLength(parser);
  const element = parseInnerType(parser);
  parser.expect('>');
  if (!parser.allows('array-element', element, parser.spanFrom(start))) return INVALID_TYPE;
  return arrayType(parser.context, length, element);
}

function parseFunction(parser: Parser): Type {
  return parser.inside('<>', () => {
    const result = parseMember(parser, 'result');
    const parameters: Type[] = [];
    let isVariadic = false;
    parser.list('()', () => {
      if (isVariadic) throw parser.failure("'...' must come last");
      if (parser.accept('...')) isVariadic = true;
      else parameters.push(parseMember(parser, 'argument'));
    });
    return llvmFunctionType(parser.context, result, parameters, isVariadic);
  });
}

function parseTarget(parser: Parser): Type {
  return parser.inside('<>', () => {
    const name = parser.string();
    const types: Type[] = [];
    const integers: number[] = [];
    while (parser.accept(',')) {
      if (integers.length > 0 || parser.atInteger) integers.push(parser.integer(0));
      else types.push(parser.type());
    }
    return targetType(parser.context, name, types, integers);
  });
}

/** The named structs whose bodies each parser is inside. Only there may a name stand without a body. */
const openStructs = new WeakMap<Parser, Set<StructType>>();

function parseStruct(parser: Parser, start: number): Type {
  parser.expect('<');
  if (!parser.atKind('string')) {
    const { fields, isPacked } = parseStructBody(parser);
    return literalStructType(parser.context, fields, isPacked);
  }
  const type = namedStructType(parser.context, parser.string());
  const open = openStructs.get(parser) ?? new Set();
  openStructs.set(parser, open);
  const refuse = (message: string, reason: string): Type =>
    parser.refuseType({ message, reason }, parser.spanFrom(start));

  if (parser.accept('>')) {
    if (open.has(type)) return type;
    return refuse(
      'struct without a body only allowed in a recursive struct',
      'each use of a named struct spells its body, except inside that body',
    );
  }
  parser.expect(',');
  if (parser.accept('opaque')) {
    parser.expect('>');
    return setStructOpaque(type) ? type : refuse('redeclaring defined struct as opaque', ONE_BODY);
  }
  if (open.has(type)) throw parser.failure('identifier already used for an enclosing struct', parser.spanFrom(start));
  open.add(type);
  try {
    const { fields, isPacked } = parseStructBody(parser);
    if (fields.some(holdsInvalid)) return INVALID_TYPE;
    return setStructBody(type, fields, isPacked)
      ? type
      : refuse('identified type already used with a different body', ONE_BODY);
  } finally {
    open.delete(type);
  }
}

const ONE_BODY = 'a named struct is one type throughout the module, so its body is set once';

function parseStructBody(parser: Parser): { fields: Type[]; isPacked: boolean } {
  if (parser.at('opaque')) throw parser.failure('only identified structs can be opaque');
  const isPacked = parser.accept('packed');
  const fields = parser.list('()', () => parseMember(parser, 'struct-field'));
  parser.expect('>');
  return { fields, isPacked };
}
