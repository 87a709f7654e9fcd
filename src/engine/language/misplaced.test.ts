import { expect, test } from 'vitest';
import type { Language } from '../driver/request.ts';
import { transform } from '../driver/transform.ts';
import { applyEdits } from '../support/span.ts';
import { findMisplaced } from './misplaced.ts';

const LLVM = 'define i32 @f() {\n  ret i32 0\n}\n';
const MLIR = '// A test.\nfunc.func @f() {\n  return\n}\n';

test.each<[string, Language, string, string]>([
  ['MLIR on the left', 'llvm', MLIR, 'Move it to the MLIR pane'],
  ['LLVM IR on the right', 'mlir', LLVM, 'Move it to the LLVM IR pane'],
  ['a fence', 'llvm', `\`\`\`llvm\n${LLVM}\`\`\``, 'Remove the fence'],
  ['half a fence', 'mlir', `${MLIR}\`\`\`\n`, 'Remove the fence'],
  [
    'an answer from a chat',
    'mlir',
    `Try this:\n\n~~~\n${MLIR}~~~\nIt returns.`,
    'Keep only the code between the fences',
  ],
  [
    'curly quotes',
    'llvm',
    '; “a”\n@s = constant [3 x i8] c“a;b”\n@t = constant [3 x i8] c"“"',
    'Straighten the quotes',
  ],
  ['one curly quote', 'mlir', 'llvm.mlir.global @s(“ab")', 'Straighten the quotes'],
])('%s is cured', (_, language, text, title) => {
  const [fix] = findMisplaced(text, language)!.fixes;
  expect(fix.title).toBe(title);
  const { diagnostics } = transform(applyEdits(text, fix.edits), { from: fix.language ?? language, to: 'mlir' });
  expect(diagnostics).toEqual([]);
});

test.each([
  ['#include <stdio.h>\nint main(void) {\n  return 0;\n}', 'clang -S -emit-llvm'],
  ['// Squares.\nstatic unsigned long square(int x) { return x * x; }', 'clang -S -emit-llvm'],
  ['#include <vector>\nint main() {}', 'clang++ -S -emit-llvm'],
  ['pub fn square(x: i32) -> i32 { x * x }', 'rustc --emit=llvm-ir'],
  [new TextDecoder().decode(Uint8Array.of(0x42, 0x43, 0xc0, 0xde, 0x35, 0x14)), 'llvm-dis'],
  [new TextDecoder().decode(Uint8Array.of(0xde, 0xc0, 0x17, 0x0b, 0, 0)), 'llvm-dis'],
  [new TextDecoder().decode(Uint8Array.of(0x4d, 0x4c, 0xef, 0x52)), 'mlir-opt'],
])('%j gets its command', (text, command) => {
  for (const language of ['llvm', 'mlir'] as const)
    expect(findMisplaced(text, language)?.notes[0].message).toContain(command);
});

test('an ordinary slip is left to the parser', () => {
  expect(findMisplaced(`// one\n// two\n// three\n${LLVM}`, 'llvm')).toBeUndefined();
  expect(findMisplaced('; int main() { “x” }\ndefine void @f() {\n  return\n}', 'llvm')).toBeUndefined();
});
