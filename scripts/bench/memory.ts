import { lineCount, peakMegabytes, peakMegabytesOf, type Row } from './measure.ts';
import { imageLibrary } from './programs.ts';

const LIMIT = 300;

/** A line is typed into each of 20 functions, key by key, and the other pane's text and links are taken after each key. */
const EDITING = `
  const converter = new engine.IncrementalConverter();
  const line = '  %t = add i32 1, 234567\\n';
  function show(text, start = 0) {
    const request = { text, language: 'llvm', version: 'auto', view: 'readable', pipeline: 'auto' };
    const printed = converter.convert(request).mlir(0);
    return printed?.rangesNear?.({ start, end: start }) ?? printed?.ranges;
  }
  show(text);
  for (let edited = 0; edited < 20; edited++) {
    const at = [...text.matchAll(/(?<=^define .*\\n)/gm)][5 * edited].index;
    for (let typed = 0; typed < line.length; typed++)
      show(text.slice(0, at) + line.slice(0, typed) + '\\n' + text.slice(at), at);
    text = text.slice(0, at) + line + text.slice(at);
  }
  if (!show(text)) process.exit(1);`;

export function* memory(): Iterable<Row> {
  const text = imageLibrary('-O2');
  const row = (work: string, figure: number): Row => ({
    work: `Peak memory ${work}, ${lineCount(text)}`,
    measured: 'of the whole process',
    figure,
    limit: LIMIT,
    unit: 'MB',
  });
  yield row('of one import', peakMegabytes(text, { from: 'llvm', to: 'mlir' }));
  yield row('after 500 edits', peakMegabytesOf(EDITING, text));
  // Where there is room, V8 lets garbage grow to several times what is alive.
  yield row('of those in a heap of 128 MB', peakMegabytesOf(EDITING, text, '--max-old-space-size=128'));
}
