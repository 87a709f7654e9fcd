// From the flags that a person gave to the steps that run.
import type { Operation } from '../ir/operation.ts';
import { Catalog } from '../passes/manager/catalog.ts';
import { readPastedPipeline } from '../passes/manager/command-line.ts';
import { Pipeline, type Step } from '../passes/manager/pipeline.ts';
import { STOCK_PASSES } from '../passes/passes.ts';
import type { PassInfo } from './request.ts';

const CATALOG = new Catalog([STOCK_PASSES]);

export function planSteps(flags: readonly string[], _module: Operation): Step[] {
  return new Pipeline(CATALOG, flags).steps();
}

/** The passes that take this module to the LLVM dialect, in a working order. */
export function loweringFlags(_module: Operation): string[] {
  return [];
}

export function listPasses(): PassInfo[] {
  return [...CATALOG.passes.values(), ...CATALOG.switches.values()].map(({ name, summary }) => ({ name, summary }));
}

/** Reads a pasted `mlir-opt` command, a list of flags or a pass-pipeline string. */
export function parsePipeline(text: string): { flags: string[] } | { error: string } {
  return readPastedPipeline(text);
}
