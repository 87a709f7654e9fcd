// How LLVM packs the arguments of an attribute into one integer. `align`, `alignstack` and `dereferenceable` hold bytes.

/** Indexed by their two bits. */
export const ACCESS_KINDS = ['none', 'read', 'write', 'readwrite'] as const;
/** In the order of their bits. `other` has no keyword: it is what an unlabelled access kind describes. */
export const MEMORY_LOCATIONS = [
  'argmem',
  'inaccessiblemem',
  'errnomem',
  'other',
  'target_mem0',
  'target_mem1',
] as const;

export type AccessKind = (typeof ACCESS_KINDS)[number];
export type MemoryLocation = (typeof MEMORY_LOCATIONS)[number];

export function memoryAccess(effects: bigint, location: MemoryLocation): AccessKind {
  return ACCESS_KINDS[(Number(effects) >> (2 * MEMORY_LOCATIONS.indexOf(location))) & 3];
}

export function packMemoryEffects(accessTo: (location: MemoryLocation) => AccessKind): bigint {
  return BigInt(MEMORY_LOCATIONS.reduce((bits, at, i) => bits | (ACCESS_KINDS.indexOf(accessTo(at)) << (2 * i)), 0));
}

/** Those of the result are the low four bits, and all others the next four. So `captures(none)` is 0. */
export const CAPTURE_COMPONENTS: ReadonlyMap<string, number> = new Map([
  ['address', 0b0011],
  ['address_is_null', 0b0001],
  ['provenance', 0b1100],
  ['read_provenance', 0b0100],
]);

/** Wider classes first, as they are printed. */
export const FLOAT_CLASSES: ReadonlyMap<string, number> = new Map([
  ['all', 0x3ff],
  ['nan', 0x3],
  ['snan', 0x1],
  ['qnan', 0x2],
  ['inf', 0x204],
  ['ninf', 0x4],
  ['pinf', 0x200],
  ['zero', 0x60],
  ['nzero', 0x20],
  ['pzero', 0x40],
  ['sub', 0x90],
  ['nsub', 0x10],
  ['psub', 0x80],
  ['norm', 0x108],
  ['nnorm', 0x8],
  ['pnorm', 0x100],
]);

export const ALLOCATION_KINDS: ReadonlyMap<string, number> = new Map(
  ['alloc', 'realloc', 'free', 'uninitialized', 'zeroed', 'aligned'].map((name, bit) => [name, 1 << bit]),
);

/** A bare `uwtable` is `async`. */
export const UNWIND_TABLE = { sync: 1n, async: 2n } as const;

/** The second half of an `allocsize` that has one argument. */
export const NO_COUNT_ARGUMENT = 0xffffffff;

/** For `allocsize` and `vscale_range`. */
export function packPair(first: number, second: number): bigint {
  return (BigInt(first) << 32n) | BigInt(second);
}

export function unpackPair(value: bigint): [first: number, second: number] {
  return [Number(value >> 32n), Number(value & 0xffffffffn)];
}
