// The flags and metadata that only promise something, and what is left of them where one instruction stands for two.
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { operationsIn } from '../../../ir/definition/op-definition.ts';
import { Hints, type HintMeet } from '../../../ir/interfaces/evaluation.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { INTRINSIC_OPERATIONS } from '../intrinsics/intrinsics.ts';
import * as llvm from '../operations.ts';
import { ALIAS_ANALYSIS, Fastmath } from '../properties.ts';
import { RESTORED_PROMISES } from '../semantics/promises.ts';

const commonBits: HintMeet = (mine, theirs, context) =>
  mine?.kind === 'integer' && theirs?.kind === 'integer'
    ? integerAttr(context, mine.type, mine.value & theirs.value)
    : undefined;

const commonFastmath: HintMeet = (mine, theirs, context) =>
  Fastmath.create(context, (Fastmath.match(mine) ?? 0) & (Fastmath.match(theirs) ?? 0));

const ALL_OR_NOTHING = [
  'isExact',
  'isDisjoint',
  'nonNeg',
  'invariant',
  'invariantGroup',
  'nontemporal',
  'dereferenceable',
];

const HINTS = new Map<string, HintMeet>([
  ['overflowFlags', commonBits],
  ['noWrapFlags', commonBits],
  ['fastmathFlags', commonFastmath],
  ...[...ALL_OR_NOTHING, ...Object.keys(ALIAS_ANALYSIS), RESTORED_PROMISES].map(
    (name) => [name, () => undefined] as const,
  ),
]);

export const HINT_MODELS: readonly Model[] = [...operationsIn(llvm), ...INTRINSIC_OPERATIONS].map((definition) =>
  Hints.attach(definition, () => HINTS),
);
