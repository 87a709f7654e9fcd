// What becomes of a `collapse_shape` or an `expand_shape` of another, on buffers and on tensors alike.
import type { Builder } from '../../ir/builder.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyArguments, AnyView } from '../../ir/definition/op-spec.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { hasIdentityLayout } from '../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType, type TensorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import * as arith from '../arith/operations.ts';
import {
  asValue,
  dynamicPart,
  foldConstant,
  knownNumber,
  mixedList,
  staticPart,
  type Mixed,
  type StaticList,
} from './mixed-values.ts';
import {
  composeReassociations,
  groupsOfLengths,
  reassociationForCollapse,
  type Reassociation,
} from './reassociation.ts';

type Shaped = Value & { readonly type: MemRefType | TensorType };

interface Reshaping extends AnyView {
  readonly src: Shaped;
  readonly result: Shaped;
  readonly reassociation: Reassociation;
}

interface OutputShape {
  readonly output_shape: readonly Value[];
  readonly static_output_shape: StaticList;
}

type Regrouping = AnyArguments & { readonly src: Value; readonly reassociation: Reassociation };

/** The two reshapes of one dialect. */
export interface Reshapes {
  readonly collapse: OpDefinition<Reshaping, Regrouping>;
  readonly expand: OpDefinition<Reshaping & OutputShape, Regrouping & Pick<OutputShape, 'static_output_shape'>>;
}

export function outputShapeOf(op: OutputShape): Mixed[] {
  return mixedList(op.static_output_shape, op.output_shape);
}

export function storedOutputShape(sizes: readonly Mixed[]): OutputShape {
  return { output_shape: dynamicPart(sizes), static_output_shape: staticPart(sizes) };
}

/** With two `?`s, the product of the sizes no longer settles each. */
function isAmbiguous(sizes: readonly number[]): boolean {
  return sizes.indexOf(DYNAMIC) !== sizes.lastIndexOf(DYNAMIC);
}

function hasLayout(...values: Shaped[]): boolean {
  return values.some(({ type }) => type.kind === 'memref' && !hasIdentityLayout(type));
}

/** The value that a reshape gives back, because it changes nothing or undoes its `inverse`. */
export function foldReshape(op: Reshaping, inverse: Reshapes['collapse' | 'expand']): Value | undefined {
  const { src, result, reassociation } = op;
  if (src.type === result.type) return src;
  const first = inverse.match(src.definingOp);
  if (first?.src.type !== result.type) return undefined;
  const { shape } = result.type;
  if (!isAmbiguous(shape)) return first.src;
  if (reassociation.join(' ') !== first.reassociation.join(' ')) return undefined;
  const isSettled =
    shape.length < src.type.shape.length || !reassociation.some((group) => isAmbiguous(group.map((i) => shape[i])));
  return isSettled ? first.src : undefined;
}

/** For each of the `coarse` groups, the `fine` ones that make it up. Nothing where one straddles a border. */
function groupsWithin(coarse: Reassociation, fine: Reassociation): Reassociation | undefined {
  const ends = fine.map((group) => group.at(-1));
  const borders = coarse.map((group) => ends.indexOf(group.at(-1)));
  if (borders.includes(-1)) return undefined;
  return groupsOfLengths(borders.map((border, i) => border - (borders[i - 1] ?? -1)));
}

/** From the `larger` shape to the `smaller`, where the groups of each collapse to one shape. */
function groupsByWayOf(larger: Reshaping, smaller: Reshaping): Reassociation | undefined {
  const [from, to] = [larger, smaller].map(({ src, result }) =>
    src.type.shape.length > result.type.shape.length ? src.type.shape : result.type.shape,
  );
  if (larger.reassociation.length === 0) return reassociationForCollapse(from, to);
  const lengths: number[] = [];
  for (const [i, group] of larger.reassociation.entries()) {
    const [many, few] = [group.map((j) => from[j]), smaller.reassociation[i].map((j) => to[j])];
    if (isAmbiguous(few)) return undefined;
    const groups = many.join() === few.join() ? many.map((_, j) => [j]) : reassociationForCollapse(many, few);
    if (!groups) return undefined;
    lengths.push(...groups.map(({ length }) => length));
  }
  return groupsOfLengths(lengths);
}

function productOf(builder: Builder, sizes: readonly Mixed[]): Mixed {
  const known = sizes.reduce<number>((product, size) => product * (knownNumber(size) ?? 1), 1);
  const unknown = dynamicPart(sizes.map((size) => foldConstant(size)));
  if (unknown.length === 0) return known;
  const multiply = (lhs: Value, rhs: Value): Value => builder.value(arith.MulI, { lhs, rhs });
  const product = unknown.reduce(multiply);
  return known === 1 ? product : multiply(product, asValue(builder, known));
}

/** Each makes one reshape of two. */
export function reshapePatterns({ collapse, expand }: Reshapes): Pattern[] {
  const replace = (op: Reshaping, rewriter: Rewriter, parts: Regrouping, sizes?: readonly Mixed[]): true => {
    if (sizes) rewriter.replaceWith(op.operation, expand, { ...parts, ...storedOutputShape(sizes) });
    else rewriter.replaceWith(op.operation, collapse, parts);
    return true;
  };
  return [
    pattern(collapse, 'of-collapse', (op, rewriter) => {
      const first = collapse.match(op.src.definingOp);
      if (!first || hasLayout(first.src, op.src, op.result)) return false;
      const reassociation = composeReassociations(op.reassociation, first.reassociation);
      return replace(op, rewriter, { src: first.src, reassociation });
    }),

    pattern(expand, 'of-expand', (op, rewriter) => {
      const first = expand.match(op.src.definingOp);
      if (!first || hasLayout(first.src, op.src, op.result)) return false;
      const reassociation = composeReassociations(first.reassociation, op.reassociation);
      return replace(op, rewriter, { src: first.src, reassociation }, outputShapeOf(op));
    }),

    pattern(collapse, 'of-expand', (op, rewriter) => {
      const first = expand.match(op.src.definingOp);
      if (!first || hasLayout(first.src, op.src)) return false;
      const growth = op.result.type.shape.length - first.src.type.shape.length;
      const [coarse, fine] = growth < 0 ? [op, first] : [first, op];
      const reassociation = growth === 0 ? undefined : groupsWithin(coarse.reassociation, fine.reassociation);
      if (!reassociation) return false;
      const parts = { src: first.src, reassociation };
      if (growth < 0) return replace(op, rewriter, parts);
      const expanded = outputShapeOf(first);
      const sizeOf = (group: readonly number[]): Mixed =>
        productOf(
          rewriter,
          group.map((i) => expanded[i]),
        );
      return replace(op, rewriter, parts, op.reassociation.map(sizeOf));
    }),

    pattern(expand, 'of-collapse', (op, rewriter) => {
      const first = collapse.match(op.src.definingOp);
      if (!first || hasLayout(first.src, op.src)) return false;
      const growth = op.result.type.shape.length - first.src.type.shape.length;
      const reassociation = growth === 0 ? undefined : growth < 0 ? groupsByWayOf(first, op) : groupsByWayOf(op, first);
      if (!reassociation) return false;
      return replace(op, rewriter, { src: first.src, reassociation }, growth < 0 ? undefined : outputShapeOf(op));
    }),
  ];
}
