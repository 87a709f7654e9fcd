// The operations that make handles and parameters from others, and leave the payload as it is.
import { variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { sameTypes } from '../../../ir/types/queries.ts';
import { typesOf } from '../../../ir/value.ts';
import {
  anyAttribute,
  booleanProperty,
  flag,
  i64Property,
  stringProperty,
} from '../../../syntax/declare/properties.ts';
import { AnyHandleOrParam, lookupEffects, OpHandle, Param, ParamType, payloadKindOf, ValueHandle } from '../types.ts';
import { POSITION_PROPERTIES, POSITIONS_FORMAT, positionsSyntax, verifyPositions } from './positions.ts';

const TYPED = `attr-dict ':' functional-type(operands, results)`;

export const Cast = defineOp({
  name: 'transform.cast',
  summary: 'Gives a handle to the same operations, of another type. It fails where they do not fit that type.',
  operands: { input: OpHandle },
  results: { output: OpHandle },
  format: `$input attr-dict ':' type($input) 'to' type($output)`,
});

export const SplitHandle = defineOp({
  name: 'transform.split_handle',
  summary: 'Gives a handle of its own to each entry of a handle, in order.',
  operands: { handle: AnyHandleOrParam },
  results: { parts: variadic(AnyHandleOrParam) },
  properties: {
    pass_through_empty_handle: storedDefault(booleanProperty, true),
    fail_on_payload_too_small: storedDefault(booleanProperty, true),
    overflow_result: omittable(i64Property),
  },
  format: `$handle ${TYPED}`,
  verify({ handle, parts, overflow_result: overflow }) {
    if (overflow !== undefined && !parts[overflow]) return 'overflow_result is not a valid result index';
    return parts.every(({ type }) => payloadKindOf(type) === payloadKindOf(handle.type))
      ? undefined
      : 'expects result types to implement the same transform interface as the operand type';
  },
});

export const MergeHandles = defineOp({
  name: 'transform.merge_handles',
  summary: 'Gives one handle to all that these hold, in order.',
  operands: { handles: variadic(AnyHandleOrParam) },
  results: { result: AnyHandleOrParam },
  properties: { deduplicate: flag },
  traits: ['sameOperandsAndResultType'],
  effects: lookupEffects,
  format: `('deduplicate' $deduplicate^)? $handles attr-dict ':' type($result)`,
});

export const Replicate = defineOp({
  name: 'transform.replicate',
  summary: 'Repeats the list of each handle as many times as the first handle has entries.',
  operands: { pattern: OpHandle, handles: variadic(AnyHandleOrParam) },
  results: { replicated: variadic(AnyHandleOrParam) },
  format: `'num' '(' $pattern ')' $handles attr-dict ':' type($pattern) ',' custom<Types>(type($handles), type($replicated))`,
  directives: {
    Types: {
      parse(parser, draft) {
        const types = parser.commaSeparated(() => parser.type());
        draft.setTypes('handles', types);
        draft.setTypes('replicated', types);
      },
      print: ({ handles }, printer) => printer.typesOf(handles),
    },
  },
  verify: ({ handles, replicated }) =>
    sameTypes(typesOf(handles), typesOf(replicated))
      ? undefined
      : 'failed to verify that all of {handles, replicated} have same type',
});

export const Select = defineOp({
  name: 'transform.select',
  summary: 'Keeps those operations of a handle that have this name.',
  operands: { target: OpHandle },
  results: { result: OpHandle },
  properties: { op_name: stringProperty },
  effects: lookupEffects,
  format: `$op_name 'in' $target ${TYPED}`,
});

export const GetParentOp = defineOp({
  name: 'transform.get_parent_op',
  summary: 'For each operation of a handle, the nearest one around it that meets the conditions.',
  operands: { target: OpHandle },
  results: { parent: OpHandle },
  properties: {
    isolated_from_above: flag,
    allow_empty_results: flag,
    op_name: omittable(stringProperty),
    deduplicate: flag,
    nth_parent: storedDefault(i64Property, 1),
  },
  format: `$target ${TYPED}`,
  verify: ({ nth_parent }) => (nth_parent > 0 ? undefined : "attribute 'nth_parent' must be positive"),
});

export const GetProducerOfOperand = defineOp({
  name: 'transform.get_producer_of_operand',
  summary: 'For each operation of a handle, the one that defines its operand at this position.',
  operands: { target: OpHandle },
  results: { producer: OpHandle },
  properties: { operand_number: i64Property },
  format: `$target '[' $operand_number ']' ${TYPED}`,
});

export const GetConsumersOfResult = defineOp({
  name: 'transform.get_consumers_of_result',
  summary: 'The operations that use the result at this position, of the one operation that a handle holds.',
  operands: { target: OpHandle },
  results: { consumers: OpHandle },
  properties: { result_number: i64Property },
  format: `$target '[' $result_number ']' ${TYPED}`,
});

export const GetDefiningOp = defineOp({
  name: 'transform.get_defining_op',
  summary: 'For each value of a handle, the operation that defines it.',
  operands: { target: ValueHandle },
  results: { result: OpHandle },
  format: `$target ${TYPED}`,
});

const VALUES_AT_POSITIONS = {
  operands: { target: OpHandle },
  results: { result: ValueHandle },
  properties: POSITION_PROPERTIES,
  format: `$target ${POSITIONS_FORMAT} ${TYPED}`,
  directives: { Positions: positionsSyntax() },
  verify: verifyPositions,
};

export const GetOperand = defineOp({
  name: 'transform.get_operand',
  summary: 'A handle to the operands at these positions, of each operation of a handle.',
  ...VALUES_AT_POSITIONS,
});

export const GetResult = defineOp({
  name: 'transform.get_result',
  summary: 'A handle to the results at these positions, of each operation of a handle.',
  ...VALUES_AT_POSITIONS,
});

export const GetType = defineOp({
  name: 'transform.get_type',
  summary: 'The type of each value of a handle, or with `elemental` the type of its elements.',
  operands: { value: ValueHandle },
  results: { type: Param },
  properties: { elemental: flag },
  effects: lookupEffects,
  format: `('elemental' $elemental^)? $value ${TYPED}`,
});

export const NumAssociations = defineOp({
  name: 'transform.num_associations',
  summary: 'How many entries a handle or a parameter has.',
  operands: { handle: AnyHandleOrParam },
  results: { count: Param },
  effects: lookupEffects,
  format: `$handle ${TYPED}`,
  verify: ({ count }) =>
    (ParamType.match(count.type) ?? I64) === I64 ? undefined : "expects a result that can hold an 'i64'",
});

export const ParamConstant = defineOp({
  name: 'transform.param.constant',
  summary: 'A parameter that holds this one attribute.',
  results: { param: Param },
  properties: { value: anyAttribute },
  effects: lookupEffects,
  format: `$value attr-dict '->' type($param)`,
});
