import { optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { impliedDefault, omittable } from '../../../ir/definition/property.ts';
import { I1, I64 } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { attributeOfKind, denseArrayProperty, flag } from '../../../syntax/declare/properties.ts';
import { mixedListSyntax, staticListProperty, verifyMixedList, type StaticList } from '../../shared/mixed-values.ts';
import { scalableListSyntax } from '../sizes.ts';
import { OpHandle, OpHandleOrParam } from '../types.ts';
import { packedListSyntax } from './syntax.ts';

const staticList = impliedDefault(staticListProperty, []);
const SIGNATURE = `attr-dict ':' functional-type(operands, results)`;

function verifyList(noun: string, statics: StaticList, operands: readonly Value[]): Problem | undefined {
  return verifyMixedList(noun, statics.length, statics, operands);
}

function loopCountOf(sizes: StaticList): number {
  return sizes.filter((size) => size !== 0).length;
}

export const TileUsingFor = defineOp({
  name: 'transform.structured.tile_using_for',
  summary:
    'Replaces each operation with a nest of scf.for loops around a smaller one, which computes one tile. A size of 0 leaves its loop whole. Gives the smaller operation, and each new loop.',
  operands: { target: OpHandle, dynamic_sizes: variadic(OpHandleOrParam) },
  results: { tiled: OpHandle, loops: variadic(OpHandle) },
  properties: {
    static_sizes: staticList,
    interchange: impliedDefault(denseArrayProperty(I64), []),
    scalable_sizes: impliedDefault(denseArrayProperty(I1), []),
  },
  format: `$target 'tile_sizes' custom<Sizes>($dynamic_sizes, $static_sizes, $scalable_sizes)
    ('interchange' '=' $interchange^)? ${SIGNATURE}`,
  directives: { Sizes: scalableListSyntax('dynamic_sizes', 'static_sizes') },
  resultNames: () => ['tiled_linalg_op', 'loops'],
  verify({ static_sizes: sizes, dynamic_sizes, scalable_sizes: scalable, loops }) {
    if (sizes.length !== scalable.length)
      return `expected same number of sizes (${sizes.length}) and scalable sizes (${scalable.length})`;
    if (loopCountOf(sizes) === loops.length) return verifyList('size', sizes, dynamic_sizes);
    return {
      message: `expected number of loops to tile (${loopCountOf(sizes)}) to match number of \`loops\` results (${loops.length})`,
      notes: [{ message: 'the results are the tiled operation, and then a loop for each size that is not 0' }],
    };
  },
});

export const TileUsingForall = defineOp({
  name: 'transform.structured.tile_using_forall',
  summary:
    'Replaces each operation with an scf.forall whose iterations each compute one tile, given the size of the tiles or their number. Gives the smaller operation, and the loop.',
  operands: {
    target: OpHandle,
    num_threads: variadic(OpHandleOrParam),
    tile_sizes: variadic(OpHandleOrParam),
    packed_num_threads: optional(OpHandleOrParam),
    packed_tile_sizes: optional(OpHandleOrParam),
  },
  results: { tiled: OpHandle, forall: OpHandle },
  properties: {
    static_num_threads: staticList,
    static_tile_sizes: staticList,
    mapping: omittable(attributeOfKind('Device Mapping array attribute', 'array')),
  },
  format: `$target oilist('num_threads' custom<Threads>($packed_num_threads, $num_threads, $static_num_threads)
    | 'tile_sizes' custom<Sizes>($packed_tile_sizes, $tile_sizes, $static_tile_sizes))
    ('(' 'mapping' '=' $mapping^ ')')? ${SIGNATURE}`,
  directives: { Threads: packedListSyntax('num_threads'), Sizes: packedListSyntax('tile_sizes') },
  resultNames: () => ['tiled_op', 'forall_op'],
  verify(op) {
    for (const list of ['num_threads', 'tile_sizes'] as const) {
      if (op[`packed_${list}`] && op[`static_${list}`].length > 0)
        return `${list} and packed_${list} are mutually exclusive`;
      const problem = verifyList(list, op[`static_${list}`], op[list]);
      if (problem) return problem;
    }
    const hasNone = op.operation.operandCount + op.static_num_threads.length + op.static_tile_sizes.length === 1;
    return hasNone ? 'either (packed_)num_threads or (packed_)tile_sizes must be specified' : undefined;
  },
});

export const Fuse = defineOp({
  name: 'transform.structured.fuse',
  summary:
    'Tiles each operation, and computes in the same loops the tiles that it needs of its producers, and of theirs. Gives the smaller operation, and each new loop.',
  operands: { target: OpHandle, tile_sizes: variadic(OpHandleOrParam), tile_interchange: variadic(OpHandleOrParam) },
  results: { tiled: OpHandle, loops: variadic(OpHandle) },
  properties: {
    static_tile_sizes: staticList,
    static_tile_interchange: staticList,
    apply_cleanup: flag,
    use_forall: flag,
  },
  format: `$target oilist('tile_sizes' custom<Sizes>($tile_sizes, $static_tile_sizes)
    | 'interchange' custom<Order>($tile_interchange, $static_tile_interchange)) ${SIGNATURE}`,
  directives: {
    Sizes: mixedListSyntax('tile_sizes', 'static_tile_sizes'),
    Order: mixedListSyntax('tile_interchange', 'static_tile_interchange'),
  },
  resultNames: () => ['transformed', 'loops'],
  verify({
    static_tile_sizes: sizes,
    static_tile_interchange: order,
    tile_sizes,
    tile_interchange,
    use_forall,
    loops,
  }) {
    if (order.length > sizes.length) return `interchange length exceeds iteration space dimensions (${sizes.length})`;
    const known = order.filter((loop) => loop !== undefined);
    const outside = known.find((loop) => loop < 0 || loop >= sizes.length);
    if (outside !== undefined)
      return `expects interchange values to be in range [0, ${sizes.length}), found: ${outside}`;
    const repeated = known.find((loop, i) => known.indexOf(loop) < i);
    if (repeated !== undefined) return `found duplicate interchange value: ${repeated}`;
    const loopCount = use_forall ? 1 : loopCountOf(sizes);
    if (loopCount !== loops.length) return `expects ${loopCount} loop results`;
    return verifyList('size', sizes, tile_sizes) ?? verifyList('interchange', order, tile_interchange);
  },
});

export const FuseIntoContainingOp = defineOp({
  name: 'transform.structured.fuse_into_containing_op',
  summary:
    'Computes inside a loop the slices that it takes of each producer. A producer that cannot be tiled is copied in whole. Gives the new operations, and the loop.',
  operands: { producers: OpHandle, container: OpHandle },
  results: { fused: OpHandle, newContainer: OpHandle },
  format: `$producers 'into' $container ${SIGNATURE}`,
  resultNames: () => ['fused_op', 'new_containing_op'],
});
