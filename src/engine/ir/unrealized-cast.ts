// The one operation that the core knows, since a conversion makes it. The builtin dialect lists it.
import { AnyType, variadic } from './definition/constraints.ts';
import { defineOp } from './definition/op-definition.ts';

export const UnrealizedCast = defineOp({
  name: 'builtin.unrealized_conversion_cast',
  summary:
    'Joins converted and unconverted types in the middle of a lowering. It does nothing, and pairs of them cancel once both sides are lowered.',
  operands: { inputs: variadic(AnyType) },
  results: { outputs: variadic(AnyType) },
  traits: ['pure'],
  format: `($inputs^ ':' type($inputs))? 'to' type($outputs) attr-dict`,
  verify: ({ outputs }) => (outputs.length === 0 ? 'expected at least one result for cast operation' : undefined),
  cachedBySignature: ['verify'],
});
