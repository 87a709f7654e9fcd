import { fileLocation } from '../../ir/attributes/locations.ts';
import type { Context } from '../../ir/context.ts';
import { toByteString } from '../../support/byte-string.ts';
import { LineIndex } from '../../support/line-index.ts';
import { NO_SPAN } from '../../support/span.ts';
import type { Locator } from './op-printer.ts';

const RESULT_NAMES = /%[^=\n]*=\s*/y;

/** Whatever has no `loc(...)` of its own gets its line and column in `source`, as from upstream's parser. */
export function fileLocator(context: Context, fileName: string, source: string): Locator {
  const file = toByteString(fileName);
  let lines: LineIndex | undefined;
  return ({ loc, span }) => {
    if (loc) return loc;
    if (span === NO_SPAN) return fileLocation(context, file, 0, 0);
    // An operation is where its name is, after its results.
    RESULT_NAMES.lastIndex = span.start;
    const hasResults = RESULT_NAMES.test(source) && RESULT_NAMES.lastIndex < span.end;
    const { line, column } = (lines ??= new LineIndex(source)).position(
      hasResults ? RESULT_NAMES.lastIndex : span.start,
    );
    return fileLocation(context, file, line, column);
  };
}
