import type { ByteString } from '../../support/byte-string.ts';
import { MAX_OUTPUT_BYTES, Trap } from '../stops.ts';

export type Stream = 'stdout' | 'stderr';

/** What the program has written. */
export class Console {
  /** Both streams, in the order of writing. */
  readonly chunks: { readonly stream: Stream; bytes: ByteString }[] = [];
  private length = 0;

  /** Keeps what fits under the limit. */
  write(stream: Stream, bytes: ByteString): void {
    const kept = bytes.slice(0, MAX_OUTPUT_BYTES - this.length);
    const last = this.chunks.at(-1);
    if (last?.stream === stream) last.bytes += kept;
    else this.chunks.push({ stream, bytes: kept });
    this.length += kept.length;
    if (kept.length < bytes.length) throw tooMuchOutput();
  }
}

export function tooMuchOutput(): Trap {
  return new Trap('limit', `the program has printed more than the limit of ${MAX_OUTPUT_BYTES / 2 ** 20} MB`);
}
