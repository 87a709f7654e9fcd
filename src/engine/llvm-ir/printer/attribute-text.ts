import type { Type } from '../../ir/types/types.ts';
import { quote } from '../../support/byte-string.ts';
import {
  ALLOCATION_KINDS,
  CAPTURE_COMPONENTS,
  FLOAT_CLASSES,
  MEMORY_LOCATIONS,
  memoryAccess,
  NO_COUNT_ARGUMENT,
  unpackPair,
  UNWIND_TABLE,
} from '../model/attribute-values.ts';
import type { Attribute } from '../model/attributes.ts';
import { llvmTypeText } from '../type-text.ts';

/** The names whose bits are all in `mask`. Each bit goes to the first name that can take it. */
function namesOfBits(names: ReadonlyMap<string, number>, mask: number): string[] {
  let left = mask;
  return [...names.keys()].filter((name) => {
    const bits = names.get(name)!;
    const isPresent = (left & bits) === bits;
    if (isPresent) left &= ~bits;
    return isPresent;
  });
}

function memoryText(effects: bigint): string {
  const otherwise = memoryAccess(effects, 'other');
  const exceptions = MEMORY_LOCATIONS.filter((location) => memoryAccess(effects, location) !== otherwise);
  const parts = exceptions.map((location) => `${location}: ${memoryAccess(effects, location)}`);
  return (otherwise !== 'none' || parts.length === 0 ? [otherwise, ...parts] : parts).join(', ');
}

function capturesText(value: bigint): string {
  const [other, result] = [Number(value) >> 4, Number(value) & 0xf];
  const components = (mask: number): string => namesOfBits(CAPTURE_COMPONENTS, mask).join(', ') || 'none';
  if (other === result) return components(other);
  return `${other === 0 ? '' : `${components(other)}, `}ret: ${components(result)}`;
}

function integerAttributeText(name: string, value: bigint, isInGroup: boolean): string {
  switch (name) {
    case 'align':
      return `align${isInGroup ? '=' : ' '}${value}`;
    case 'alignstack':
      return isInGroup ? `alignstack=${value}` : `alignstack(${value})`;
    case 'uwtable':
      return value === UNWIND_TABLE.sync ? 'uwtable(sync)' : name;
    case 'allocsize':
      return `allocsize(${unpackPair(value)
        .filter((index) => index !== NO_COUNT_ARGUMENT)
        .join()})`;
    case 'vscale_range':
      return `vscale_range(${unpackPair(value).join()})`;
    case 'allockind':
      return `allockind("${namesOfBits(ALLOCATION_KINDS, Number(value)).join()}")`;
    case 'nofpclass':
      return `nofpclass(${namesOfBits(FLOAT_CLASSES, Number(value)).join(' ')})`;
    case 'memory':
      return `memory(${memoryText(value)})`;
    case 'captures':
      return `captures(${capturesText(value)})`;
    default:
      return `${name}(${value})`;
  }
}

/** `isInGroup` asks for the form that stands in `attributes #0 = { … }`. */
export function attributeText(
  attribute: Attribute,
  isInGroup: boolean = false,
  typeText: (type: Type) => string = llvmTypeText,
): string {
  switch (attribute.kind) {
    case 'flag':
      return attribute.name;
    case 'integer':
      return integerAttributeText(attribute.name, attribute.value, isInGroup);
    case 'type':
      return `${attribute.name}(${typeText(attribute.type)})`;
    case 'range':
      return `range(${typeText(attribute.type)} ${attribute.range.join(', ')})`;
    case 'ranges':
      return `initializes(${attribute.ranges.map((range) => `(${range.join(', ')})`).join(', ')})`;
    case 'string':
      return quote(attribute.name) + (attribute.value === '' ? '' : `=${quote(attribute.value)}`);
  }
}
