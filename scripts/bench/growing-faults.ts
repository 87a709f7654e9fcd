// Texts that use many names that they do not define, beside as many that they do.
import { repeated } from './programs.ts';

type Make = (size: number) => string;

const inFunction = (body: string): string => `func.func @main(%x: i32) {\n${body}\nreturn\n}`;
const inDefinition = (body: string): string => `define void @main(i32 %x) {\n${body}\nret void\n}`;

export const UNDEFINED_IN_MLIR: Readonly<Record<string, Make>> = {
  functions: (size) => repeated(size, (n) => `func.func @f${n}() {\ncall @g${n}() : () -> ()\nreturn\n}`),
  globals: (size) =>
    repeated(size, (n) => `memref.global @f${n} : memref<i32>`) +
    `\n${inFunction(repeated(size, (n) => `memref.get_global @g${n} : memref<i32>`))}`,
  values: (size) => inFunction(repeated(size, (n) => `%v${n} = arith.addi %x, %w${n} : i32`)),
  blocks: (size) => inFunction(repeated(size, (n) => `cf.br ^c${n}\n^b${n}:`)),
  aliases: (size) => repeated(size, (n) => `!t${n} = i32\n#a${n} = 1\nfunc.func private @f${n}(!u${n} {a.b = #b${n}})`),
  operations: (size) => inFunction(repeated(size, (n) => `%v${n} = arith.add${n} %x, %x : i32`)),
};

export const UNDEFINED_IN_LLVM_IR: Readonly<Record<string, Make>> = {
  functions: (size) => repeated(size, (n) => `define void @f${n}() {\ncall void @g${n}()\nret void\n}`),
  intrinsics: (size) => inDefinition(repeated(size, (n) => `call void @llvm.g${n}()`)),
  values: (size) => inDefinition(repeated(size, (n) => `%v${n} = add i32 %x, %w${n}`)),
  blocks: (size) => inDefinition(repeated(size, (n) => `br label %c${n}\nb${n}:`)),
  types: (size) => repeated(size, (n) => `%t${n} = type { %u${n} }`),
  comdats: (size) => repeated(size, (n) => `$c${n} = comdat any\n@g${n} = global i8 0, comdat($d${n})`),
  metadata: (size) => repeated(size, (n) => `!${2 * n} = !{!${2 * n + 1}}`),
};
