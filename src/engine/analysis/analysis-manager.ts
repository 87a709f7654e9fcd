import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { SideTable } from '../ir/side-table.ts';

/** A class whose instance tells something about `root` and all inside it. It may ask for other analyses. */
export type Analysis<Result extends object = object> = new (root: Operation, analyses: AnalysisManager) => Result;

const MANAGERS = new SideTable((module: Operation) => new AnalysisManager(module.context));

/**
 * Computes each analysis of an operation once, and again after the IR has changed. It sees changes by the context's
 * revision, so it does not depend on what a pass reports, and notices those made within a pass or between two.
 */
export class AnalysisManager {
  private readonly context: Context;
  private readonly results = new Map<Analysis, WeakMap<Operation, object>>();
  private revision: number;
  private preserved: readonly Analysis[] = [];

  constructor(context: Context) {
    this.context = context;
    this.revision = context.revision;
  }

  /** The one that all passes on `module` share. */
  static of(module: Operation): AnalysisManager {
    return MANAGERS.get(module.context, module);
  }

  /** The result describes the IR as it is now: ask again after a change. */
  get<Result extends object>(analysis: Analysis<Result>, root: Operation): Result {
    this.invalidate();
    const known = this.results.get(analysis)?.get(root);
    if (known) return known as Result;
    const result = new analysis(root, this);
    this.results.set(analysis, (this.results.get(analysis) ?? new WeakMap()).set(root, result));
    return result;
  }

  /** Runs a pass, none of whose changes makes the `preserved` analyses wrong. */
  preserving<Outcome>(preserved: readonly Analysis[], run: () => Outcome): Outcome {
    this.invalidate();
    const outer = this.preserved;
    this.preserved = preserved;
    try {
      const outcome = run();
      // A pass that throws has promised nothing, and its changes are found by the next request.
      this.invalidate();
      return outcome;
    } finally {
      this.preserved = outer;
    }
  }

  private invalidate(): void {
    if (this.revision === this.context.revision) return;
    this.revision = this.context.revision;
    for (const analysis of this.results.keys()) if (!this.preserved.includes(analysis)) this.results.delete(analysis);
  }
}
