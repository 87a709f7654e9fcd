import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { ValueSlot } from '../../ir/definition/value-groups.ts';
import type { Syntax } from '../op-syntax.ts';
import { compileParser } from './compile-parser.ts';
import { compilePrinter } from './compile-printer.ts';
import { flatten, parseFormat, type FormatElement } from './format-parser.ts';

/** Throws where the format could not read back what it prints. A test compiles every registered one. */
export function compileFormat(definition: OpDefinition, format: string): Syntax {
  const elements = parseFormat(definition, format);
  const omission = findOmission(definition, flatten(elements));
  if (omission) throw new Error(`format of ${definition.name}: ${omission}`);
  const print = compilePrinter(definition, elements);
  return { parse: compileParser(definition, elements), print: (op, printer) => print(op.operation, printer) };
}

function findOmission(definition: OpDefinition, elements: readonly FormatElement[]): string | undefined {
  const written = new Set<ValueSlot>();
  const typed = new Set<ValueSlot>();
  for (const element of elements) {
    if (element.kind === 'operands') element.slots.forEach((slot) => written.add(slot));
    if (element.kind === 'types') element.slots.forEach((slot) => typed.add(slot));
    if (element.kind === 'functional-type') [...element.inputs, ...element.results].forEach((slot) => typed.add(slot));
  }
  if (!elements.some((element) => element.kind === 'attr-dict')) return 'it has no attr-dict';
  for (const slot of definition.slots.values()) {
    if (slot.side === 'operand' && !written.has(slot)) return `operand '${slot.name}' is left out`;
    const isInferable = definition.typeSources[slot.id].some((source) => !source.slot || typed.has(source.slot));
    if (!typed.has(slot) && !slot.constraint.exactly && !isInferable)
      return `the type of '${slot.name}' cannot be inferred`;
    typed.add(slot);
  }
  return undefined;
}
