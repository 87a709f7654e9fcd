// What sets one named operation apart from the others, and what follows directly from that.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Context } from '../../../ir/context.ts';
import type { Problem, PropertySpecs } from '../../../ir/definition/op-spec.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import type { Type } from '../../../ir/types/types.ts';
import { indexingMapsProperty } from '../attributes.ts';
import type { Payload } from '../body.ts';
import type { Refusal } from '../scalar-functions.ts';
import type { Indexing, Structured } from '../structured.ts';

export interface NamedSpec {
  readonly name: string;
  readonly summary: string;
  readonly properties: PropertySpecs;
  /** Whether its maps are spelled out in the generic form though it has no property for them, as upstream caches them. */
  readonly memoizesMaps?: boolean;
  inputCount(attributes: Attributes): number;
  /** What holds where no `indexing_maps` are written, or what follows from those that are. */
  indexing(attributes: Attributes, operandTypes: readonly Type[]): Indexing;
  payload(attributes: Attributes, refuse: Refusal): Payload;
  /** Runs before the checks that all structured operations share. */
  verify?(op: Structured): Problem | undefined;
}

export const MEMOIZED_MAPS = 'linalg.memoized_indexing_maps';

export function writtenMaps(attributes: Attributes): readonly AffineMap[] | undefined {
  const maps = attributes.get('indexing_maps');
  return maps && indexingMapsProperty.accepts(maps) ? indexingMapsProperty.read(maps) : undefined;
}

/** Adds the attributes in which the generic form shows the maps. */
export function storeMaps(
  context: Context,
  spec: NamedSpec,
  attributes: Map<string, Attribute>,
  types: readonly Type[],
): void {
  const isImplied = 'indexing_maps' in spec.properties && !attributes.has('indexing_maps');
  if (!isImplied && !spec.memoizesMaps) return;
  const maps = indexingMapsProperty.write(context, spec.indexing(attributes, types).indexingMaps)!;
  attributes.set(isImplied ? 'indexing_maps' : MEMOIZED_MAPS, maps);
}

export function verifyCounts(
  spec: NamedSpec,
  attributes: Attributes,
  inputs: number,
  inits: number,
): string | undefined {
  const wanted = spec.inputCount(attributes);
  if (inputs !== wanted) return `takes ${wanted} ${wanted === 1 ? 'input' : 'inputs'} in 'ins', but has ${inputs}`;
  return inits === 1 ? undefined : `takes 1 output in 'outs', but has ${inits}`;
}
