import { checkInputLength } from '../../link/index.ts';
import type { Language } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';
import { store } from '../store/store.ts';

export const EXTENSIONS: Record<Language, string> = { llvm: '.ll', mlir: '.mlir' };

export async function openFile(file: File): Promise<void> {
  try {
    checkInputLength(file.size);
    const text = await file.text();
    const named = (['llvm', 'mlir'] as const).find((language) => file.name.endsWith(EXTENSIONS[language]));
    const language = named ?? (await askEngine('detectLanguage', text)) ?? 'llvm';
    store().open({ text, language, view: store().workspace.view }, file.name);
  } catch (error) {
    store().notify({ tone: 'problem', message: `Cannot open ${file.name}: ${(error as Error).message}` });
  }
}

export function download(text: string, name: string, type: string = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Named after the file that was opened, if one was. */
export function fileNameFor(language: Language): string {
  const stem = /^(.+)\.(?:ll|mlir)$/.exec(store().draft.title)?.[1] ?? 'module';
  return stem + EXTENSIONS[language];
}
