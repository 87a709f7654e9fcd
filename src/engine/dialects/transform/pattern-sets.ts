// The sets of patterns that can stand in a `transform.apply_patterns`.
import { defineOp, type OpDefinition } from '../../ir/definition/op-definition.ts';
import { storedDefault, type Property } from '../../ir/definition/property.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { I32 } from '../../ir/types/builtin-types.ts';
import type { Catalog } from '../../passes/catalog.ts';
import type { Pattern } from '../../rewrite/pattern.ts';
import { defineEnum } from '../../syntax/declare/enums.ts';
import { booleanProperty, enumProperty, i64Property } from '../../syntax/declare/properties.ts';
import * as affine from '../affine/operations.ts';
import { dropUnusedOperands } from '../linalg/fusion/operands.ts';
import { decomposePad } from '../linalg/to-linalg.ts';
import * as memref from '../memref/operations.ts';
import { USE_STATIC_METADATA } from '../memref/patterns/views.ts';
import { METADATA_EXPANSIONS } from '../memref/transforms/expand-strided-metadata.ts';
import { ALIAS_FOLDS } from '../memref/transforms/fold-alias-ops.ts';
import type { Package } from '../package.ts';
import * as scf from '../scf/operations.ts';
import { LOOP_CANONICALIZATION } from '../scf/transforms/loop-canonicalization.ts';
import * as tensor from '../tensor/operations.ts';
import { dimFromOperands, emptyTensorPatterns, insertDirectly } from '../tensor/transforms/folds.ts';
import { multiReductionPatterns } from '../vector/lowering/multi-reduction.ts';
import { productPatterns } from '../vector/lowering/products.ts';
import { rearrangingPatterns } from '../vector/lowering/rearrange.ts';
import { LOADS_AND_STORES } from '../vector/lowering/transfer-accesses.ts';
import { transferLoopPatterns } from '../vector/lowering/transfer-loops.ts';
import { MAP_PATTERNS } from '../vector/lowering/transfer-maps.ts';
import { unrollingPatterns } from '../vector/lowering/unroll.ts';
import * as vector from '../vector/operations.ts';
import { SINKING } from '../vector/transforms/sink.ts';
import { THROUGH_PADS, THROUGH_SLICES } from '../vector/transforms/through-slices.ts';
import { EXTENSIONS_INTO_CONTRACTION, TO_CONTRACTION } from '../vector/transforms/to-contraction.ts';
import { definite } from './failure.ts';
import { PatternDescriptor } from './interfaces.ts';

const PREFIX = 'transform.apply_patterns.';
const STRATEGY = `'lowering_strategy' '=' $lowering_strategy`;

/** A set without options. */
function plainSet(
  name: string,
  summary: string,
  patterns: readonly Pattern[] | ((catalog: Catalog) => readonly Pattern[]),
): Model {
  const definition = defineOp({ name: PREFIX + name, summary, format: 'attr-dict' });
  return PatternDescriptor.attach(definition, (_, catalog) =>
    typeof patterns === 'function' ? patterns(catalog) : patterns,
  );
}

/** It only stands after its keyword, where it may also be a string. */
function strategyProperty<const Case extends string>(
  summary: string,
  cases: readonly Case[],
  fallback: NoInfer<Case>,
): Property<Case, 'stored-default'> {
  return storedDefault(enumProperty({ ...defineEnum(summary, cases), startsHere: () => true }, I32), fallback);
}

function rootedAt(patterns: readonly Pattern[], ...roots: OpDefinition[]): Pattern[] {
  return patterns.filter(({ root }) => roots.includes(root));
}

function unsupported(option: string): never {
  throw definite(`'${option}' is not supported yet`);
}

const MADE_BY_TILING: readonly OpDefinition[] = [
  affine.Apply,
  affine.For,
  affine.Min,
  affine.Max,
  memref.SubView,
  memref.View,
  scf.For,
  scf.Parallel,
  tensor.Cast,
  tensor.Empty,
  tensor.ExtractSlice,
  tensor.InsertSlice,
  tensor.Pad,
];

const FoldTensorEmpty = defineOp({
  name: `${PREFIX}tensor.fold_tensor_empty`,
  summary: 'Makes a slice, a reshape or a concatenation of empty tensors an empty tensor of its own.',
  properties: { fold_single_use_only: storedDefault(booleanProperty, false) },
  format: 'attr-dict',
});

