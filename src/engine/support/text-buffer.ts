const PARTS_IN_A_CHUNK = 2048;

/** Builds a long text. Adding to a string instead keeps a node alive for every part, which the collector has to copy. */
export class TextBuffer {
  length = 0;
  private chunks = '';
  private parts: string[] = [];

  write(part: string): void {
    this.length += part.length;
    if (this.parts.push(part) === PARTS_IN_A_CHUNK) this.flush();
  }

  get text(): string {
    this.flush();
    return this.chunks;
  }

  private flush(): void {
    this.chunks += this.parts.join('');
    this.parts = [];
  }
}
