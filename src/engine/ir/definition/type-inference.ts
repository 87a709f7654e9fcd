// The declared relations between an operation's types spare the parser and the builder from being told each one.
import { typeOfAttribute } from '../attributes/queries.ts';
import type { Context } from '../context.ts';
import type { Attributes } from '../op-attributes.ts';
import type { Type } from '../types/types.ts';
import { holdsInvalid } from '../uniqued.ts';
import type { OpDefinition } from './op-definition.ts';
import type { DerivedType } from './op-spec.ts';
import type { ValueSlot } from './value-groups.ts';

/** An operand, result or property whose type determines that of a slot. */
export interface TypeSource {
  readonly name: string;
  /** Absent for a property. */
  readonly slot: ValueSlot | undefined;
  readonly rule: DerivedType | undefined;
}

export function typeSourcesOf(definition: OpDefinition): TypeSource[][] {
  const groups = [...(definition.spec.sameType ?? [])];
  if (definition.traits.sameOperandsAndResultType) groups.push([...definition.slots.keys()]);
  if (definition.traits.sameTypeOperands) groups.push(definition.operandSlots.map((slot) => slot.name));
  const source = (name: string, rule?: DerivedType): TypeSource => ({ name, slot: definition.slots.get(name), rule });

  return [...definition.slots.keys()].map((name) => {
    const peers = groups.flatMap((group) => (group.includes(name) ? group.filter((peer) => peer !== name) : []));
    const rule = definition.spec.derivedTypes?.[name];
    return [...peers.map((peer) => source(peer)), ...(rule ? [source(rule.from, rule)] : [])];
  });
}

/** The type of `slot`, given the types known so far by slot id. Nothing where they do not determine it. */
export function inferType(
  context: Context,
  definition: OpDefinition,
  slot: ValueSlot,
  known: readonly (Type | undefined)[],
  attributes: Attributes | undefined,
): Type | undefined {
  if (slot.constraint.exactly) return slot.constraint.exactly;
  for (const source of definition.typeSources[slot.id]) {
    const type = source.slot ? known[source.slot.id] : typeOfAttribute(attributes?.get(source.name));
    if (type) return source.rule && !holdsInvalid(type) ? source.rule.derive(type, context) : type;
  }
  return undefined;
}
