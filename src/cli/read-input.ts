import { createReadStream, readFileSync, readSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { checkInputLength } from '../engine/index.ts';
import type { Arguments } from './arguments.ts';
import type { Input } from './outcome.ts';

const CHUNK_BYTES = 65536;
const RETRY_MILLISECONDS = 5;

/** Waits for the next bytes, as a running program does. There are none at the end. */
export function readStandardInput(): Uint8Array {
  const chunk = new Uint8Array(CHUNK_BYTES);
  for (;;) {
    try {
      return chunk.subarray(0, readSync(0, chunk));
    } catch (error) {
      // Another process may have made the stream non-blocking. To C, any other error is the end of the input.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return new Uint8Array();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

/** Gives up as soon as the text passes the input limit. */
export async function readText(stream: Readable): Promise<string> {
  let text = '';
  for await (const chunk of stream.setEncoding('utf8')) {
    text += chunk as string;
    checkInputLength(text.length);
  }
  return text;
}

export async function readFile(path: string): Promise<string> {
  // Setting up a stream takes longer than converting a small file.
  const stats = statSync(path, { throwIfNoEntry: false });
  const isSmall = stats?.isFile() && stats.size > 0 && stats.size <= CHUNK_BYTES;
  return isSmall ? readFileSync(path, 'utf8') : readText(createReadStream(path));
}

export function readFiles(paths: readonly string[]): Promise<Input[]> {
  return Promise.all(paths.map(async (name) => ({ name, text: await readFile(name) })));
}

export interface Definitions {
  readonly dialectFiles: readonly Input[];
  readonly ruleFiles: readonly Input[];
}

/** The files of `--irdl-file` and `--pdll-file`. */
export async function readDefinitions({ dialectFiles, ruleFiles }: Arguments): Promise<Definitions> {
  return { dialectFiles: await readFiles(dialectFiles), ruleFiles: await readFiles(ruleFiles) };
}

export function filesOf({ dialectFiles, ruleFiles }: Definitions): Input[] {
  return [...dialectFiles, ...ruleFiles];
}
