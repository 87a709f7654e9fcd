// What a dialect has to say for a callee's body to take the place of a call.
import type { Block } from '../block.ts';
import type { Builder } from '../builder.ts';
import type { Operation } from '../operation.ts';
import type { Region } from '../region.ts';
import type { Rewriter } from '../rewriter.ts';
import type { SymbolTables } from '../symbols.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

export interface Inlining {
  /** Makes the branch that stands for a return. */
  jump(builder: Builder, target: Block, values: readonly Value[]): void;
  /** What the callee's arguments stand for, where that is not what the call passes. The rewriter stands before it. */
  bindArguments?(rewriter: Rewriter): readonly Value[];
  /** Fits the body to its new place, just before it goes there. It still has its returns. */
  adapt?(body: Region, rewriter: Rewriter): void;
}

/** Nothing where this callee cannot take its place. */
export const InlinableCall = new OpInterface<Inlining, [callee: Operation, symbols: SymbolTables]>();

/** True of a callable, or an operation in one, that rules out inlining it anywhere. */
export const PreventsInlining = new OpInterface<boolean, [symbols: SymbolTables]>();

/** Whether operations of its kind may be inlined into a region of `host`. Without an answer, they may. */
export const FitsHost = new OpInterface<boolean, [host: Operation]>();

/** Whether a callee's body may be inlined into one of its regions. Without an answer, it may. */
export const AdmitsBody = new OpInterface<boolean, [body: Region, passed: readonly Value[]]>();
