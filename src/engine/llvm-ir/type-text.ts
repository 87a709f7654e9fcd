// How LLVM IR spells types and names.
import { commaList } from '../ir/text/names.ts';
import { BF16, F128, F16, F32, F64, F80, floatType } from '../ir/types/builtin-types.ts';
import { LABEL, METADATA, PPC_FP128, TOKEN, VOID, X86_AMX, X86_MMX } from '../ir/types/llvm-types.ts';
import type { LlvmFunctionType, StructType, Type } from '../ir/types/types.ts';
import { quote, type ByteString } from '../support/byte-string.ts';
import { FLOAT_FORMATS } from '../support/float/formats.ts';

export interface FloatSpelling {
  readonly keyword: string;
  readonly type: Type;
  /** Follows `0x` in a literal of the raw bits. `float` and `double` have none: both are written as a double's bits. */
  readonly hexLetter?: string;
}

export const FLOAT_SPELLINGS: readonly FloatSpelling[] = [
  // The first two are the Float8 proposal's. They stand here since LLVM IR is read and verified without any package.
  { keyword: 'float8e4m3fn', type: floatType(FLOAT_FORMATS.f8E4M3FN), hexLetter: 'Q' },
  { keyword: 'float8e5m2', type: floatType(FLOAT_FORMATS.f8E5M2), hexLetter: 'S' },
  { keyword: 'half', type: F16, hexLetter: 'H' },
  { keyword: 'bfloat', type: BF16, hexLetter: 'R' },
  { keyword: 'float', type: F32 },
  { keyword: 'double', type: F64 },
  { keyword: 'x86_fp80', type: F80, hexLetter: 'K' },
  { keyword: 'fp128', type: F128, hexLetter: 'L' },
  { keyword: 'ppc_fp128', type: PPC_FP128, hexLetter: 'M' },
];

/** The types that are one fixed word. */
export const KEYWORD_TYPES: ReadonlyMap<string, Type> = new Map([
  ...[VOID, LABEL, METADATA, TOKEN, X86_AMX, X86_MMX].map((type) => [type.kind, type] as const),
  ...FLOAT_SPELLINGS.map(({ keyword, type }) => [keyword, type] as const),
]);

const KEYWORDS = new Map(Array.from(KEYWORD_TYPES, ([keyword, type]) => [type, keyword]));

/** The name under which the context knows `%7`: a zero byte, which no written name can hold, and the number. */
export function numberedStructName(number: number): ByteString {
  return `\0${number}`;
}

/** Whether the struct is written with a number. To LLVM it is an identified struct with an empty name. */
export function isNumberedStruct(type: StructType): boolean {
  return type.name?.charCodeAt(0) === 0;
}

const BARE_NAME = /^[-a-zA-Z._][-a-zA-Z._0-9]*$/;

/** A name without its sigil, in quotes where it needs them. */
export function nameText(name: ByteString): string {
  return BARE_NAME.test(name) ? name : quote(name);
}

export function llvmTypeText(type: Type): string {
  return spellType(type, llvmTypeText);
}

/** One level of a type's text. `textOf` supplies the parts, so that a printer can cache them. */
export function spellType(type: Type, textOf: (part: Type) => string): string {
  switch (type.kind) {
    case 'integer':
      return `i${type.width}`;
    case 'pointer': {
      const space = type.addressSpace === 0 ? '' : ` addrspace(${type.addressSpace})`;
      return type.pointee ? `${textOf(type.pointee)}${space}*` : `ptr${space}`;
    }
    case 'array':
      return `[${type.length} x ${textOf(type.element)}]`;
    case 'vector':
      return `<${type.scalable[0] ? 'vscale x ' : ''}${type.shape.join(' x ')} x ${textOf(type.element)}>`;
    case 'llvm-vector':
      return `<${type.isScalable ? 'vscale x ' : ''}${type.length} x ${textOf(type.element)}>`;
    case 'struct':
      if (type.name === undefined) return structBodyText(type, textOf);
      return `%${isNumberedStruct(type) ? type.name.slice(1) : nameText(type.name)}`;
    case 'llvm-function':
      return `${textOf(type.result)} (${commaList([...type.parameters.map(textOf), ...(type.isVariadic ? ['...'] : [])], String)})`;
    case 'target':
      return `target(${commaList([quote(type.name), ...type.types.map(textOf), ...type.integers], String)})`;
    default:
      return KEYWORDS.get(type) ?? `<${type.kind === 'float' ? type.format.name : type.kind}>`;
  }
}

/** What follows `type` in a struct's definition. */
export function structBodyText(type: StructType, textOf: (part: Type) => string = llvmTypeText): string {
  if (type.state !== 'defined') return 'opaque';
  const body = type.fields.length === 0 ? '{}' : `{ ${commaList(type.fields, textOf)} }`;
  return type.isPacked ? `<${body}>` : body;
}

/** For a message. */
export function quotedType(type: Type): string {
  return `'${llvmTypeText(type)}'`;
}

/** The line that declares a function. `name` has its sigil. */
export function declarationText(name: string, type: LlvmFunctionType): string {
  const result = llvmTypeText(type.result);
  return `declare ${result} ${name}${llvmTypeText(type).slice(result.length + 1)}`;
}
