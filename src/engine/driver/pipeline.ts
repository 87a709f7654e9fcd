// From the flags that a person gave to the steps that run.
import { cloneOperation } from '../ir/clone.ts';
import type { Operation } from '../ir/operation.ts';
import { Catalog } from '../passes/catalog.ts';
import { readPastedPipeline } from '../passes/command-line.ts';
import { Pipeline, runPlan, type Plan, type Step } from '../passes/pipeline.ts';
import { PROPOSAL_PASSES } from '../proposals/proposals.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { STOCK_PASSES } from '../transforms/transforms.ts';
import { adviseOnLowering } from './lowering/advice.ts';
import { autoLowering } from './lowering/auto-lowering.ts';
import { traceMakers, type MakerOf } from './lowering/makers.ts';
import type { ConversionRequest, PassInfo } from './request.ts';
import { upgrade, upgradeVersion } from './upgrade.ts';

export const CATALOG = new Catalog([STOCK_PASSES, ...PROPOSAL_PASSES, { passes: [upgrade] }]);
const IMPLICIT = new Catalog([{ passes: [upgradeVersion] }]);
const UPGRADE = '--upgrade';

export function planOf(choice: ConversionRequest['pipeline']): Plan {
  if (choice === 'auto') return upgrading(autoLowering(new Pipeline(CATALOG, [])));
  const steps = new Pipeline(CATALOG, choice).steps();
  return upgrading(() => steps.shift());
}

/** Passes run on MLIR 22, so the first one that is given an older module gets an upgrade before it. */
function upgrading(plan: Plan): Plan {
  let waiting: Step | undefined;
  return (module) => {
    const step = waiting ?? plan(module);
    const isOld = module.context.registry.rulebook === 'mlir-15';
    waiting = isOld && !waiting && step?.flag !== UPGRADE ? step : undefined;
    return waiting ? { ...new Pipeline(IMPLICIT, [UPGRADE]).steps()[0], entry: undefined } : step;
  };
}

/** How a module came to be. */
export interface History {
  /** The passes that it has been through. */
  readonly flags: readonly string[];
  /** Gives a copy of the module as it was before them. */
  readonly source: () => Operation;
}

/** Whether the module is all in the LLVM dialect. Where not, says what its pipeline lacks. */
export function checkLowered(module: Operation, { flags, source }: History, diagnostics: Diagnostics): boolean {
  const { errorCount } = diagnostics;
  const pipeline = new Pipeline(CATALOG, flags);
  let traced: MakerOf | undefined;
  const makerOf: MakerOf = (op) => (traced ??= traceMakers(source(), planOf(flags)))(op);
  adviseOnLowering(module, pipeline, upgrading(autoLowering(pipeline)), makerOf, diagnostics);
  return diagnostics.errorCount === errorCount;
}

export function listPasses(): PassInfo[] {
  return [...CATALOG.passes.values(), ...CATALOG.switches.values()].map(({ name, summary }) => ({ name, summary }));
}

/** Reads a pasted `mlir-opt` command, a list of flags or a pass-pipeline string. */
export function parsePipeline(text: string): { flags: string[] } | { error: string } {
  return readPastedPipeline(text);
}

/** The module as the interpreter takes it, which is in MLIR 22. The one given is left as it is. */
export function runnable(module: Operation, diagnostics: Diagnostics): Operation | undefined {
  if (module.context.registry.rulebook !== 'mlir-15') return module;
  const steps = new Pipeline(IMPLICIT, [UPGRADE]).steps();
  return runPlan(cloneOperation(module), () => steps.shift(), diagnostics).module;
}
