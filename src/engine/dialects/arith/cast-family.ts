// What the casts share: their form, and the rules for the types that they go between.
import type { ValueConstraint } from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../ir/definition/op-definition.ts';
import type { Problem, PropertySpecs } from '../../ir/definition/op-spec.ts';
import { quotedType } from '../../ir/text/style.ts';
import { bitWidth, haveCompatibleShapes, isShaped } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Member } from './families.ts';

export type CastOp<Properties = Record<never, never>> = DefinitionOf<
  { input: ValueConstraint },
  { result: ValueConstraint },
  Properties
>;

/** Says which element types go together, beyond what the constraints on each side say. */
export interface CastRule {
  allows(from: Type, to: Type): boolean;
  readonly advice: string;
}

export const WIDENS: CastRule = {
  allows: (from, to) => bitWidth(to) > bitWidth(from),
  advice: 'the result must be wider than the operand',
};

export const NARROWS: CastRule = {
  allows: (from, to) => bitWidth(to) < bitWidth(from),
  advice: 'the result must be narrower than the operand',
};

export const CHANGES_TO_OR_FROM_INDEX: CastRule = {
  allows: (from, to) => from.kind !== to.kind,
  advice: "exactly one of the two must be 'index'",
};

const elementOf = (type: Type): Type => (isShaped(type) ? type.element : type);
const dimensionsOf = (type: Type): string => (type.kind === 'tensor' ? `${type.isRanked} ${type.shape.join()}` : '');

export function verifyCast(from: Type, to: Type, rule: CastRule | undefined): Problem | undefined {
  if (!haveCompatibleShapes(from, to)) return 'requires the same shape for all operands and results';
  if (dimensionsOf(from) !== dimensionsOf(to)) {
    return 'failed to verify that input and output have the same tensor dimensions';
  }
  if (!rule || rule.allows(elementOf(from), elementOf(to))) return undefined;
  const message = `operand type ${quotedType(from)} and result type ${quotedType(to)} are cast incompatible`;
  return { message, notes: [{ message: rule.advice }] };
}

interface CastParts<Properties> {
  readonly from: ValueConstraint;
  readonly to: ValueConstraint;
  readonly rule?: CastRule;
  readonly properties?: Properties;
  /** The part of the format that spells the properties. */
  readonly flags?: string;
}

export function castOp<Properties extends PropertySpecs = Record<never, never>>({
  from,
  to,
  rule,
  flags = '',
  ...member
}: CastParts<Properties> & Member<CastOp<NoInfer<Properties>>>): CastOp<Properties> {
  return defineOp({
    ...(member as Member<CastOp>),
    operands: { input: from },
    results: { result: to },
    traits: ['pure', 'elementwise'],
    format: `$input ${flags} attr-dict ':' type($input) 'to' type($result)`,
    verify: ({ input, result }) => verifyCast(input.type, result.type, rule),
    cachedBySignature: ['verify'],
  }) as CastOp<Properties>;
}
