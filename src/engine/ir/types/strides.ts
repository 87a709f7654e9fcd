import { add, constant, constantIn, multiply, termsOf, type AffineExpr } from '../affine/expressions.ts';
import type { AffineMap } from '../affine/maps.ts';
import type { StridedAttr } from '../attributes/attributes.ts';
import { DYNAMIC, type MemRefType } from './types.ts';

export type Strides = Pick<StridedAttr, 'strides' | 'offset'>;

/** In elements; what is known only at run time is absent. Nothing where the layout is not a strided one. */
export function stridesOf({ layout, shape }: MemRefType): Strides | undefined {
  if (layout)
    return layout.kind === 'strided' ? layout : layout.kind === 'affine-map' ? stridesOfMap(layout) : undefined;
  const strides: (number | undefined)[] = [];
  let stride: number | undefined = 1;
  for (const size of shape.toReversed()) {
    strides.push(stride);
    stride = stride === undefined || size === DYNAMIC ? undefined : stride * size;
  }
  return { strides: strides.reverse(), offset: 0 };
}

/** A map is strided where its one result is a sum of multiples of the dimensions. */
function stridesOfMap({ dimCount, results }: AffineMap): Strides | undefined {
  const strides = Array.from({ length: dimCount }, () => constant(0));
  let offset = constant(0);
  const collect = (expr: AffineExpr, factor: AffineExpr): boolean => {
    if (expr.isSymbolic) offset = add(offset, multiply(expr, factor));
    else if (expr.kind === 'dim') strides[expr.position] = add(strides[expr.position], factor);
    else if (expr.kind === 'add') return termsOf(expr).every((term) => collect(term, factor));
    else return expr.kind === 'mul' && collect(expr.lhs, multiply(factor, expr.rhs));
    return true;
  };
  if (results.length !== 1 || !collect(results[0], constant(1))) return undefined;
  const known = (expr: AffineExpr): number | undefined =>
    constantIn(expr) === undefined ? undefined : Number(constantIn(expr));
  return { strides: strides.map(known), offset: known(offset) };
}

/** No layout, or the `strided<[1]>` that says the same. Upstream takes no longer list of strides for the identity. */
export function hasIdentityLayout({ layout }: MemRefType): boolean {
  return !layout || (layout.kind === 'strided' && layout.offset === 0 && layout.strides.join() === '1');
}
