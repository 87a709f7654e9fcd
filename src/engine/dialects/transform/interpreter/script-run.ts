// Runs a script: applies each step, and keeps the rules on handles.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Block } from '../../../ir/block.ts';
import { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { SymbolTables } from '../../../ir/symbols.ts';
import type { Value } from '../../../ir/value.ts';
import type { PassContext } from '../../../passes/pass.ts';
import { SILENCE_TRACKING_FAILURES } from '../attributes.ts';
import { definite, silencing, TransformFailure } from '../failure.ts';
import { Transform, type FailureMode, type TransformModel, type TransformState } from '../interfaces.ts';
import type { Payload } from '../types.ts';
import { checkNoRepeats, checkPayloadFits, lostTrack, staleHandle } from './checks.ts';
import { Handles, type Loss } from './handles.ts';

const MOST_STEPS = 1_000_000;
const MOST_NESTED_BLOCKS = 100;

export class ScriptRun implements TransformState {
  readonly root: Operation;
  readonly pass: PassContext;
  readonly rewriter: Rewriter;
  readonly symbols = new SymbolTables();
  readonly partitioned = new Set<Value>();
  private readonly handles: Handles;
  /** The blocks that have been entered, and the step at which each is. */
  private readonly running = new Map<Block, Operation>();
  private readonly checksAliases: boolean;
  private isMatching = false;
  /** The step that is being applied as a whole, with any that it holds or calls. */
  private outermost: Operation | undefined;
  private stepCount = 0;

  constructor(root: Operation, pass: PassContext, checksAliases: boolean) {
    this.checksAliases = checksAliases;
    this.handles = new Handles(pass.scriptWatcher?.didBind);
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

  match(block: Block, inputs: readonly (readonly Payload[])[]): (readonly Payload[])[] | undefined {
    let yielded: (readonly Payload[])[] | undefined;
    const { isMatching } = this;
    this.isMatching = true;
    silencing(() => (yielded = this.run(block, inputs)));
    this.isMatching = isMatching;
    return yielded;
  }

  run(block: Block, inputs: readonly (readonly Payload[])[], mode: FailureMode = 'propagate'): (readonly Payload[])[] {
    const { running } = this;
    if (running.has(block)) throw definite('recursion not allowed in named sequences');
    if (running.size >= MOST_NESTED_BLOCKS) throw definite(`sequences are nested more than ${MOST_NESTED_BLOCKS} deep`);
    this.countStep();
    const steps = block.operations();
    const terminator = steps.pop()!;
    try {
      for (const argument of block.arguments) this.set(argument, inputs[argument.index]);
      for (const step of steps) {
        running.set(block, step);
        const failure = silencing(() => this.blaming(step, () => this.apply(step)));
        if (failure && mode === 'propagate') throw failure;
      }
      this.blaming(terminator, () => this.checkOperands(terminator));
      return terminator.operands.map((handle) => this.payload(handle));
    } finally {
      running.delete(block);
      for (const handle of [...block.arguments, ...steps.flatMap(({ results }) => results)])
        this.handles.forget(handle);
    }
  }

  private apply(step: Operation): void {
    this.countStep();
    const model = Transform.of(step);
    if (this.outermost || model?.isInline) return this.applyModel(step, model);
    this.pass.scriptWatcher?.willApply(step, !model?.onlyReads);
    this.outermost = step;
    try {
      this.applyModel(step, model);
    } finally {
      this.outermost = undefined;
    }
  }

  private applyModel(step: Operation, model: TransformModel | undefined): void {
    if (!model) throw definite(`'${step.name}' is not supported yet as a step of a script`);
    if (this.isMatching && !model.onlyReads && !model.isInline)
      throw definite(`'${step.name}' may change the payload, so it cannot be part of a matcher`);
    this.checkOperands(step);
    this.consumeOperands(step, model);
    if (model.onlyReads || model.isInline) model.apply(this);
    else this.following(step, () => model.apply(this));
  }

  private countStep(): void {
    if (++this.stepCount > MOST_STEPS) throw definite(`the script has not ended after ${MOST_STEPS} steps`);
  }

  private checkOperands(step: Operation): void {
    for (const handle of step.operands) {
      const invalidation = this.handles.invalidationOf(handle);
      if (invalidation) throw staleHandle(handle, invalidation);
    }
  }

  private consumeOperands(step: Operation, model: TransformModel): void {
    const consumed = model.consumed(this.symbols);
    step.operands.forEach((handle, index) => {
      if (!consumed.includes(handle)) return;
      if (!model.allowsRepeats) checkNoRepeats(index, this.payload(handle));
      this.handles.consume(step, index, this.checksAliases);
    });
  }

  /** Runs `change`, and then points the handles at what it has put in the place of their payload. */
  private following(step: Operation, change: () => void): void {
    const { context } = this.root;
    const outer = context.replacements;
    const replacements = (context.replacements = new Map());
    let losses: Loss[];
    try {
      change();
    } finally {
      context.replacements = outer;
      losses = this.handles.follow(replacements);
    }
    if (step.attribute(SILENCE_TRACKING_FAILURES)) return;
    for (const { handle, op } of losses) {
      const user = this.laterUserOf(handle);
      if (user) throw lostTrack(handle, op, user);
    }
  }

  private laterUserOf(handle: Value): Operation | undefined {
    const block = handle.block!;
    const current = this.running.get(block)!;
    return handle.users().find((user) => {
      const step = user.block === block ? user : user.enclosing((parent) => parent.block === block)!;
      return block.isBefore(current, step);
    });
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
