// What an optimizer may assume of an operation. This goes beyond `effects`, which say what MLIR's own passes assume.
import { allEffects } from '../effects.ts';
import type { Operation } from '../operation.ts';
import type { SymbolTables } from '../symbols.ts';
import { OpInterface } from './op-interface.ts';

/** `operands` is the memory that the pointers among its operands lead into. */
export type Reach = 'nothing' | 'operands' | 'anything';

export interface Conduct {
  readonly reads: Reach;
  readonly writes: Reach;
  /** Whether control surely goes on after it: it does not throw, exit or run forever. */
  readonly returns: boolean;
}

export const UNKNOWN_CONDUCT: Conduct = { reads: 'anything', writes: 'anything', returns: false };
const HARMLESS: Conduct = { reads: 'nothing', writes: 'nothing', returns: true };

/** For an operation that promises more than its effects say, as a call does through its callee's attributes. */
export const PromisedConduct = new OpInterface<Conduct, [symbols: SymbolTables]>();

/** True of an operation that only tells a debugger of its operands. It keeps nothing alive, and is in nothing's way. */
export const DebugRecord = new OpInterface<true>();

export function conductOf(op: Operation, symbols: SymbolTables): Conduct {
  if (DebugRecord.of(op)) return HARMLESS;
  const promised = PromisedConduct.of(op, symbols);
  if (promised) return promised;
  const effects = op.regions.length === 0 ? allEffects(op) : undefined;
  if (effects?.length === 0) return HARMLESS;
  if (!effects?.every(({ on }) => on)) return UNKNOWN_CONDUCT;
  const reach = (...kinds: string[]): Reach =>
    effects.some(({ kind }) => kinds.includes(kind)) ? 'operands' : 'nothing';
  return { reads: reach('read'), writes: reach('write', 'free'), returns: true };
}

/** Whether it is there only for its results. */
export function isRemovable(op: Operation, symbols: SymbolTables): boolean {
  if (op.has('terminator') || op.has('unregistered') || DebugRecord.of(op)) return false;
  const { writes, returns } = conductOf(op, symbols);
  return writes === 'nothing' && returns;
}
