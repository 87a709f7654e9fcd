// How passes make structured operations. Each gets a result for every init that is a tensor.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import { cloneOperation } from '../../ir/clone.ts';
import { SEGMENT_SIZES } from '../../ir/definition/value-groups.ts';
import type { Attributes } from '../../ir/op-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { buildBody, type Payload } from './body.ts';
import { Broadcast, MapOp, Transpose } from './dimension-operations.ts';
import { PASS_INPUT_ON } from './dimension-syntax.ts';
import { Generic } from './generic.ts';
import { NAMED_OPS } from './named/operations.ts';
import { storeMaps } from './named/spec.ts';
import type { Indexing, Structured } from './structured.ts';

export interface InsAndOuts {
  readonly inputs: readonly Value[];
  readonly inits: readonly Value[];
}

function resultTypesFor(inits: readonly Value[]): Type[] {
  return typesOf(inits).filter((type) => type.kind === 'tensor');
}

/** `body` is a region that no operation holds, or else says how to build one. */
export function createGeneric(
  builder: Builder,
  {
    inputs,
    inits,
    indexingMaps,
    iteratorTypes,
    attributes,
  }: InsAndOuts & Indexing & { readonly attributes?: Attributes },
  body: Region | Payload,
): Operation {
  const region = body instanceof Region ? body : buildBody(builder, typesOf([...inputs, ...inits]), body);
  return builder.create(
    Generic,
    { inputs, inits, indexing_maps: indexingMaps, iterator_types: iteratorTypes, body: region, attributes },
    resultTypesFor(inits),
  );
}

/** `name` is such as `linalg.matmul`. The element types have to suit it. */
export function createNamed(
  builder: Builder,
  name: string,
  { inputs, inits }: InsAndOuts,
  given: Attributes = new Map(),
): Operation {
  const named = NAMED_OPS.get(name)!;
  const types = typesOf([...inputs, ...inits]);
  const attributes = new Map<string, Attribute>(given);
  storeMaps(builder.context, named, attributes, types);
  const payload = named.payload(attributes, (reason) => {
    throw new Error(`cannot build ${name}: ${reason}`);
  });
  const body = buildBody(builder, types, payload);
  return builder.create(named.definition, { inputs, inits, attributes, body }, resultTypesFor(inits));
}

export function createFill(builder: Builder, value: Value, init: Value): Operation {
  return createNamed(builder, 'linalg.fill', { inputs: [value], inits: [init] });
}

export function createMap(builder: Builder, inputs: readonly Value[], init: Value, payload: Payload): Operation {
  const body = buildBody(builder, typesOf([...inputs, init]), payload);
  return builder.create(MapOp, { inputs, init, body }, resultTypesFor([init]));
}

export function createTranspose(
  builder: Builder,
  input: Value,
  init: Value,
  permutation: readonly number[],
): Operation {
  const body = buildBody(builder, [input.type, init.type], PASS_INPUT_ON);
  return builder.create(Transpose, { input, init, permutation, body }, resultTypesFor([init]));
}

export function createBroadcast(builder: Builder, input: Value, init: Value, dimensions: readonly number[]): Operation {
  const body = buildBody(builder, [input.type, init.type], PASS_INPUT_ON);
  return builder.create(Broadcast, { input, init, dimensions, body }, resultTypesFor([init]));
}

/** Moves the body of an operation that is about to be erased into a region of its own. */
export function takeBody({ body }: Structured): Region {
  const region = new Region();
  region.span = body.region!.span;
  region.insert(body);
  return region;
}

/**
 * The same operation on other operands, such as buffers or tiles of its tensors, with a copy of its body.
 * Where the original is to go, pass `takeBody(op)` and save the copying.
 */
export function cloneOnto(
  builder: Builder,
  op: Structured,
  { inputs, inits }: InsAndOuts,
  body: Region = copyBody(op),
): Operation {
  const { definition, attributes } = op.operation;
  return builder.createGeneric(definition, {
    operands: [...inputs, ...inits],
    resultTypes: resultTypesFor(inits),
    attributes: definition.storesSegmentSizes
      ? attributes.withSizes(SEGMENT_SIZES, [inputs.length, inits.length])
      : attributes,
    regions: [body],
  });
}

function copyBody({ operation }: Structured): Region {
  const copy = cloneOperation(operation);
  copy.setOperands([]);
  return copy.regions[0];
}
