// From a formula to the properties, maps, iterators and body of a named operation.
import { add, constant, dim, multiply, type AffineExpr } from '../../../ir/affine/expressions.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { omittable, type Property } from '../../../ir/definition/property.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { positionsUpTo } from '../../../support/lists.ts';
import { attributeWhere, paramsProperty } from '../../../syntax/declare/properties.ts';
import { indexingMapsProperty, TypeFnAttr, type TypeFn } from '../attributes.ts';
import type { Payload } from '../body.ts';
import { applyCast, applyFunction, type Refusal } from '../scalar-functions.ts';
import { operandLabel } from '../shape-mismatch.ts';
import { projectedLoops, projection, shapeOf, type Indexing, type Structured } from '../structured.ts';
import type { Family, NamedProperty } from './catalog.ts';
import { parseFormula, type Formula, type Subscript, type Term } from './formula.ts';
import type { NamedSpec } from './spec.ts';

export const castProperty = omittable(paramsProperty(TypeFnAttr));

export function specFromFormula(mnemonic: string, text: string, { summary, properties = [] }: Family): NamedSpec {
  const formula = parseFormula(text);
  const { loops } = formula;
  const has = (name: NamedProperty): boolean => properties.includes(name);
  const unwrittenCast = text.includes('_unsigned=') ? 'cast_unsigned' : 'cast_signed';
  const indexing: NamedSpec['indexing'] = (attributes, types) =>
    loops ? loopIndexing(formula, loops, has('strides') ? attributes : undefined) : elementwiseIndexing(types);
  return {
    name: `linalg.${mnemonic}`,
    summary: `${summary} It computes \`${text.replace(/^for .*: /, '')}\`.`,
    properties: Object.fromEntries(properties.map((name) => [name, propertyOf(name, formula)])),
    memoizesMaps: loops && !has('indexing_maps'),
    inputCount: () => formula.operands.length - 1,
    indexing,
    payload: (attributes, refuse) =>
      formulaPayload(formula, (has('cast') && TypeFnAttr.match(attributes.get('cast'))) || unwrittenCast, refuse),
    verify: (op) =>
      verifyScalars(op, formula) ??
      (has('indexing_maps') ? verifyOtherMaps(op, loopIndexing(formula, loops!)) : undefined),
  };
}

function windowsOf({ operands }: Formula): Subscript[] {
  return operands[0].subscripts.filter((subscript) => subscript.length === 2);
}

function propertyOf(name: NamedProperty, formula: Formula): Property {
  if (name === 'cast') return castProperty;
  if (name === 'indexing_maps') return omittable(indexingMapsProperty);
  const { length } = windowsOf(formula);
  return omittable(
    attributeWhere(
      `64-bit signless int elements attribute of shape [${length}]`,
      (value) => value.kind === 'dense' && value.type.element === I64 && value.type.shape.join() === `${length}`,
    ),
  );
}

/** `steps` has the strides and dilations, where the operation takes those. */
function loopIndexing(formula: Formula, loops: readonly string[], steps?: Attributes): Indexing {
  const windows = windowsOf(formula);
  const indexOf = (subscript: Subscript): AffineExpr => {
    const [position, offset] = subscript.map((name) => dim(loops.indexOf(name)));
    if (!offset) return position;
    const [stride, dilation] = ['strides', 'dilations'].map((name) => {
      const values = steps?.get(name);
      if (values?.kind !== 'dense') return constant(1);
      return constant(values.values.at(values.isSplat ? 0 : windows.indexOf(subscript)) ?? 1);
    });
    return add(multiply(position, stride), multiply(offset, dilation));
  };
  const kept = formula.operands.at(-1)!.subscripts.flat();
  return {
    indexingMaps: formula.operands.map(({ subscripts }) => ({
      dimCount: loops.length,
      symbolCount: 0,
      results: subscripts.map(indexOf),
    })),
    iteratorTypes: loops.map((name) => (kept.includes(name) ? 'parallel' : 'reduction')),
    loopNames: loops,
  };
}

/** One parallel loop for each dimension of the last operand. An operand without dimensions serves every iteration. */
export function elementwiseIndexing(operandTypes: readonly Type[]): Indexing {
  const loops = positionsUpTo(shapeOf(operandTypes.at(-1)!).length);
  return {
    indexingMaps: operandTypes.map((type) => projection(loops.length, shapeOf(type).length > 0 ? loops : [])),
    iteratorTypes: loops.map(() => 'parallel'),
  };
}

export function formulaPayload({ operands, value }: Formula, cast: TypeFn, refuse: Refusal): Payload {
  return (builder, elements) => {
    const build = (term: Term): Value => {
      if (term.kind === 'element') return elements[operands.findIndex(({ name }) => name === term.name)];
      if (term.kind === 'cast') return applyCast(builder, cast, build(term.value), elements.at(-1)!.type, refuse);
      return applyFunction(builder, term.name, term.values.map(build), refuse);
    };
    return [build(value)];
  };
}

/** With `[...]`, the maps would let a tensor stand where the formula has a scalar. */
function verifyScalars(op: Structured, { loops, operands }: Formula): Problem | undefined {
  const isShaped = ({ type }: Value): boolean => type.kind === 'tensor' || type.kind === 'memref';
  const misfit = loops ? -1 : op.inputs.findIndex((input, i) => operands[i].subscripts.length === 0 && isShaped(input));
  return misfit < 0 ? undefined : `expected ${operandLabel(op, misfit)} to be a scalar`;
}

/** Written maps may reorder an input's dimensions, or drop some, as long as the operation stays a matrix product. */
function verifyOtherMaps(op: Structured, usual: Indexing): Problem | undefined {
  const names = usual.loopNames!;
  const summed = names.length - 1;
  for (const [operand, usualMap] of usual.indexingMaps.entries()) {
    const map = op.indexingMaps.at(operand);
    if (!map) break;
    const [loops, allowed, label] = [projectedLoops(map), projectedLoops(usualMap)!, operandLabel(op, operand)];
    if (!loops?.every((loop) => allowed.includes(loop)))
      return `can index ${label} only with ${allowed.map((loop) => `d${loop} (${names[loop]})`).join(', ')}, each at most once`;
    if (operand < op.inputs.length && !loops.includes(summed))
      return `has to index ${label} with d${summed} (${names[summed]}), the loop that it sums over`;
    if (operand === op.inputs.length && loops.length < allowed.length) return 'cannot drop a dimension of its output';
  }
  return undefined;
}
