// For rewrites that read or make a `tensor.pad`.
import type { Builder } from '../../ir/builder.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantOf } from '../../ir/folding.ts';
import { Region } from '../../ir/region.ts';
import { INDEX, tensorType } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { dynamicPart, mixedList, staticPart, type Mixed } from '../shared/mixed-values.ts';
import { Pad, paddedShape, Yield } from './operations.ts';
import { tensorTypeOf } from './operations/constraints.ts';

export interface Padding {
  readonly low: readonly Mixed[];
  readonly high: readonly Mixed[];
}

export function paddingOf({ low, high, static_low, static_high }: ViewOf<typeof Pad>): Padding {
  return { low: mixedList(static_low, low), high: mixedList(static_high, high) };
}

/** To build an operation: `{ source, ...storedPadding(padding) }`. */
export function storedPadding({
  low,
  high,
}: Padding): Pick<ViewOf<typeof Pad>, 'low' | 'high' | 'static_low' | 'static_high'> {
  return { low: dynamicPart(low), high: dynamicPart(high), static_low: staticPart(low), static_high: staticPart(high) };
}

/** What every new element is, where the region yields a constant or a value from outside. */
export function constantPaddingValue({ region }: ViewOf<typeof Pad>): Value | undefined {
  const value = region.first!.last!.operand(0);
  return constantOf(value) || value.block !== region.first ? value : undefined;
}

export function createPad(
  builder: Builder,
  source: Value,
  padding: Padding,
  value: Value,
  { type, nofold }: { readonly type?: Type; readonly nofold?: boolean } = {},
): Value {
  const stored = storedPadding(padding);
  const { shape, element } = tensorTypeOf(source);
  const region = new Region();
  builder.aside(() => {
    builder.createBlock(
      region,
      shape.map(() => INDEX),
    );
    builder.create(Yield, { value });
  });
  return builder.value(
    Pad,
    { source, ...stored, nofold, region },
    type ?? tensorType(builder.context, paddedShape(shape, stored.static_low, stored.static_high), element),
  );
}
