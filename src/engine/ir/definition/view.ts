import type { Context } from '../context.ts';
import type { Operation } from '../operation.ts';
import type { OpDefinition } from './op-definition.ts';
import type { AnyView } from './op-spec.ts';
import { groupValues, nestedValues, type ValueSlot } from './value-groups.ts';

type Reader = (op: Operation) => unknown;

/** A class with a getter for each declared name. An instance is one small object, and always up to date. */
export function viewClassOf(definition: OpDefinition): new (op: Operation) => AnyView {
  class View implements AnyView {
    declare readonly operation: Operation;

    constructor(operation: Operation) {
      this.operation = operation;
    }

    get context(): Context {
      return this.operation.context;
    }
  }
  for (const [name, read] of readersOf(definition)) {
    Object.defineProperty(View.prototype, name, {
      get(this: View) {
        return read(this.operation);
      },
    });
  }
  return View;
}

function* readersOf(definition: OpDefinition): Iterable<[string, Reader]> {
  for (const slot of definition.slots.values()) yield [slot.name, valueReader(definition, slot)];
  for (const [name, property] of definition.properties) {
    yield [
      name,
      (op) => {
        const attribute = op.attribute(name);
        return attribute ? property.read(attribute) : property.fallback;
      },
    ];
  }
  for (const [index, [name, kind]] of definition.regionSlots.entries()) {
    yield [name, kind === 'variadic-one-block' ? (op) => op.regions.slice(index) : (op) => op.regions[index]];
  }
  for (const [index, [name, { isVariadic }]] of definition.successorSlots.entries()) {
    yield [name, isVariadic ? (op) => op.successors.slice(index) : (op) => op.successors[index]];
  }
}

function valueReader(definition: OpDefinition, slot: ValueSlot): Reader {
  const { position, constraint } = slot;
  if (definition.hasFixedPosition[slot.id]) {
    return slot.side === 'operand' ? (op) => op.operand(position) : (op) => op.soleResult ?? op.results[position];
  }
  if (constraint.arity === 'nested') return (op) => nestedValues(op, slot);
  if (constraint.arity === 'variadic') return (op) => groupValues(op, slot).slice();
  return (op) => groupValues(op, slot)[0];
}
