// From named arguments to an operation's flat parts, and changes by name to one that exists.
import type { Attribute } from '../attributes/attributes.ts';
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
  let attributes = named.attributes?.size ? new Map(named.attributes) : undefined;
  const setAttribute = (name: string, attribute: Attribute | undefined): void => {
    if (attribute) (attributes ??= new Map()).set(name, attribute);
  };
  for (const name in given) {
    const property = definition.properties.get(name);
    if (property && given[name] !== undefined) setAttribute(name, property.write(context, given[name]));
  }

  const operands: Value[] = [];
  const known: (Type | undefined)[] = [];
  const sizes = definition.operandSlots.map((slot) => {
    const start = operands.length;
    appendGroup(context, slot, given[slot.name] as Group, operands, setAttribute);
    known.push(operands.length > start ? operands[start].type : undefined);
    return operands.length - start;
  });
  if (definition.storesSegmentSizes) setAttribute(SEGMENT_SIZES, sizesAttr(context, sizes));

  if (!resultTypes) {
    const inferred: Type[] = [];
    for (const slot of definition.resultSlots) {
      if (slot.constraint.arity !== 'single') continue;
      const type = (known[slot.id] = inferType(context, definition, slot, known, attributes));
      if (!type) throw new Error(`the type of '${slot.name}' of ${definition.name} has to be given`);
      inferred.push(type);
    }
    resultTypes = inferred;
  }
  const { successorSlots, regionSlots } = definition;
  const successors = successorSlots.length > 0 ? successorSlots.flatMap(([name]) => given[name] as Block) : undefined;
  const regions =
    regionSlots.length > 0
      ? regionSlots.flatMap(
          ([name, kind]) => (given[name] as Region) ?? (kind === 'variadic-one-block' ? [] : new Region()),
        )
      : undefined;
  return { operands, resultTypes, attributes, successors, regions };
}

function appendGroup(
  context: Context,
  slot: ValueSlot,
  group: Group,
  operands: Value[],
  setAttribute: (name: string, attribute: Attribute) => void,
): void {
  if (group instanceof Value) {
    operands.push(group);
    return;
  }
  const { sizesProperty } = slot.constraint;
  const lists = sizesProperty ? ((group ?? []) as Value[][]) : [(group ?? []) as Value[]];
  for (const list of lists) for (const value of list) operands.push(value);
  if (sizesProperty)
    setAttribute(
      sizesProperty,
      sizesAttr(
        context,
        lists.map((list) => list.length),
      ),
    );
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
  const replacement: Value[] = [];
  appendGroup(op.context, changed, group, replacement, (name, sizes) => op.setAttribute(name, sizes));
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