const LowerContraction = defineOp({
  name: `${PREFIX}vector.lower_contraction`,
  summary: 'Turns each vector.contract into outer products, or into dot products.',
  properties: {
    lowering_strategy: strategyProperty(
      'a lowering of contractions',
      ['dot', 'llvmintr', 'outerproduct', 'parallelarith'],
      'outerproduct',
    ),
  },
  format: `(${STRATEGY}^)? attr-dict`,
});

const LowerMultiReduction = defineOp({
  name: `${PREFIX}vector.lower_multi_reduction`,
  summary: 'Turns each vector.multi_reduction into arithmetic on rows, or into a reduction of each row.',
  properties: {
    lowering_strategy: strategyProperty(
      'a lowering of reductions',
      ['innerparallel', 'innerreduction'],
      'innerparallel',
    ),
  },
  format: `(${STRATEGY}^)? attr-dict`,
});

const LowerTranspose = defineOp({
  name: `${PREFIX}vector.lower_transpose`,
  summary: 'Turns each vector.transpose into moves of single lanes, or into one shuffle.',
  properties: {
    lowering_strategy: strategyProperty(
      'a lowering of transpositions',
      ['eltwise', 'llvmintr', 'shuffle_1d', 'shuffle_16x16'],
      'eltwise',
    ),
    avx2_lowering_strategy: storedDefault(booleanProperty, false),
  },
  format: `oilist(${STRATEGY} | 'avx2_lowering_strategy' '=' $avx2_lowering_strategy) attr-dict`,
});

const LowerTransfer = defineOp({
  name: `${PREFIX}vector.lower_transfer`,
  summary: 'Turns each transfer of one row that stays within its buffer into a load or a store.',
  properties: { max_transfer_rank: storedDefault(i64Property, 1) },
  format: `('max_transfer_rank' '=' $max_transfer_rank^)? attr-dict`,
});

const TransferToScf = defineOp({
  name: `${PREFIX}vector.transfer_to_scf`,
  summary: 'Turns each transfer of several dimensions on a buffer into a loop over rows, or a transfer for each row.',
  properties: { max_transfer_rank: storedDefault(i64Property, 1), full_unroll: storedDefault(booleanProperty, false) },
  format: `oilist('max_transfer_rank' '=' $max_transfer_rank | 'full_unroll' '=' $full_unroll) attr-dict`,
});

const UNROLLING = unrollingPatterns(false);

