// Every way in which an operation on plain numbers can be written, found from its declaration.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { readMlir, validModule } from '../mlir.ts';
import { choices, type Pick } from './choices.ts';
import { INTEGER_PREDICATES, typeNamed } from './programs.ts';

/** An operation with its types and flags settled. */
export interface Form {
  readonly definition: OpDefinition;
  readonly operandTypes: readonly string[];
  readonly resultTypes: readonly string[];
  readonly properties: string;
}

// prettier-ignore
const TYPES = [
  'i1', 'i3', 'i4', 'i32', 'i64', 'index', 'f4E2M1FN', 'f8E8M0FNU', 'bf16', 'f16', 'f32', 'f64',
  'vector<2xi1>', 'vector<2xi3>', 'vector<2xi4>', 'vector<2x1xi3>', 'vector<2xf32>',
];

const INTEGER_FLAGS = ['none', 'nsw', 'nuw', 'nsw, nuw'];
const FAST_MATH_FLAGS = ['none', 'nnan', 'ninf', 'nnan, nsz'];

/** Each property is tried with those of these that it accepts. */
const ATTRIBUTES = [
  'unit',
  ...Array.from({ length: 16 }, (_, value) => [`${value} : i64`, `${value} : i32`]).flat(),
  ...INTEGER_FLAGS.map((flags) => `#arith.overflow<${flags}>`),
  ...FAST_MATH_FLAGS.flatMap((flags) => [`#arith.fastmath<${flags}>`, `#llvm.fastmath<${flags}>`]),
  ...INTEGER_PREDICATES.map((predicate) => `#index<cmp_predicate ${predicate}>`),
].map((text) => ({
  text,
  attribute: validModule(`"test.op"() {a = ${text}} : () -> ()`).regions[0].first!.first!.attribute('a')!,
}));

export function operationText(
  { definition, operandTypes, resultTypes, properties }: Form,
  name: string,
  operands: readonly string[],
): string {
  const signature = `(${operandTypes.join(', ')}) -> (${resultTypes.join(', ')})`;
  return `${name}:${resultTypes.length} = "${definition.name}"(${operands.join(', ')}) <{${properties}}> : ${signature}`;
}

/** `@f`, which returns the results of `form`. `before` defines those of its operands that are no parameters. */
export function programOf(
  form: Form,
  parameters: readonly string[],
  before: readonly string[],
  operands: readonly string[],
): string {
  const [types, results] = [form.resultTypes.join(', '), form.resultTypes.map((_, index) => `%r#${index}`)];
  const body = [...before, operationText(form, '%r', operands), `return ${results.join(', ')} : ${types}`];
  return `func.func @f(${parameters.join(', ')}) -> (${types}) {\n${body.join('\n')}\n}`;
}

export function onArguments(form: Form): string {
  const names = form.operandTypes.map((_, index) => `%a${index}`);
  return programOf(
    form,
    names.map((name, index) => `${name}: ${form.operandTypes[index]}`),
    [],
    names,
  );
}

/** Nothing for an operation with regions, effects, or a varying number of values. */
export function formsOf(definition: OpDefinition): Form[] {
  const { slots, regionSlots, resultSlots, operandSlots, traits } = definition;
  const isPlain =
    [...slots.values()].every(({ constraint }) => constraint.arity === 'single') && regionSlots.length === 0;
  if (!isPlain || operandSlots.length === 0 || resultSlots.length === 0 || !(traits.pure || traits.noMemoryEffect))
    return [];

  const propertyLists = choices((pick) => pickProperties(pick, definition), Infinity, 0).filter(
    (list) => list !== undefined,
  );
  return choices((pick) => pickTypes(pick, definition), Infinity, 0).flatMap((types) => {
    if (!types || propertyLists.length === 0) return [];
    const forms = propertyLists.map((properties) => ({
      definition,
      operandTypes: types.slice(0, operandSlots.length),
      resultTypes: types.slice(operandSlots.length),
      properties,
    }));
    return readMlir(onArguments(forms[0])).diagnostics.hasErrors ? [] : forms;
  });
}

function pickTypes(pick: Pick, definition: OpDefinition): string[] | undefined {
  const picked: string[] = [];
  for (const slot of definition.slots.values()) {
    const peer = definition.typeSources[slot.id].find(
      (source) => !source.rule && source.slot && source.slot.id < slot.id,
    );
    const options = peer ? [picked[peer.slot!.id]] : TYPES.filter((name) => slot.constraint.accepts(typeNamed(name)));
    if (options.length === 0) return undefined;
    picked.push(pick(options));
  }
  return picked;
}

function pickProperties(pick: Pick, { properties }: OpDefinition): string | undefined {
  const entries: string[] = [];
  for (const [name, property] of properties) {
    const accepted = ATTRIBUTES.filter(({ attribute }) => property.accepts(attribute)).map(
      ({ text }) => `${name} = ${text}`,
    );
    const mayBeAbsent = property.presence === 'optional' || property.presence === 'implied-default';
    const options =
      mayBeAbsent || (accepted.length === 0 && property.presence !== 'required') ? ['', ...accepted] : accepted;
    if (options.length === 0) return undefined;
    entries.push(pick(options));
  }
  return entries.filter(Boolean).join(', ');
}
