import { HEX_BYTES, quote } from '../../support/byte-string.ts';
import { mlirFloatText } from '../../support/float/print.ts';
import { toUnsigned } from '../../support/integers.ts';
import type { DenseAttr, DenseStringsAttr } from '../attributes/attributes.ts';
import { I1 } from '../types/builtin-types.ts';
import { bitWidth, elementCount } from '../types/queries.ts';
import type { Type } from '../types/types.ts';

/** More elements than this are printed as one hex string. */
const MOST_LISTED_ELEMENTS = 100;

/** An integer, or the bits of a float, without its type. */
export function scalarText(type: Type, value: bigint): string {
  if (type.kind === 'float') return mlirFloatText(type.format, value);
  if (type === I1) return value === 0n ? 'false' : 'true';
  return value.toString();
}

/** What stands inside `dense<...>`. */
export function denseElementsText(attribute: DenseAttr | DenseStringsAttr, mayUseHex: boolean): string {
  if (attribute.values.length === 0) return '';
  if (attribute.kind === 'dense' && mayUseHex && !attribute.isSplat) {
    if (elementCount(attribute.type) > MOST_LISTED_ELEMENTS) return `"0x${rawHex(attribute)}"`;
  }
  let rows = elementTexts(attribute);
  if (attribute.isSplat) return rows[0];
  for (const size of attribute.type.shape.toReversed()) {
    const cells = rows;
    rows = Array.from(
      { length: cells.length / size },
      (_, row) => `[${cells.slice(row * size, (row + 1) * size).join(', ')}]`,
    );
  }
  return rows[0];
}

function elementTexts(attribute: DenseAttr | DenseStringsAttr): string[] {
  if (attribute.kind === 'dense-strings') return attribute.values.map(quote);
  const { element } = attribute.type;
  if (element.kind !== 'complex') return attribute.values.map((value) => scalarText(element, value));
  const parts = attribute.values.map((value) => scalarText(element.element, value));
  return Array.from({ length: parts.length / 2 }, (_, i) => `(${parts[2 * i]},${parts[2 * i + 1]})`);
}

/** The elements as they lie in memory: little-endian in whole bytes, and booleans eight to the byte. */
function rawHex({ type, values }: DenseAttr): string {
  const scalar = type.element.kind === 'complex' ? type.element.element : type.element;
  const width = bitWidth(scalar);
  const size = Math.ceil(width / 8);
  const bytes = new Uint8Array(width === 1 ? Math.ceil(values.length / 8) : values.length * size);
  values.forEach((value, i) => {
    let bits = toUnsigned(value, width);
    if (width === 1) bytes[i >> 3] |= Number(bits) << (i & 7);
    else for (let at = i * size; bits !== 0n; bits >>= 8n) bytes[at++] = Number(bits & 0xffn);
  });
  return Array.from(bytes, (byte) => HEX_BYTES[byte]).join('');
}
