// What an operation reads and writes: which buffer, and which elements of it where that can be told.
import { ownEffects } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import { Value } from '../../../ir/value.ts';
import { isBuffer } from '../../bufferization/deallocation/buffers.ts';
import { Cast, GetGlobal, ReinterpretCast, SubView } from '../../memref/operations.ts';
import { droppedDimsOf } from '../../memref/operations/views.ts';
import type { Mixed } from '../../shared/mixed-values.ts';
import { sliceOf, withDropped } from '../../shared/slices.ts';
import { Load, Store, VectorLoad, VectorStore, type Access as AffineAccess } from '../operations.ts';
import { ANY_MEMORY, OUTPUT, type BufferAliases, type Origin } from './buffer-aliases.ts';
import type { IterationSpace, Scope } from './iteration-space.ts';
import { fixed, plus, type Linear } from './linear.ts';

/** The indices from `first` to `first + spread`. */
export interface Subscript {
  readonly first: Linear;
  readonly spread: bigint;
}

export interface Access {
  readonly op: Operation;
  readonly isWrite: boolean;
  readonly scope: Scope;
  /** As the operation names it. Absent where it names none. */
  readonly memref: Value | undefined;
  /** What `subscripts` index: the buffer under any casts and subviews, or a global. */
  readonly base: Value | Origin;
  readonly origins: readonly Origin[];
  /** Each is absent where it may be any index, as are those past the end. */
  readonly subscripts: readonly (Subscript | undefined)[];
  /** Whether its layout may give one element several indices, so that `subscripts` are those of the address. */
  readonly isFolded?: boolean;
}

const AFFINE_ACCESSES = new Set<unknown>([Load, Store, VectorLoad, VectorStore]);
const LONGEST_CHAIN_OF_VIEWS = 32;

export function affineAccessOf(op: Operation): AffineAccess | undefined {
  return AFFINE_ACCESSES.has(op.definition) ? (op.definition as typeof Load).view(op) : undefined;
}

/** Of an affine access: the value that it loads or stores. */
export function transferredBy(op: Operation): Value {
  return op.soleResult ?? op.operand(0);
}

/** Leaving aside the operations inside it. To free a buffer is to write all of it. */
export function accessesBy(op: Operation, space: IterationSpace, aliases: BufferAliases): Access[] {
  const effects = ownEffects(op)?.filter(({ kind }) => kind !== 'allocate') ?? [{ kind: 'read' }, { kind: 'write' }];
  return effects.map(({ kind, on }) => {
    const common = { op, isWrite: kind !== 'read', scope: space.scopeOf(op.block!) };
    if (!on || !isBuffer(on)) {
      const base = !on && effects.length === 1 && kind === 'write' ? OUTPUT : ANY_MEMORY;
      return { ...common, memref: undefined, base, origins: [base], subscripts: [] };
    }
    const origins = aliases.originsOf(on);
    const { base, subscripts } = underViews(on, subscriptsOf(op, space), space);
    const isGlobal = base.definingOp?.definition === GetGlobal;
    const address = addressOf(base, subscripts, space);
    const place = address ? { subscripts: address, isFolded: true } : { subscripts };
    return { ...common, ...place, memref: on, base: isGlobal ? origins[0] : base, origins };
  });
}

function subscriptsOf(op: Operation, space: IterationSpace): Subscript[] | undefined {
  const access = affineAccessOf(op);
  if (!access) return undefined;
  const { type } = transferredBy(op);
  const lanes = type.kind === 'vector' && type !== access.memref.type.element ? type : undefined;
  const indices = space.resultsOf({ map: access.map, operands: access.indices });
  if (lanes && (lanes.scalable.includes(true) || lanes.shape.length > indices.length)) return undefined;
  return indices.map((first, i) => ({ first, spread: BigInt((lanes?.shape.at(i - indices.length) ?? 1) - 1) }));
}

function underViews(
  view: Value,
  indices: readonly Subscript[] | undefined,
  space: IterationSpace,
): { base: Value; subscripts: Access['subscripts'] } {
  const sumOf = (item: Mixed): Linear => (item instanceof Value ? space.sumOf(item) : fixed(item));
  let [base, subscripts]: [Value, Access['subscripts']] = [view, indices ?? []];
  for (let steps = 0; steps < LONGEST_CHAIN_OF_VIEWS; steps++) {
    const [cast, subview] = [Cast.match(base.definingOp), SubView.match(base.definingOp)];
    if (!cast && !subview) break;
    if (subview) {
      const { offsets, sizes, strides } = sliceOf(subview);
      const inner = withDropped(subscripts, droppedDimsOf(subview), undefined);
      subscripts = offsets.map((offset, i) => {
        const [size, stride] = [sizes[i], sumOf(strides[i])];
        const whole = size instanceof Value ? undefined : { first: fixed(0), spread: BigInt(size - 1) };
        const index = inner[i] ?? whole;
        if (!index || (index.spread !== 0n && (stride.terms.size > 0 || stride.offset < 0n))) return undefined;
        return { first: plus(sumOf(offset), space.product(index.first, stride)), spread: index.spread * stride.offset };
      });
    }
    base = (cast ?? subview)!.source;
  }
  return { base, subscripts };
}

/** Nothing where different indices name different elements, as they do unless the layout shows otherwise. */
function addressOf(buffer: Value, subscripts: Access['subscripts'], space: IterationSpace): Subscript[] | undefined {
  const type = buffer.type as MemRefType;
  const { layout } = type;
  if (!layout) return undefined;
  const strides = stridesOf(type)?.strides;
  const isChosenAtRunTime = buffer.definingOp?.definition === ReinterpretCast && strides?.includes(undefined);
  if (strides && !isChosenAtRunTime && !overlapsItself(type, strides)) return undefined;
  const indices = subscripts.flatMap((index) => (index?.spread === 0n ? index.first : []));
  if (indices.length < type.shape.length || strides?.includes(undefined)) return [];
  if (strides)
    return [{ first: indices.reduce((sum, index, i) => plus(sum, index, BigInt(strides[i]!)), fixed(0)), spread: 0n }];
  if (layout.kind !== 'affine-map' || layout.symbolCount > 0) return [];
  return layout.results.map((expr) => ({ first: space.evaluate(expr, indices, layout.dimCount), spread: 0n }));
}

/** Whether a step in one dimension may land among the elements of those with shorter steps. */
function overlapsItself({ shape }: MemRefType, strides: readonly (number | undefined)[]): boolean {
  const dimensions = strides.flatMap((stride, i) =>
    stride === undefined || shape[i] === 1 ? [] : { step: Math.abs(stride), size: shape[i] === DYNAMIC ? 2 : shape[i] },
  );
  let reach = 0;
  for (const { step, size } of dimensions.sort((a, b) => a.step - b.step)) {
    if (step <= reach) return true;
    reach += step * (size - 1);
  }
  return false;
}
