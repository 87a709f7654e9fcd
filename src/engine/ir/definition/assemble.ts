// From named arguments to an operation's flat parts, and changes by name to one that exists.
import { sizesAttr } from '../attributes/builtin-attributes.ts';
import type { Block } from '../block.ts';
import type { Context } from '../context.ts';
import type { Operation, OperationParts } from '../operation.ts';
import { Region } from '../region.ts';
import type { Type } from '../types/types.ts';
import { Value } from '../value.ts';
import type { OpDefinition } from './op-definition.ts';
import type { AnyArguments, AnyView } from './op-spec.ts';
import { inferType } from './type-inference.ts';
import { SEGMENT_SIZES, groupValues, type ValueSlot } from './value-groups.ts';
import { OpAttributes } from '../op-attributes.ts';

type Named = Readonly<Record<string, unknown>>;
type Group = Value | readonly Value[] | readonly (readonly Value[])[] | undefined;

/** Where `resultTypes` is absent they are inferred, and optional and variadic results are left out. */
export function assemble(
  context: Context,
  definition: OpDefinition,
  named: AnyArguments,
  resultTypes: readonly Type[] | undefined,
): OperationParts {
  const given = named as Named;
  let attributes = OpAttributes.of(context, definition, named.attributes);
  const groups = definition.operandSlots.map((slot) => given[slot.name] as Group);
  const operands = definition.leastOperands === groups.length ? (groups as Value[]) : flattened(groups);
  if (definition.sizeProperties.length > 0) {
    for (const { constraint, position } of definition.operandSlots)
      if (constraint.sizesProperty)
        attributes = attributes.withSizes(constraint.sizesProperty, listSizes(groups[position]));
    if (definition.storesSegmentSizes) attributes = attributes.withSizes(SEGMENT_SIZES, groups.map(sizeOf));
  }

  // Defaults go in first: most operations have the same ones, and so share that part of the attribute list.
  attributes = attributes.withDefaults;
  for (const name in given) {
    const value = given[name];
    const property = value === undefined || value instanceof Value ? undefined : definition.properties.get(name);
    if (property) attributes = attributes.withProperty(name, property, value);
  }

  return {
    operands,
    resultTypes: resultTypes ?? inferResultTypes(attributes, operands, groups),
    attributes,
    successors: definition.successorSlots.length > 0 ? successorsAmong(definition, given) : undefined,
    regions: definition.regionSlots.length > 0 ? regionsAmong(definition, given) : undefined,
  };
}

function inferResultTypes(attributes: OpAttributes, operands: readonly Value[], groups: readonly Group[]): Type[] {
  const { context, definition } = attributes;
  if (definition.resultSlots.length === 0) return [];
  const known: (Type | undefined)[] = [];
  let start = 0;
  for (const group of groups) {
    const size = sizeOf(group);
    known.push(size > 0 ? operands[start].type : undefined);
    start += size;
  }
  const inferred: Type[] = [];
  for (const slot of definition.resultSlots) {
    if (slot.constraint.arity !== 'single') continue;
    const type = (known[slot.id] = inferType(context, definition, slot, known, attributes));
    if (!type) throw new Error(`the type of '${slot.name}' of ${definition.name} has to be given`);
    inferred.push(type);
  }
  return inferred;
}

function successorsAmong({ successorSlots }: OpDefinition, given: Named): Block[] {
  const groups = successorSlots.map(([name]) => given[name] as Block | Block[]);
  return successorSlots.at(-1)![1].isVariadic ? groups.flat() : (groups as Block[]);
}

function regionsAmong({ regionSlots }: OpDefinition, given: Named): Region[] {
  if (regionSlots.at(-1)![1] !== 'variadic-one-block')
    return regionSlots.map(([name]) => (given[name] as Region) ?? new Region());
  return regionSlots.flatMap(
    ([name, kind]) => (given[name] as Region) ?? (kind === 'variadic-one-block' ? [] : new Region()),
  );
}

function sizeOf(group: Group): number {
  if (!group) return 0;
  if (group instanceof Value) return 1;
  let size = 0;
  for (const part of group) size += sizeOf(part);
  return size;
}

function flattened(group: Group | readonly Group[], values: Value[] = []): Value[] {
  if (group instanceof Value) values.push(group);
  else if (group) for (const part of group) flattened(part, values);
  return values;
}

/** Of a group that is a list of lists. */
function listSizes(group: Group = []): number[] {
  return (group as Value[][]).map((list) => list.length);
}

/** Changes operand groups and properties by name. In a rewrite, do it inside `Rewriter.modify`. */
export function update<Arguments extends AnyArguments>(
  definition: OpDefinition<AnyView, Arguments>,
  op: Operation,
  changes: Partial<Arguments>,
): void {
  for (const [name, change] of Object.entries(changes)) {
    const property = definition.properties.get(name);
    if (property) op.setAttribute(name, change === undefined ? undefined : property.write(op.context, change));
    else setOperandGroup(op, definition.slots.get(name)!, change as Group);
  }
}

export function setOperandGroup(op: Operation, changed: ValueSlot, group: Group): void {
  if (group instanceof Value && op.definition.hasFixedPosition[changed.id])
    return op.setOperand(changed.position, group);
  const replacement = flattened(group);
  const { sizesProperty } = changed.constraint;
  if (sizesProperty) op.setAttribute(sizesProperty, sizesAttr(op.context, listSizes(group)));
  const groups = op.definition.operandSlots.map((slot) => (slot === changed ? replacement : groupValues(op, slot)));
  op.setOperands(groups.flat());
  if (op.definition.storesSegmentSizes) {
    op.setAttribute(
      SEGMENT_SIZES,
      sizesAttr(
        op.context,
        groups.map((values) => values.length),
      ),
    );
  }
}
