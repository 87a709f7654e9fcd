// An inlined callee has no frame of its own: its stack memory becomes the caller's.
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { PTR } from '../../../ir/types/llvm-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { Block } from '../../../ir/block.ts';
import { LifetimeEnd, LifetimeStart, Memcpy, StackRestore, StackSave } from '../intrinsics/memory.ts';
import * as llvm from '../operations.ts';
import { integerConstant } from '../promotion/reinterpret.ts';

/** Where an alloca is made only once, however often the call runs. */
function frameEntryOf(call: Operation): Block {
  let op = call;
  while (!op.parentOp!.has('isolatedFromAbove') && !OWN_FRAME.test(op.parentOp!.name)) op = op.parentOp!;
  return op.block!.region!.first!;
}

/** Their bodies may run side by side, or give their stack memory back. */
const OWN_FRAME = /\.(parallel|forall|alloca_scope)$/;

/** The copy that a `byval` argument stands for. The rewriter stands before the call. */
export function copyOf(
  source: Value,
  type: Type,
  leastAlignment: number,
  layout: DataLayout,
  rewriter: Rewriter,
): Value {
  const alignment = Math.max(leastAlignment, layout.abiAlignment(type));
  const destination = rewriter.aside(() => {
    const count = integerConstant(rewriter.atStart(frameEntryOf(rewriter.anchor!)), I64, 1);
    return rewriter.value(llvm.Alloca, { count, elem_type: type, alignment }, source.type);
  });
  const length = integerConstant(rewriter, I64, layout.storeSize(type));
  rewriter.create(Memcpy, { destination, source, length, isVolatile: false });
  return destination;
}

/** Allocas of a fixed size go to the caller's entry, and the others are freed where the callee returned. */
export function moveFrame(body: Region, call: Operation, rewriter: Rewriter): void {
  const allocas = body.blocks().flatMap((block) => block.operations().flatMap((op) => llvm.Alloca.match(op) ?? []));
  const fixed = allocas.filter(
    ({ operation, count, inalloca }) => operation.block!.isEntry && !inalloca && constantIntegerOf(count) !== undefined,
  );
  const unmarked = fixed.filter(({ count, result }) => constantIntegerOf(count) !== 0n && !hasLifetime(result));
  const top =
    fixed.length < allocas.length ? rewriter.startAt(call).atStart(body.first!).value(StackSave, {}, PTR) : undefined;
  for (const { operation, result } of unmarked) rewriter.startAt(operation).create(LifetimeStart, { pointer: result });

  rewriter.atStart(frameEntryOf(call));
  for (const { operation, count } of fixed) {
    operation.setOperand(0, rewriter.clone(count.definingOp!).results[0]);
    rewriter.insert(operation);
  }
  for (const { last } of body.blocks()) {
    if (!last!.has('returnLike')) continue;
    rewriter.startAt(last!);
    if (top) rewriter.create(StackRestore, { pointer: top });
    for (const { result } of unmarked) rewriter.create(LifetimeEnd, { pointer: result });
  }
}

function hasLifetime(pointer: Value): boolean {
  return pointer.users().some(({ definition }) => definition === LifetimeStart || definition === LifetimeEnd);
}
