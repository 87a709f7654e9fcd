// Buffers that last as long as the program.
import { UNIT } from '../../../ir/attributes/builtin-attributes.ts';
import { typeOfKind } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { hasStaticShape } from '../../../ir/types/queries.ts';
import {
  anyAttribute,
  flag,
  stringProperty,
  symbolNameProperty,
  symbolProperty,
  typePropertyOfKind,
} from '../../../syntax/declare/properties.ts';
import { unresolvedSymbol } from '../../shared/symbol-uses.ts';
import { ALIGNMENT } from '../access.ts';

export const Global = defineOp({
  name: 'memref.global',
  summary: 'A buffer that lasts as long as the program, known by its name.',
  properties: {
    sym_name: symbolNameProperty,
    sym_visibility: omittable(stringProperty),
    type: typePropertyOfKind('memref'),
    initial_value: omittable(anyAttribute),
    constant: flag,
    ...ALIGNMENT,
  },
  traits: ['symbol'],
  format: `($sym_visibility^)? ('constant' $constant^)? $sym_name ':' custom<Contents>($type, $initial_value) attr-dict`,
  directives: {
    Contents: {
      parse(parser, draft) {
        const type = parser.typeOfKind('memref');
        draft.setProperty('type', type);
        if (!parser.accept('=')) return;
        const contents = tensorType(parser.context, type.shape, type.element);
        draft.setProperty('initial_value', parser.accept('uninitialized') ? UNIT : parser.attribute(contents));
      },
      print: ({ type, initial_value: value }, printer) =>
        printer.type(type) +
        (value ? ` = ${value === UNIT ? 'uninitialized' : printer.attribute(value, 'always')}` : ''),
    },
  },
  verify({ type, initial_value: value }) {
    if (!hasStaticShape(type)) return `type should be static shaped memref, but got ${quotedType(type)}`;
    if (!value || value === UNIT) return undefined;
    if (value.kind !== 'dense' && value.kind !== 'sparse' && value.kind !== 'resource')
      return 'initial value should be a unit or elements attribute';
    const fits = value.type.element === type.element && value.type.shape.join() === type.shape.join();
    return fits ? undefined : `initial value of type ${quotedType(value.type)} does not fit ${quotedType(type)}`;
  },
});

export const GetGlobal = defineOp({
  name: 'memref.get_global',
  summary: 'The buffer of a memref.global, as a value.',
  results: { result: typeOfKind('statically shaped memref of any type values', 'memref', hasStaticShape) },
  properties: { name: symbolProperty },
  traits: ['pure'],
  format: `$name ':' type($result) attr-dict`,
  verifySymbols({ operation, name, result }, symbols) {
    const global = Global.match(symbols.lookup(operation, name));
    if (!global) return unresolvedSymbol(operation, name, 'global memref', symbols);
    return global.type === result.type
      ? undefined
      : `result type ${quotedType(result.type)} does not match type ${quotedType(global.type)} of the global memref`;
  },
});
