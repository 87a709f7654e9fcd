/** In bytes. */
export interface Alignments {
  readonly abi: number;
  readonly preferred: number;
}

export interface PointerLayout extends Alignments {
  readonly width: number;
  /** The width of the offsets that `getelementptr` computes with. */
  readonly indexWidth: number;
}

/** What a layout string says, over LLVM's defaults. Widths are in bits and alignments in bytes. */
export interface LayoutSpecification {
  isBigEndian: boolean;
  allocaAddressSpace: number;
  globalAddressSpace: number;
  programAddressSpace: number;
  stackAlignment: number | undefined;
  functionPointerAlignment: { readonly bytes: number; readonly isMultipleOfFunction: boolean } | undefined;
  mangling: string | undefined;
  aggregate: Alignments;
  readonly nativeIntegerWidths: number[];
  /** By width, as are `floats` and `vectors`. */
  readonly integers: Map<number, Alignments>;
  readonly floats: Map<number, Alignments>;
  readonly vectors: Map<number, Alignments>;
  /** By address space. */
  readonly pointers: Map<number, PointerLayout>;
  readonly nonIntegralAddressSpaces: Set<number>;
  /** The names that `p1(global):64:64` gives, for use as `addrspace("global")`. */
  readonly addressSpaceNames: Map<string, number>;
}

function naturallyAligned(...widths: number[]): Map<number, Alignments> {
  return new Map(widths.map((width) => [width, { abi: width / 8, preferred: width / 8 }]));
}

export function defaultSpecification(): LayoutSpecification {
  return {
    isBigEndian: false,
    allocaAddressSpace: 0,
    globalAddressSpace: 0,
    programAddressSpace: 0,
    stackAlignment: undefined,
    functionPointerAlignment: undefined,
    mangling: undefined,
    aggregate: { abi: 1, preferred: 8 },
    nativeIntegerWidths: [],
    integers: naturallyAligned(8, 16, 32).set(64, { abi: 4, preferred: 8 }),
    floats: naturallyAligned(16, 32, 64, 128),
    vectors: naturallyAligned(64, 128),
    pointers: new Map([[0, { width: 64, indexWidth: 64, abi: 8, preferred: 8 }]]),
    nonIntegralAddressSpaces: new Set(),
    addressSpaceNames: new Map(),
  };
}
