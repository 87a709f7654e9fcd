// What LLVM's own passes know of the effects of calls and intrinsics.
import { propertyOf } from '../../../interpreter/toolkit/lanewise.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import {
  DebugRecord,
  PromisedConduct,
  UNKNOWN_CONDUCT,
  type Conduct,
  type Reach,
} from '../../../ir/interfaces/conduct.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { DEBUG_INTRINSICS } from '../intrinsics/debug.ts';
import { ConstrainedConversions, ConstrainedFpExt } from '../intrinsics/floats.ts';
import { Assume } from '../intrinsics/hints.ts';
import {
  LifetimeEnd,
  LifetimeStart,
  Memcpy,
  MemcpyInline,
  Memmove,
  Memset,
  MemsetInline,
  NoAliasScopeDecl,
  Prefetch,
} from '../intrinsics/memory.ts';
import * as llvm from '../operations.ts';

type MemoryEffects = ViewOf<typeof llvm.Func>['memory_effects'];

const MARKS_OBJECT: Conduct = { reads: 'nothing', writes: 'operands', returns: true };
/** It touches no memory, but has to stay where it is. */
const ONLY_HINTS: Conduct = { reads: 'nothing', writes: 'nothing', returns: false };

export const BULK_ACCESSES: readonly OpDefinition[] = [Memcpy, Memmove, MemcpyInline, Memset, MemsetInline];

function reachOf(effects: MemoryEffects, access: 'read' | 'write'): Reach {
  if (!effects) return 'anything';
  const { argMem, ...elsewhere } = effects;
  if (Object.values(elsewhere).some((allowed) => allowed.includes(access))) return 'anything';
  return argMem.includes(access) ? 'operands' : 'nothing';
}

/** What the call promises holds, and so does what its callee does. */
function conductOfCall(call: ViewOf<typeof llvm.Call>, symbols: SymbolTables): Conduct | undefined {
  const callee = call.callee === undefined ? undefined : llvm.Func.match(symbols.lookup(call.operation, call.callee));
  const promises = callee ? [call, callee] : [call];
  const isBound = call.op_bundle_tags?.length || call.TailCallKind === 'musttail';
  if (isBound || promises.some(({ convergent }) => convergent)) return undefined;
  const least = (access: 'read' | 'write'): Reach => {
    const reaches = promises.map(({ memory_effects }) => reachOf(memory_effects, access));
    return reaches.includes('nothing') ? 'nothing' : reaches.includes('operands') ? 'operands' : 'anything';
  };
  // The copy of a `byval` argument is made by the call, whatever the callee does.
  const copies = promises.some(({ arg_attrs }) => arg_attrs?.some(({ entries }) => entries.has('llvm.byval')));
  return {
    reads: copies ? 'anything' : least('read'),
    writes: least('write'),
    returns: promises.some(({ will_return }) => will_return) && promises.some(({ no_unwind }) => no_unwind),
  };
}

export const CONDUCT_MODELS: readonly Model[] = [
  ...DEBUG_INTRINSICS.map((definition) => DebugRecord.attach(definition, () => true)),
  PromisedConduct.attach(llvm.Call, conductOfCall),
  ...[LifetimeStart, LifetimeEnd].map((definition: OpDefinition) =>
    PromisedConduct.attach(definition, () => MARKS_OBJECT),
  ),
  ...[Assume, Prefetch, NoAliasScopeDecl].map((definition: OpDefinition) =>
    PromisedConduct.attach(definition, () => ONLY_HINTS),
  ),
  ...BULK_ACCESSES.map((definition) =>
    PromisedConduct.attach(definition, ({ operation }) =>
      propertyOf(operation, 'isVolatile') ? UNKNOWN_CONDUCT : undefined,
    ),
  ),
  // MLIR calls these pure, though one can write through its operands and the others can raise exceptions.
  ...[llvm.InlineAsm, ConstrainedFpExt, ...Object.values(ConstrainedConversions)].map((definition: OpDefinition) =>
    PromisedConduct.attach(definition, () => UNKNOWN_CONDUCT),
  ),
];
