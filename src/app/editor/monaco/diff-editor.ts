import * as monaco from 'monaco-editor/editor';
import { DIFF_OPTIONS } from './options.ts';

export type DiffEditor = monaco.editor.IStandaloneDiffEditor;

export function createDiffEditor(container: HTMLElement): DiffEditor {
  const created = monaco.editor.createDiffEditor(container, { ...DIFF_OPTIONS, automaticLayout: true });
  // Monaco's lists, the suggestions among them, use the services of the last editor made. A diff's go when it does.
  monaco.editor.create(document.createElement('div'), { model: null }).dispose();
  return created;
}
