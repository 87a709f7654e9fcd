// Which types may be built, in one table for both languages and both versions.
import { holdsInvalid } from '../uniqued.ts';
import { isNumberType, isSignless } from './queries.ts';
import type { Container, Type, TypeKind } from './types.ts';

export type Rulebook = 'llvm-ir' | 'mlir-22' | 'mlir-15';

export interface Violation {
  /** In upstream's words where it has some. The offending type's text goes after it, where there is one. */
  readonly message: string;
  /** Why the rule holds. */
  readonly reason: string;
}

/** The places in which one type can be part of another. */
export type TypePosition =
  | 'pointee'
  | 'array-element'
  | 'struct-field'
  | 'argument'
  | 'result'
  | 'llvm-vector-element'
  | 'vector-element'
  | 'complex-element'
  | 'tensor-element'
  | 'memref-element';

interface PositionRule {
  readonly message: string;
  /** Why the type cannot stand here, or nothing where it can. */
  objection(type: Type, rulebook: Rulebook): string | undefined;
}

const NATURE: Partial<Record<TypeKind, string>> = {
  void: 'void means that there is no value at all',
  token: 'a token must stay traceable to the instruction that made it, and memory would hide that',
  metadata: 'metadata exists only at compile time',
  label: 'a label names a block and is not a value',
  'llvm-function': 'a function is code, and has no size',
  x86_amx: 'an AMX tile lives in registers, and only its own intrinsics move it',
};

function refusing(consequence: string, ...kinds: TypeKind[]): (type: Type) => string | undefined {
  return (type) => (kinds.includes(type.kind) ? `${NATURE[type.kind]}, so ${consequence}` : undefined);
}

function only(reason: string, allows: (type: Type, rulebook: Rulebook) => boolean): PositionRule['objection'] {
  return (type, rulebook) => (allows(type, rulebook) ? undefined : reason);
}

/** A dialect's type says for itself what may hold it. `otherwise` judges the rest. */
function elementRule(container: Container, otherwise: PositionRule['objection']): PositionRule {
  return {
    message: `invalid ${container} element type`,
    objection(type, rulebook) {
      if (type.kind !== 'dialect') return otherwise(type, rulebook);
      const isDeclared = type.definition.elementOf.includes(container);
      return isDeclared ? undefined : `its dialect does not declare it as an element of a ${container}`;
    },
  };
}

/** What arrays and structs both refuse. */
function aggregateRule(message: string, noun: string): PositionRule {
  const unstorable = refusing(`${noun} cannot hold it`, 'void', 'label', 'metadata', 'llvm-function', 'token');
  return {
    message,
    objection(type) {
      if (type.kind === 'llvm-vector' && type.isScalable) {
        return `the size of a scalable vector is unknown until run time, and in MLIR 15 ${noun} needs fixed offsets`;
      }
      return unstorable(type);
    },
  };
}

const arrayRule = aggregateRule('invalid array element type', 'an array');
const tileInArray = refusing('an array cannot hold it', 'x86_amx');

const POSITION_RULES: Record<TypePosition, PositionRule> = {
  pointee: {
    message: 'invalid pointer element type',
    objection: refusing('nothing can point to it', 'void', 'token', 'metadata', 'label'),
  },
  'array-element': {
    message: arrayRule.message,
    objection: (type, rulebook) =>
      arrayRule.objection(type, rulebook) ?? (rulebook === 'llvm-ir' ? tileInArray(type) : undefined),
  },
  'struct-field': aggregateRule('invalid LLVM structure element type', 'a struct'),
  argument: {
    message: 'invalid function argument type',
    objection: refusing('it cannot be passed to a function', 'void', 'llvm-function'),
  },
  result: {
    message: 'invalid function result type',
    objection: refusing('a function cannot return it', 'llvm-function', 'metadata', 'label'),
  },
  'llvm-vector-element': {
    message: 'invalid vector element type',
    objection: only(
      'the lanes of a vector fill a machine register, so they are integers, floats or pointers',
      (type) => isSignless(type) || type.kind === 'float' || type.kind === 'ppc_fp128' || type.kind === 'pointer',
    ),
  },
  'vector-element': {
    message: 'invalid vector element type',
    objection: only(
      'the lanes of a vector fill a machine register, so they are integers, indices, floats or (after MLIR 15) pointers',
      (type, rulebook) =>
        isNumberType(type) || (rulebook !== 'mlir-15' && (type.kind === 'pointer' || type.kind === 'ppc_fp128')),
    ),
  },
  'complex-element': {
    message: 'invalid element type for complex',
    objection: only(
      'the two parts of a complex number are integers or floats',
      (type) => type.kind === 'integer' || type.kind === 'float',
    ),
  },
  'tensor-element': elementRule(
    'tensor',
    only(
      'of the builtin types, a tensor holds only numbers and vectors',
      (type) => !['none', 'function', 'tuple', 'tensor', 'memref'].includes(type.kind),
    ),
  ),
  'memref-element': elementRule(
    'memref',
    only(
      'a memref addresses its elements by size, so it holds numbers, vectors or other memrefs',
      (type) => isNumberType(type) || type.kind === 'complex' || type.kind === 'vector' || type.kind === 'memref',
    ),
  ),
};

/** The rule that `type` breaks in this position, if any. */
export function checkPosition(position: TypePosition, type: Type, rulebook: Rulebook): Violation | undefined {
  if (holdsInvalid(type)) return undefined;
  const rule = POSITION_RULES[position];
  const reason = rule.objection(type, rulebook);
  return reason === undefined ? undefined : { message: rule.message, reason };
}

const MLIR_WIDTHS = {
  least: 0,
  most: 2 ** 24 - 1,
  message: `integer bitwidth is limited to ${2 ** 24 - 1} bits`,
  reason: 'MLIR keeps the width in 24 bits',
};

const INTEGER_WIDTHS: Record<Rulebook, Violation & { least: number; most: number }> = {
  'llvm-ir': {
    least: 1,
    most: 2 ** 23,
    message: 'bitwidth for integer type out of range',
    reason: `an LLVM integer has from 1 to ${2 ** 23} (2^23) bits, so that code generation can round it up to a power of two`,
  },
  'mlir-22': MLIR_WIDTHS,
  'mlir-15': MLIR_WIDTHS,
};

export function checkIntegerWidth(width: number, rulebook: Rulebook): Violation | undefined {
  const rule = INTEGER_WIDTHS[rulebook];
  return width < rule.least || width > rule.most ? rule : undefined;
}

const EMPTY_VECTOR_MESSAGES = {
  'llvm-ir': 'zero element vector is illegal',
  builtin: 'vector types must have positive constant sizes',
  'llvm-dialect': 'the number of vector elements must be positive',
};

/** `spelling` tells `<4 x i8>`, `vector<4xi8>` and `!llvm.vec<4 x i8>` apart. */
export function checkVectorLength(length: number, spelling: keyof typeof EMPTY_VECTOR_MESSAGES): Violation | undefined {
  if (length > 0) return undefined;
  return { message: EMPTY_VECTOR_MESSAGES[spelling], reason: 'a vector is a register, and needs at least one lane' };
}

export function checkDialectNamespace(namespace: string): Violation | undefined {
  if (/^[a-zA-Z_][a-zA-Z_0-9$]*$/.test(namespace)) return undefined;
  return {
    message: `invalid dialect namespace '${namespace}'`,
    reason: "a dialect's name starts with a letter or '_', and goes on with letters, digits, '_' and '$'",
  };
}
