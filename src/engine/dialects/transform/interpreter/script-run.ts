// Runs a script: applies each step, and keeps the rules on handles.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Block } from '../../../ir/block.ts';
import { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { SymbolTables } from '../../../ir/symbols.ts';
import type { Value } from '../../../ir/value.ts';
import type { PassContext } from '../../../passes/pass.ts';
import { definite, silencing, TransformFailure } from '../failure.ts';
import { Transform, type FailureMode, type TransformModel, type TransformState } from '../interfaces.ts';
import type { Payload } from '../types.ts';
import { checkNoRepeats, checkPayloadFits, staleHandle } from './checks.ts';
import { Handles } from './handles.ts';

const MOST_STEPS = 1_000_000;
const MOST_NESTED_BLOCKS = 100;

export class ScriptRun implements TransformState {
  readonly root: Operation;
  readonly pass: PassContext;
  readonly rewriter: Rewriter;
  readonly symbols = new SymbolTables();
  private readonly handles = new Handles();
  private readonly running = new Set<Block>();
  private stepCount = 0;

  constructor(root: Operation, pass: PassContext) {
    this.root = root;
    this.pass = pass;
    this.rewriter = new Rewriter(root.context);
  }

  payload(handle: Value): readonly Payload[] {
    return this.handles.get(handle);
  }

  ops(handle: Value): readonly Operation[] {
    return this.payload(handle) as readonly Operation[];
  }

  values(handle: Value): readonly Value[] {
    return this.payload(handle) as readonly Value[];
  }

  params(handle: Value): readonly Attribute[] {
    return this.payload(handle) as readonly Attribute[];
  }

  set(handle: Value, payload: readonly Payload[]): void {
    checkPayloadFits(handle, payload);
    this.handles.set(handle, payload);
  }

  run(block: Block, inputs: readonly (readonly Payload[])[], mode: FailureMode = 'propagate'): (readonly Payload[])[] {
    if (this.running.has(block)) throw definite('recursion not allowed in named sequences');
    if (this.running.size >= MOST_NESTED_BLOCKS)
      throw definite(`sequences are nested more than ${MOST_NESTED_BLOCKS} deep`);
    this.running.add(block);
    const steps = block.operations();
    const terminator = steps.pop()!;
    try {
      for (const argument of block.arguments) this.set(argument, inputs[argument.index]);
      for (const step of steps) {
        const failure = silencing(() => this.apply(step));
        if (failure && mode === 'propagate') throw failure;
      }
      this.blaming(terminator, () => this.checkOperands(terminator));
      return terminator.operands.map((handle) => this.payload(handle));
    } finally {
      this.running.delete(block);
      for (const handle of [...block.arguments, ...steps.flatMap(({ results }) => results)])
        this.handles.forget(handle);
    }
  }

  private apply(step: Operation): void {
    this.blaming(step, () => {
      if (++this.stepCount > MOST_STEPS) throw definite(`the script has not ended after ${MOST_STEPS} steps`);
      const model = Transform.of(step);
      if (!model) throw definite(`'${step.name}' is not supported yet in a script`);
      this.checkOperands(step);
      this.consumeOperands(step, model);
      this.following(() => model.apply(this));
    });
  }

  private checkOperands(step: Operation): void {
    for (const handle of step.operands) {
      const invalidation = this.handles.invalidationOf(handle);
      if (invalidation) throw staleHandle(handle, invalidation);
    }
  }

  private consumeOperands(step: Operation, { consumed, allowsRepeats }: TransformModel): void {
    step.operands.forEach((handle, index) => {
      if (!consumed.includes(handle)) return;
      if (!allowsRepeats) checkNoRepeats(index, this.payload(handle));
      this.handles.consume(step, index);
    });
  }

  /** Runs `change`, and then points the handles at what it has put in the place of their payload. */
  private following(change: () => void): void {
    const { context } = this.root;
    const outer = context.replacements;
    const replacements = (context.replacements = new Map());
    try {
      change();
    } finally {
      context.replacements = outer;
      this.handles.follow(replacements);
    }
  }

  private blaming(step: Operation, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (error instanceof TransformFailure) error.step ??= step;
      throw error;
    }
  }
}
