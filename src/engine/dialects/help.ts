/** A word of LLVM IR, such as `add` or `@llvm.smax`, or else what completes "In LLVM IR: ". */
export type LlvmCounterpart = string | { readonly prose: string };

/**
 * What hover says of a package's words, beyond the summaries in its declarations. Each text is a sentence or two, in
 * which backticks mark code. A key with spaces in it lists several words that mean the same.
 */
export interface Help {
  /** Of properties and well-known attributes. */
  readonly properties?: Readonly<Record<string, string>>;
  /** Of the keywords in custom forms. */
  readonly keywords?: Readonly<Record<string, string>>;
  /** By an operation's name without its dialect. For the others, hover names the pass that lowers them. */
  readonly inLlvm?: Readonly<Record<string, LlvmCounterpart>>;
}

export const WRITTEN_IN_PLACE: LlvmCounterpart = { prose: 'a constant, written where it is used' };

/** From a list such as `select addi=add`, in which a bare name is the same in LLVM IR. */
export function counterparts(list: string): Record<string, LlvmCounterpart> {
  const entries = list.split(/\s+/).map((entry) => entry.split('='));
  return Object.fromEntries(entries.map(([mnemonic, word = mnemonic]) => [mnemonic, word]));
}
