// How `bufferization.clone` folds, and what --canonicalize does to it and to `bufferization.dealloc`.
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { allEffects, ownEffects } from '../../../ir/effects.ts';
import { constantIntegerOf, folder } from '../../../ir/folding.ts';
import { underlyingBuffer } from '../../../ir/interfaces/view-like.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { OrI } from '../../arith/operations.ts';
import * as memref from '../../memref/operations.ts';
import { foldCastOperands } from '../../memref/simplify.ts';
import { Clone, Dealloc } from '../operations.ts';
import { createDealloc, frees, isAllocation, truth } from './buffers.ts';

export type Deallocating = ViewOf<typeof Dealloc>;

/** A buffer that a dealloc may free, with its condition. */
export type Entry = readonly [buffer: Value, condition: Value];

export function entriesOf({ memrefs, conditions }: Deallocating): Entry[] {
  return memrefs.map((buffer, i) => [buffer, conditions[i]]);
}

export function operandsFrom(entries: readonly Entry[]): { memrefs: Value[]; conditions: Value[] } {
  return { memrefs: entries.map(([buffer]) => buffer), conditions: entries.map(([, condition]) => condition) };
}

/** Says whether that is a change. */
export function setEntries(op: Deallocating, entries: readonly Entry[], rewriter: Rewriter): boolean {
  const { operation, memrefs } = op;
  if (entries.length === memrefs.length && entries.every(([buffer], i) => buffer === memrefs[i])) return false;
  rewriter.modify(operation, () => update(Dealloc, operation, operandsFrom(entries)));
  return true;
}

function mergeRepeatedBuffers(op: Deallocating, rewriter: Rewriter): boolean {
  const merged = new Map<Value, Value>();
  for (const [buffer, rhs] of entriesOf(op)) {
    const lhs = merged.get(buffer) ?? rhs;
    merged.set(buffer, lhs === rhs ? rhs : rewriter.value(OrI, { lhs, rhs }));
  }
  return setEntries(op, [...merged], rewriter);
}

function mergeRepeatedRetained(
  { operation, memrefs, conditions, retained }: Deallocating,
  rewriter: Rewriter,
): boolean {
  const distinct = [...new Set(retained)];
  if (distinct.length === retained.length) return false;
  const results = createDealloc(rewriter, { memrefs, conditions, retained: distinct });
  rewriter.replace(
    operation,
    retained.map((buffer) => results[distinct.indexOf(buffer)]),
  );
  return true;
}

export function eraseEmptyDealloc({ operation, memrefs, retained }: Deallocating, rewriter: Rewriter): boolean {
  if (memrefs.length > 0) return false;
  const no = truth(rewriter, false);
  rewriter.replace(
    operation,
    retained.map(() => no),
  );
  return true;
}

function dropFalseConditions(op: Deallocating, rewriter: Rewriter): boolean {
  const possible = entriesOf(op).filter(([, condition]) => constantIntegerOf(condition) !== 0n);
  return setEntries(op, possible, rewriter);
}

/** An allocation is its own base buffer. */
function skipMetadata(op: Deallocating, rewriter: Rewriter): boolean {
  const direct = entriesOf(op).map(([buffer, condition]): Entry => {
    const source = memref.ExtractStridedMetadata.match(buffer.definingOp)?.source;
    return [source && isAllocation(source) ? source : buffer, condition];
  });
  return setEntries(op, direct, rewriter);
}

function eraseUnusedAllocations(op: Deallocating, rewriter: Rewriter): boolean {
  const isUnused = (buffer: Value): boolean =>
    buffer.hasOneUse && isAllocation(buffer) && ownEffects(buffer.definingOp!)!.length === 1;
  const unused = op.memrefs.filter(isUnused);
  const used = entriesOf(op).filter(([buffer]) => !isUnused(buffer));
  if (!setEntries(op, used, rewriter)) return false;
  for (const buffer of unused) rewriter.erase(buffer.definingOp!);
  return true;
}

/** Where one of the two is freed later in the block, and the other lives on, one buffer can serve as both. */
function reuseClonedBuffer({ operation, input, output }: ViewOf<typeof Clone>, rewriter: Rewriter): boolean {
  if (!memref.areCastCompatible(input.type, output.type) && input.type !== output.type) return false;
  const [ofClone, ofSource] = [output, underlyingBuffer(input)].map((buffer) =>
    buffer.users().filter((user) => frees(user, buffer)),
  );
  if (ofClone.length > 1 || ofSource.length > 1) return false;
  const inBlock = [...ofClone, ...ofSource].filter(({ block }) => block === operation.block);
  if (inBlock.length !== 1) return false;
  const [redundant] = inBlock;
  for (let op = operation.next; op !== redundant; op = op.next)
    if (!op || op.definition === Dealloc || allEffects(op)?.some(({ kind }) => kind === 'free')) return false;
  const source = input.type === output.type ? input : rewriter.value(memref.Cast, { source: input }, output.type);
  rewriter.replace(operation, [source]);
  rewriter.erase(redundant);
  return true;
}

export const CLONE_FOLDER = folder(Clone, ({ operation }) => (foldCastOperands(operation) ? 'in-place' : undefined));

export const DEALLOC_PATTERNS = [
  pattern(Dealloc, 'merge-repeated-buffers', mergeRepeatedBuffers),
  pattern(Dealloc, 'merge-repeated-retained', mergeRepeatedRetained),
  pattern(Dealloc, 'erase-empty', eraseEmptyDealloc),
  pattern(Dealloc, 'drop-false-conditions', dropFalseConditions),
  pattern(Dealloc, 'skip-metadata', skipMetadata),
  pattern(Dealloc, 'erase-unused-allocations', eraseUnusedAllocations),
];

export const CLONE_PATTERN = pattern(Clone, 'reuse-buffer', reuseClonedBuffer);
