// Lowers what is left of the dialect once there are no tensors: clones and deallocs.
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX, memRefType } from '../../../ir/types/builtin-types.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyConversion, type Legality } from '../../../rewrite/conversion/conversion-driver.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../../arith/constant.ts';
import { AddI, MulI } from '../../arith/operations.ts';
import * as memref from '../../memref/operations.ts';
import { createLoopNest } from '../../scf/loop-nest.ts';
import { asValue, type Mixed } from '../../shared/mixed-values.ts';
import { storedSlice } from '../../shared/slices.ts';
import { Clone, Dealloc } from '../operations.ts';
import { deallocLowering, prepareDeallocs, TARGET_DIALECTS } from './lower-dealloc.ts';

function allocateFlat(length: Value, { element, memorySpace }: MemRefType, builder: Builder): Value {
  const type = memRefType(builder.context, [DYNAMIC], element, undefined, memorySpace);
  return builder.value(memref.Alloc, { dynamicSizes: [length] }, type);
}

function allocateUnranked(source: Value, type: MemRefType, builder: Builder): Value {
  const [zero, one] = [0, 1].map((value) => createConstant(builder, INDEX, value));
  const rank = builder.value(memref.Rank, { memref: source });
  const shape = builder.value(memref.Alloca, { dynamicSizes: [rank] }, memRefType(builder.context, [DYNAMIC], INDEX));
  const bounds = { lowerBounds: [zero], upperBounds: [rank], steps: [one] };
  const [length] = createLoopNest(builder, bounds, [one], ([index], [lhs]) => {
    const size = builder.value(memref.Dim, { source, index });
    builder.create(memref.Store, { value: size, memref: shape, indices: [index] });
    return [builder.value(MulI, { lhs, rhs: size })];
  });
  return builder.value(memref.Reshape, { source: allocateFlat(length, type, builder), shape }, type);
}

/** With the gaps that the layout prescribes. A stride that it leaves open steps over all that is placed so far. */
function allocateStrided(sizes: readonly Mixed[], type: MemRefType, builder: Builder): Value | undefined {
  const layout = stridesOf(type);
  const offset = layout?.offset ?? 0;
  if (!layout || offset < 0 || layout.strides.some((stride) => (stride ?? 1) < 1)) return undefined;
  const strides: (Mixed | undefined)[] = [...layout.strides];
  let extent = asValue(builder, 1);
  const order = [...sizes.keys()]
    .reverse()
    .sort((a, b) => Number(strides[a] === undefined) - Number(strides[b] === undefined));
  for (const i of order) {
    const [lhs, rhs] = [sizes[i], (strides[i] ??= extent)].map((factor) => asValue(builder, factor));
    extent = builder.foldedValue(AddI, { lhs: extent, rhs: builder.foldedValue(MulI, { lhs, rhs }) });
  }
  const source = allocateFlat(builder.foldedValue(AddI, { lhs: extent, rhs: asValue(builder, offset) }), type, builder);
  const slice = { offsets: [offset], sizes, strides: strides as Mixed[] };
  return builder.value(memref.ReinterpretCast, { source, ...storedSlice(slice) }, type);
}

function allocateRanked(source: Value, type: MemRefType, builder: Builder): Value | undefined {
  const sizes = type.shape.map((size, i) =>
    size === DYNAMIC ? builder.foldedValue(memref.Dim, { source, index: createConstant(builder, INDEX, i) }) : size,
  );
  const dense = memRefType(builder.context, type.shape, type.element, undefined, type.memorySpace);
  const promised = stridesOf(type)?.strides;
  // A cast may also assert a stride, which a new buffer need not have.
  const isDense =
    memref.areCastCompatible(dense, type) &&
    stridesOf(dense)!.strides.every((stride, i) => stride !== undefined || promised?.[i] === undefined);
  if (!isDense) return allocateStrided(sizes, type, builder);
  const buffer = builder.value(memref.Alloc, { dynamicSizes: sizes.filter((size) => typeof size !== 'number') }, dense);
  return dense === type ? buffer : builder.value(memref.Cast, { source: buffer }, type);
}

function lowerClone({ operation, input, output: { type } }: ViewOf<typeof Clone>, rewriter: Rewriter): boolean {
  const target = (type.isRanked ? allocateRanked : allocateUnranked)(input, type, rewriter);
  if (!target) return false;
  rewriter.create(memref.Copy, { source: input, target });
  rewriter.replace(operation, [target]);
  return true;
}

const CLONE_LOWERING = pattern(Clone, 'lower', lowerClone);

export const convertBufferizationToMemref = definePass({
  name: 'convert-bufferization-to-memref',
  className: 'ConvertBufferizationToMemRefPass',
  summary: 'Turns each bufferization.clone into an allocation and a copy, and lowers bufferization.dealloc.',
  patterns: [CLONE_LOWERING, deallocLowering(new Map())],
  lowering: {
    dialect: 'bufferization',
    produces: ['memref', 'scf', 'arith', 'func'],
    isNeededFor: ({ definition }) => definition === Clone || definition === Dealloc,
  },
  run(root, _options, context) {
    const helpers = prepareDeallocs(root, context.diagnostics);
    if (!helpers) return false;
    const legality = ({ definition: { dialect } }: Operation): Legality =>
      dialect === 'bufferization' ? 'illegal' : TARGET_DIALECTS.has(dialect) ? 'legal' : 'unknown';
    return applyConversion(
      root,
      { patterns: [CLONE_LOWERING, deallocLowering(helpers)], types: undefined, legality },
      context,
    );
  },
});