const SETS: readonly Model[] = [
  plainSet(
    'linalg.tiling_canonicalization',
    'The canonicalizations of what tiling makes: loops, affine maps, slices, casts and linalg operations.',
    ({ canonicalization }) =>
      canonicalization.filter(({ root }) => root.dialect === 'linalg' || MADE_BY_TILING.includes(root)),
  ),
  plainSet(
    'linalg.erase_unnecessary_inputs',
    'Drops the operands of a linalg.generic that it does not use, or has twice.',
    [dropUnusedOperands],
  ),
  plainSet('linalg.decompose_pad', 'Turns each tensor.pad into a filled tensor with the source inserted.', [
    decomposePad,
  ]),
  plainSet(
    'linalg.pad_vectorization',
    'Has transfers go past the end of a tensor, in place of a tensor.pad.',
    THROUGH_PADS,
  ),
  plainSet(
    'scf.for_loop_canonicalization',
    'Decides each affine.min and affine.max that the bounds of its loops decide, and takes the sizes of carried tensors from their first values.',
    LOOP_CANONICALIZATION,
  ),

  PatternDescriptor.attach(FoldTensorEmpty, (op) => emptyTensorPatterns(op.fold_single_use_only)),
  plainSet(
    'tensor.fold_tensor_subset_ops',
    'Has transfers and insertions go straight to the whole tensor, without a slice in between.',
    [...THROUGH_SLICES, insertDirectly],
  ),
  plainSet(
    'tensor.fold_tensor_subset_ops_into_vector_transfers',
    'Has transfers go straight to the whole tensor, without a slice in between.',
    THROUGH_SLICES,
  ),

  plainSet(
    'memref.expand_strided_metadata',
    'Spells each view out as offsets, sizes and strides.',
    METADATA_EXPANSIONS,
  ),
  plainSet('memref.fold_memref_alias_ops', 'Has each access go straight to the buffer under a view.', [
    USE_STATIC_METADATA,
    ...ALIAS_FOLDS,
  ]),
  plainSet(
    'memref.resolve_ranked_shaped_type_result_dims',
    "Computes the sizes of a result from the operation's operands.",
    [dimFromOperands],
  ),

  plainSet('vector.reduction_to_contract', 'Finds the vector.contract in each sum of products.', [
    ...TO_CONTRACTION,
    ...SINKING,
  ]),
  plainSet(
    'vector.fold_arith_extension',
    'Leaves it to a contraction to widen its factors.',
    EXTENSIONS_INTO_CONTRACTION,
  ),
  plainSet(
    'vector.sink_ops',
    'Does arithmetic before a broadcast or a transposition, and after an extraction.',
    SINKING,
  ),
  plainSet(
    'vector.transfer_permutation_patterns',
    'Moves what the map of a transfer does into a broadcast and a transposition.',
    MAP_PATTERNS,
  ),
  PatternDescriptor.attach(LowerContraction, ({ lowering_strategy: strategy }) =>
    strategy === 'dot' || strategy === 'outerproduct'
      ? rootedAt(productPatterns(strategy), vector.Contract)
      : unsupported(strategy),
  ),
  plainSet(
    'vector.lower_outerproduct',
    'Turns each outer product into a multiplication for each row.',
    rootedAt(productPatterns('dot'), vector.OuterProduct),
  ),
  PatternDescriptor.attach(LowerMultiReduction, ({ lowering_strategy: strategy }) =>
    multiReductionPatterns(strategy === 'innerparallel' ? 'inner-parallel' : 'inner-reduction'),
  ),
  PatternDescriptor.attach(LowerTranspose, ({ lowering_strategy: strategy, avx2_lowering_strategy }) => {
    if (avx2_lowering_strategy) unsupported('avx2_lowering_strategy');
    if (strategy !== 'eltwise' && strategy !== 'shuffle_1d') unsupported(strategy);
    return rootedAt(rearrangingPatterns(strategy === 'eltwise' ? strategy : 'shuffle1d'), vector.Transpose);
  }),
  plainSet(
    'vector.lower_shape_cast',
    'Turns each shape cast into moves of rows and slices.',
    rootedAt(rearrangingPatterns('eltwise'), vector.ShapeCast),
  ),
  plainSet(
    'vector.lower_broadcast',
    'Turns each broadcast to several dimensions into insertions of rows.',
    rootedAt(UNROLLING, vector.Broadcast),
  ),
  plainSet('vector.lower_bitcast', 'Casts each row of a vector by itself.', rootedAt(UNROLLING, vector.Bitcast)),
  plainSet(
    'vector.lower_interleave',
    'Interleaves and deinterleaves each row of a vector by itself.',
    rootedAt(UNROLLING, vector.Interleave, vector.Deinterleave),
  ),
  plainSet(
    'vector.lower_masks',
    'Builds each mask of several dimensions from rows.',
    rootedAt(UNROLLING, vector.CreateMask, vector.ConstantMask).filter(({ name }) => name.endsWith('/unroll')),
  ),
  plainSet(
    'vector.lower_masked_transfers',
    'Changes nothing: vectorizing gives transfers their masks as operands from the start.',
    [],
  ),
  PatternDescriptor.attach(LowerTransfer, ({ max_transfer_rank }) =>
    max_transfer_rank === 1 ? LOADS_AND_STORES : unsupported(`max_transfer_rank = ${max_transfer_rank}`),
  ),
  PatternDescriptor.attach(TransferToScf, ({ max_transfer_rank: targetRank, full_unroll: isUnrolled }) =>
    transferLoopPatterns({ isUnrolled, targetRank, takesTensors: false }),
  ),
];

export const patternSetsPackage: Package = {
  dialects: [{ name: 'transform', operations: SETS.map(({ definition }) => definition), models: SETS }],
  help: {
    properties: {
      fold_single_use_only: 'Leaves an empty tensor that has other uses as it is.',
      avx2_lowering_strategy: "Asks for shuffles that suit x86's AVX2. It is not supported.",
      lowering_strategy: 'Which simpler operations to lower to.',
      max_transfer_rank: 'How many dimensions a transfer may keep.',
      full_unroll: 'Repeats a transfer for each row, in place of a loop and a buffer on the stack.',
    },
  },
};
