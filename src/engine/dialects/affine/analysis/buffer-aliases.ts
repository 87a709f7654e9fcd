// Whether two buffers can share memory, through views, branches and the calls of a module.
import { calleeOf } from '../../../analysis/call-graph.ts';
import { ownEffects } from '../../../ir/effects.ts';
import { Call, Callable } from '../../../ir/interfaces/call.ts';
import { viewSourceOf } from '../../../ir/interfaces/view-like.ts';
import type { Operation } from '../../../ir/operation.ts';
import { referencesIn } from '../../../ir/symbol-references.ts';
import { SymbolTables } from '../../../ir/symbols.ts';
import { Value } from '../../../ir/value.ts';
import { ancestorIn } from '../../bufferization/one-shot/program-order.ts';
import { isAllocation, isBuffer } from '../../bufferization/deallocation/buffers.ts';
import { isFunctionArgument, sourcesOf } from '../../bufferization/deallocation/origins.ts';
import { Dim, GetGlobal } from '../../memref/operations.ts';

/** Where memory comes from. `output` is what printing writes to. */
export interface Origin {
  readonly kind: 'allocation' | 'global' | 'argument' | 'unknown' | 'output';
  /** The buffer or the global. What a callee allocates goes by the first result of the call that may be it. */
  readonly source?: Value | Operation;
}

export const ANY_MEMORY: Origin = { kind: 'unknown' };
export const OUTPUT: Origin = { kind: 'output' };

/** The kinds with which an origin can share memory, besides sharing it with itself. */
export const RIVALS: Readonly<Record<Origin['kind'], readonly Origin['kind'][]>> = {
  allocation: ['unknown'],
  global: ['argument', 'unknown'],
  argument: ['argument', 'global', 'unknown'],
  unknown: ['allocation', 'global', 'argument', 'unknown', 'output'],
  output: ['unknown'],
};

const DEEPEST_CALL = 16;

/** Callers outside the module are trusted to pass buffers that do not overlap. Those inside it are looked at. */
export class BufferAliases {
  private readonly symbols = new SymbolTables();
  private readonly origins = new Map<Value | Operation, Origin>();
  private readonly traced = new Map<Value, readonly Origin[]>();
  private readonly escaping = new Map<Origin, boolean>();
  private readonly answers = new Map<Origin, Map<Origin, boolean>>();
  private mentions: Map<Operation, Operation[]> | undefined;

  originsOf(buffer: Value, callDepth: number = 0): readonly Origin[] {
    const known = this.traced.get(buffer);
    if (known) return known;
    // For a call that leads back here.
    this.traced.set(buffer, [ANY_MEMORY]);
    const [reached, found] = [new Set([buffer]), new Set<Origin>()];
    for (const value of reached) {
      const earlier = value === buffer ? undefined : this.traced.get(value);
      for (const source of earlier ?? sourcesOf(value) ?? this.returnedAs(value, callDepth) ?? [this.rootOf(value)]) {
        if (source instanceof Value) reached.add(source);
        else found.add(source);
      }
    }
    this.traced.set(buffer, [...found]);
    return [...found];
  }

  mayShare(first: Origin, second: Origin): boolean {
    // Two arguments overlap where the operands of a call do, which may be arguments again.
    const pairs = [[first, second]];
    const tried = new Map<Origin, Set<Origin>>();
    for (const [a, b] of pairs) {
      if (tried.get(a)?.has(b)) continue;
      tried.set(a, (tried.get(a) ?? new Set<Origin>()).add(b));
      const answer = this.answers.get(a)?.get(b) ?? this.compare(a, b);
      if (answer === true) return this.remember(first, second, true);
      if (answer) for (const pair of answer) pairs.push(pair);
    }
    for (const [a, b] of pairs) this.remember(a, b, false);
    return false;
  }

  private remember(a: Origin, b: Origin, answer: boolean): boolean {
    this.answers.set(a, (this.answers.get(a) ?? new Map<Origin, boolean>()).set(b, answer));
    return answer;
  }

