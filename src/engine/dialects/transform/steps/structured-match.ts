import { usesDim } from '../../../ir/affine/expressions.ts';
import { affineMapAttr, type AffineMap } from '../../../ir/affine/maps.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { bitWidth, scalarOf } from '../../../ir/types/queries.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { isSameList, positionsUpTo } from '../../../support/lists.ts';
import { isPermutation } from '../../linalg/permutations.ts';
import { elementOf, LinalgOp, projectedLoops, staticLoopRanges, type Structured } from '../../linalg/structured.ts';
import { definite, noteAt, silenceable } from '../failure.ts';
import { queryOf, type TransformState } from '../interfaces.ts';
import { chosenAmong, resolvePosition } from '../operations/positions.ts';
import * as match from '../operations/structured-match.ts';
import { payloadKindOf, type Payload } from '../types.ts';
import { matchedOp } from './match.ts';

/** How MLIR stores a size that is not static. */
const DYNAMIC_SIZE = -(2n ** 63n);

export const STRUCTURED_MATCH_STEPS = [
  queryOf(match.MatchStructured, ({ handle, body, failure_propagation_mode: mode }, state) => {
    if (mode !== 'suppress') return state.run(body.first!, [[structuredOp(state, handle).operation]]);
    const op = matchedOp(state, handle);
    return (LinalgOp.isImplementedBy(op) && state.match(body.first!, [[op]])) || [];
  }),
  predicate(match.Rank, (_, op) => [integers(op, [op.iteratorTypes.length])]),
  predicate(match.NumInputs, (_, op) => [integers(op, [op.inputs.length])]),
  predicate(match.NumInits, (_, op) => [integers(op, [op.inits.length])]),
  predicate(match.Dim, (dim, op) => {
    const loops = chosenAmong(positionsUpTo(op.iteratorTypes.length), dim);
    const kind = dim.parallel ? 'parallel' : dim.reduction ? 'reduction' : undefined;
    const other = kind && loops.find((loop) => op.iteratorTypes[loop] !== kind);
    if (other !== undefined) throw silenceable(`expects dimension #${other} to be ${kind}`);
    const sizes = staticLoopRanges(op);
    return [
      integers(
        op,
        loops.map((loop) => (sizes[loop] === DYNAMIC ? DYNAMIC_SIZE : sizes[loop])),
      ),
    ];
  }),
  predicate(match.Input, (input, op) => [matchOperands(input, op, 0, op.inputs.length)]),
  predicate(match.Init, (init, op) => [matchOperands(init, op, op.inputs.length, op.inits.length)]),
  predicate(match.Result, ({ position, any, single }, { operation: { results } }) => {
    const result = results[resolvePosition(position, results.length)];
    if (!any && !single) return [[result]];
    const users = result.users();
    if (users.length === 0) throw silenceable(`no users of the result #${position}`);
    if (single && users.length > 1) throw silenceable('more than one result user with single user requested');
    return [[users[0]]];
  }),
  predicate(match.Body, ({ reduction_position: position, passthrough, elementwise, contraction }, op) => {
    if (position !== undefined && !isReduction(op, position)) throw silenceable('could not match reduction');
    if (passthrough && !isPassthrough(op)) throw silenceable('not a passthrough');
    if (elementwise && !isElementwise(op)) throw silenceable('not elementwise');
    if (contraction && !isContraction(op, contraction))
      throw silenceable(`contraction: the body does not accumulate a '${contraction[0]}' with '${contraction[1]}'`);
    return [];
  }),
  predicate(match.ClassifyContractionDims, (_, op) => {
    if (op.inputs.length !== 2 || op.inits.length !== 1) throw silenceable('could not infer contraction dimensions');
    const loops = positionsUpTo(op.iteratorTypes.length);
    const indexing = (kind: string, ...operands: boolean[]): Attribute[] =>
      integers(
        op,
        loops.filter(
          (loop) =>
            op.iteratorTypes[loop] === kind &&
            operands.every((does, i) => indexesPlainly(op.indexingMaps[i], loop) === does),
        ),
      );
    return [
      indexing('parallel', true, true, true),
      indexing('parallel', true, false, true),
      indexing('parallel', false, true, true),
      indexing('reduction', true, true),
    ];
  }),
  queryOf(match.ElementalBitwidth, ({ context, handle }, state) => {
    const values = state.values(handle);
    if (values.length !== 1) throw definite('requires the value handle to point to a single payload value');
    const element = scalarOf(elementOf(values[0].type));
    if (element.kind !== 'integer' && element.kind !== 'float')
      throw silenceable('unsupported type for bitwidth extraction');
    return [[integerAttr(context, I64, bitWidth(element))]];
  }),
];

