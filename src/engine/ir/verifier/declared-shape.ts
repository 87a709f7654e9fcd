// The checks that follow from an operation's declaration. Once they hold, its view can be trusted.
import { sumOf } from '../../support/lists.ts';
import { typeOfAttribute } from '../attributes/queries.ts';
import { isSingle } from '../definition/op-definition.ts';
import type { Problem } from '../definition/op-spec.ts';
import {
  SEGMENT_SIZES,
  flatValues,
  groupSizes,
  groupValues,
  slotsOf,
  storedSizes,
  type ValueSlot,
} from '../definition/value-groups.ts';
import type { Operation } from '../operation.ts';
import { quotedType } from '../text/style.ts';
import type { Type } from '../types/types.ts';

export function checkDeclaredShape(op: Operation): Problem | undefined {
  const { signature } = op;
  const problem = signature.isWellFormed ? undefined : checkSignature(op);
  signature.isWellFormed = problem === undefined;
  return problem ?? checkBlockCounts(op);
}

function checkSignature(op: Operation): Problem | undefined {
  return (
    checkCount('region', op.regions.length, op.definition.regionSlots, ([, kind]) => kind !== 'variadic-one-block') ??
    checkCount('successor', op.successors.length, op.definition.successorSlots, ([, spec]) => !spec.isVariadic) ??
    checkCount('result', op.resultCount, op.definition.resultSlots, isSingle) ??
    checkCount('operand', op.operandCount, op.definition.operandSlots, isSingle) ??
    checkStoredSizes(op) ??
    checkProperties(op) ??
    checkValues(op, 'operand') ??
    checkValues(op, 'result') ??
    checkTypeRelations(op)
  );
}

function checkCount<Slot>(
  noun: string,
  found: number,
  slots: readonly Slot[],
  isFixed: (slot: Slot) => boolean,
): Problem | undefined {
  let least = 0;
  for (const slot of slots) if (isFixed(slot)) least++;
  if (least < slots.length) return found < least ? `expected ${least} or more ${noun}s, but found ${found}` : undefined;
  if (found === least) return undefined;
  if (least === 0) return `requires zero ${noun}s`;
  return `expected ${least} ${noun}${least === 1 ? '' : 's'}, but found ${found}`;
}

function checkStoredSizes(op: Operation): Problem | undefined {
  const { sizeProperties, operandSlots } = op.definition;
  for (const name of sizeProperties) {
    const sizes = storedSizes(op, name);
    if (!sizes) return `requires dense i32 array attribute '${name}'`;
    if (sizes.some((size) => size < 0)) return `'${name}' attribute cannot have negative elements`;
    if (name === SEGMENT_SIZES && sizes.length !== operandSlots.length) {
      return `'${name}' attribute for specifying operand segments must have ${operandSlots.length} elements, but got ${sizes.length}`;
    }
    const group = operandSlots.find((slot) => slot.constraint.sizesProperty === name);
    const count = (group ? groupValues(op, group) : op.operands).length;
    const total = sumOf(sizes);
    if (total !== count) {
      return `operand count (${count}) does not match with the total size (${total}) specified in attribute '${name}'`;
    }
  }
  return undefined;
}

function checkProperties({ definition, attributes }: Operation): Problem | undefined {
  const missing = definition.requiredProperties.find((name) => !attributes.has(name));
  if (missing !== undefined) return `requires attribute '${missing}'`;
  const { properties } = definition;
  const name = attributes.entries((name, value) => properties.get(name)?.accepts(value) === false).at(0)?.[0];
  return name && `attribute '${name}' failed to satisfy constraint: ${properties.get(name)!.summary}`;
}

function checkValues(op: Operation, side: ValueSlot['side']): Problem | undefined {
  const values = flatValues(op, side);
  const slots = slotsOf(op, side);
  const sizes = slots.every(isSingle) ? undefined : groupSizes(op, side);
  let index = 0;
  for (const { constraint, position } of slots) {
    const size = sizes ? sizes[position] : 1;
    if (!Number.isInteger(size)) return `requires ${side} groups of equal length`;
    if (constraint.arity === 'single' ? size !== 1 : constraint.arity === 'optional' && size > 1) {
      const wanted = constraint.arity === 'single' ? '1' : '0 or 1';
      return `${side} group starting at #${index} requires ${wanted} element, but found ${size}`;
    }
    for (const end = index + size; index < end; index++) {
      const { type } = values[index];
      if (!constraint.accepts(type))
        return `${side} #${index} must be ${constraint.summary}, but got ${quotedType(type)}`;
    }
  }
  return undefined;
}

function typeNamed(op: Operation, name: string): Type | undefined {
  const slot = op.definition.slots.get(name);
  return slot ? groupValues(op, slot)[0]?.type : typeOfAttribute(op.attribute(name));
}

function checkTypeRelations(op: Operation): Problem | undefined {
  const { sameType = [], derivedTypes } = op.definition.spec;
  for (const names of sameType) {
    const types = names.map((name) => typeNamed(op, name)).filter((type) => type !== undefined);
    if (types.some((type) => type !== types[0])) {
      return `failed to verify that all of {${names.join(', ')}} have same type`;
    }
  }
  for (const name in derivedTypes) {
    const rule = derivedTypes[name];
    const source = typeNamed(op, rule.from);
    if (!source) continue;
    const wanted = rule.derive(source, op.context);
    const values = groupValues(op, op.definition.slots.get(name)!);
    if (values.some((value) => value.type !== wanted)) return `failed to verify that ${rule.summary}`;
  }
  return undefined;
}

function checkBlockCounts(op: Operation): Problem | undefined {
  const slots = op.definition.regionSlots;
  for (let index = 0; index < op.regions.length; index++) {
    const [name, kind] = slots[Math.min(index, slots.length - 1)];
    const region = op.regions[index];
    if (kind === 'any' || region.hasOneBlock || (kind === 'at-most-one-block' && region.isEmpty)) continue;
    const wanted = kind === 'at-most-one-block' ? 'at most 1' : '1';
    return `region #${index} ('${name}') failed to verify constraint: region with ${wanted} blocks`;
  }
  return undefined;
}
