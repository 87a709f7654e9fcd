// The notation of the tables. `<V: vector, P: ptr>(P captures(none), mask<V>, i32 immarg) -> V` has two overloaded
// types, which go into the mangled name in that order, and three parameters, each a type and its attributes.
import { F64, integerType } from '../../ir/types/builtin-types.ts';
import { METADATA, TOKEN, VOID } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';

export type Descriptor =
  | { readonly kind: 'fixed'; readonly type: Type }
  /** A capital letter: one of the overloaded types. */
  | { readonly kind: 'overload'; readonly index: number }
  /** `ptr`, which with typed pointers is `i8*`, or `ptr<T>`, which is `T*`. */
  | { readonly kind: 'pointer'; readonly pointee: Descriptor }
  | { readonly kind: 'struct'; readonly fields: readonly Descriptor[] }
  /** `element<V>`: the type of one lane. */
  | { readonly kind: 'element'; readonly index: number }
  /** `mask<T>`: an `i1` for each lane, or a single one for a scalar. */
  | { readonly kind: 'mask'; readonly index: number }
  /** `part<V, 2>`: a vector with that share of the lanes. */
  | { readonly kind: 'part'; readonly index: number; readonly divisor: number };

/** What an overloaded type may be. `int` and `float` include their vectors. */
export type Constraint =
  | { readonly kind: 'any' | 'int' | 'float' | 'vector' | 'ptr' }
  /** `pointers<V>`: a vector with a pointer for each lane of another. */
  | { readonly kind: 'pointers'; readonly index: number };

/** A parameter or the result. */
export interface Slot {
  readonly type: Descriptor;
  readonly attributes: readonly string[];
}

export interface Signature {
  readonly overloads: readonly Constraint[];
  readonly parameters: readonly Slot[];
  readonly isVariadic: boolean;
  readonly result: Slot;
}

const KEYWORD_TYPES = new Map<string, Type>([
  ['double', F64],
  ['metadata', METADATA],
  ['token', TOKEN],
]);

const PLAIN_CONSTRAINTS = ['any', 'int', 'float', 'vector', 'ptr'] as const;

/** A word takes its parenthesized arguments along, so that an attribute is one token. */
const TOKENS = /\w+(?:\([^)]*\))?|\.\.\.|->|\S/g;

export function splitAttributes(text: string): string[] {
  return text.match(TOKENS) ?? [];
}

/** Throws on a slip, which can only be one in the tables. */
export function parseSignature(text: string): Signature {
  const tokens = splitAttributes(text).reverse();
  const variables: string[] = [];

  function take(): string {
    return tokens.pop() ?? fail('an early end');
  }

  function accept(token: string): boolean {
    if (tokens.at(-1) !== token) return false;
    tokens.pop();
    return true;
  }

  function expect(token: string): void {
    if (!accept(token)) fail(`no '${token}'`);
  }

  function fail(fault: string): never {
    throw new Error(`the intrinsic signature '${text}' has ${fault}`);
  }

  function listUntil<Item>(close: string, readItem: () => Item): Item[] {
    const items: Item[] = [];
    while (!accept(close)) {
      if (items.length > 0) expect(',');
      items.push(readItem());
    }
    return items;
  }

  function readArguments(): string[] {
    expect('<');
    return listUntil('>', take);
  }

  function indexOf(variable: string): number {
    return variables.includes(variable) ? variables.indexOf(variable) : fail(`an unknown type '${variable}'`);
  }

  function readConstraint(): Constraint {
    variables.push(take());
    expect(':');
    if (accept('pointers')) return { kind: 'pointers', index: indexOf(readArguments()[0]) };
    return { kind: PLAIN_CONSTRAINTS.find(accept) ?? fail('an unknown constraint') };
  }

  function readDescriptor(): Descriptor {
    const word = take();
    switch (word) {
      case '{':
        return { kind: 'struct', fields: listUntil('}', readDescriptor) };
      case 'ptr':
        return { kind: 'pointer', pointee: accept('<') ? listUntil('>', readDescriptor)[0] : fixed(integerType(8)) };
      case 'element':
      case 'mask':
        return { kind: word, index: indexOf(readArguments()[0]) };
      case 'part': {
        const [variable, divisor] = readArguments();
        return { kind: 'part', index: indexOf(variable), divisor: Number(divisor) };
      }
      default: {
        const type = /^i\d+$/.test(word) ? integerType(Number(word.slice(1))) : KEYWORD_TYPES.get(word);
        return type ? fixed(type) : { kind: 'overload', index: indexOf(word) };
      }
    }
  }

  function readSlot(): Slot {
    const type = readDescriptor();
    const attributes: string[] = [];
    while (/^\w/.test(tokens.at(-1) ?? '')) attributes.push(take());
    return { type, attributes };
  }

  const overloads = accept('<') ? listUntil('>', readConstraint) : [];
  expect('(');
  const slots = listUntil(')', () => (accept('...') ? undefined : readSlot()));
  return {
    overloads,
    parameters: slots.filter((slot) => slot !== undefined),
    isVariadic: slots.includes(undefined),
    result: accept('->') ? readSlot() : { type: fixed(VOID), attributes: [] },
  };
}

function fixed(type: Type): Descriptor {
  return { kind: 'fixed', type };
}
