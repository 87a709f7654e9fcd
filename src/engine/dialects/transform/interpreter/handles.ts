// What each handle of a running script holds, and which handles may no longer be used.
import { Operation } from '../../../ir/operation.ts';
import { Value } from '../../../ir/value.ts';
import type { ScriptWatcher } from '../../../passes/script-watcher.ts';
import type { Payload } from '../types.ts';

/** Why a handle is stale. */
export interface Invalidation {
  readonly consumer: Operation;
  readonly operandIndex: number;
  /** What the consumed handle held, and what the stale one held in it. Absent where the consumed one was empty. */
  readonly ancestor?: Operation | Value;
  readonly nested?: Operation | Value;
}

/** An operation of a handle that has been replaced by nothing like it. */
export interface Loss {
  readonly handle: Value;
  readonly op: Operation;
}

export class Handles {
  private readonly lists = new Map<Value, readonly Payload[]>();
  private readonly holders = new Map<Payload, Set<Value>>();
  private readonly invalidations = new Map<Value, Invalidation>();
  private readonly didBind: ScriptWatcher['didBind'];

  constructor(didBind: ScriptWatcher['didBind']) {
    this.didBind = didBind;
  }

  /** Without what has been erased since. */
  get(handle: Value): readonly Payload[] {
    return (this.lists.get(handle) ?? []).filter((entry) => !isErased(entry));
  }

  set(handle: Value, payload: readonly Payload[]): void {
    this.forget(handle);
    this.lists.set(handle, payload);
    const held = payload.filter(isInProgram);
    for (const entry of held) this.holders.set(entry, (this.holders.get(entry) ?? new Set<Value>()).add(handle));
    this.didBind?.(handle, held);
  }

  forget(handle: Value): void {
    for (const entry of this.lists.get(handle) ?? []) this.holders.get(entry)?.delete(handle);
    this.lists.delete(handle);
    this.invalidations.delete(handle);
  }

  invalidationOf(handle: Value): Invalidation | undefined {
    return this.invalidations.get(handle);
  }

  /** Makes stale the operand, and every handle to its payload or to anything inside that. They still hold it. */
  consume(consumer: Operation, operandIndex: number, withAliases: boolean): void {
    const handle = consumer.operand(operandIndex);
    for (const ancestor of withAliases ? this.get(handle).filter(isInProgram) : []) {
      for (const nested of affectedBy(ancestor)) {
        for (const holder of this.holders.get(nested) ?? [])
          this.invalidate(holder, { consumer, operandIndex, ancestor, nested });
      }
    }
    this.invalidate(handle, { consumer, operandIndex });
  }

  /** Points handles at what has taken the place of their payload. `replacements` has each value's successor. */
  follow(replacements: ReadonlyMap<Value, Value>): Loss[] {
    const successors = new Map<Payload, Payload>();
    const losses: Loss[] = [];
    for (const value of replacements.keys()) {
      const op = value.definingOp;
      if (this.holders.get(value)?.size && isErased(value)) successors.set(value, latest(value, replacements));
      if (!op?.isErased || !this.holders.get(op)?.size) continue;
      const successor = successorOf(op, replacements);
      if (successor) successors.set(op, successor);
      else for (const handle of this.holders.get(op)!) if (!this.invalidations.has(handle)) losses.push({ handle, op });
    }
    const affected = new Set([...successors.keys()].flatMap((entry) => [...this.holders.get(entry)!]));
    for (const handle of affected) {
      if (this.invalidations.has(handle)) continue;
      this.set(
        handle,
        this.lists.get(handle)!.map((entry) => successors.get(entry) ?? entry),
      );
    }
    return losses;
  }

  private invalidate(handle: Value, invalidation: Invalidation): void {
    if (!this.invalidations.has(handle)) this.invalidations.set(handle, invalidation);
  }
}

export function isInProgram(entry: Payload): entry is Operation | Value {
  return entry instanceof Operation || entry instanceof Value;
}

function isErased(entry: Payload): boolean {
  if (entry instanceof Operation) return entry.isErased;
  return entry instanceof Value && ((entry.definingOp ?? entry.argumentOf?.parentOp)?.isErased ?? true);
}

/** All that may be gone once `consumed` has been rewritten. */
function affectedBy(consumed: Operation | Value): (Operation | Value)[] {
  const affected: (Operation | Value)[] = [consumed];
  const add = (op: Operation): void => {
    affected.push(op, ...op.results);
    for (const region of op.regions) for (const block of region.blocks()) affected.push(...block.arguments);
  };
  const whole = consumed instanceof Operation ? consumed : consumed.definingOp;
  for (const op of whole ? [whole] : (consumed as Value).argumentOf!.operations()) op.walk(add);
  return affected;
}

function latest(value: Value, replacements: ReadonlyMap<Value, Value>): Value {
  // A value may be replaced and later put back, so the chain can be a cycle.
  const seen = new Set<Value>();
  while (isErased(value) && replacements.has(value) && !seen.has(value)) {
    seen.add(value);
    value = replacements.get(value)!;
  }
  return value;
}

/** The operation of the same name, or the constant, that now gives `op`'s results, also by way of casts. */
function successorOf(op: Operation, replacements: ReadonlyMap<Value, Value>): Operation | undefined {
  let values = op.results.filter((result) => replacements.has(result)).map((result) => latest(result, replacements));
  while (values.length > 0) {
    const definers = new Set(values.map(({ definingOp }) => definingOp));
    const found = [...definers].find((definer) => definer?.name === op.name);
    if (found) return found;
    const [sole] = definers;
    if (definers.size > 1 || !sole) return undefined;
    if (sole.has('constant')) return sole;
    values = /[._](cast|expand_shape|collapse_shape|reshape)$/.test(sole.name) ? sole.operands.slice(0, 1) : [];
  }
  return undefined;
}
