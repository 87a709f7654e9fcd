// The files of a folder, none of which can be trusted to be readable, small, or a file at all.
import { lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkInputLength } from '../../engine/index.ts';

/** At any depth and in order, without hidden ones. A subfolder that cannot be read is listed itself. */
export async function listFolder(folder: string, within: string = ''): Promise<string[]> {
  const entries = await readdir(join(folder, within), { withFileTypes: true });
  const files: string[] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    const name = within + entry.name;
    files.push(...(entry.isDirectory() ? await listFolder(folder, `${name}/`).catch(() => [name]) : [name]));
  }
  return files.sort(new Intl.Collator('en', { numeric: true }).compare);
}

/** A link is not followed, since it could put any file of the marker's in the report. A pipe would never end. */
export async function readUntrusted(path: string): Promise<Buffer> {
  const status = await lstat(path);
  if (!status.isFile()) throw new Error('it is not a regular file');
  checkInputLength(status.size);
  return readFile(path);
}
