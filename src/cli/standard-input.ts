import { readSync } from 'node:fs';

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
