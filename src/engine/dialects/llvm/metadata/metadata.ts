import type { AttributeClass } from '../../../ir/attributes/attributes.ts';
import { DIExpression } from './debug-expression.ts';
import { DEBUG_NODES, DIGlobalVariableExpression } from './debug-info.ts';
import * as loops from './loops.ts';
import * as memory from './memory.ts';
import {
  CallGraphProfileEntry,
  DependentLibraries,
  ModuleFlag,
  ProfileSummary,
  ProfileSummaryDetail,
} from './module-flags.ts';

/** The LLVM dialect's attributes that stand for metadata. */
export const METADATA_ATTRIBUTES: readonly AttributeClass[] = [
  ...DEBUG_NODES,
  DIExpression,
  DIGlobalVariableExpression,
  ...Object.values(loops),
  ...Object.values(memory),
  CallGraphProfileEntry,
  DependentLibraries,
  ModuleFlag,
  ProfileSummary,
  ProfileSummaryDetail,
];
