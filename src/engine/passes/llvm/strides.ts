import type { StridedAttr } from '../../ir/attributes/attributes.ts';
import { DYNAMIC, type MemRefType } from '../../ir/types/types.ts';

/** In elements; what is known only at run time is absent. Nothing where the layout is not a strided one. */
export function stridesOf({ layout, shape }: MemRefType): Pick<StridedAttr, 'strides' | 'offset'> | undefined {
  if (layout) return layout.kind === 'strided' ? layout : undefined;
  const strides: (number | undefined)[] = [];
  let stride: number | undefined = 1;
  for (const size of shape.toReversed()) {
    strides.push(stride);
    stride = stride === undefined || size === DYNAMIC ? undefined : stride * size;
  }
  return { strides: strides.reverse(), offset: 0 };
}
