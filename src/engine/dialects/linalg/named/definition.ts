// A named operation is a linalg.generic whose maps, iterators and body go without saying.
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { typesOf } from '../../../ir/value.ts';
import { INS_AND_OUTS, STRUCTURED, structuredModels } from '../family.ts';
import { LinalgOp } from '../structured.ts';
import { verifyStructured } from '../verifier.ts';
import { storeMaps, verifyCounts, writtenMaps, type NamedSpec } from './spec.ts';
import { namedSyntax } from './syntax.ts';

export type NamedDefinition = DefinitionOf<
  typeof INS_AND_OUTS,
  typeof STRUCTURED.results,
  Record<never, never>,
  typeof STRUCTURED.regions
>;

export interface NamedOp extends NamedSpec {
  readonly definition: NamedDefinition;
  readonly models: readonly Model[];
}

export function defineNamedOp(spec: NamedSpec): NamedOp {
  const { name, summary, properties } = spec;
  const definition: NamedDefinition = defineOp({
    ...STRUCTURED,
    name,
    summary,
    operands: INS_AND_OUTS,
    properties: properties as Record<never, never>,
    syntax: namedSyntax(spec),
    completeGenericForm(context, attributes) {
      if (spec.memoizesMaps) storeMaps(context, spec, attributes, []);
    },
    verify: ({ operation, inputs, inits }) =>
      verifyCounts(spec, operation.attributes, inputs.length, inits.length) ??
      spec.verify?.(LinalgOp.of(operation)!) ??
      verifyStructured(operation),
  });
  const models = structuredModels(definition, ({ operation: { attributes, operands } }) => {
    const indexing = spec.indexing(attributes, typesOf(operands));
    return {
      ...indexing,
      indexingMaps: ('indexing_maps' in properties && writtenMaps(attributes)) || indexing.indexingMaps,
    };
  });
  return { ...spec, definition, models };
}
