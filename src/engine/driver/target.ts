// From a module to LLVM IR.
import { exportModule, type ExportOptions } from '../export/export-module.ts';
import type { Operation } from '../ir/operation.ts';
import { printLlvm } from '../llvm-ir/printer/print-llvm.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { PrintedText } from '../support/span.ts';
import { exportableOf } from '../versions/upgrade/upgrade.ts';
import type { Environment } from './environment.ts';
import { checkLowered, type History } from './pipeline.ts';

export interface TargetOptions extends ExportOptions {
  /** What the advice on operations that are left unlowered refers to. */
  readonly history: History;
  readonly withRanges: boolean;
}

/** Nothing where the module cannot be exported, which is then reported. */
export function writeLlvm(
  environment: Environment,
  module: Operation,
  options: TargetOptions,
  diagnostics: Diagnostics,
): PrintedText | undefined {
  if (!checkLowered(environment, module, options.history, diagnostics)) return undefined;
  const { errorCount } = diagnostics;
  const exportable = exportableOf(environment.registry(22), module, diagnostics);
  const exported = diagnostics.errorCount === errorCount ? exportModule(exportable, diagnostics, options) : undefined;
  const { withRanges: ranges, keepsNames: isCompact } = options;
  const moduleId = options.follows === undefined ? 'LLVMDialectModule' : undefined;
  return exported && printLlvm(exported, { ranges, isCompact, moduleId, isExported: true });
}
