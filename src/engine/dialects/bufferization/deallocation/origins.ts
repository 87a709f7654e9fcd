// Where the memory of a buffer can have come from, within one function.
import { allSuccessorOperands, isKnownBranch } from '../../../ir/branches.ts';
import { RegionBranch } from '../../../ir/interfaces/region-branch.ts';
import { underlyingBuffer, viewSourceOf } from '../../../ir/interfaces/view-like.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { Select } from '../../arith/operations.ts';
import { isAllocation } from './buffers.ts';

/** What all of a buffer's roots are. The more that may be among them, the less is known. */
export type Provenance = 'allocations' | 'allocations or arguments' | 'anything';

export interface Origins {
  /** The values at which tracing back ends. */
  readonly roots: ReadonlySet<Value>;
  readonly provenance: Provenance;
}

export function isFunctionArgument({ argumentOf }: Value): boolean {
  return argumentOf !== undefined && argumentOf.isEntry && argumentOf.parentOp!.has('function');
}

/** What flows into an argument or a result of `owner`. Nothing where it does not say. */
function regionSourcesOf(value: Value, owner: Operation): Value[] | undefined {
  const exits = owner.regions.flatMap((region) => region.blocks()).flatMap(({ last }) => last ?? []);
  const sources = [owner, ...exits.filter(({ successors }) => successors.length === 0)]
    .flatMap((from) => RegionBranch.of(owner, from, () => undefined) ?? [])
    .flatMap(({ operands, inputs }) => operands[inputs.indexOf(value)] ?? []);
  return sources.length > 0 ? sources : undefined;
}

/** The buffers that `buffer` may be, or be a view of. Nothing where it may be another. */
export function sourcesOf(buffer: Value): readonly Value[] | undefined {
  const { definingOp: op, argumentOf: block } = buffer;
  if (block?.isEntry) return regionSourcesOf(buffer, block.parentOp!);
  if (block) {
    const edges = block.uses();
    if (!edges.every(({ owner }) => isKnownBranch(owner))) return undefined;
    return edges.map(({ owner, index }) => allSuccessorOperands(owner)[index][buffer.index]);
  }
  const [source, select] = [viewSourceOf(buffer), Select.match(op)];
  if (select) return [select.trueValue, select.falseValue];
  return source ? [source] : regionSourcesOf(buffer, op!);
}

/** A fresh allocation differs from all that was there before it. Two arguments may be one buffer. */
export function areApart(a: Provenance, b: Provenance): boolean {
  return a !== 'anything' && b !== 'anything' && (a === 'allocations' || b === 'allocations');
}

/** A block's argument was there before anything that the block allocates, though a loop may hand it one of those later. */
function isAllocatedAfter(buffer: Value, { argumentOf }: Value): boolean {
  if (!argumentOf || !isAllocation(buffer)) return false;
  return buffer.block === argumentOf || !!buffer.definingOp!.enclosing(({ block }) => block === argumentOf);
}

/** Upstream's `BufferOriginAnalysis`. Rewrites that keep a program's meaning keep its answers right. */
export class BufferOrigins {
  private readonly known = new Map<Value, Origins>();

  of(view: Value): Origins {
    const buffer = underlyingBuffer(view);
    let origins = this.known.get(buffer);
    if (!origins) this.known.set(buffer, (origins = trace(buffer)));
    return origins;
  }

  mayAlias(first: Value, second: Value): boolean {
    const [a, b] = [first, second].map(underlyingBuffer);
    return !isAllocatedAfter(a, b) && !isAllocatedAfter(b, a) && this.isSameAllocation(a, b) !== false;
  }

  /** Nothing where only a run can tell. */
  isSameAllocation(first: Value, second: Value): boolean | undefined {
    if (underlyingBuffer(first) === underlyingBuffer(second)) return true;
    const [a, b] = [this.of(first), this.of(second)];
    if (![...a.roots].some((root) => b.roots.has(root)))
      return areApart(a.provenance, b.provenance) ? false : undefined;
    return a.roots.size === 1 && b.roots.size === 1 ? true : undefined;
  }
}

function trace(buffer: Value): Origins {
  const [reached, roots] = [new Set([buffer]), new Set<Value>()];
  for (const value of reached) {
    const sources = sourcesOf(value);
    if (!sources) roots.add(value);
    for (const source of sources ?? []) reached.add(source);
  }
  const others = [...roots].filter((root) => !isAllocation(root));
  if (others.length === 0) return { roots, provenance: 'allocations' };
  return { roots, provenance: others.every(isFunctionArgument) ? 'allocations or arguments' : 'anything' };
}
