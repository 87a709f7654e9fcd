import { cloneOperation } from '../ir/clone.ts';
import type { Operation } from '../ir/operation.ts';
import type { ChangeReason } from '../ir/reasons.ts';
import type { Plan, Step } from '../passes/pipeline.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { guarded } from './guard.ts';
import type { Stage } from './request.ts';

/**
 * A module's way through a pipeline. Only the first and the last form are kept, and the one looked at most recently:
 * the others are made again on request, which costs less than copying the module after every pass of every keystroke.
 */
export class Stages {
  readonly list: Stage[];
  /** The step that failed, if one did. */
  readonly failed: Step | undefined;
  /** With the one that failed. */
  readonly steps: Step[] = [];
  /** For each stage, what its pass said of its changes. */
  readonly reasons: ChangeReason[][] = [[]];
  private readonly modules = new Map<number, Operation>();
  private recent: number | undefined;

  constructor(source: Operation, plan: Plan, diagnostics: Diagnostics) {
    this.list = [{ flag: undefined, step: undefined, changed: true, counts: countByDialect(source) }];
    this.modules.set(0, source);
    let module = source;
    for (let next; (next = plan(module));) {
      const step = next;
      if (this.steps.push(step) === 1) module = cloneOperation(source);
      const { context } = module;
      const reasons: ChangeReason[] = (context.reasons = []);
      const result = guarded(diagnostics, () => step.run(module, diagnostics));
      context.reasons = undefined;
      if (!result) {
        this.failed = step;
        return;
      }
      module = result.module;
      this.reasons.push(reasons);
      const counts = result.changed ? countByDialect(module) : this.list[this.list.length - 1].counts;
      this.list.push({ flag: step.flag, step: step.entry, changed: result.changed, counts });
    }
    this.modules.set(this.steps.length, module);
  }

  /** Callers must not change it. */
  moduleAt(stage: number): Operation | undefined {
    if (!this.list[stage]) return undefined;
    const nearest = Math.max(...[...this.modules.keys()].filter((kept) => kept <= stage));
    if (nearest === stage) return this.modules.get(stage);
    let module = cloneOperation(this.modules.get(nearest)!);
    // These steps have run before, and have said what they had to say.
    for (const step of this.steps.slice(nearest, stage)) module = step.run(module, new Diagnostics())!.module;
    if (this.recent !== undefined) this.modules.delete(this.recent);
    this.modules.set((this.recent = stage), module);
    return module;
  }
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
