import type { PassSet } from '../passes/catalog.ts';
import { canonicalize } from './canonicalize.ts';
import { controlFlowSink } from './control-flow-sink.ts';
import { cse } from './cse.ts';
import { loopInvariantCodeMotion } from './licm.ts';
import { mem2reg } from './mem2reg/mem2reg.ts';
import { sccp } from './sccp.ts';
import { stripDebugInfo } from './strip-debuginfo.ts';
import { symbolDce } from './symbol-dce.ts';

/** The passes that work on any dialect, through its interfaces. */
export const TRANSFORMS: PassSet = {
  passes: [canonicalize, cse, sccp, controlFlowSink, mem2reg, loopInvariantCodeMotion, symbolDce, stripDebugInfo],
};
