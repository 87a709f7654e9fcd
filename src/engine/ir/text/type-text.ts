// Types as MLIR spells them.
import { DYNAMIC, type MemRefType, type TensorType, type Type } from '../types/types.ts';
import { llvmTypeBody } from './llvm-type-text.ts';
import { commaList, dialectSymbolText, registeredSymbolText } from './names.ts';
import type { TextStyle } from './style.ts';

const INTEGER_PREFIXES = { signless: 'i', signed: 'si', unsigned: 'ui' };

/** The type's own text, never its alias, with its parts as `style` spells them. */
export function spellType(type: Type, style: TextStyle): string {
  switch (type.kind) {
    case 'integer':
      return INTEGER_PREFIXES[type.signedness] + type.width;
    case 'float':
      return type.format.name;
    case 'index':
    case 'none':
      return type.kind;
    case 'function':
      return functionalTypeText(type.inputs, type.results, style);
    case 'tuple':
      return `tuple<${typeListText(type.members, style)}>`;
    case 'complex':
      return `complex<${style.type(type.element)}>`;
    case 'vector': {
      const sizes = type.shape.map((size, i) => (type.scalable[i] ? `[${size}]x` : `${size}x`));
      return `vector<${sizes.join('')}${style.type(type.element)}>`;
    }
    case 'tensor':
      return `tensor<${shapeText(type, style)}${type.encoding ? `, ${style.attribute(type.encoding)}` : ''}>`;
    case 'memref': {
      const shape = shapeText(type, style);
      const extras = [type.layout, type.memorySpace].map((extra) =>
        extra ? `, ${style.attribute(extra, 'default')}` : '',
      );
      return `memref<${shape}${extras.join('')}>`;
    }
    case 'opaque':
      return type.dialect === '' ? '<<unknown type>>' : dialectSymbolText('!', type.dialect, type.body);
    case 'dialect':
      return registeredSymbolText('!', type.definition.name, type.definition.printBody(type.params, style));
    case 'invalid':
      return '<<invalid type>>';
    default:
      return `!llvm.${llvmTypeBody(type, style)}`;
  }
}

function shapeText(type: TensorType | MemRefType, style: TextStyle): string {
  const sizes = type.isRanked ? type.shape.map((size) => (size === DYNAMIC ? '?x' : `${size}x`)).join('') : '*x';
  return sizes + style.type(type.element);
}

export function typeListText(types: readonly Type[], style: TextStyle): string {
  return commaList(types, (type) => style.type(type));
}

/** What follows an arrow: in parentheses, unless it is one type that has no arrow of its own. */
export function resultTypesText(types: readonly Type[], style: TextStyle): string {
  const list = typeListText(types, style);
  return types.length === 1 && types[0].kind !== 'function' ? list : `(${list})`;
}

export function functionalTypeText(inputs: readonly Type[], results: readonly Type[], style: TextStyle): string {
  return `(${typeListText(inputs, style)}) -> ${resultTypesText(results, style)}`;
}
