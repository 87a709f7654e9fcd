const TRAITS = [
  /** Touches no memory and may run where it would not have: it can be erased, merged and hoisted. */
  'pure',
  /** Touches no memory, but is hoisted only where `isSpeculatable` agrees. */
  'noMemoryEffect',
  /** Has the effects of the operations inside it, besides any of its own. */
  'recursiveEffects',
  'commutative',
  /** Has a `constantValue`. */
  'constant',
  'terminator',
  /** A terminator that hands its operands to the operation around it. */
  'returnLike',
  'sameOperandsAndResultType',
  'sameTypeOperands',
  /** Works lane by lane: its vectors and tensors all have one shape. */
  'elementwise',
  /** Nothing inside uses a value from outside. */
  'isolatedFromAbove',
  /** Its blocks need not end in a terminator. */
  'noTerminator',
  /** Inside it, a value may be used before its definition. */
  'graphRegions',
  /** Is known by its `sym_name`, where it has one. */
  'symbol',
  'symbolTable',
  /** A symbol with a `function_type`, whose one region is its body. */
  'function',
  /** Says what to do with the program, and is no part of it. Nothing inside needs a lowering. */
  'script',
  /** Of no known dialect, so anything might be true of it. */
  'unregistered',
  /** Unregistered and in custom form, so that it is known only by its text. */
  'opaque',
  /** A placeholder for an operation that the parser could not read. */
  'broken',
] as const;

export type Trait = (typeof TRAITS)[number];

const NO_TRAITS = Object.fromEntries(TRAITS.map((trait) => [trait, false])) as Record<Trait, boolean>;

/** A record rather than a set, since traits are tested on every hot path. */
export function traitTable(traits: readonly Trait[]): Readonly<Record<Trait, boolean>> {
  const table = { ...NO_TRAITS };
  for (const trait of traits) table[trait] = true;
  return table;
}
