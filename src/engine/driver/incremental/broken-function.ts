// While a line is being typed its function has errors, and no other function has a part in them.
import type { Diagnostic } from '../../support/diagnostics.ts';
import { spanCovers } from '../../support/span.ts';
import { Conversion } from '../conversion.ts';
import type { ConversionRequest } from '../request.ts';
import type { Baseline } from './baseline.ts';
import { layoutOf } from './layout.ts';
import type { Shortcut } from './lazy-conversion.ts';
import { Slicer } from './slice.ts';

/** Their notes and fixes are chosen from all the names of the module. */
const ABOUT_MODULE_NAMES = /^(undefined-(?!value|block)|symbol-use)|intrinsic/i;

/** For a text in which all functions but the one at `index` are known to be free of faults. */
export function reportBrokenFunction(
  baseline: Baseline,
  request: ConversionRequest,
  index: number,
): Shortcut | undefined {
  const layout = baseline.conversion.parsed?.length === 0 ? layoutOf(request.text, request.language) : undefined;
  const item = layout?.functions.at(index);
  if (!layout || !item || !isSelfContained(request.text.slice(item.body.start, item.body.end))) return undefined;
  const slicer = new Slicer(layout);
  const faultyText = slicer.slice([item], slicer.neededBy([item]));
  const { summary, parsed } = new Conversion({ ...request, text: faultyText });
  const isLocal = ({ code, span, message, fixes }: Diagnostic): boolean =>
    !ABOUT_MODULE_NAMES.test(`${code} ${message}`) &&
    [span, ...fixes.flatMap(({ edits }) => edits.map((edit) => edit.span))].every((part) =>
      spanCovers(item.span, part),
    );
  // An error of the parser's stops all later work, which is where the other functions have their remarks from.
  const stopsAtParser = parsed?.some(({ severity }) => severity === 'error');
  if (!stopsAtParser || summary.versionReason !== baseline.summary.versionReason) return undefined;
  if (summary.version !== 22 || !summary.diagnostics.every(isLocal)) return undefined;
  return { summary, faultyText, print: () => 'none', reasons: () => [] };
}

/** Whether no string, comment or brace is left open, through which a parser would read on into the next function. */
function isSelfContained(body: string): boolean {
  let depth = 0;
  for (const [token] of body.matchAll(/"[^"\n]*"|["{}]|\/\*/g)) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth < 0 || token === '"' || token === '/*') return false;
  }
  return depth === 0;
}
