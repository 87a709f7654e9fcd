/** Bounds the search for a line feed in a text whose lines end otherwise. */
const WINDOW = 4096;

/** The offset of the next line feed or carriage return, or the length. `indexOf` is many times faster than a loop. */
export function endOfLine(text: string, from: number): number {
  for (let start = from; start < text.length; start += WINDOW) {
    const window = text.slice(start, start + WINDOW);
    const feed = window.indexOf('\n');
    const carriageReturn = (feed < 0 ? window : window.slice(0, feed)).indexOf('\r');
    if (carriageReturn >= 0 || feed >= 0) return start + (carriageReturn < 0 ? feed : carriageReturn);
  }
  return text.length;
}
