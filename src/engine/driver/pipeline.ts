// From the flags that a person gave to the steps that run.
import { cloneOperation } from '../ir/clone.ts';
import type { Operation } from '../ir/operation.ts';
import { Catalog } from '../passes/catalog.ts';
import { readPastedPipeline } from '../passes/command-line.ts';
import { Pipeline, runPlan, type Plan, type Step } from '../passes/pipeline.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { TRANSFORMS } from '../transforms/transforms.ts';
import { Environment, type EnvironmentRequest } from './environment.ts';
import { adviseOnLowering } from './lowering/advice.ts';
import { autoLowering } from './lowering/auto-lowering.ts';
import { traceMakers, type MakerOf } from './lowering/makers.ts';
import { adviseOnMissingOption } from './lowering/missing-option.ts';
import type { ConversionRequest, PassInfo } from './request.ts';
import { versionUpgradePass } from './upgrade.ts';

const UPGRADE = '--upgrade';

export function planOf(environment: Environment, choice: ConversionRequest['pipeline']): Plan {
  const { catalog } = environment;
  if (choice === 'auto') return upgrading(environment, autoLowering(new Pipeline(catalog, [])));
  const steps = new Pipeline(catalog, choice).steps();
  return upgrading(environment, () => steps.shift());
}

function implicitUpgrade(environment: Environment): Step {
  const catalog = new Catalog([{ passes: [versionUpgradePass(() => environment.registry(22))] }]);
  return { ...new Pipeline(catalog, [UPGRADE]).steps()[0], entry: undefined };
}

/** Passes run on MLIR 22, so the first one that is given an older module gets an upgrade before it. */
function upgrading(environment: Environment, plan: Plan): Plan {
  let waiting: Step | undefined;
  return (module) => {
    const step = waiting ?? plan(module);
    const isOld = module.context.registry.rulebook === 'mlir-15';
    waiting = isOld && !waiting && step?.flag !== UPGRADE ? step : undefined;
    return waiting ? implicitUpgrade(environment) : step;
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
export function checkLowered(
  environment: Environment,
  module: Operation,
  { flags, source }: History,
  diagnostics: Diagnostics,
): boolean {
  const { errorCount } = diagnostics;
  const pipeline = new Pipeline(environment.catalog, flags);
  let traced: MakerOf | undefined;
  const makerOf: MakerOf = (op) => (traced ??= traceMakers(source(), planOf(environment, flags)))(op);
  const completionOf = (other: Pipeline): string[] => {
    const reached = runPlan(source(), planOf(environment, other.flags), new Diagnostics()).module;
    return reached ? runPlan(reached, autoLowering(other), new Diagnostics()).flags : [];
  };
  if (adviseOnMissingOption(module, pipeline, completionOf, diagnostics)) return false;
  adviseOnLowering(module, pipeline, upgrading(environment, autoLowering(pipeline)), makerOf, diagnostics);
  return diagnostics.errorCount === errorCount;
}

/** Those that optimize, then the lowerings in a working order, then the rest. */
export function listPasses(request?: EnvironmentRequest): PassInfo[] {
  const { passes, switches, loweringOrder } = new Environment(request).catalog;
  const ordered = new Set([...TRANSFORMS.passes!, ...loweringOrder.passes, ...passes.values(), ...switches.values()]);
  return [...ordered].map(({ name, summary }) => ({ name, summary }));
}

/** Reads a pasted `mlir-opt` command, a list of flags or a pass-pipeline string. */
export function parsePipeline(text: string): { flags: string[] } | { error: string } {
  return readPastedPipeline(text);
}

/** The module as the interpreter takes it, which is in MLIR 22. The one given is left as it is. */
export function runnable(environment: Environment, module: Operation, diagnostics: Diagnostics): Operation | undefined {
  if (module.context.registry.rulebook !== 'mlir-15') return module;
  return implicitUpgrade(environment).run(cloneOperation(module), diagnostics)?.module;
}
