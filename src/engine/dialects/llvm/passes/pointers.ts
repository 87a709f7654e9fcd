// The LLVM dialect's answers to alias analysis.
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import { knownInteger } from '../../../ir/interfaces/branch.ts';
import { knownConstant } from '../../../ir/interfaces/evaluation.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { BorrowsPointer, DerivedPointer, ObjectAddress, PlainAccess } from '../../../ir/interfaces/pointers.ts';
import type { Access, MemoryObject } from '../../../ir/interfaces/pointers.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import type { Type } from '../../../ir/types/types.ts';
import { fitsSigned } from '../../../support/integers.ts';
import { targetLayoutAround } from '../../dlti/layout-around.ts';
import { LifetimeEnd, LifetimeStart } from '../intrinsics/memory.ts';
import * as llvm from '../operations.ts';
import { promisesOn } from '../semantics/promises.ts';
import { BULK_ACCESSES } from './conduct.ts';

function hasFixedSize(type: Type, layout: DataLayout): boolean {
  return layout.isSized(type) && !layout.isScalable(type);
}

function plainAccess(op: ViewOf<typeof llvm.Load> | ViewOf<typeof llvm.Store>, type: Type): Access | undefined {
  const layout = targetLayoutAround(op.operation);
  if (op.volatile_ || op.ordering !== 'not_atomic' || !hasFixedSize(type, layout)) return undefined;
  const alignment = op.alignment || layout.abiAlignment(type);
  return { address: op.address, type, size: Number(layout.storeSize(type)), alignment };
}

function distanceOf(op: ViewOf<typeof llvm.GetElementPtr>, addressSpace: number): number | undefined {
  const layout = targetLayoutAround(op.operation);
  if (!hasFixedSize(op.elem_type, layout)) return undefined;
  let type: Type | undefined;
  let distance = 0n;
  for (const index of llvm.indicesOf(op)) {
    const count = typeof index === 'number' ? BigInt(index) : knownInteger(index, knownConstant);
    if (count === undefined) return undefined;
    if (type?.kind === 'struct') {
      distance += layout.fieldOffsets(type)[Number(count)];
      type = type.fields[Number(count)];
    } else {
      type = type && 'element' in type ? type.element : op.elem_type;
      distance += count * layout.allocSize(type);
    }
  }
  // Then no sum of the few that an analysis follows wraps around.
  return fitsSigned(distance, Math.min(layout.pointer(addressSpace).width, 40) - 6) ? Number(distance) : undefined;
}

function globalObject(
  { operation, global_name }: ViewOf<typeof llvm.AddressOf>,
  symbols: SymbolTables,
): MemoryObject | undefined {
  const global = llvm.Global.match(symbols.lookup(operation, global_name));
  if (!global) return undefined;
  const layout = targetLayoutAround(operation);
  const isThere = global.linkage !== 'extern_weak' && hasFixedSize(global.global_type, layout);
  return {
    identity: global.operation,
    kind: global.constant ? 'constant' : 'global',
    size: isThere ? Number(layout.storeSize(global.global_type)) : 0,
    alignment: global.alignment || (isThere ? layout.abiAlignment(global.global_type) : 1),
  };
}

function localObject({ operation, count, elem_type, alignment }: ViewOf<typeof llvm.Alloca>): MemoryObject {
  const layout = targetLayoutAround(operation);
  const elements = hasFixedSize(elem_type, layout) ? (knownInteger(count, knownConstant) ?? 0n) : 0n;
  const size = elements > 0n ? Number(elements * layout.allocSize(elem_type)) : 0;
  return {
    identity: operation,
    kind: 'local',
    size,
    alignment: alignment || (size > 0 ? layout.abiAlignment(elem_type) : 1),
  };
}

function callBorrows(call: ViewOf<typeof llvm.Call>, operand: number, symbols: SymbolTables): boolean {
  const callee = call.callee === undefined ? undefined : symbols.lookup(call.operation, call.callee);
  if (!callee || operand >= call.calleeOperands.length) return false;
  return [call.operation, callee].some((op) => promisesOn(op, 'arg_attrs', operand).has('llvm.nocapture'));
}

export const POINTER_MODELS: readonly Model[] = [
  PlainAccess.attach(llvm.Load, (op) => plainAccess(op, op.result.type)),
  PlainAccess.attach(llvm.Store, (op) => {
    const access = plainAccess(op, op.value.type);
    return access && { ...access, stored: op.value };
  }),
  DerivedPointer.attach(llvm.GetElementPtr, (op) => {
    const { type } = op.result;
    return type.kind === 'pointer' ? { base: op.base, distance: distanceOf(op, type.addressSpace) } : undefined;
  }),
  ObjectAddress.attach(llvm.AddressOf, globalObject),
  ObjectAddress.attach(llvm.Alloca, localObject),
  ...[llvm.Load, LifetimeStart, LifetimeEnd, ...BULK_ACCESSES].map((definition: OpDefinition) =>
    BorrowsPointer.attach(definition, () => true),
  ),
  BorrowsPointer.attach(llvm.Store, (_, operand) => operand === 1),
  BorrowsPointer.attach(llvm.Call, callBorrows),
];
