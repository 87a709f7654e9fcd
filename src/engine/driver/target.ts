// From a module to LLVM IR.
import type { Operation } from '../ir/operation.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { PrintedText } from '../support/span.ts';
import { checkLowered } from './pipeline.ts';

export interface TargetOptions {
  /** The passes that the module has been through, which advice on what is left unlowered refers to. */
  readonly pipeline: readonly string[];
  readonly keepsNames: boolean;
  readonly withRanges: boolean;
}

/** Nothing where the module cannot be exported, which is then reported. */
export function writeLlvm(
  module: Operation,
  options: TargetOptions,
  diagnostics: Diagnostics,
): PrintedText | undefined {
  if (!checkLowered(module, options.pipeline, diagnostics)) return undefined;
  diagnostics.error('unsupported', module.span, 'exporting to LLVM IR is not supported yet');
  return undefined;
}
