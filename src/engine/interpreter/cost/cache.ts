/** A line in the ring of those that are held. Past the newest comes the oldest. */
class Entry {
  line: number;
  older: Entry = this;
  newer: Entry = this;

  constructor(line: number) {
    this.line = line;
  }
}

/** Fully associative, and drops the line that was used longest ago. So where a buffer lies makes no difference. */
export class Cache {
  private readonly capacity: number;
  private readonly entries = new Map<number, Entry>();
  private newest: Entry | undefined;

  constructor(lineCount: number) {
    this.capacity = lineCount;
  }

  /** Whether the line was there. It is afterwards. */
  touch(line: number): boolean {
    const { entries, newest } = this;
    const held = entries.get(line);
    if (held) {
      if (held !== newest) {
        held.older.newer = held.newer;
        held.newer.older = held.older;
        this.putInFront(held);
      }
      return true;
    }
    if (entries.size < this.capacity) this.putInFront(new Entry(line));
    else {
      // Turning the ring by one makes the oldest entry the newest.
      this.newest = newest!.newer;
      entries.delete(this.newest.line);
      this.newest.line = line;
    }
    entries.set(line, this.newest!);
    return false;
  }

  private putInFront(entry: Entry): void {
    const { newest } = this;
    if (newest) {
      entry.older = newest;
      entry.newer = newest.newer;
      newest.newer.older = entry;
      newest.newer = entry;
    }
    this.newest = entry;
  }
}
