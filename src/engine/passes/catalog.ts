import type { Pattern } from '../rewrite/pattern.ts';
import { LoweringOrder } from './lowering-order.ts';
import type { Pass } from './pass.ts';

/** A flag that runs nothing, and holds for the whole pipeline wherever it stands. */
export interface PipelineSwitch {
  readonly name: string;
  readonly summary: string;
  /** The page shows it as a toggle beside the pipeline, for MLIR that matches `textPattern`. */
  readonly toggle?: { readonly title: string; readonly hint: string; readonly textPattern: RegExp };
}

/** What one package adds to the pipelines that can be written. */
export interface PassSet {
  readonly passes?: readonly Pass[];
  readonly switches?: readonly PipelineSwitch[];
  /** What `--canonicalize` applies. */
  readonly canonicalization?: readonly Pattern[];
}

/** Everything that a pipeline can name. */
export class Catalog {
  readonly passes = new Map<string, Pass>();
  readonly switches = new Map<string, PipelineSwitch>();
  readonly canonicalization: readonly Pattern[];
  readonly loweringOrder: LoweringOrder;
  readonly sets: readonly PassSet[];

  constructor(sets: readonly PassSet[]) {
    this.sets = sets;
    this.canonicalization = sets.flatMap(({ canonicalization = [] }) => canonicalization);
    for (const { passes = [], switches = [] } of sets) {
      for (const pass of passes) this.passes.set(pass.name, pass);
      for (const item of switches) this.switches.set(item.name, item);
    }
    this.loweringOrder = new LoweringOrder([...this.passes.values()]);
  }
}
