// From the flags that a person gave to the steps that run.
import type { Operation } from '../ir/operation.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { NO_SPAN } from '../support/span.ts';
import type { PassInfo } from './request.ts';

export interface Step {
  readonly flag: string;
  /** Its place among the flags. Absent where the engine put it in. */
  readonly entry: number | undefined;
  /** Changes the module or makes another, and verifies it. Nothing where it fails, which is then reported. */
  run(module: Operation, diagnostics: Diagnostics): { module: Operation; changed: boolean } | undefined;
}

/** A flag that names no pass becomes a step that fails, so that the stages before it are kept. */
export function planSteps(flags: readonly string[], _module: Operation): Step[] {
  return flags.map((flag, entry) => ({
    flag,
    entry,
    run: (_, diagnostics) => void diagnostics.error('unknown-pass', NO_SPAN, `unknown pass '${flag}'`),
  }));
}

/** The passes that take this module to the LLVM dialect, in a working order. */
export function loweringFlags(_module: Operation): string[] {
  return [];
}

export function listPasses(): PassInfo[] {
  return [];
}

/** Reads a pasted `mlir-opt` command, a list of flags or a pass-pipeline string. */
export function parsePipeline(text: string): { flags: string[] } | { error: string } {
  return { flags: text.split(/\s+/).filter((word) => word.startsWith('-')) };
}
