// Edits a text at random as a person might, and holds each reused result to a conversion from nothing.
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { type Conversion, convert } from '../driver/conversion.ts';
import { IncrementalConverter } from '../driver/incremental/converter.ts';
import type { LazyConversion } from '../driver/incremental/lazy-conversion.ts';
import type { ConversionRequest } from '../driver/request.ts';
import type { PrintedText, Span } from '../support/span.ts';

/** Each changes `lines` at `at`. `pick` is any other number. */
const CHANGES = {
  deleteLine: (lines, at) => lines.splice(at, 1),
  repeatLine: (lines, at) => lines.splice(at, 0, lines[at].replace(/^(\s*%)[\w.]+/, `$1copy${lines.length}`)),
  pasteLine: (lines, at, pick) => lines.splice(at, 0, lines[pick % lines.length]),
  swapLines: (lines, at) => lines.splice(at, 2, ...lines.slice(at, at + 2).reverse()),
  addBlankLine: (lines, at) => lines.splice(at, 0, ''),
  changeNumber: (lines, at, pick) => (lines[at] = lines[at].replace(/(?<=[ (])\d+(?=[,) ]|$)/, `${2 ** (pick % 6)}`)),
  changeAttachment: (lines, at, pick) => (lines[at] = lines[at].replace(/(?<=[!#])\d+/, `${pick % 12}`)),
  dropLastPart: (lines, at) => (lines[at] = lines[at].replace(/(, [^,]*| #\d+| \{[^{}]*\}(?= :))(?=$| :)/, '')),
  cutShort: (lines, at, pick) => (lines[at] = lines[at].slice(0, pick % (lines[at].length + 1))),
  typeCharacter(lines, at, pick) {
    const column = (pick >> 4) % (lines[at].length + 1);
    lines[at] = lines[at].slice(0, column) + ' x1%@!#"{}*,;(=.'[pick % 16] + lines[at].slice(column);
  },
} satisfies Record<string, (lines: string[], at: number, pick: number) => unknown>;

export interface RandomEdit {
  readonly change: keyof typeof CHANGES;
  readonly line: number;
  readonly pick: number;
}

export function randomEdits(count: number): fc.Arbitrary<RandomEdit[]> {
  const number = fc.noBias(fc.nat());
  const change = fc.constantFrom(...(Object.keys(CHANGES) as (keyof typeof CHANGES)[]));
  return fc.array(fc.record({ change, line: number, pick: number }), { minLength: count, maxLength: count });
}

/** Throws at the first difference. Counts the texts that were told without a whole conversion. */
export function checkEditing(
  start: ConversionRequest,
  edits: readonly RandomEdit[],
): { valid: number; broken: number } {
  const converter = new IncrementalConverter(0);
  const reused = { valid: 0, broken: 0 };
  let sound = start.text;
  let text = sound;
  let view = 0;
  shownOf(converter.convert(start), view);
  for (const { change, line, pick } of edits) {
    const lines = text.split('\n');
    CHANGES[change](lines, line % lines.length, pick);
    const request = { ...start, text: lines.join('\n') };
    const [quick, whole] = [converter.convert(request), convert(request)];
    if (pick % 7 === 0) view = pick >> 3;
    const isValid = whole.summary.diagnostics.every(({ severity }) => severity !== 'error');
    deepStrictEqual(shownOf(quick, view), shownOf(whole, view), `after ${change} on line ${(line % lines.length) + 1}`);
    if (quick.isReused) reused[isValid ? 'valid' : 'broken']++;
    if (isValid) sound = request.text;
    // Most slips are taken back at once.
    text = pick % 5 === 0 ? request.text : sound;
  }
  return reused;
}

/** As text, which is quick to compare. Span objects are numbered, since links go by which are the same. */
function shownOf(conversion: Conversion | LazyConversion, view: number): string[] {
  const last = conversion.summary.stages.length - 1;
  const stage = view % 2 === 0 || last < 0 ? last : (view >> 1) % (last + 1);
  const exported = conversion.llvm();
  const texts = [exported, conversion.mlir(stage), stage > 0 && view % 3 === 1 ? conversion.llvmAt(stage) : undefined];
  const exportedOrigins = new Set<Span>(exported?.ranges.map(({ origin }) => origin));
  const describe = (printed: PrintedText | undefined): string[] => [
    printed?.text ?? 'no text',
    (printed?.ranges ?? [])
      .map(({ output, origin }) =>
        [output.start, output.end, origin.start, origin.end, exportedOrigins.has(origin)].join(),
      )
      .join('\n'),
  ];
  return [
    ...texts.flatMap(describe),
    conversion
      .reasons(stage)
      .map((reason) => JSON.stringify([reason.span, reason.text, reason.related]))
      .sort()
      .join('\n'),
    JSON.stringify(conversion.summary, undefined, 1),
  ];
}
