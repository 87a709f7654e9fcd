// MLIR 15 had no properties: the generic form held everything in one dictionary, and sizes as dense elements.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { sizesAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { SEGMENT_SIZES, storedSizes } from '../../ir/definition/value-groups.ts';
import type { Operation } from '../../ir/operation.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Entry } from '../../syntax/printer/op-printer.ts';
import { denseListProperty } from './attributes.ts';

const OLD_SEGMENT_SIZES = 'operand_segment_sizes';
const SIZES = { vector: denseListProperty('vector'), tensor: denseListProperty('tensor') };

export function genericDictionary(op: Operation): Entry[] {
  return [...op.attributes].map(([name, attribute]) => {
    const sizes = op.definition.sizeProperties.includes(name) && storedSizes(op, name);
    if (!sizes) return [name, attribute];
    return name === SEGMENT_SIZES
      ? [OLD_SEGMENT_SIZES, SIZES.vector.write(op.context, sizes)!]
      : [name, SIZES.tensor.write(op.context, sizes)!];
  });
}

/** Reads the sizes of an operation's groups as they were written until MLIR 16. */
export function readFormerSizes(
  context: Context,
  definition: OpDefinition,
  attributes: Map<ByteString, Attribute>,
): void {
  for (const name of definition.sizeProperties) {
    const written = name === SEGMENT_SIZES && attributes.has(OLD_SEGMENT_SIZES) ? OLD_SEGMENT_SIZES : name;
    const sizes = attributes.get(written);
    if (!sizes) continue;
    attributes.delete(written);
    attributes.set(name, SIZES.vector.accepts(sizes) ? sizesAttr(context, SIZES.vector.read(sizes)) : sizes);
  }
}
