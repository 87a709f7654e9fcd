// Attributes as MLIR spells them.
import { quote, type ByteString } from '../../support/byte-string.ts';
import { mlirFloatText } from '../../support/float/print.ts';
import type { Attribute, Location } from '../attributes/attributes.ts';
import { F64, I1, I64 } from '../types/builtin-types.ts';
import type { Type } from '../types/types.ts';
import { affineMapText, integerSetText } from './affine-text.ts';
import { denseElementsText, scalarText } from './dense-text.ts';
import { commaList, dialectSymbolText, nameText, registeredSymbolText, symbolText } from './names.ts';
import type { TextStyle, TypeElision } from './style.ts';

/** The attribute's own text, never its alias, with its parts as `style` spells them. */
export function spellAttribute(attribute: Attribute, elision: TypeElision, style: TextStyle): string {
  const typed = (text: string, type: Type | undefined, isDefault: boolean = false): string =>
    !type || elision === 'always' || (elision === 'default' && isDefault) ? text : `${text} : ${style.type(type)}`;

  switch (attribute.kind) {
    case 'unit':
      return 'unit';
    case 'integer':
      if (attribute.type === I1) return scalarText(I1, attribute.value);
      return typed(attribute.value.toString(), attribute.type, attribute.type === I64);
    case 'float': {
      const text = mlirFloatText(attribute.type.format, attribute.bits);
      // Without its type, hex would read back as an integer.
      return typed(text, attribute.type, attribute.type === F64 && !text.startsWith('0x'));
    }
    case 'string':
      return typed(quote(attribute.value), attribute.type);
    case 'type':
      return style.type(attribute.value);
    case 'array':
      return `[${commaList(attribute.elements, (element) => style.attribute(element, 'default'))}]`;
    case 'dictionary':
      return `{${entriesText([...attribute.entries], style)}}`;
    case 'symbol':
      return attribute.path.map(symbolText).join('::');
    case 'dense-array': {
      const values = commaList(attribute.values, (value) => scalarText(attribute.element, value));
      return `array<${style.type(attribute.element)}${values && `: ${values}`}>`;
    }
    case 'dense':
    case 'dense-strings':
      return typed(`dense<${denseElementsText(attribute, true)}>`, attribute.type);
    case 'sparse': {
      const { indices, values } = attribute;
      const body =
        values.values.length > 0 ? `${denseElementsText(indices, false)}, ${denseElementsText(values, true)}` : '';
      return typed(`sparse<${body}>`, attribute.type);
    }
    case 'resource':
      return typed(`dense_resource<${nameText(attribute.name)}>`, attribute.type);
    case 'strided': {
      const strides = commaList(attribute.strides, (stride) => `${stride ?? '?'}`);
      return `strided<[${strides}]${attribute.offset === 0 ? '' : `, offset: ${attribute.offset ?? '?'}`}>`;
    }
    case 'affine-map':
      return affineMapText(attribute);
    case 'integer-set':
      return integerSetText(attribute);
    case 'distinct': {
      const { referenced } = attribute;
      return `distinct[${style.distinctNumber(attribute)}]<${referenced.kind === 'unit' ? '' : style.attribute(referenced)}>`;
    }
    case 'opaque':
      return typed(dialectSymbolText('#', attribute.dialect, attribute.body), attribute.type);
    case 'dialect': {
      const { definition, params } = attribute;
      return registeredSymbolText('#', definition.name, definition.printBody(params, style));
    }
    case 'location':
      return `loc(${spellLocation(attribute, style)})`;
    case 'invalid':
      return '<<invalid attribute>>';
  }
}

/** The inside of an attribute dictionary, in the order given. */
export function entriesText(entries: readonly (readonly [ByteString, Attribute])[], style: TextStyle): string {
  return commaList(entries, ([name, value]) =>
    value.kind === 'unit' ? nameText(name) : `${nameText(name)} = ${style.attribute(value)}`,
  );
}

/** What stands inside `loc(...)`. */
export function spellLocation(location: Location, style: TextStyle): string {
  switch (location.form) {
    case 'unknown':
      return 'unknown';
    case 'file': {
      const { line, column, endLine, endColumn } = location;
      const isPoint = endLine === line && endColumn === column;
      return `${quote(location.file)}:${line}:${column}${isPoint ? '' : ` to ${endLine === line ? '' : endLine}:${endColumn}`}`;
    }
    case 'name':
      return (
        quote(location.name) + (location.child.form === 'unknown' ? '' : `(${style.innerLocation(location.child)})`)
      );
    case 'callsite':
      return `callsite(${style.innerLocation(location.callee)} at ${style.innerLocation(location.caller)})`;
    case 'fused': {
      const metadata = location.metadata ? `<${style.attribute(location.metadata)}>` : '';
      return `fused${metadata}[${commaList(location.locations, (part) => style.innerLocation(part))}]`;
    }
  }
}
