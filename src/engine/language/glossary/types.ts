import type { FloatType, Type } from '../../ir/types/types.ts';
import { fieldsOf } from '../../support/float/classify.ts';

const SIGNS = {
  signless: 'It has no sign: each operation says how it reads the bits.',
  signed: 'It is read as signed.',
  unsigned: 'It is read as unsigned.',
};

const SPECIALS = {
  ieee: '',
  'nan-all-ones': ' It has no infinities, and NaN is all ones.',
  'nan-negative-zero': ' It has no infinities, and NaN takes the place of negative zero.',
  finite: ' It has neither infinities nor NaN.',
};

export function describeType(type: Type): string | undefined {
  switch (type.kind) {
    case 'integer':
      if (type.width === 1 && type.signedness === 'signless') return 'A single bit, which is how a boolean is held.';
      return `An integer of ${type.width} bits. ${SIGNS[type.signedness]}`;
    case 'float':
      return describeFloatType(type);
    case 'index':
      return 'An integer as wide as an address on the target, for sizes, subscripts and loop counters.';
    case 'none':
      return 'A type with a single value, which carries no information.';
    case 'function':
    case 'llvm-function':
      return 'The type of a function: what it takes and what it gives.';
    case 'tuple':
      return 'A fixed list of values, each of its own type.';
    case 'complex':
      return 'A complex number: a real and an imaginary part.';
    case 'vector':
    case 'llvm-vector': {
      const isScalable = type.kind === 'vector' ? type.scalable.includes(true) : type.isScalable;
      const scaling = isScalable ? ' Their number is multiplied by `vscale`, which the hardware fixes.' : '';
      return `A vector: one value with several lanes, which operations work on at once.${scaling}`;
    }
    case 'tensor':
      return 'A many-dimensional array as a value: it has no address, and never changes.';
    case 'memref':
      return 'A reference to a buffer, with its shape and layout. A size that is written `?` is known only at run time.';
    case 'pointer':
      return type.pointee
        ? 'A typed pointer of LLVM 15 and older, which says what it points to.'
        : 'An address. It does not say what lies there: each load, store and `getelementptr` does.';
    case 'array':
      return `An array: ${type.length} ${type.length === 1n ? 'element' : 'elements'} of one type, side by side in memory.`;
    case 'struct': {
      if (type.state !== 'defined') return 'A struct whose fields are not known here, so it has no size.';
      const layout = type.isPacked ? 'with no padding between them' : 'each padded to its alignment';
      const identity = type.name === undefined ? 'Any struct with the same fields' : 'Only a struct of the same name';
      return `A struct: fields in order, ${layout}. ${identity} is the same type.`;
    }
    case 'void':
      return 'No value at all: the result of a function that gives none.';
    case 'token':
      return 'A value that ties operations together. It cannot be stored, selected or merged by a phi.';
    case 'label':
      return 'The type of a block, as the target of a branch.';
    case 'metadata':
      return 'The type under which metadata is passed to an intrinsic.';
    case 'ppc_fp128':
      return "PowerPC's long double: the sum of two doubles.";
    case 'x86_amx':
      return "A tile register of Intel's matrix extensions.";
    case 'x86_mmx':
      return "One of x86's 64-bit MMX registers. LLVM 20 replaced it with `<1 x i64>`.";
    case 'target':
      return 'A type that only the target understands, and that optimizations pass along unopened.';
    case 'dialect':
      return type.definition.summary;
    case 'opaque':
      return "A dialect's type that Lowerdeck does not know. It is kept as written.";
    case 'invalid':
      return undefined;
  }
}

function describeFloatType({ format }: FloatType): string {
  const fields = `${format.exponentBits} of exponent and ${fieldsOf(format).exponentShift} of mantissa`;
  return `A float of ${format.width} bits: ${format.hasSign ? 'one of sign, ' : ''}${fields}.${SPECIALS[format.specials]}`;
}
