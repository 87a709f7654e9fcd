// Converts a large text again after an edit, at the cost of the one function that was edited. docs/architecture.md says
// why the result is that of a whole conversion.
import { Pipeline } from '../../passes/pipeline.ts';
import type { ConversionRequest } from '../request.ts';
import { type Baseline, hasErrors } from './baseline.ts';
import { reportBrokenFunction } from './broken-function.ts';
import { type EditedBody, editedBody } from './edited-body.ts';
import { FunctionSlice } from './function-slice.ts';
import { layoutOf } from './layout.ts';
import { LazyConversion, type Shortcut } from './lazy-conversion.ts';
import { SHORTEST_SLICED, Slicer } from './slice.ts';
import { splice } from './splice.ts';

/** A function that is more of its module than this is no quicker to convert apart. */
const MOST_EDITED_SHARE = 0.5;
/** By these, one part of a module refers to the inside of a function. */
const REACHES_INTO_FUNCTIONS = /blockaddress|uselistorder/;

export class IncrementalConverter {
  private readonly shortest: number;
  private latest: LazyConversion | undefined;
  /** The last text without errors, until it becomes the baseline. */
  private sound: LazyConversion | undefined;
  private reuse: Reuse | undefined;

  constructor(shortest: number = SHORTEST_SLICED) {
    this.shortest = shortest;
  }

  convert(request: ConversionRequest): LazyConversion {
    if (this.latest?.isSound) this.sound = this.latest;
    // A baseline serves for as long as the same function is edited.
    if (this.sound && !(this.sound.isReused && this.reuse?.editIn(request))) {
      this.reuse = this.sound.request.text.length < this.shortest ? undefined : reuseOf(this.sound.toBaseline());
      this.sound = undefined;
    }
    return (this.latest = new LazyConversion(request, this.reuse?.shortcutTo(request)));
  }
}

/** Nothing where one function's body can bear on what becomes of another. */
function reuseOf(baseline: Baseline): Reuse | undefined {
  const { request, environment, summary } = baseline;
  const { catalog } = environment;
  const { names, switches } = new Pipeline(catalog, summary.pipeline);
  const isLocal = names.every((name) => switches.has(name) || catalog.passes.get(name)?.isFunctionLocal);
  const layout = isLocal && !REACHES_INTO_FUNCTIONS.test(request.text) && layoutOf(request.text, request.language);
  return layout ? new Reuse(baseline, new Slicer(layout)) : undefined;
}

class Reuse {
  private readonly baseline: Baseline;
  private readonly slicer: Slicer;
  private slice: FunctionSlice | undefined;

  constructor(baseline: Baseline, slicer: Slicer) {
    this.baseline = baseline;
    this.slicer = slicer;
  }

  editIn(request: ConversionRequest): EditedBody | undefined {
    const { baseline, slicer } = this;
    const isComparable = hasSameOptions(request, baseline.request) && baseline.environment.isCurrent;
    return isComparable ? editedBody(slicer.layout, request.text) : undefined;
  }

  shortcutTo(request: ConversionRequest): Shortcut | undefined {
    const { baseline, slicer } = this;
    const edit = this.editIn(request);
    if (!edit || edit.body.length > MOST_EDITED_SHARE * request.text.length || REACHES_INTO_FUNCTIONS.test(edit.body))
      return undefined;
    if (!this.slice?.serves(edit)) this.slice = new FunctionSlice(baseline, slicer, edit);
    const after = this.slice.convert(edit);
    if (hasErrors(after.summary)) return reportBrokenFunction(baseline, slicer, edit, after);
    return this.slice.isSummaryKept(edit, after) ? splice(this.slice, edit, after) : undefined;
  }
}

function hasSameOptions(a: ConversionRequest, b: ConversionRequest): boolean {
  const optionsOf = (request: ConversionRequest): string => JSON.stringify({ ...request, text: '', packages: [] });
  return a.packages === b.packages && optionsOf(a) === optionsOf(b);
}
