// The named operations: those of the catalog, and two whose maps or function are written at each use.
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import { positionsUpTo } from '../../../support/lists.ts';
import { paramsProperty } from '../../../syntax/declare/properties.ts';
import { ElementwiseKindAttr, indexingMapsProperty, TypeFnAttr, type ScalarFn } from '../attributes.ts';
import { applyFunction, arityOf } from '../scalar-functions.ts';
import { operandLabel } from '../shape-mismatch.ts';
import { projectedLoops, type Structured } from '../structured.ts';
import { FAMILIES } from './catalog.ts';
import { defineNamedOp, type NamedOp } from './definition.ts';
import { parseFormula } from './formula.ts';
import { castProperty, elementwiseIndexing, formulaPayload, specFromFormula } from './from-formula.ts';
import { writtenMaps } from './spec.ts';

const MULTIPLY_ADD = parseFormula('C[...] += A[...] * B[...]');

const contract = defineNamedOp({
  name: 'linalg.contract',
  summary:
    'Multiplies elements of its two inputs, picked by the indexing maps, and sums over each loop that the output lacks.',
  properties: { indexing_maps: indexingMapsProperty, cast: castProperty },
  inputCount: () => 2,
  indexing(attributes) {
    const indexingMaps = writtenMaps(attributes) ?? [];
    const output = indexingMaps.at(-1);
    const kept = (output && projectedLoops(output)) ?? [];
    const loops = positionsUpTo(output?.dimCount ?? 0);
    return { indexingMaps, iteratorTypes: loops.map((loop) => (kept.includes(loop) ? 'parallel' : 'reduction')) };
  },
  payload: (attributes, refuse) =>
    formulaPayload(MULTIPLY_ADD, TypeFnAttr.match(attributes.get('cast')) ?? 'cast_signed', refuse),
  verify: verifyContraction,
});

function verifyContraction(op: Structured): Problem | undefined {
  const loops = op.indexingMaps.map(projectedLoops);
  const irregular = loops.indexOf(undefined);
  if (irregular >= 0) return `can index ${operandLabel(op, irregular)} only with loop counters, each at most once`;
  for (const [loop, iterator] of op.iteratorTypes.entries()) {
    const inputs = loops.slice(0, 2).filter((used) => used!.includes(loop)).length;
    if (iterator === 'reduction' && inputs < 2) return `sums over loop d${loop}, so both inputs have to use it`;
    if (inputs === 0) return `has a loop, d${loop}, that neither input uses`;
  }
  return op.iteratorTypes.includes('reduction') ? undefined : 'needs a loop to sum over: one that the output lacks';
}

function kindIn(attributes: Attributes): ScalarFn {
  return ElementwiseKindAttr.match(attributes.get('kind'))!;
}

const elementwise = defineNamedOp({
  name: 'linalg.elementwise',
  summary: 'Applies the function `kind` element by element. Indexing maps may transpose or broadcast its inputs.',
  properties: { kind: paramsProperty(ElementwiseKindAttr), indexing_maps: omittable(indexingMapsProperty) },
  inputCount: (attributes) => arityOf(kindIn(attributes)),
  indexing: (_, types) => elementwiseIndexing(types.map(() => types.at(-1)!)),
  payload: (attributes, refuse) => (builder, elements) => [
    applyFunction(builder, kindIn(attributes), elements.slice(0, -1), refuse),
  ],
});

const FROM_CATALOG = FAMILIES.flatMap((family) =>
  Object.entries(family.formulas).map(([mnemonic, text]) => defineNamedOp(specFromFormula(mnemonic, text, family))),
);

/** By name, as `linalg.matmul`. */
export const NAMED_OPS: ReadonlyMap<string, NamedOp> = new Map(
  [...FROM_CATALOG, contract, elementwise].map((op) => [op.name, op]),
);

export const Fill = NAMED_OPS.get('linalg.fill')!.definition;
export const Copy = NAMED_OPS.get('linalg.copy')!.definition;
