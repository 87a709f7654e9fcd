// Lifts a match out of its program: as a function of what it uses, once as it is and once rewritten.
import { Executable } from '../../../interpreter/interfaces.ts';
import type { Side } from '../../../interpreter/refinement/caller.ts';
import { Builder } from '../../../ir/builder.ts';
import { cloneOperation, type ValueMapping } from '../../../ir/clone.ts';
import { isEffectFree, ownEffects } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { functionType } from '../../../ir/types/builtin-types.ts';
import { idsOf } from '../../../ir/uniqued.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { checkDeclaredShape } from '../../../ir/verifier/declared-shape.ts';
import { verify } from '../../../ir/verifier/verifier.ts';
import { Diagnostics } from '../../../support/diagnostics.ts';
import { Module } from '../../builtin/operations.ts';
import { Func, Return } from '../../func/operations.ts';
import { Match } from './matcher.ts';
import { rewriteMatch } from './rewrite.ts';
import { reportingFailure } from './rule.ts';

/** Alike for two matches of a rule that differ only in where their inputs come from. */
export function shapeOf(match: Match): string {
  const numbers = new Map<Value, number>();
  const valueKey = (value: Value): string => {
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return `${numbers.get(value)}:${value.type.id}`;
  };
  const keys = inOrder(match.operations).map(({ name, operands, results, attributes }) =>
    [name, operands.map(valueKey), results.map(valueKey), attributes.keys(), idsOf(attributes.values())].join(' '),
  );
  return keys.join('\n');
}

/** For a match whose rewrite is still to come. A string says why it cannot be run. */
export function excerptsOf(match: Match): [before: Side, after: Side] | string {
  const operations = inOrder(match.operations);
  const obstacle = obstacleAmong(operations);
  if (obstacle) return obstacle;
  if (new Set(operations.filter(hasEffects).map(({ block }) => block)).size > 1)
    return 'its effects are spread over several blocks';

  const [before, after] = [excerpt(match, operations), excerpt(match, operations)];
  const faults = new Diagnostics();
  const created = reportingFailure(faults, () => rewriteMatch(after.match, new Rewriter(match.root.context)));
  if (!created || !verify(before.module, faults) || !verify(after.module, faults))
    return 'taken alone, the rewrite is not valid IR, as where it changes a type';
  return obstacleAmong([...created.keys()].filter(({ isErased }) => !isErased)) ?? [before, after];
}

function hasEffects(op: Operation): boolean {
  // An earlier rule may have left it malformed, and then its hooks cannot be asked.
  return op.regions.length === 0 && (checkDeclaredShape(op) !== undefined || !isEffectFree(op));
}

/** Definitions before their uses, and effects as they happen. */
function inOrder(operations: readonly Operation[]): Operation[] {
  const effects = operations.filter(hasEffects);
  if (effects.length > 1 && effects.every(({ block }) => block === effects[0].block))
    effects.sort((left, right) => (left.block!.isBefore(left, right) ? -1 : 1));
  const pending = new Set(operations);
  const ordered: Operation[] = [];
  const visit = (op: Operation | undefined): void => {
    if (!op || !pending.delete(op)) return;
    for (const { definingOp } of op.operands) visit(definingOp);
    ordered.push(op);
  };
  [...effects, ...operations].forEach(visit);
  return ordered;
}

function obstacleAmong(operations: readonly Operation[]): string | undefined {
  for (const op of operations) {
    if (op.regions.length > 0 || op.has('terminator')) return `'${op.name}' is part of the control flow`;
    if (!op.has('unregistered') && checkDeclaredShape(op) !== undefined) return `'${op.name}' is not valid here`;
    if (op.attributes.values().some(({ kind }) => kind === 'symbol')) return `'${op.name}' refers to a symbol`;
    // Returned from the excerpt, a buffer on the stack would seem to be used too late.
    if (ownEffects(op)?.some(({ kind }) => kind === 'allocate')) return `'${op.name}' allocates memory`;
    if (!op.context.registry.modelOf(Executable, op.definition)) return `'${op.name}' cannot be run`;
  }
  return undefined;
}

/** The function returns the results of what the rule replaces. The match that comes with it is bound to the copies. */
function excerpt(original: Match, operations: readonly Operation[]): Side & { readonly match: Match } {
  const { rule, root } = original;
  const inputs = new Set(operations.flatMap(({ operands }) => operands));
  for (const { results } of operations) for (const result of results) inputs.delete(result);
  const replaced = new Set(rule.actions.map((action) => action.kind === 'replace' && original.entityOf(action.target)));
  const outputs = operations.flatMap((op) => (replaced.has(op) ? op.results : []));

  const builder = new Builder(root.context);
  // For the data layout.
  const module = builder.create(Module, { attributes: root.enclosing((op) => op.definition === Module)!.attributes });
  builder.createBlock(module.regions[0]);
  const type = functionType(root.context, typesOf([...inputs]), typesOf(outputs));
  const entry = builder.create(Func, { sym_name: 'excerpt', function_type: type });
  const body = builder.createBlock(entry.regions[0], type.inputs);
  const values: ValueMapping = new Map([...inputs].map((input, index) => [input, body.arguments[index]]));
  for (const [input, argument] of values) argument.name = input.name;
  const copies = new Map(operations.map((op) => [op, builder.insert(cloneOperation(op, values))]));
  builder.create(Return, { values: outputs.map((output) => values.get(output)!) });

  const match = new Match(rule, copies.get(root)!);
  const copyOf = <T>(item: T): T => (copies.get(item as Operation) ?? values.get(item as Value) ?? item) as T;
  for (const [id, entity] of original.bindings.entries())
    match.bindings[id] = Array.isArray(entity) ? entity.map(copyOf) : copyOf(entity);
  return { module, entry, match };
}
