import type { FileRange } from '../../worker/protocol.ts';
import { openSideFile } from '../side-files/side-files.ts';
import { store } from '../store/store.ts';

/** Selects a range of the source or of a side file, and puts the keyboard there. */
export function reveal(range: FileRange): void {
  if (range.file) openSideFile(range.file, range);
  else store().revealInSource(range);
}
