// For the editor's tests: a text in which `‸` marks the cursor.
import { detectLanguage } from '../driver/detect-language.ts';
import type { Language } from '../driver/request.ts';
import type { PaneText } from '../language/parsed-text.ts';

export function withCursor(marked: string, language?: Language): [pane: PaneText, offset: number] {
  const text = marked.replace('‸', '');
  return [{ text, language: language ?? detectLanguage(text), version: 22 }, marked.indexOf('‸')];
}

/** A function of LLVM IR around some instructions. */
export function inLlvmFunction(body: string): string {
  return `define void @f(i32 %a, float %x, ptr %p) {\n${body}\n  ret void\n}\n`;
}

export function inMlirFunction(body: string): string {
  return `func.func @f(%a: i32, %x: f32, %n: index, %p: !llvm.ptr) {\n${body}\n  return\n}\n`;
}
