import type { Block } from '../../../ir/block.ts';
import { cloneOperation } from '../../../ir/clone.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { symbolText } from '../../../ir/text/names.ts';
import type { Value } from '../../../ir/value.ts';
import { definite, noteAt, silenceable, silencing, type TransformFailure } from '../failure.ts';
import { queryOf, setAll, transformOf, type TransformState } from '../interfaces.ts';
import { checkLength } from '../interpreter/checks.ts';
import { consumerOf, isMarked } from '../operations/sequence-rules.ts';
import {
  Alternatives,
  CollectMatching,
  Foreach,
  ForeachMatch,
  Include,
  NamedSequence,
  Sequence,
} from '../operations/sequences.ts';
import type { Payload } from '../types.ts';

export const SEQUENCE_STEPS = [
  transformOf(Sequence, {
    isInline: true,
    consumes: ({ operation, body }, symbols) => consumedThrough(body.first!, operation.operands, symbols),
    apply({ operation, root, body, outputs, failure_propagation_mode: mode }, state) {
      const inputs = root ? operation.operands.map((handle) => state.payload(handle)) : [[state.root]];
      if (inputs.length !== body.first!.arguments.length)
        throw definite('expects an operand for each argument of its body');
      setAll(state, outputs, state.run(body.first!, inputs, mode));
    },
  }),
  transformOf(Include, {
    isInline: true,
    consumes({ operation, target, inputs }, symbols) {
      const callee = NamedSequence.match(symbols.lookup(operation, target));
      return inputs.filter((_, index) => callee && isMarked(callee, index, 'consumed'));
    },
    apply({ operation, target, inputs, outputs, failure_propagation_mode: mode }, state) {
      const lists = inputs.map((handle) => state.payload(handle));
      setAll(state, outputs, state.run(bodyOf(target, operation, state), lists, mode));
    },
  }),
  transformOf(Foreach, {
    consumes: ({ body, targets }, symbols) => consumedThrough(body.first!, targets, symbols),
    apply: applyForeach,
  }),
  transformOf(Alternatives, { consumes: ({ operation }) => operation.operands, apply: applyAlternatives }),
  transformOf(ForeachMatch, { consumes: ({ root }) => [root], allowsRepeats: true, apply: applyForeachMatch }),
  queryOf(CollectMatching, ({ operation, root, matcher, outputs }, state) => {
    const body = bodyOf(matcher, operation, state);
    const collected = new Gathering(outputs);
    for (const op of state.ops(root).flatMap((each) => each.findAll(() => true))) {
      const yielded = state.match(body, [[op]]) ?? [];
      const wrong = yielded.findIndex(({ length }) => length !== 1);
      if (wrong >= 0)
        throw silenceable(`result #${wrong}, associated with ${yielded[wrong].length} payload objects, expected 1`);
      collected.add(yielded);
    }
    return collected.lists;
  }),
];

/** Joins what the runs of a block yield, result by result. */
class Gathering {
  readonly lists: Payload[][];

  constructor(results: readonly Value[]) {
    this.lists = results.map(() => []);
  }

  add(yielded: readonly (readonly Payload[])[]): void {
    yielded.forEach((payload, index) => {
      for (const entry of payload) checkLength(this.lists[index].push(entry));
    });
  }
}

/** The operands whose counterparts among the arguments of `body` are consumed in it. */
function consumedThrough(body: Block, operands: readonly Value[], symbols: SymbolTables): Value[] {
  return operands.filter((_, index) => body.arguments[index] && consumerOf(body.arguments[index], symbols));
}

function bodyOf(name: string, user: Operation, { symbols }: TransformState): Block {
  const body = symbols.lookup(user, name)?.regions[0].first;
  if (!body) throw definite(`unresolved external named sequence ${symbolText(name)}`);
  return body;
}

function applyForeach(
  { targets, body, outputs, with_zip_shortest }: ViewOf<typeof Foreach>,
  state: TransformState,
): void {
  const lists = targets.map((handle) => state.payload(handle));
  const lengths = lists.map(({ length }) => length);
  const count = Math.min(...lengths);
  if (!with_zip_shortest && lengths.some((length) => length !== count))
    throw silenceable(`the handles hold different numbers of entries: ${lengths.join(', ')}`);
  const gathered = new Gathering(outputs);
  for (let i = 0; i < count; i++)
    gathered.add(
      state.run(
        body.first!,
        lists.map((list) => [list[i]]),
      ),
    );
  setAll(state, outputs, gathered.lists);
}

function applyForeachMatch(step: ViewOf<typeof ForeachMatch>, state: TransformState): void {
  const { operation, matchers, actions } = step;
  const pairs = matchers.map((matcher, i) => [matcher, actions[i]].map((name) => bodyOf(name, operation, state)));
  const gathered = new Gathering(step.forwardedOutputs);
  const roots = state.ops(step.root);
  const forwarded = step.forwardedInputs.map((handle) => state.payload(handle));

  const actOn = (op: Operation): void => {
    for (const [matcher, action] of pairs) {
      const matched = state.match(matcher, [[op], ...forwarded]);
      if (!matched) continue;
      const yielded = state.run(action, matched);
      if (!step.flatten_results && yielded.some(({ length }) => length !== 1))
        throw definite(
          'an action has results associated with multiple payload entities, but flattening was not requested',
        );
      return gathered.add(yielded);
    }
  };

  let firstFailure: TransformFailure | undefined;
  for (const root of roots) {
    for (const op of root.findAll(() => true)) {
      if (op.isErased || (op === root && !step.restrict_root)) continue;
      const failure = silencing(() => actOn(op));
      firstFailure ??= failure;
    }
  }
  setAll(state, operation.results, [roots, ...gathered.lists]);
  if (firstFailure) throw firstFailure;
}

function applyAlternatives(
  { operation, scope, alternatives, outputs }: ViewOf<typeof Alternatives>,
  state: TransformState,
): void {
  const originals = scope ? state.ops(scope) : [state.root];
  for (const op of originals) {
    if (op.contains(operation) || !op.block)
      throw definite('scope must not contain the transforms being applied', noteAt(op, 'scope'));
    if (!op.has('isolatedFromAbove'))
      throw definite('only isolated-from-above ops can be alternative scopes', noteAt(op, 'scope'));
  }
  const failures: TransformFailure[] = [];
  for (const { first: body } of alternatives) {
    const copies = originals.map((op) => exchange(op, cloneOperation(op)));
    const failure = silencing(() => setAll(state, outputs, state.run(body!, [copies])));
    if (copies.some(({ isErased }) => isErased)) throw definite('an alternative has erased its scope');
    if (!failure) return originals.forEach((op, i) => state.rewriter.replace(op, copies[i].results));
    failures.push(failure);
    for (const [i, copy] of copies.entries()) {
      exchange(copy, originals[i]);
      copy.erase();
    }
  }
  throw silenceable(
    'all alternatives failed',
    ...failures.map(({ step = operation, message }) => noteAt(step, message)),
  );
}

/** Puts `replacement` in the place of `op`, which is kept whole outside any block. */
function exchange(op: Operation, replacement: Operation): Operation {
  const block = op.block!;
  block.insert(replacement, op);
  block.remove(op);
  return replacement;
}
