// The checks that look at a pattern as a whole. They go by names, as the declarations import them.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { elementOf } from './types.ts';

function isOneOf(op: Operation | undefined, ...mnemonics: string[]): boolean {
  return mnemonics.some((mnemonic) => op?.name === `pdl.${mnemonic}`);
}

export function isInRewrite(op: Operation): boolean {
  return isOneOf(op.parentOp, 'rewrite');
}

function usersOf(op: Operation): Operation[] {
  return op.results.flatMap((result) => result.uses().map((use) => use.owner));
}

/** To take a result of something does not yet say where it is to be found. */
function hasBindingUse(op: Operation): boolean {
  return usersOf(op).some((user) => !isOneOf(user, 'result', 'results') || usersOf(user).length > 0);
}

export function verifyBindingUse({ operation }: { readonly operation: Operation }): Problem | undefined {
  if (!isOneOf(operation.parentOp, 'pattern') || hasBindingUse(operation)) return undefined;
  return 'expected a bindable user when defined in the matcher body of a `pdl.pattern`';
}

/** The operation whose results those of `created` take the place of, where that exists before it. */
export function replacedBy(created: Operation): Value | undefined {
  for (const { owner, index } of created.soleResult!.uses()) {
    if (!isOneOf(owner, 'replace') || index === 0) continue;
    const replaced = owner.operand(0).definingOp;
    if (replaced && (replaced.block !== created.block || created.block!.isBefore(replaced, created)))
      return owner.operand(0);
  }
  return undefined;
}

function infersResultTypes({ resultSlots, typeSources }: OpDefinition): boolean {
  return resultSlots.every(
    ({ id, constraint }) => constraint.exactly || typeSources[id].some(({ slot }) => slot?.side !== 'result'),
  );
}

function isConstrained(type: Value): boolean {
  const source = type.definingOp;
  if (!source || !isOneOf(source, 'type', 'types') || source.attributes.size > 0) return true;
  return usersOf(source).some((user) => !isInRewrite(user));
}

/** For an operation that a rewrite creates. */
export function verifyResultTypesAreKnown(op: Operation, name: string, types: readonly Value[]): Problem | undefined {
  const definition = op.context.registry.operations.get(name);
  if (!definition || replacedBy(op)) return undefined;
  if (definition.resultSlots.length > 0 && infersResultTypes(definition)) return undefined;
  const problem = (note: string): Problem => ({
    message: 'must have inferable or constrained result types when nested within `pdl.rewrite`',
    notes: [{ message: note, span: op.span }],
  });
  const free = types.findIndex((type) => !isConstrained(type));
  if (free >= 0) return problem(`result type #${free} was not constrained`);
  const lacksTypes =
    types.length === 0 && definition.resultSlots.some(({ constraint }) => constraint.arity === 'single');
  return lacksTypes ? problem(`the result types of '${name}' do not follow from its operands`) : undefined;
}

/** What can be reached from `start` in the matching half, from a value to its users and back. */
function connectedTo(start: Operation): Set<Operation> {
  const reached = new Set([start]);
  for (const op of reached) {
    const values = isOneOf(op, 'operation') ? op.operands.filter(({ type }) => elementOf(type) === 'value') : [];
    const sources = (isOneOf(op, 'result', 'results') ? op.operands : values).flatMap((one) => one.definingOp ?? []);
    for (const next of [...sources, ...usersOf(op)])
      if (next.block === start.block && !isOneOf(next, 'rewrite')) reached.add(next);
  }
  return reached;
}

export function verifyPatternBody(pattern: Operation): Problem | undefined {
  const body = pattern.regions[0].first!;
  const pointingAt = (message: string, note: string, { span }: Operation): Problem => ({
    message,
    notes: [{ message: note, span }],
  });
  if (!isOneOf(body.last, 'rewrite'))
    return pointingAt(
      'expected body to terminate with `pdl.rewrite`',
      'see terminator defined here',
      body.last ?? pattern,
    );
  let foreign: Operation | undefined;
  pattern.walk((op) => (foreign ??= op.definition.dialect === 'pdl' ? undefined : op));
  if (foreign)
    return pointingAt(
      'expected only `pdl` operations within the pattern body',
      'see non-`pdl` operation defined here',
      foreign,
    );
  const operations = body.operations();
  if (!operations.some((op) => isOneOf(op, 'operation')))
    return 'the pattern must contain at least one `pdl.operation`';

  const rewritten = operations.filter(
    (op) =>
      isOneOf(op, 'operand', 'operands', 'result', 'results', 'operation') &&
      usersOf(op).some((user) => body.last!.contains(user)),
  );
  const connected = rewritten.length > 0 ? connectedTo(rewritten[0]) : undefined;
  const apart = rewritten.find((op) => !connected!.has(op));
  return (
    apart &&
    pointingAt('the operations must form a connected component', 'see a disconnected value / operation here', apart)
  );
}