function predicate<View extends AnyView & { readonly handle: Value }>(
  definition: OpDefinition<View>,
  answer: (step: View, op: Structured) => Payload[][],
): Model {
  return queryOf(definition, (step, state) => answer(step, structuredOp(state, step.handle)));
}

function structuredOp(state: TransformState, handle: Value): Structured {
  const op = matchedOp(state, handle);
  const structured = LinalgOp.of(op);
  if (!structured) throw silenceable('expected a Linalg op', noteAt(op));
  return structured;
}

function integers({ operation }: Structured, values: readonly (number | bigint)[]): Attribute[] {
  return values.map((value) => integerAttr(operation.context, I64, value));
}

function matchOperands(step: ViewOf<typeof match.Input>, op: Structured, first: number, count: number): Payload[] {
  const kind = step.captured && payloadKindOf(step.captured.type);
  return chosenAmong(positionsUpTo(count), step).map((position) => {
    const [map, value] = [op.indexingMaps[first + position], op.operation.operand(first + position)];
    if (step.permutation && !isPermutation(map))
      throw silenceable(`the indexing map for operand #${position} is not a permutation`);
    if (step.projected_permutation && !projectedLoops(map))
      throw silenceable(`the indexing map for operand #${position} is not a projected permutation`);
    if (kind !== 'operation') return kind === 'parameter' ? affineMapAttr(step.context, map) : value;
    if (!value.definingOp) throw silenceable(`operand #${position} is not produced by an operation`);
    return value.definingOp;
  });
}

/** Whether the loop's counter is one of the indices, and is part of no other. */
function indexesPlainly({ results }: AffineMap, loop: number): boolean {
  const indices = results.filter((expr) => usesDim(expr, loop));
  return indices.length === 1 && indices[0].kind === 'dim';
}

function isPassthrough({ body, inputs }: Structured): boolean {
  const yielded = body.last!.operands;
  return isSameList(yielded, body.arguments.slice(0, inputs.length));
}

function isElementwise({ body, inputs, iteratorTypes, indexingMaps }: Structured): boolean {
  return (
    iteratorTypes.every((kind) => kind === 'parallel') &&
    indexingMaps.every((map, index) => (index < inputs.length ? projectedLoops(map) : isPermutation(map))) &&
    body
      .operations()
      .every(
        (op) =>
          op.has('elementwise') ||
          op.has('constant') ||
          op.has('terminator') ||
          ['linalg.index', 'tensor.extract', 'affine.apply'].includes(op.name),
      )
  );
}

/** Whether one operation combines an init's element with something else, and gives what is yielded for it. */
function isReduction({ body, inputs }: Structured, position: number): boolean {
  const [combiner, ...others] = body.arguments[inputs.length + position]?.users() ?? [];
  const combined = position >= 0 && others.length === 0 && combiner && isEffectFree(combiner) && combiner.soleResult;
  return !!combined && combined.users().length === 1 && combined === body.last!.operands[position];
}

function isContraction({ body }: Structured, [product, sum]: readonly string[]): boolean {
  const [lhs, rhs, accumulator] = body.arguments;
  const operandsOf = (value: Value | undefined, name: string): Value[] =>
    value?.definingOp?.name === name && value.definingOp.operandCount === 2
      ? value.definingOp.operands.map(behindCasts)
      : [];
  if (body.arguments.length !== 3 || body.last!.operandCount !== 1) return false;
  const terms = operandsOf(behindCasts(body.last!.operand(0)), sum);
  const factors = operandsOf(
    terms.find((term) => term !== accumulator),
    product,
  );
  return terms.includes(accumulator) && factors.includes(lhs) && factors.includes(rhs);
}

/** Looks through every operation of one operand that has no effect. */
function behindCasts(value: Value): Value {
  while (value.definingOp?.operandCount === 1 && isEffectFree(value.definingOp)) value = value.definingOp.operand(0);
  return value;
}
