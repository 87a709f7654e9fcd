import type { LoweringPattern } from '../dialects/llvm/conversion/pattern.ts';
import type { Pattern } from '../rewrite/pattern.ts';
import type { Pass } from './pass.ts';

/** A flag that runs nothing, and holds for the whole pipeline wherever it stands. */
export interface PipelineSwitch {
  readonly name: string;
  readonly summary: string;
}

/** What one part of the engine adds to the pipelines that can be written. */
export interface PassSet {
  readonly passes?: readonly Pass[];
  readonly switches?: readonly PipelineSwitch[];
  /** What `--canonicalize` applies. */
  readonly canonicalization?: readonly Pattern[];
  /** More patterns for a lowering to the LLVM dialect, by the name of its pass. */
  readonly llvmPatterns?: Readonly<Record<string, readonly LoweringPattern[]>>;
}

/** Everything that a pipeline can name. */
export class Catalog {
  readonly passes = new Map<string, Pass>();
  readonly switches = new Map<string, PipelineSwitch>();
  readonly canonicalization: readonly Pattern[];
  private readonly sets: readonly PassSet[];

  constructor(sets: readonly PassSet[]) {
    this.sets = sets;
    this.canonicalization = sets.flatMap(({ canonicalization = [] }) => canonicalization);
    for (const { passes = [], switches = [] } of sets) {
      for (const pass of passes) this.passes.set(pass.name, pass);
      for (const item of switches) this.switches.set(item.name, item);
    }
  }

  /** Those of the pass itself, and those that others have added. */
  llvmPatternsOf(name: string): LoweringPattern[] {
    const added = this.sets.flatMap(({ llvmPatterns }) => llvmPatterns?.[name] ?? []);
    return [...(this.passes.get(name)?.llvmPatterns ?? []), ...added];
  }
}
