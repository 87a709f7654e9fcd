// Makes the body of a structured operation.
import { Builder } from '../../ir/builder.ts';
import type { Context } from '../../ir/context.ts';
import type { Origin } from '../../ir/origin.ts';
import { Region } from '../../ir/region.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { Yield } from './body-operations.ts';
import { elementOf } from './structured.ts';

/** From one element of each operand to the new elements of the inits. */
export type Payload = (builder: Builder, elements: readonly Value[]) => readonly Value[];

export function buildBody(builder: Builder, operandTypes: readonly Type[], payload: Payload): Region {
  const body = new Region();
  builder.aside(() => {
    const block = builder.createBlock(body, operandTypes.map(elementOf));
    builder.create(Yield, { values: payload(builder, block.arguments) });
  });
  return body;
}

/** For the parser, where a custom form leaves the body out. */
export function impliedBody(context: Context, origin: Origin, operandTypes: readonly Type[], payload: Payload): Region {
  const builder = new Builder(context);
  builder.origin = origin;
  return buildBody(builder, operandTypes, payload);
}
