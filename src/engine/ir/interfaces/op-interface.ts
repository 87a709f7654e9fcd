import type { OpDefinition } from '../definition/op-definition.ts';
import type { AnyView } from '../definition/op-spec.ts';
import type { Operation } from '../operation.ts';

/** How one kind of operation implements one interface. A dialect lists these, apart from its declarations. */
export interface Model {
  readonly opInterface: object;
  readonly definition: OpDefinition;
  readonly implementation: (op: Operation, ...question: never) => unknown;
}

/** A question that generic code can put to an operation of any dialect. */
export class OpInterface<Answer, Question extends readonly unknown[] = []> {
  attach<View extends AnyView>(
    definition: OpDefinition<View>,
    answer: (op: View, ...question: Question) => Answer | undefined,
  ): Model {
    const implementation = (op: Operation, ...question: Question): unknown => answer(definition.view(op), ...question);
    return { opInterface: this, definition, implementation };
  }

  /** Nothing where the operation has no model. */
  of(op: Operation, ...question: Question): Answer | undefined {
    const model = op.context.registry.modelOf(this, op.definition);
    return model?.implementation(op, ...(question as never)) as Answer | undefined;
  }

  isImplementedBy(op: Operation): boolean {
    return op.context.registry.modelOf(this, op.definition) !== undefined;
  }
}
