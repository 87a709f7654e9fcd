const PARTS_IN_A_CHUNK = 1024;

/** Builds a long text. Adding to a string instead keeps a node alive for every part, which the collector has to copy. */
export class TextBuffer {
  length = 0;
  private chunks = '';
  private readonly parts: string[] = [];
  private partCount = 0;

  write(part: string): void {
    this.length += part.length;
    this.parts[this.partCount++] = part;
    if (this.partCount < PARTS_IN_A_CHUNK) return;
    this.chunks += this.parts.join('');
    this.partCount = 0;
  }

  get text(): string {
    return this.chunks + this.parts.slice(0, this.partCount).join('');
  }
}
