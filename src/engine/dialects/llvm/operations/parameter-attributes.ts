import type { AttributeKind } from '../../../ir/attributes/attributes.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import type { Type, TypeKind } from '../../../ir/types/types.ts';
import type { ParameterAttributes, Signature } from '../../shared/function-signature.ts';

/** The kind of attribute that each must be, and the kind of type that it may be on. */
const RULES = new Map<string, { readonly kind: AttributeKind; readonly on: TypeKind | undefined }>();

function rule(kind: AttributeKind, on: TypeKind | undefined, names: string): void {
  for (const name of names.split(' ')) RULES.set(`llvm.${name}`, { kind, on });
}

rule('unit', 'pointer', 'noalias readonly readnone writeonly nest nocapture nofree nonnull');
rule('type', 'pointer', 'sret byval byref elementtype inalloca preallocated');
rule('integer', 'pointer', 'align dereferenceable dereferenceable_or_null');
rule('unit', 'integer', 'signext zeroext');
rule('unit', undefined, 'noundef inreg returned');
rule('integer', undefined, 'alignstack');

const ARGUMENTS_ONLY = new Set(
  'allocalign allocptr byval byref inalloca nest nocapture nofree preallocated readnone readonly returned alignstack sret writeonly'
    .split(' ')
    .map((name) => `llvm.${name}`),
);

export function verifyParameterTypes({
  inputs,
  results,
  argumentAttributes,
  resultAttributes,
}: Signature): Problem | undefined {
  const misplaced = [...(resultAttributes?.[0].entries.keys() ?? [])].find((name) => ARGUMENTS_ONLY.has(name));
  if (misplaced) return `'${misplaced}' is not a valid result attribute`;
  return verifyEach(inputs, argumentAttributes) ?? verifyEach(results, resultAttributes);
}

function verifyEach(types: readonly Type[], dictionaries: ParameterAttributes = []): Problem | undefined {
  for (const [index, { entries }] of dictionaries.entries()) {
    for (const [name, value] of entries) {
      const { kind = value.kind, on } = RULES.get(name) ?? {};
      if (value.kind !== kind) return `'${name}' should be of the kind ${kind}`;
      if (on && types[index].kind !== on) return `'${name}' attribute attached to non-${on} LLVM type`;
    }
  }
  return undefined;
}
