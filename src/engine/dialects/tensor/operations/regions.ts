// The operations whose region computes an element from its indices.
import { AnyType, Index, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import type { Region } from '../../../ir/region.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import { flag } from '../../../syntax/declare/properties.ts';
import { mixedListSyntax, staticListProperty, verifyMixedList, type StaticList } from '../../shared/mixed-values.ts';
import { AnyRankedTensor, verifyDynamicSizes, verifySameElement, whyIncompatible } from './constraints.ts';

export const Yield = defineOp({
  name: 'tensor.yield',
  summary: 'Gives the element that the region of a tensor.generate or a tensor.pad has computed.',
  operands: { value: AnyType },
  traits: ['pure', 'terminator', 'returnLike'],
  parents: ['tensor.generate', 'tensor.pad'],
  format: `$value attr-dict ':' type($value)`,
});

function verifyElementRegion(region: Region, { shape, element }: TensorType): Problem | undefined {
  const { arguments: indices, last } = region.first!;
  if (indices.length !== shape.length)
    return `expected the block to have ${shape.length} arguments, an index for each dimension`;
  const misfit = indices.find(({ type }) => type !== INDEX);
  if (misfit) return { message: `expected block argument ${misfit.index + 1} to be an index`, span: misfit.span };
  const value = Yield.match(last)?.value;
  if (!value) return "expects regions to end with 'tensor.yield'";
  if (value.type === element) return undefined;
  return {
    message: `yields ${quotedType(value.type)}, but its elements are of type ${quotedType(element)}`,
    notes: [{ message: 'the element comes from here', span: last!.span }],
  };
}

export const Generate = defineOp({
  name: 'tensor.generate',
  summary: 'A tensor in which each element is what the region yields for its indices.',
  operands: { dynamicExtents: variadic(Index) },
  results: { result: AnyRankedTensor },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  format: `$dynamicExtents $body attr-dict ':' type($result)`,
  resultNames: () => ['generated'],
  verify: ({ dynamicExtents, result }) => verifyDynamicSizes(result.type, dynamicExtents),
  verifyRegions: ({ body, result }) => verifyElementRegion(body, result.type),
});

/** As much as the numbers say of it. */
export function paddedShape(shape: readonly number[], low: StaticList, high: StaticList): number[] {
  return shape.map((size, i) => {
    const [before, after] = [low[i], high[i]];
    return size === DYNAMIC || before === undefined || after === undefined ? DYNAMIC : before + size + after;
  });
}

export const Pad = defineOp({
  name: 'tensor.pad',
  summary:
    'A tensor with more elements before (low) and after (high) those of the source, along each dimension. The region yields the new ones.',
  operands: { source: AnyRankedTensor, low: variadic(Index), high: variadic(Index) },
  results: { result: AnyRankedTensor },
  properties: { static_low: staticListProperty, static_high: staticListProperty, nofold: flag },
  regions: { region: 'one-block' },
  traits: ['pure'],
  format: `$source ('nofold' $nofold^)? 'low' '' custom<Low>($low, $static_low) 'high' '' custom<High>($high, $static_high)
    $region attr-dict ':' type($source) 'to' type($result)`,
  directives: { Low: mixedListSyntax('low', 'static_low'), High: mixedListSyntax('high', 'static_high') },
  resultNames: () => ['padded'],
  verify({ source, low, high, static_low, static_high, result }) {
    const { shape } = source.type;
    const problem =
      verifyMixedList('low', shape.length, static_low, low) ?? verifyMixedList('high', shape.length, static_high, high);
    if (problem) return problem;
    const why = whyIncompatible(
      [result.type.shape, 'the result'],
      [paddedShape(shape, static_low, static_high), 'the padded source'],
      (stated, padded) => stated === padded || padded === DYNAMIC,
    );
    return why ? `has mismatched shapes: ${why}` : verifySameElement(source.type, result.type);
  },
  verifyRegions: ({ region, result }) => verifyElementRegion(region, result.type),
});
