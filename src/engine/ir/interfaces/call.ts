import type { SymbolRefAttr } from '../attributes/attributes.ts';
import type { Region } from '../region.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** The operation's results are what the callee returns. */
export interface CallSite {
  /** A value in an indirect call. */
  readonly callee: SymbolRefAttr | Value;
  readonly arguments: readonly Value[];
}

export const Call = new OpInterface<CallSite>();

/** The body of something that can be called, which is empty in a declaration. Its `returnLike` terminators return. */
export const Callable = new OpInterface<Region>();

/** What may be concluded about a callable from its calls, and about the calls from its body. */
export interface CallBoundary {
  /** Whether only code in its symbol table can name it. */
  readonly isInternal: boolean;
  /** Whether a call runs this very body. A linker may pick another for a weak function. */
  readonly isExact: boolean;
  /** The arguments of the body that are not the values passed, such as the address of a copy. */
  readonly copiedArguments: readonly Value[];
}

/** Without an answer, nothing is concluded. */
export const Interprocedural = new OpInterface<CallBoundary>();
