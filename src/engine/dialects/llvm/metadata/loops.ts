// Hints to LLVM's loop passes. A `followup` is the annotation for a loop that the transformation leaves behind.
import type { DialectAttr, Location } from '../../../ir/attributes/attributes.ts';
import { listField, optionalField, type DefaultedField } from '../../../syntax/declare/define-attribute.ts';
import { attributeSpelling } from '../../../syntax/declare/spelling.ts';
import { defineAliasedRecord, integerAttribute, later, optionalBoolean } from './fields.ts';
import { AccessGroup } from './memory.ts';

const disable = optionalBoolean;
const optionalInteger = optionalField(integerAttribute);
const followup: DefaultedField<DialectAttr | undefined> = optionalField(later(() => LoopAnnotation));
const position = optionalField(
  attributeSpelling(
    'a fused location',
    (attribute): attribute is Location => attribute.kind === 'location' && attribute.form === 'fused',
  ),
);

export const LoopVectorize = defineAliasedRecord('loop_vectorize', 'Whether and how wide a loop is vectorized.', {
  disable,
  predicateEnable: optionalBoolean,
  scalableEnable: optionalBoolean,
  width: optionalInteger,
  followupVectorized: followup,
  followupEpilogue: followup,
  followupAll: followup,
});

export const LoopInterleave = defineAliasedRecord(
  'loop_interleave',
  'How many iterations the vectorizer interleaves.',
  {
    count: integerAttribute,
  },
);

export const LoopUnroll = defineAliasedRecord('loop_unroll', 'Whether and how far a loop is unrolled.', {
  disable,
  count: optionalInteger,
  runtimeDisable: optionalBoolean,
  full: optionalBoolean,
  followupUnrolled: followup,
  followupRemainder: followup,
  followupAll: followup,
});

export const LoopUnrollAndJam = defineAliasedRecord(
  'loop_unroll_and_jam',
  'Whether an outer loop is unrolled, and the copies of its inner loop fused.',
  {
    disable,
    count: optionalInteger,
    followupOuter: followup,
    followupInner: followup,
    followupRemainderOuter: followup,
    followupRemainderInner: followup,
    followupAll: followup,
  },
);

export const LoopLicm = defineAliasedRecord('loop_licm', 'Whether invariant code may be moved out of a loop.', {
  disable,
  versioningDisable: optionalBoolean,
});

export const LoopDistribute = defineAliasedRecord('loop_distribute', 'Whether a loop is split into several.', {
  disable,
  followupCoincident: followup,
  followupSequential: followup,
  followupFallback: followup,
  followupAll: followup,
});

export const LoopPipeline = defineAliasedRecord('loop_pipeline', 'Whether a loop is software-pipelined.', {
  disable,
  initiationinterval: optionalInteger,
});

export const LoopPeeled = defineAliasedRecord('loop_peeled', 'How many iterations have been peeled off a loop.', {
  count: optionalInteger,
});

export const LoopUnswitch = defineAliasedRecord(
  'loop_unswitch',
  'Whether a loop may be unswitched on a condition that is invariant on some paths only.',
  { partialDisable: optionalBoolean },
);

export const LoopAnnotation = defineAliasedRecord(
  'loop_annotation',
  "All hints for one loop, carried by the branch of its latch. It is LLVM's `!llvm.loop`.",
  {
    disableNonforced: optionalBoolean,
    vectorize: optionalField(LoopVectorize),
    interleave: optionalField(LoopInterleave),
    unroll: optionalField(LoopUnroll),
    unrollAndJam: optionalField(LoopUnrollAndJam),
    licm: optionalField(LoopLicm),
    distribute: optionalField(LoopDistribute),
    pipeline: optionalField(LoopPipeline),
    peeled: optionalField(LoopPeeled),
    unswitch: optionalField(LoopUnswitch),
    mustProgress: optionalBoolean,
    isVectorized: optionalBoolean,
    startLoc: position,
    endLoc: position,
    parallelAccesses: listField(AccessGroup),
  },
);
