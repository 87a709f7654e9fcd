import { checkInputLength, decodeFile, type WorkspaceInput } from '../../link/index.ts';
import type { Language } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';
import { addDrafts } from '../drafts/actions.ts';
import { decodeArchive } from '../drafts/archive.ts';
import { carriedOver } from '../store/selectors.ts';
import { store } from '../store/store.ts';

export const EXTENSIONS: Record<Language, string> = { llvm: '.ll', mlir: '.mlir' };

export function chooseFile(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.onchange = () => void openFile(input.files![0]);
  input.click();
}

/** Takes source in either language, rules for the present source, a lesson, or a file that Share or Drafts saved. */
export async function openFile(file: File): Promise<void> {
  try {
    checkInputLength(file.size);
    const text = await readText(file);
    const drafts = decodeArchive(text);
    if (drafts) addDrafts(drafts);
    else if (/\.(md|markdown)$/i.test(file.name) || /^\s*<!--\s*lowerdeck lesson/.test(text))
      (await import('../lessons/navigation.ts')).openLessonFile(text, file.name);
    else store().open(await workspaceIn(text, file.name), file.name);
  } catch (error) {
    store().notify({ tone: 'problem', message: `Cannot open ${file.name}: ${(error as Error).message}.` });
  }
}

/** Unlike `file.text()`, a FileReader heeds a BOM, and Windows PowerShell's `>` writes UTF-16. */
function readText(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('it could not be read'));
    reader.readAsText(file);
  });
}

async function workspaceIn(text: string, name: string): Promise<WorkspaceInput> {
  const saved = decodeFile(text);
  if (saved && 'error' in saved) throw new Error(saved.error);
  if (saved) return saved.workspace;
  if (name.endsWith('.pdll')) {
    const { workspace } = store();
    return { ...workspace, sideFiles: { ...workspace.sideFiles, rules: text }, sideFile: 'rules' };
  }
  const named = (['llvm', 'mlir'] as const).find((language) => name.endsWith(EXTENSIONS[language]));
  const language = named ?? (await askEngine('detectLanguage', text)) ?? 'llvm';
  return { ...carriedOver(store()), text, language };
}

export function download(text: string, name: string, type: string = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** That of the file that was opened, if one was. */
export function fileStem(): string {
  return /^(.+)\.(?:ll|mlir|lowerdeck\.json)$/.exec(store().draft.title)?.[1] ?? 'module';
}

export function fileNameFor(language: Language): string {
  return fileStem() + EXTENSIONS[language];
}
