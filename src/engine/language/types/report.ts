// What the Types tab shows. All of it is plain data.
import type { FloatClass } from '../../support/float/classify.ts';

export interface TypeReport {
  readonly mlir: string;
  /** Absent where LLVM IR has neither this type nor one that it lowers to. */
  readonly llvm: string | undefined;
  /** Why `llvm` is another type or none, or what else to know about it. */
  readonly llvmNote: string | undefined;
  /** In preorder. The first row is the whole type. */
  readonly tree: readonly TreeRow[];
  /** The structs in it whose fields are a guess. With any, it has no measures, offsets or byte map. */
  readonly guessed: readonly string[];
  /** Absent for a type without a size. */
  readonly measures: Measures | undefined;
  readonly byteMap: ByteMap | undefined;
  readonly placements: readonly Placement[];
  readonly uses: TypeUses;
  readonly float: FloatFacts | undefined;
}

/** Why a text is not a type. */
export interface TypeFault {
  readonly message: string;
  readonly reasons: readonly string[];
}

/** In bytes. A scalable type counts at its least. */
export interface Measures {
  readonly bits: bigint;
  readonly storeSize: bigint;
  readonly size: bigint;
  readonly alignment: number;
  readonly preferredAlignment: number;
  readonly isScalable: boolean;
}

export interface TreeRow {
  readonly depth: number;
  /** What the part is to its parent, such as `0`, `[0…3]` or `result`. */
  readonly role: string;
  /** Absent in a row that stands for the parts left out. */
  readonly type: string | undefined;
  /** From the start of the whole type, where the part lies inside it. */
  readonly offset: bigint | undefined;
  readonly size: bigint | undefined;
  readonly alignment: number | undefined;
  /** Which field of the whole type it belongs to. */
  readonly field: number | undefined;
}

export interface ByteMap {
  readonly bytesPerRow: number;
  /** In all, also inside runs that are drawn as one. */
  readonly padding: bigint;
  readonly rows: readonly ByteRow[];
}

export interface ByteRow {
  readonly offset: bigint;
  /** More than one where a single run fills several rows, which are drawn once. */
  readonly repeats: bigint;
  readonly cells: readonly { readonly run: ByteRun; readonly bytes: number }[];
}

/** Bytes that hold one thing. */
export interface ByteRun {
  readonly offset: bigint;
  readonly size: bigint;
  /** Absent for padding. */
  readonly type: string | undefined;
  /** The way there from the whole type, such as `2[1]`. */
  readonly path: string;
  readonly field: number;
}

export interface Placement {
  readonly place: string;
  /** Absent where the type may stand there. */
  readonly objection: string | undefined;
}

export interface TypeUses {
  /** How often the text spells it, also inside other types. */
  readonly written: number;
  /** How many arguments and results have it. */
  readonly values: number;
}

export interface FloatFacts {
  readonly signBits: number;
  readonly exponentBits: number;
  readonly mantissaBits: number;
  readonly bias: number;
  /** By bit pattern. Empty for a format wider than a byte. */
  readonly values: readonly FloatValue[];
}

export interface FloatValue {
  readonly kind: FloatClass;
  /** Exact. */
  readonly decimal: string;
  /** How the fields make the value, such as `−1.011₂ × 2^3`. Absent for what is not a number. */
  readonly formula: { readonly significand: string; readonly exponent: number } | undefined;
  /** The constant in LLVM IR, where that has the type. */
  readonly llvm: string | undefined;
}
