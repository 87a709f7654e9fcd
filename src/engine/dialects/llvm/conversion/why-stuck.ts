import type { Operation } from '../../../ir/operation.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { INDEX_WIDTH, partsOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import { UnrealizedCast } from '../../../ir/unrealized-cast.ts';
import { typesOf } from '../../../ir/value.ts';
import type { LoweringOrder } from '../../../passes/lowering-order.ts';
import { LlvmTypeConverter } from './type-converter.ts';

export interface Reason {
  /** Operations with the same cause share one message. */
  readonly cause: string;
  readonly message: string;
}

/** Why an operation is still there after every lowering has had its turn. */
export function whyStuck(op: Operation, order: LoweringOrder): Reason {
  const { name, definition } = op;
  if (definition === UnrealizedCast) {
    const [from, to] = [op.operands, op.results].map(
      (values) => typesOf(values).map(quotedType).join(', ') || 'nothing',
    );
    const message = `this unrealized_conversion_cast from ${from} to ${to} has no opposite, so '--reconcile-unrealized-casts' cannot remove it`;
    return { cause: `${from} ${to}`, message };
  }
  const pass = order.passFor(op);
  if (pass === undefined) {
    return {
      cause: definition.dialect,
      message: `'${name}' cannot be exported to LLVM IR, and Lowerdeck has no pass that lowers it`,
    };
  }
  const type = typeWithoutEqual(op);
  if (type?.kind === 'tensor') {
    return {
      cause: 'tensor',
      message: `'${name}' cannot be lowered while it works on ${quotedType(type)}: tensors need bufferizing first, which turns them into memrefs`,
    };
  }
  if (type)
    return {
      cause: quotedType(type),
      message: `'${name}' cannot be lowered, since ${quotedType(type)} has no counterpart in LLVM IR`,
    };
  return { cause: name, message: `'--${pass}' has no lowering for this '${name}'` };
}

function typeWithoutEqual(op: Operation): Type | undefined {
  const converter = new LlvmTypeConverter(op.context, { indexWidth: INDEX_WIDTH });
  const stated = op.attribute('function_type');
  const signature = stated?.kind === 'type' ? stated.value : undefined;
  const passed = op.successors.flatMap((block) => block.arguments);
  const types = signature ? partsOf(signature) : typesOf([...op.operands, ...op.results, ...passed]);
  return types.find((type) => !converter.convert(type));
}
