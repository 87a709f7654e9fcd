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
import { OpHandle } from '../types.ts';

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
  format: `('ops' '{' $ops^ '}')? ('interface' '{' $interface^ '}')? ('attributes' $op_attrs^)?
    ('filter_result_type' '=' $filter_result_type^)? ('filter_operand_types' '=' $filter_operand_types^)?
    'in' $target attr-dict ':' functional-type($target, results)`,
});
