// Converts a large text again after an edit, at the cost of the functions that were edited. docs/architecture.md says why
// the result is that of a whole conversion.
import { Pipeline } from '../../passes/pipeline.ts';
import type { ConversionRequest } from '../request.ts';
import { Baseline } from './baseline.ts';
import { reportBrokenFunction } from './broken-function.ts';
import { type EditedBody, editedBodies } from './edited-bodies.ts';
import { FunctionSlice } from './function-slice.ts';
import { type FunctionItem, layoutOf } from './layout.ts';
import { LazyConversion, type Shortcut } from './lazy-conversion.ts';
import { Slicer } from './slice.ts';
import { type FunctionEdit, splice } from './splice.ts';

/** A shorter text is converted within a key press anyway. */
export const SHORTEST_SLICED = 20_000;
/** Beyond these, a new baseline costs less time or less memory. */
const MOST_EDITED_FUNCTIONS = 8;
const MOST_EDITED_SHARE = 0.5;
/** By these, one part of a module refers to the inside of a function. */
const REACHES_INTO_FUNCTIONS = /blockaddress|uselistorder/;

export class IncrementalConverter {
  private readonly shortest: number;
  private reuse: Reuse | undefined;

  constructor(shortest: number = SHORTEST_SLICED) {
    this.shortest = shortest;
  }

  convert(request: ConversionRequest): LazyConversion {
    return new LazyConversion(request, this.reuse?.shortcutTo(request), () => this.convertWhole(request));
  }

  /** The last text without errors stays the baseline, since the next such text is most like it. */
  private convertWhole(request: ConversionRequest): Baseline {
    const baseline = new Baseline(request);
    if (!baseline.hasErrors) this.reuse = request.text.length < this.shortest ? undefined : new Reuse(baseline);
    return baseline;
  }
}

class Reuse {
  private readonly baseline: Baseline;
  private slices = new Map<FunctionItem, FunctionSlice>();
  private prepared: { readonly slicer: Slicer | undefined } | undefined;

  constructor(baseline: Baseline) {
    this.baseline = baseline;
  }

  shortcutTo(request: ConversionRequest): Shortcut | undefined {
    const { baseline } = this;
    if (!hasSameOptions(request, baseline.conversion.request) || !baseline.conversion.environment.isCurrent)
      return undefined;
    const { slicer } = (this.prepared ??= { slicer: slicerFor(baseline) });
    const bodies = slicer && editedBodies(slicer.layout, request.text);
    if (!bodies || !areWorthSlicing(bodies, request.text)) return undefined;

    const edits = bodies.map((edited) => this.convert(slicer, edited));
    this.slices = new Map(edits.map(({ item, slice }) => [item, slice]));
    const [odd, another] = edits.filter(({ slice, body }) => !slice.isSummaryKept(body));
    if (!odd) return splice(baseline, edits);
    if (another || !odd.after.hasErrors) return undefined;
    return reportBrokenFunction(baseline, request, slicer.layout.functions.indexOf(odd.item));
  }

  private convert(slicer: Slicer, { item, body }: EditedBody): FunctionEdit {
    const known = this.slices.get(item);
    const slice = known?.holdsAllOf(body) ? known : new FunctionSlice(this.baseline, slicer, item, body);
    return { item, body, slice, after: slice.after(body) };
  }
}

function hasSameOptions(a: ConversionRequest, b: ConversionRequest): boolean {
  const optionsOf = (request: ConversionRequest): string => JSON.stringify({ ...request, text: '', packages: [] });
  return a.packages === b.packages && optionsOf(a) === optionsOf(b);
}

/** Nothing where one function's body can bear on what becomes of another. */
function slicerFor({ conversion: { request, environment }, summary }: Baseline): Slicer | undefined {
  const { names, switches } = new Pipeline(environment.catalog, summary.pipeline);
  const isLocal = (name: string): boolean =>
    switches.has(name) || environment.catalog.passes.get(name)?.isFunctionLocal === true;
  if (!names.every(isLocal) || REACHES_INTO_FUNCTIONS.test(request.text)) return undefined;
  const layout = layoutOf(request.text, request.language);
  return layout && new Slicer(layout);
}

function areWorthSlicing(bodies: readonly EditedBody[], text: string): boolean {
  const length = bodies.reduce((sum, { body }) => sum + body.length, 0);
  if (bodies.length > MOST_EDITED_FUNCTIONS || length > MOST_EDITED_SHARE * text.length) return false;
  return !bodies.some(({ body }) => REACHES_INTO_FUNCTIONS.test(body));
}
