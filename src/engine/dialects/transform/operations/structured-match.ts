// Matchers that look at the loops, the maps and the body of an operation of linalg.
import { optional, typeWhere, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import {
  arrayProperty,
  denseArrayProperty,
  flag,
  i64Property,
  stringProperty,
} from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { AffineMapParamType, AnyHandle, AnyHandleOrParam, OpHandle, Param, ValueHandle } from '../types.ts';
import {
  POSITION_FLAGS,
  POSITION_PROPERTIES,
  POSITIONS_FORMAT,
  positionsSyntax,
  verifyPositions,
} from './positions.ts';
import { verifyBody } from './sequence-rules.ts';
import { failureModeProperty } from './sequences.ts';

const TYPED = `attr-dict ':' functional-type(operands, results)`;
const SEMI_TYPED = `':' custom<Types>(type($handle), type($captured))`;
const PREDICATE = { operands: { handle: OpHandle }, parents: ['transform.match.structured'] };

/** A function type, or without results the operand's type alone. */
const semiFunctionType: Syntax<AnyView & { readonly handle: Value; readonly captured: unknown }> = {
  parse(parser, draft) {
    const type = parser.type();
    draft.setTypes('handle', type.kind === 'function' ? type.inputs : [type]);
    draft.setTypes('captured', type.kind === 'function' ? type.results : []);
  },
  print: ({ operation: { results }, handle: { type } }, printer) =>
    results.length === 0 ? printer.type(type) : printer.functionalType([type], typesOf(results)),
};

export const StructuredYield = defineOp({
  name: 'transform.match.structured.yield',
  summary: 'Ends a `transform.match.structured`, and hands it these handles.',
  operands: { handles: variadic(AnyHandleOrParam) },
  traits: ['terminator'],
  format: `$handles attr-dict (':' type($handles)^)?`,
});

export const MatchStructured = defineOp({
  name: 'transform.match.structured',
  summary:
    'Succeeds where the one operation of a handle is a structured one of linalg, and passes the checks in the region.',
  operands: { handle: OpHandle },
  results: { captured: variadic(AnyHandleOrParam) },
  properties: { failure_propagation_mode: omittable(failureModeProperty) },
  regions: { body: 'one-block' },
  implicitTerminator: () => StructuredYield,
  format: `('failures' '(' $failure_propagation_mode^ ')')? $handle ${SEMI_TYPED} attr-dict-with-keyword $body`,
  directives: { Types: semiFunctionType },
  verifyRegions({ body, captured }) {
    const types = typesOf(body.first!.arguments);
    if (types.length !== 1 || !OpHandle.accepts(types[0])) return 'expected one body argument, a handle to operations';
    return verifyBody(body.first!, types, typesOf(captured), StructuredYield.name);
  },
});

const COUNT = { ...PREDICATE, results: { count: Param }, format: `$handle ${TYPED}` };

export const Rank = defineOp({
  name: 'transform.match.structured.rank',
  summary: 'How many loops the operation has.',
  ...COUNT,
});

export const NumInputs = defineOp({
  name: 'transform.match.structured.num_inputs',
  summary: 'How many `ins` the operation has.',
  ...COUNT,
});

export const NumInits = defineOp({
  name: 'transform.match.structured.num_inits',
  summary: 'How many `outs` the operation has.',
  ...COUNT,
});

export const Dim = defineOp({
  name: 'transform.match.structured.dim',
  summary: 'Checks that these loops are `parallel` or `reduction`, and gives how often each runs.',
  ...PREDICATE,
  results: { captured: optional(Param) },
  properties: { raw_dim_list: denseArrayProperty(I64), ...POSITION_FLAGS, parallel: flag, reduction: flag },
  format: `$handle '[' custom<Positions>($raw_dim_list, $is_inverted, $is_all) ']' attr-dict ${SEMI_TYPED}`,
  directives: { Positions: positionsSyntax('raw_dim_list'), Types: semiFunctionType },
  verify: (op) =>
    op.parallel && op.reduction
      ? 'cannot request the same dimension to be both parallel and reduction'
      : verifyPositions(op),
});

const OPERANDS = {
  ...PREDICATE,
  results: {
    captured: optional(
      typeWhere(
        'a handle or a parameter of affine maps',
        (type) => AnyHandle.accepts(type) || AffineMapParamType.is(type),
      ),
    ),
  },
  properties: { ...POSITION_PROPERTIES, permutation: flag, projected_permutation: flag },
  format: `$handle ${POSITIONS_FORMAT} attr-dict ${SEMI_TYPED}`,
  directives: { Positions: positionsSyntax(), Types: semiFunctionType },
  verify: verifyPositions,
};

export const Input = defineOp({
  name: 'transform.match.structured.input',
  summary:
    'Checks the indexing maps of these `ins`. By the type of its result it gives them, their producers or their maps.',
  ...OPERANDS,
});

export const Init = defineOp({
  name: 'transform.match.structured.init',
  summary:
    'Checks the indexing maps of these `outs`. By the type of its result it gives them, their producers or their maps.',
  ...OPERANDS,
});

export const Result = defineOp({
  name: 'transform.match.structured.result',
  summary: 'A handle to the result at this position, or with `any` or `single` to an operation that uses it.',
  ...PREDICATE,
  results: { captured: AnyHandle },
  properties: { position: i64Property, any: flag, single: flag },
  format: `$handle '[' $position ']' ('any' $any^)? ('single' $single^)? ${TYPED}`,
  verify({ any, single, captured }) {
    if (any && single) return "'any' and 'single' are mutually exclusive";
    return (any || single) === OpHandle.accepts(captured.type)
      ? undefined
      : 'expects either the any/single keyword or the type value handle result type';
  },
});

export const Body = defineOp({
  name: 'transform.match.structured.body',
  summary: 'Checks what the body computes: a copy, an elementwise operation, a reduction or a contraction.',
  ...PREDICATE,
  properties: {
    reduction_position: omittable(i64Property),
    passthrough: flag,
    elementwise: flag,
    contraction: omittable(arrayProperty(stringProperty)),
  },
  format: `$handle attr-dict ':' type($handle)`,
  verify({ reduction_position, passthrough, elementwise, contraction }) {
    if ([reduction_position !== undefined, passthrough, elementwise, contraction].filter(Boolean).length !== 1)
      return 'expects exactly one of reduction_position, passthrough, elementwise and contraction';
    return contraction && contraction.length !== 2 ? 'expects "contraction" to contain two elements' : undefined;
  },
});

export const ClassifyContractionDims = defineOp({
  name: 'transform.match.structured.classify_contraction_dims',
  summary:
    'Sorts the loops into those of `C[batch, m, n] += A[batch, m, k] * B[batch, k, n]`, and gives their positions.',
  ...PREDICATE,
  results: { batch: Param, m: Param, n: Param, k: Param },
  resultNames: () => ['batch', 'm', 'n', 'k'],
  format: `$handle ${TYPED}`,
});

export const ElementalBitwidth = defineOp({
  name: 'transform.match.structured.elemental_bitwidth',
  summary: 'How many bits each element has, of the one value of a handle.',
  operands: { handle: ValueHandle },
  results: { width: Param },
  format: `$handle ${TYPED}`,
});
