// While a line is being typed its function has errors, and no other function's body has a part in them.
import { type Diagnostic, isAboutModuleName } from '../../support/diagnostics.ts';
import { spanCovers } from '../../support/span.ts';
import { Conversion } from '../conversion.ts';
import type { Baseline } from './baseline.ts';
import { type EditedBody, withBody } from './edited-body.ts';
import type { Shortcut } from './lazy-conversion.ts';
import type { Slicer } from './slice.ts';

/** `after` is the edited function's slice. */
export function reportBrokenFunction(
  baseline: Baseline,
  slicer: Slicer,
  edit: EditedBody,
  after: Conversion,
): Shortcut | undefined {
  if (!baseline.isParsedQuietly || !isSelfContained(edit.body)) return undefined;
  // The notes and fixes of such an error are chosen from all the names of the module.
  const needsAllNames = after.summary.diagnostics.some(isAboutModuleName);
  const { request, summary, parsed } = needsAllNames
    ? new Conversion({ ...after.request, text: withBody(slicer.withoutOtherBodies([edit.item]), edit) })
    : after;
  // An error of the parser's stops all later work, which is where the other functions have their remarks from.
  const stopsAtParser = parsed?.some(({ severity }) => severity === 'error');
  if (!stopsAtParser || summary.version !== 22 || summary.versionReason !== baseline.summary.versionReason)
    return undefined;

  const own = { start: edit.item.span.start, end: edit.item.body.start + edit.body.length + 1 };
  // The fix for an intrinsic changes its calls in every function.
  const isOwn = ({ span, message, fixes }: Diagnostic): boolean =>
    spanCovers(own, span) &&
    !/intrinsic/i.test(message) &&
    (needsAllNames || fixes.every(({ edits }) => edits.every((part) => spanCovers(own, part.span))));
  if (!summary.diagnostics.every(isOwn)) return undefined;
  return {
    from: baseline,
    summary: baseline.request.pipeline === 'auto' ? { ...summary, pipeline: [] } : summary,
    faultyText: request.text,
    print: () => 'none',
    reasons: () => [],
  };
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
