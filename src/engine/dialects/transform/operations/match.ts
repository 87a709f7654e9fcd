import type { DictionaryAttr } from '../../../ir/attributes/attributes.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import { defineEnum } from '../../../syntax/declare/enums.ts';
import {
  arrayProperty,
  attributeOfKind,
  enumProperty,
  stringProperty,
  typeProperty,
} from '../../../syntax/declare/properties.ts';
import { attributeSpelling, type Spelling } from '../../../syntax/declare/spelling.ts';
import { lookupEffects, OpHandle, Param } from '../types.ts';

const INTERFACES = defineEnum('an interface', ['LinalgOp', 'TilingInterface', 'LoopLikeInterface']);

const dictionaryProperty = attributeOfKind('dictionary of named attribute values', 'dictionary');
const dictionarySpelling: Spelling<DictionaryAttr> = {
  ...attributeSpelling('a dictionary', (attribute) => attribute.kind === 'dictionary'),
  startsHere: (parser) => parser.at('{'),
};

export const Match = defineOp({
  name: 'transform.structured.match',
  summary: 'Finds the operations that pass every filter, in the one that a handle holds. Inner ones come first.',
  operands: { target: OpHandle },
  results: { matched: OpHandle },
  properties: {
    ops: omittable(arrayProperty(stringProperty)),
    interface: omittable(enumProperty(INTERFACES, I32)),
    op_attrs: omittable({ ...dictionaryProperty, spelling: dictionarySpelling }),
    filter_result_type: omittable(typeProperty),
    filter_operand_types: omittable(arrayProperty(typeProperty)),
  },
  effects: lookupEffects,
  format: `('ops' '{' $ops^ '}')? ('interface' '{' $interface^ '}')? ('attributes' $op_attrs^)?
    ('filter_result_type' '=' $filter_result_type^)? ('filter_operand_types' '=' $filter_operand_types^)?
    'in' $target attr-dict ':' functional-type($target, results)`,
});

export const MatchOperationName = defineOp({
  name: 'transform.match.operation_name',
  summary: 'Succeeds where the one operation of a handle has one of these names.',
  operands: { handle: OpHandle },
  properties: { op_names: arrayProperty(stringProperty) },
  format: `$handle $op_names attr-dict ':' type($handle)`,
});

export const MatchOperationEmpty = defineOp({
  name: 'transform.match.operation_empty',
  summary: 'Succeeds where a handle holds no operation.',
  operands: { handle: OpHandle },
  format: `$handle attr-dict ':' type($handle)`,
});

export const MatchParamCmpI = defineOp({
  name: 'transform.match.param.cmpi',
  summary: 'Succeeds where each integer of a parameter compares in this way, as signed, to its counterpart in another.',
  operands: { param: Param, reference: Param },
  properties: { predicate: enumProperty(defineEnum('a predicate', ['eq', 'ne', 'lt', 'le', 'gt', 'ge']), I32) },
  traits: ['sameTypeOperands'],
  format: `$predicate $param ',' $reference attr-dict ':' type($param)`,
});
