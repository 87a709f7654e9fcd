// The entries of an `!llvm.loop` node.
import type { LoopAnnotation } from '../../dialects/llvm/metadata/loops.ts';
import type { DialectAttr, IntegerAttr } from '../../ir/attributes/attributes.ts';
import { I1, I32 } from '../../ir/types/builtin-types.ts';
import type { IntegerType } from '../../ir/types/types.ts';
import type { ParamsOf } from '../../syntax/declare/define-attribute.ts';

type HintValue = DialectAttr | { readonly type: IntegerType; readonly number: bigint };
type Hint = readonly [name: string, ...values: HintValue[]];

function mark(name: string, isSet: boolean | undefined): Hint | undefined {
  return isSet ? [`llvm.${name}`] : undefined;
}

function number(name: string, type: IntegerType, value: boolean | IntegerAttr | undefined): Hint | undefined {
  if (value === undefined) return undefined;
  return [`llvm.loop.${name}`, { type, number: typeof value === 'boolean' ? BigInt(value) : value.value }];
}

function enabling(pass: string, isDisabled: boolean | undefined): Hint | undefined {
  return isDisabled === undefined ? undefined : number(`${pass}.enable`, I1, !isDisabled);
}

function switching(pass: string, isDisabled: boolean | undefined): Hint | undefined {
  return mark(`loop.${pass}.${isDisabled ? 'disable' : 'enable'}`, isDisabled !== undefined);
}

function followups(pass: string, loops: Record<string, DialectAttr | undefined>): (Hint | undefined)[] {
  return Object.entries(loops).map(([name, loop]) => loop && [`llvm.loop.${pass}.followup_${name}`, loop]);
}

export function loopHints(loop: ParamsOf<typeof LoopAnnotation>): Hint[] {
  const vectorize = loop.vectorize?.params;
  const unroll = loop.unroll?.params;
  const jam = loop.unrollAndJam?.params;
  const distribute = loop.distribute?.params;
  const hints: (Hint | undefined)[] = [
    mark('loop.disable_nonforced', loop.disableNonforced),
    mark('loop.mustprogress', loop.mustProgress),
    number('isvectorized', I32, loop.isVectorized),
    enabling('vectorize', vectorize?.disable),
    number('vectorize.predicate.enable', I1, vectorize?.predicateEnable),
    number('vectorize.scalable.enable', I1, vectorize?.scalableEnable),
    number('vectorize.width', I32, vectorize?.width),
    ...followups('vectorize', {
      vectorized: vectorize?.followupVectorized,
      epilogue: vectorize?.followupEpilogue,
      all: vectorize?.followupAll,
    }),
    number('interleave.count', I32, loop.interleave?.params.count),
    switching('unroll', unroll?.disable),
    number('unroll.count', I32, unroll?.count),
    number('unroll.runtime.disable', I1, unroll?.runtimeDisable),
    mark('loop.unroll.full', unroll?.full),
    ...followups('unroll', {
      unrolled: unroll?.followupUnrolled,
      remainder: unroll?.followupRemainder,
      all: unroll?.followupAll,
    }),
    switching('unroll_and_jam', jam?.disable),
    number('unroll_and_jam.count', I32, jam?.count),
    ...followups('unroll_and_jam', {
      outer: jam?.followupOuter,
      inner: jam?.followupInner,
      remainder_outer: jam?.followupRemainderOuter,
      remainder_inner: jam?.followupRemainderInner,
      all: jam?.followupAll,
    }),
    mark('licm.disable', loop.licm?.params.disable),
    mark('loop.licm_versioning.disable', loop.licm?.params.versioningDisable),
    enabling('distribute', distribute?.disable),
    ...followups('distribute', {
      coincident: distribute?.followupCoincident,
      sequential: distribute?.followupSequential,
      fallback: distribute?.followupFallback,
      all: distribute?.followupAll,
    }),
    number('pipeline.disable', I1, loop.pipeline?.params.disable),
    number('pipeline.initiationinterval', I32, loop.pipeline?.params.initiationinterval),
    number('peeled.count', I32, loop.peeled?.params.count),
    mark('loop.unswitch.partial.disable', loop.unswitch?.params.partialDisable),
    loop.parallelAccesses.length > 0 ? ['llvm.loop.parallel_accesses', ...loop.parallelAccesses] : undefined,
  ];
  return hints.filter((hint) => hint !== undefined);
}
