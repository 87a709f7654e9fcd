import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Emitter, Exported } from '../emitter.ts';

export type Export<View = AnyView> = (op: View, emitter: Emitter) => Exported;

/**
 * Handlers are found by operation name, so they also export MLIR 15's operations, which have the same parts or fewer.
 */
export function viewAs<View extends AnyView>(_definition: OpDefinition<View>, op: Operation): View {
  return op.definition.view(op) as View;
}

export type Handler = readonly [name: string, exportOp: Export];

export function exporting<View extends AnyView>(
  definition: OpDefinition<View>,
  exportOp: Export<NoInfer<View>>,
): Handler {
  return [definition.name, exportOp as Export];
}
