/** Intrinsics that share a signature and function attributes. llvm-ir/intrinsics/signature.ts explains the notation. */
export interface Group {
  readonly signature: string;
  readonly attributes: string;
  /** Descriptions by name, without `llvm.`. */
  readonly members: Readonly<Record<string, string>>;
}

export function group(signature: string, attributes: string, members: Group['members']): Group {
  return { signature, attributes, members };
}

/** Members that are each a variant of a familiar operation, from a list of those with spaces between. */
export function variantsOf(prefix: string, operations: string, describe: (name: string) => string): Group['members'] {
  return Object.fromEntries(operations.split(/\s+/).map((operation) => [prefix + operation, describe(operation)]));
}

export const MAY_THROW = '';
/** Returns, and does nothing surprising on the way, but may touch any memory. */
export const ORDINARY = 'nocallback nofree nosync nounwind willreturn';
export const READS_ARGUMENTS = `${ORDINARY} memory(argmem: read)`;
export const WRITES_ARGUMENTS = `${ORDINARY} memory(argmem: write)`;
export const UPDATES_ARGUMENTS = `${ORDINARY} memory(argmem: readwrite)`;
/** Touches only state that the module cannot name, which keeps such calls in order. */
export const HIDDEN_STATE = `${ORDINARY} memory(inaccessiblemem: readwrite)`;
export const PURE = `${ORDINARY} memory(none)`;
/** Safe to run even where the program would not have. */
export const SPECULATABLE = `${PURE} speculatable`;
/** Gives poison only when it is given poison. */
export const WELL_DEFINED = `${SPECULATABLE} nocreateundeforpoison`;
