import { Diagnostics } from '../../support/diagnostics.ts';
import { integerIn, type MetadataNode } from '../model/metadata.ts';
import { moduleFlagValue } from '../model/module-flags.ts';
import type { LlvmModule } from '../model/module.ts';
import { verifyDebugInfo } from '../verifier/verify-llvm.ts';
import { stripDebugInfo } from './strip-debug-info.ts';

const DEBUG_INFO_VERSION = 3n;

/** LLVM drops debug info that is faulty or of another version, with a warning. Faults that outlast that are errors. */
export function upgradeDebugInfo(module: LlvmModule, written: readonly MetadataNode[], diagnostics: Diagnostics): void {
  const version = integerIn(moduleFlagValue(module, 'Debug Info Version')) ?? 0n;
  if (version === DEBUG_INFO_VERSION) {
    // Only faults in reachable nodes matter. Finding those is slower than checking every node, so that is tried first.
    const doubts = new Diagnostics();
    verifyDebugInfo(module, doubts, written);
    if (!doubts.hasErrors) return;
    const faults = new Diagnostics();
    verifyDebugInfo(module, faults);
    if (!faults.hasErrors) return;
    for (const { span, message } of faults.list())
      diagnostics.warning('debug-info-ignored', span, `ignoring invalid debug info: ${message}`);
    stripDebugInfo(module);
  } else {
    const span = stripDebugInfo(module);
    const notes = [
      { message: `to keep it, list !{i32 2, !"Debug Info Version", i32 ${DEBUG_INFO_VERSION}} in !llvm.module.flags` },
    ];
    if (span)
      diagnostics.warning('debug-info-ignored', span, `ignoring debug info with an invalid version (${version})`, {
        notes,
      });
  }
  verifyDebugInfo(module, diagnostics);
}
