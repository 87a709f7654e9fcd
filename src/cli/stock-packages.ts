// In the executable this takes the place of the engine's list (see vite.bin.config.ts). Evaluating all packages takes
// longer than the rest of a small job, so a job that cannot depend on most of them goes without.
/* oxlint-disable no-restricted-imports */
import { IMPORT_PACKAGES } from '../engine/driver/import-packages.ts';
import type { Arguments } from './arguments.ts';
import type { Outcome } from './outcome.ts';

export let STOCK_PACKAGES = IMPORT_PACKAGES;

/** On a longer text the gain is lost in the work, which may have to be done twice. */
const LONGEST_SMALL_TEXT = 65536;
const PLAIN_FLAG = /^(o|mlir-to-llvmir|mlir-version|readable|mlir-print-(op-generic|debuginfo|local-scope))$/;
/** The dialect of `arith.addi` or `#llvm<...>`, among other words. */
const POSSIBLE_DIALECT = /(?<![\w$.%@^])[a-z_][\w$]*(?=\.)|(?<=[#!])\w+(?=<)/gi;

export async function loadAllPackages(): Promise<void> {
  ({ STOCK_PACKAGES } = await import('../engine/driver/packages.ts'));
}

/** Does a job on `text`, with the outcome that it has with all packages. */
export async function withPackages(args: Arguments, text: string, job: () => Promise<Outcome>): Promise<Outcome> {
  if (args.flags.has('import-llvm')) return job();
  if (onlyReadsAndPrints(args) && text.length <= LONGEST_SMALL_TEXT && (await loadCoreFor(text))) {
    const outcome = await job();
    // A diagnostic may suggest or name what another package has.
    if (outcome.stderr === '') return outcome;
  }
  await loadAllPackages();
  return job();
}

function onlyReadsAndPrints({ passes, dialectFiles, ruleFiles, flags }: Arguments): boolean {
  const isBare = passes.length + dialectFiles.length + ruleFiles.length === 0;
  return isBare && [...flags.keys()].every((flag) => PLAIN_FLAG.test(flag));
}

/** Says whether they have every dialect that the text may name. */
async function loadCoreFor(text: string): Promise<boolean> {
  ({ CORE_PACKAGES: STOCK_PACKAGES } = await import('../engine/driver/core-packages.ts'));
  const known = new Set(STOCK_PACKAGES.flatMap(({ dialects }) => dialects.map(({ name }) => name)));
  return (text.match(POSSIBLE_DIALECT) ?? []).every((name) => known.has(name));
}