  /** Or the pairs in the callers on which it depends. */
  private compare(a: Origin, b: Origin): boolean | Origin[][] {
    if (a === b || !RIVALS[a.kind].includes(b.kind)) return a === b;
    if (a.kind === 'allocation') return this.mayBeKnownTo(a, b);
    if (b.kind === 'allocation') return this.mayBeKnownTo(b, a);
    if (a.kind === 'unknown' || b.kind === 'unknown') return true;
    const func = ((a.kind === 'argument' ? a : b).source as Value).argumentOf!.parentOp!;
    const calls = this.mentionsOf(func);
    // A function whose address is taken may be called with anything.
    if (calls.some((call) => calleeOf(call, this.symbols) !== func)) return true;
    return calls.flatMap((call) => {
      const [left, right] = [a, b].map((origin) =>
        origin.kind === 'argument' ? this.originsOf(passedBy(call, origin)) : [origin],
      );
      return left.flatMap((one) => right.map((other) => [one, other]));
    });
  }

  private mayBeKnownTo(allocation: Origin, { source: unknown }: Origin): boolean {
    const buffer = allocation.source as Value;
    if (unknown instanceof Value && isMadeOnceBefore(unknown, buffer.definingOp!)) return false;
    if (!this.escaping.has(allocation)) this.escaping.set(allocation, !isAllocation(buffer) || escapes(buffer));
    return this.escaping.get(allocation)!;
  }

  private originFor(kind: Origin['kind'], source: Value | Operation): Origin {
    if (!this.origins.has(source)) this.origins.set(source, { kind, source });
    return this.origins.get(source)!;
  }

  private rootOf(buffer: Value): Origin {
    const reference = GetGlobal.match(buffer.definingOp);
    const global = reference && this.symbols.lookup(reference.operation, reference.name);
    if (global) return this.originFor('global', global);
    if (isFunctionArgument(buffer)) return this.originFor('argument', buffer);
    return this.originFor(isAllocation(buffer) ? 'allocation' : 'unknown', buffer);
  }

  /** For the result of a call, what the callee returns, in the caller's terms. */
  private returnedAs({ definingOp: call, index }: Value, callDepth: number): (Value | Origin)[] | undefined {
    const callee = call && callDepth < DEEPEST_CALL ? calleeOf(call, this.symbols) : undefined;
    if (!call || !callee) return undefined;
    const exits = Callable.of(callee)!
      .blocks()
      .flatMap(({ last }) => (last!.has('returnLike') ? last! : []));
    const originsAt = (position: number): Origin[] =>
      exits
        .map((exit) => exit.operand(position))
        .filter(isBuffer)
        .flatMap((buffer) => this.originsOf(buffer, callDepth + 1));
    return originsAt(index).map((origin) => {
      if (origin.kind === 'argument') return passedBy(call, origin);
      if (origin.kind !== 'allocation') return origin.kind === 'global' ? origin : ANY_MEMORY;
      return this.originFor(
        'allocation',
        call.results.find((result) => originsAt(result.index).includes(origin))!,
      );
    });
  }

  private mentionsOf(func: Operation): readonly Operation[] {
    if (!this.mentions) {
      const mentions = (this.mentions = new Map<Operation, Operation[]>());
      (func.enclosing(({ parentOp }) => !parentOp) ?? func).walk((op) => {
        const attributes = [...op.attributes].map(([, attribute]) => attribute);
        for (const { path } of referencesIn(attributes, new Set())) {
          const symbol = this.symbols.lookup(op, path);
          if (symbol && !mentions.get(symbol)?.push(op)) mentions.set(symbol, [op]);
        }
      });
    }
    return this.mentions.get(func)?.filter(({ isErased }) => !isErased) ?? [];
  }
}

function passedBy(call: Operation, argument: Origin): Value {
  return Call.of(call)!.arguments[(argument.source as Value).index];
}

function isMadeOnceBefore({ definingOp, block }: Value, later: Operation): boolean {
  if (!definingOp || !block!.isEntry || !block!.parentOp!.has('function')) return false;
  const peer = ancestorIn(block!.region!, later);
  return !peer || peer.block !== block || block!.isBefore(definingOp, peer);
}

/** Whether anything but its own views may come to lead to it while its function runs. */
function escapes(allocation: Value): boolean {
  const views = new Set([allocation]);
  for (const view of views) {
    for (const user of view.users()) {
      const made = user.results.filter((result) => isBuffer(result) && viewSourceOf(result) === view);
      for (const result of made) views.add(result);
      const isReturn = user.has('returnLike') && user.parentOp!.has('function');
      const isAccess = ownEffects(user)?.some(({ on }) => on === view) && !user.results.some(isBuffer);
      if (made.length === 0 && !isReturn && !isAccess && user.definition !== Dim) return true;
    }
  }
  return false;
}
