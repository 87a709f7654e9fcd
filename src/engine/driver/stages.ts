import { cloneOperation, cloneWithUseOrder } from '../ir/clone.ts';
import type { Operation } from '../ir/operation.ts';
import type { ChangeReason } from '../ir/reasons.ts';
import type { Plan, Step, StepResult } from '../passes/pipeline.ts';
import type { ScriptWatcher } from '../passes/script-watcher.ts';
import { fromByteString } from '../support/byte-string.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { guarded } from './guard.ts';
import type { ScriptStep, Stage } from './request.ts';

/** Of one script. The last of them takes in all further steps. */
export const MOST_SCRIPT_STAGES = 24;
const REMAINING_STEPS: ScriptStep = { name: 'remaining steps', summary: 'The rest of the script, taken together.' };

/** Ends a script that is run again, where it has come to the stage that is wanted. */
class StageReached extends Error {}

/**
 * A module's way through a pipeline. Only the first and the last form are kept, and the one looked at most recently:
 * the others are made again on request, which costs less than copying the module after every pass of every keystroke.
 * A pass makes one stage, or where it runs a script, one for each step that may change the module.
 */
export class Stages {
  readonly list: Stage[];
  /** The step that failed, if one did. */
  readonly failed: Step | undefined;
  /** With the one that failed. */
  readonly steps: Step[] = [];
  /** For each of `steps`, the stage that it starts from. */
  readonly starts: number[] = [];
  /** For each stage, what its pass said of its changes. */
  readonly reasons: ChangeReason[][] = [[]];
  /** The places among `steps` of those that run a script. */
  private readonly scripts = new Set<number>();
  private readonly modules = new Map<number, Operation>();
  private recent: number | undefined;

  constructor(source: Operation, plan: Plan, diagnostics: Diagnostics) {
    this.list = [{ flag: undefined, step: undefined, changed: true, counts: countByDialect(source) }];
    this.modules.set(0, source);
    let module = source;
    for (let step; (step = plan(module));) {
      this.starts.push(this.list.length - 1);
      if (this.steps.push(step) === 1) module = cloneOperation(source);
      const result = this.record(step, module, diagnostics);
      if (!result) {
        this.failed = step;
        return;
      }
      module = result.module;
    }
    this.modules.set(this.list.length - 1, module);
  }

  /** Callers must not change it. */
  moduleAt(stage: number): Operation | undefined {
    if (!this.list[stage]) return undefined;
    if (this.modules.has(stage)) return this.modules.get(stage);
    const position = this.starts.findLastIndex((start) => start <= stage);
    const module =
      this.scripts.has(position) && this.starts[position] < stage
        ? this.runScript(position, stage)
        : this.copyBefore(position);
    if (this.recent !== undefined) this.modules.delete(this.recent);
    this.modules.set((this.recent = stage), module);
    return module;
  }

  /** The stages from the one that the first script starts at, to the one that it ends at. Nothing without a script. */
  get scriptRange(): { readonly first: number; readonly last: number } | undefined {
    const [position] = this.scripts;
    if (position === undefined) return undefined;
    return { first: this.starts[position], last: this.starts[position + 1] ?? this.list.length - 1 };
  }

  /** Makes a stage of `scriptRange` anew, and tells what the handles come to hold before the next one. */
  replayScript(stage: number, didBind: ScriptWatcher['didBind']): Operation {
    const [position] = this.scripts;
    return this.runScript(position, stage, didBind);
  }

  /** Runs a step, and adds its stages. */
  private record(step: Step, module: Operation, diagnostics: Diagnostics): StepResult | undefined {
    const { context } = module;
    let { revision } = context;
    let [begun, current]: [number, ScriptStep | undefined] = [0, undefined];
    const addStage = (made: Operation, changed: boolean): void => {
      const counts = changed ? countByDialect(made) : this.list.at(-1)!.counts;
      this.list.push({ flag: step.flag, step: step.entry, changed, counts, ...(current && { scriptStep: current }) });
      this.reasons.push(context.reasons!);
      context.reasons = [];
      revision = context.revision;
      current = undefined;
    };
    const willApply = (op: Operation, mayChange: boolean): void => {
      this.scripts.add(this.steps.length - 1);
      if (begun === MOST_SCRIPT_STAGES) {
        if (mayChange) current = REMAINING_STEPS;
        return;
      }
      if (current) addStage(module, context.revision !== revision);
      if (!mayChange) return;
      begun++;
      current = describe(op);
    };

    context.reasons = [];
    const result = guarded(diagnostics, () => step.run(module, diagnostics, undefined, { willApply }));
    if (result && begun === 0) addStage(result.module, result.changed);
    else if (result && current) addStage(module, context.revision !== revision);
    context.reasons = undefined;
    return result;
  }

  /** A module of its own, as the step at `position` is given it. */
  private copyBefore(position: number): Operation {
    const from = this.starts.findLastIndex((start, earlier) => earlier <= position && this.modules.has(start));
    // The first run began with a plain copy of the source, and went on with what each pass had left.
    let module = (from === 0 ? cloneOperation : cloneWithUseOrder)(this.modules.get(this.starts[from])!);
    // These steps have run before, and have said what they had to say.
    for (const step of this.steps.slice(from, position)) module = step.run(module, new Diagnostics())!.module;
    return module;
  }

  private runScript(position: number, stage: number, didBind?: ScriptWatcher['didBind']): Operation {
    const module = this.copyBefore(position);
    const wanted = stage - this.starts[position];
    let begun = 0;
    const willApply = (_: Operation, mayChange: boolean): void => {
      if (mayChange && wanted < MOST_SCRIPT_STAGES && begun++ === wanted) throw new StageReached();
    };
    try {
      this.steps[position].run(module, new Diagnostics(), undefined, { willApply, didBind });
    } catch (error) {
      if (!(error instanceof StageReached)) throw error;
    }
    return module;
  }
}

/** The strip has room for the last part of a name, such as `tile_using_for`, and for the pass that a step runs. */
function describe(step: Operation): ScriptStep {
  const pass = step.attribute('pass_name');
  const name = pass?.kind === 'string' ? fromByteString(pass.value) : step.name.split('.').at(-1)!;
  return { name, summary: step.definition.spec.summary };
}

function countByDialect(module: Operation): Stage['counts'] {
  const counts = new Map<string, number>();
  module.walk((op) => {
    if (op !== module) counts.set(op.definition.dialect, (counts.get(op.definition.dialect) ?? 0) + 1);
  });
  return sortedCounts(counts);
}

export function sortedCounts(counts: ReadonlyMap<string, number>): Stage['counts'] {
  return [...counts].sort(([a, left], [b, right]) => right - left || (a < b ? -1 : 1));
}
