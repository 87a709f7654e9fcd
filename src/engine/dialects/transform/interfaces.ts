// How an operation of a script says what it does. Any package may add such operations, under the name `transform`.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { OpInterface, type Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { SymbolTables } from '../../ir/symbols.ts';
import type { Value } from '../../ir/value.ts';
import type { Catalog } from '../../passes/catalog.ts';
import type { PassContext } from '../../passes/pass.ts';
import type { Pattern } from '../../rewrite/pattern.ts';
import { definite, noteAt, silenceable, silencing, type TransformFailure } from './failure.ts';
import type { Payload } from './types.ts';

export type FailureMode = 'propagate' | 'suppress';

/** What a step sees of the running script. */
export interface TransformState {
  /** Handles follow what it replaces and forget what it erases, as they do with any other rewriter or driver. */
  readonly rewriter: Rewriter;
  readonly pass: PassContext;
  /** The operation that the whole script is applied to. */
  readonly root: Operation;
  /** Of the script. */
  readonly symbols: SymbolTables;
  /** The shared tensors that this script has divided into tiles. Where sizes are dynamic, the loop does not show it. */
  readonly partitioned: Set<Value>;
  payload(handle: Value): readonly Payload[];
  ops(handle: Value): readonly Operation[];
  values(handle: Value): readonly Value[];
  params(handle: Value): readonly Attribute[];
  /** A result that the step does not set is empty. */
  set(result: Value, payload: readonly Payload[]): void;
  /** Like `run` for a block that may only look at the payload. Nothing where one of its steps does not apply. */
  match(block: Block, inputs: readonly (readonly Payload[])[]): (readonly Payload[])[] | undefined;
  /** Runs the steps of a block with these lists as its arguments, and gives the lists that it yields. */
  run(block: Block, inputs: readonly (readonly Payload[])[], mode?: FailureMode): (readonly Payload[])[];
}

export interface TransformSpec<View> {
  /** The operands that may not be used afterwards, nor may any other handle to their operations or to what is inside. */
  consumes?(op: View, symbols: SymbolTables): readonly Value[];
  /** It only looks at the payload, so it may stand in a matcher and is no stage of the pipeline. */
  readonly onlyReads?: boolean;
  /** It only runs other steps, once each and in order, and those are the stages. */
  readonly isInline?: boolean;
  /** A consumed operand may hold an operation twice. */
  readonly allowsRepeats?: boolean;
  /** Fails by throwing what `silenceable` or `definite` makes. */
  apply(op: View, state: TransformState): void;
}

export interface TransformModel {
  consumed(symbols: SymbolTables): readonly Value[];
  readonly onlyReads: boolean;
  readonly isInline: boolean;
  readonly allowsRepeats: boolean;
  apply(state: TransformState): void;
}

export const Transform = new OpInterface<TransformModel>();

/** For the operations inside `transform.apply_patterns`: the patterns that each stands for. */
export const PatternDescriptor = new OpInterface<readonly Pattern[], [catalog: Catalog]>();

export function transformOf<View extends AnyView>(definition: OpDefinition<View>, spec: TransformSpec<View>): Model {
  return Transform.attach(definition, (op) => ({
    consumed: (symbols) => spec.consumes?.(op, symbols) ?? [],
    isInline: spec.isInline ?? false,
    onlyReads: spec.onlyReads ?? false,
    allowsRepeats: spec.allowsRepeats ?? false,
    apply: (state) => spec.apply(op, state),
  }));
}

/** A step that only looks at the payload. `answer` gives a list for each of its results. */
export function queryOf<View extends AnyView>(
  definition: OpDefinition<View>,
  answer: (op: View, state: TransformState) => readonly (readonly Payload[])[],
): Model {
  return transformOf(definition, {
    onlyReads: true,
    apply: (op, state) => setAll(state, op.operation.results, answer(op, state)),
  });
}

export function setAll(state: TransformState, results: readonly Value[], lists: readonly (readonly Payload[])[]): void {
  results.forEach((result, index) => state.set(result, lists[index] ?? []));
}

/**
 * Applies a step to each operation of `handle`. `applyTo` gives one entry, or a list, for each of `step`'s results, which
 * collect them. After a silenceable failure the other operations still get their turn.
 */
export function applyToEach(
  state: TransformState,
  step: Operation,
  handle: Value,
  applyTo: (target: Operation) => readonly (Payload | readonly Payload[])[] | void,
): void {
  const collected = step.results.map((): (Payload | readonly Payload[])[] => []);
  let firstFailure: TransformFailure | undefined;
  for (const target of state.ops(handle)) {
    if (target.isErased) continue;
    state.rewriter.startAt(target);
    const failure = silencing(() => {
      const made = applyTo(target) ?? [];
      if (made.length !== collected.length) {
        const message = `application of ${step.name} expected to produce ${collected.length} results (actually produced ${made.length}).`;
        throw definite(message, noteAt(target));
      }
      made.forEach((entry, index) => collected[index].push(entry));
    });
    firstFailure ??= failure;
  }
  for (const result of step.results) state.set(result, collected[result.index].flat());
  if (firstFailure) throw firstFailure;
}

/** The one operation that `handle` has to hold. */
export function soleOp(state: TransformState, handle: Value): Operation {
  const ops = state.ops(handle);
  if (ops.length === 1) return ops[0];
  throw silenceable(`requires exactly one payload operation, but the handle holds ${ops.length}`);
}
