const X86_POINTERS = 'p270:32:32-p271:32:32-p272:64:64';
const X86_64 = `${X86_POINTERS}-i64:64-i128:128-f80:128-n8:16:32:64-S128`;
const AARCH64 = 'i64:64-i128:128-n32:64-S128-Fn32';
const WASM = 'p10:8:8-p20:8:8-i64:64-i128:128-n32:64-S128-ni:1:10:20';

const TARGET_LAYOUTS: readonly (readonly [triple: RegExp, layout: string])[] = [
  [/^x86_64-apple-/, `e-m:o-${X86_64}`],
  [/^x86_64-.*windows-(?:msvc|gnu)/, `e-m:w-${X86_64}`],
  [/^x86_64-.*linux(?!.*x32)/, `e-m:e-${X86_64}`],
  [/^i[3-6]86-.*linux/, `e-m:e-p:32:32-${X86_POINTERS}-i128:128-f64:32:64-f80:32-n8:16:32-S128`],
  [/^i[3-6]86-.*windows-msvc/, `e-m:x-p:32:32-${X86_POINTERS}-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32`],
  [/^(?:aarch64|arm64e?)-apple-/, `e-m:o-${X86_POINTERS}-${AARCH64}`],
  [/^(?:aarch64|arm64)-.*windows/, `e-m:w-${X86_POINTERS}-p:64:64-i32:32-${AARCH64}`],
  [/^(?:aarch64|arm64)-.*linux(?!.*ilp32)/, `e-m:e-${X86_POINTERS}-i8:8:32-i16:16:32-${AARCH64}`],
  [/^(?:arm|thumb)(?:v\w+)?(?<!eb)-.*eabi/, 'e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64'],
  [/^riscv32\b/, 'e-m:e-p:32:32-i64:64-n32-S128'],
  [/^riscv64\b/, 'e-m:e-p:64:64-i64:64-i128:128-n32:64-S128'],
  [/^wasm32\b(?!.*emscripten)/, `e-m:e-p:32:32-${WASM}`],
  [/^wasm64\b(?!.*emscripten)/, `e-m:e-p:64:64-${WASM}`],
  [/^nvptx64\b/, 'e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64'],
];

/**
 * The layout that `opt` gives a module of a common target that states none. `llvm-as` and `mlir-translate` infer
 * nothing, so reading and importing keep to the default layout.
 */
export function layoutOfTriple(triple: string): string | undefined {
  return TARGET_LAYOUTS.find(([pattern]) => pattern.test(triple))?.[1];
}
