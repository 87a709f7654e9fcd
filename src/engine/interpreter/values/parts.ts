// The scalars of a value, each with its type.
import { scalarOf } from '../../ir/types/queries.ts';
import { DYNAMIC, type Type } from '../../ir/types/types.ts';
import { isAggregate, type Datum, type Lane } from './datum.ts';
import { Tensor } from './tensor.ts';

/** The type of one part of a datum. A row of a vector has the vector's. */
export function partType(type: Type, part: Datum, index: number): Type {
  if (type.kind === 'struct') return type.fields[index];
  if (type.kind === 'vector') return isAggregate(part) ? type : type.element;
  return 'element' in type ? type.element : type;
}

/** A memref is given by its contents. */
export function mapScalars(datum: Datum, type: Type, change: (lane: Lane, scalar: Type) => Lane): Datum {
  if (!(datum instanceof Tensor || isAggregate(datum))) return change(datum, scalarOf(type));
  return datum.map((part, index) => mapScalars(part, partType(type, part, index), change));
}

/** The types of its scalars, each once or more. */
export function scalarTypesOf(type: Type): Type[] {
  if (type.kind === 'struct') return type.fields.flatMap(scalarTypesOf);
  return 'element' in type && type.kind !== 'complex' ? scalarTypesOf(type.element) : [type];
}

/** A size that is not known counts as `unknownSize`. */
export function scalarCount(type: Type, unknownSize: number): number {
  switch (type.kind) {
    case 'struct':
      return type.fields.reduce((sum, field) => sum + scalarCount(field, unknownSize), 0);
    case 'array':
      return Number(type.length) * scalarCount(type.element, unknownSize);
    case 'vector':
    case 'tensor':
    case 'memref': {
      const shape = type.kind === 'vector' || type.isRanked ? type.shape : [DYNAMIC];
      const sizes = shape.map((size) => (size === DYNAMIC ? unknownSize : size));
      return sizes.reduce((product, size) => product * size, scalarCount(type.element, unknownSize));
    }
    default:
      return 1;
  }
}
