// pack and unpack, which store a tensor tile by tile and undo that.
import { AnyType, Index, optional, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { impliedDefault } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import { denseArrayProperty } from '../../../syntax/declare/properties.ts';
import { mixedListSyntax, shapeOf, staticListProperty, verifyMixedList } from '../../shared/mixed-values.ts';
import { sizeText } from '../../shared/sizes.ts';
import { findPartialTile, packedShape, type Tiling } from './tiling.ts';

const RankedTensor = typeOfKind('ranked tensor of any type values', 'tensor', (type) => type.isRanked);

const RELAYOUT = {
  results: { result: RankedTensor },
  properties: {
    outer_dims_perm: impliedDefault(denseArrayProperty(I64), []),
    inner_dims_pos: denseArrayProperty(I64),
    static_inner_tiles: staticListProperty,
  },
  traits: ['noMemoryEffect'],
  sameType: [['dest', 'result']],
  directives: { Tiles: mixedListSyntax('inner_tiles', 'static_inner_tiles') },
} as const;

const TILING_FORMAT = `('outer_dims_perm' '=' $outer_dims_perm^)? 'inner_dims_pos' '=' $inner_dims_pos
  'inner_tiles' '=' custom<Tiles>($inner_tiles, $static_inner_tiles)
  'into' $dest attr-dict ':' type($source) '->' type($dest)`;

export const Pack = defineOp({
  ...RELAYOUT,
  name: 'linalg.pack',
  summary:
    'Cuts some dimensions of a tensor into tiles. The outer dimensions of the result count tiles, and the inner ones run through a tile.',
  operands: {
    source: RankedTensor,
    dest: RankedTensor,
    padding_value: optional(AnyType),
    inner_tiles: variadic(Index),
  },
  format: `$source ('padding_value' '(' $padding_value^ ':' type($padding_value) ')')? ${TILING_FORMAT}`,
  resultNames: () => ['pack'],
  isSpeculatable: (op) => op.padding_value !== undefined || isStatic(op.source.type, op.dest.type),
  verify(op) {
    const { source, dest, padding_value } = op;
    const problem = verifyTiling(op, source.type, dest.type);
    if (problem) return problem;
    if (padding_value && padding_value.type !== source.type.element)
      return `pads with ${quotedType(padding_value.type)}, but its elements are ${quotedType(source.type.element)}`;
    const partial = padding_value ? undefined : findPartialTile(op, source.type.shape, shapeOf(op.static_inner_tiles));
    return partial && `needs a padding_value, since ${partial}`;
  },
});

export const UnPack = defineOp({
  ...RELAYOUT,
  name: 'linalg.unpack',
  summary: 'Joins the tiles of a packed tensor again, and drops any padding.',
  operands: { source: RankedTensor, dest: RankedTensor, inner_tiles: variadic(Index) },
  format: `$source ${TILING_FORMAT}`,
  resultNames: () => ['unpack'],
  isSpeculatable: (op) => isStatic(op.dest.type, op.source.type),
  verify: (op) => verifyTiling(op, op.dest.type, op.source.type),
});

function isStatic(plain: TensorType, packed: TensorType): boolean {
  return ![...plain.shape, ...packed.shape].includes(DYNAMIC);
}

function verifyTiling(tiling: Tiling, plain: TensorType, packed: TensorType): Problem | undefined {
  const { outer_dims_perm, inner_dims_pos, static_inner_tiles, inner_tiles } = tiling;
  const rank = plain.shape.length;
  for (const [name, list] of Object.entries({ inner_dims_pos, outer_dims_perm })) {
    if (list.some((dimension, i) => dimension < 0 || dimension >= rank || list.indexOf(dimension) < i))
      return `needs different dimensions below ${rank} in ${name}`;
  }
  if (![0, rank].includes(outer_dims_perm.length)) return `needs all ${rank} dimensions in outer_dims_perm, or none`;
  const miscount = verifyMixedList('tile', inner_dims_pos.length, static_inner_tiles, inner_tiles);
  if (miscount) return miscount;
  if (static_inner_tiles.some((tile) => tile !== undefined && tile < 1)) return 'needs tiles of at least 1';
  if (plain.element !== packed.element)
    return `cannot turn elements of ${quotedType(plain.element)} into ${quotedType(packed.element)}`;

  const wanted = packedShape(tiling, plain.shape, shapeOf(static_inner_tiles));
  if (wanted.length !== packed.shape.length)
    return `needs a packed tensor of rank ${wanted.length}, with one more dimension for each tile`;
  const wrong = packed.shape.findIndex(
    (size, i) => size !== wanted[i] && (i >= rank || (size !== DYNAMIC && wanted[i] !== DYNAMIC)),
  );
  if (wrong < 0) return undefined;
  const [found, expected] = [packed.shape, wanted].map((shape) => sizeText(shape[wrong]));
  return `has size ${found} in dimension ${wrong} of the packed tensor, but its tiles make that ${expected}`;
}
