import type { ByteString } from '../../support/byte-string.ts';

export const EOF = -1;

/** A function is asked only when the program needs more. It gives the next bytes, and none at the end. */
export type InputSource = string | Uint8Array | (() => Uint8Array);

/** What can be read with one byte of lookahead. */
export interface ByteReader {
  /** The next byte, or `EOF`. */
  peek(): number;
  skip(): void;
}

/** The program's standard input. */
export class StandardInput implements ByteReader {
  /** C's end-of-file indicator: a read has met the end. */
  hasMetEnd = false;
  wasRead = false;
  /** Spent waiting for the source, which is not the program's time. */
  waitedMilliseconds = 0;
  private bytes: Uint8Array = new Uint8Array();
  private at = 0;
  private more: (() => Uint8Array) | undefined;
  private last = EOF;
  private readonly pushedBack: number[] = [];

  constructor(source: InputSource = '') {
    if (typeof source === 'function') this.more = source;
    else this.bytes = typeof source === 'string' ? new TextEncoder().encode(source) : source;
  }

  peek(): number {
    this.wasRead = true;
    if (this.pushedBack.length > 0) return this.pushedBack.at(-1)!;
    if (this.at === this.bytes.length) this.refill();
    if (this.at < this.bytes.length) return this.bytes[this.at];
    this.hasMetEnd = true;
    return EOF;
  }

  skip(): void {
    this.take();
  }

  take(): number {
    const byte = this.peek();
    if (byte !== EOF) this.last = this.pushedBack.pop() ?? this.bytes[this.at++];
    return byte;
  }

  /** Puts a byte back, by default the one just taken, and says whether there was one. */
  unget(byte: number = this.last): boolean {
    if (byte === EOF) return false;
    this.pushedBack.push(byte);
    [this.last, this.hasMetEnd] = [EOF, false];
    return true;
  }

  private refill(): void {
    if (!this.more) return;
    const start = performance.now();
    [this.bytes, this.at] = [this.more(), 0];
    this.waitedMilliseconds += performance.now() - start;
    if (this.bytes.length === 0) this.more = undefined;
  }
}

export function readerOf(text: ByteString): ByteReader {
  let at = 0;
  return { peek: () => (at < text.length ? text.charCodeAt(at) : EOF), skip: () => at++ };
}
