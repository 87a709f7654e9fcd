import type { Region } from '../region.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

export interface Loop {
  /** The regions that run again and again. */
  readonly regions: readonly Region[];
  /** The block arguments that count the iterations. They are never poison. */
  readonly inductionVariables: readonly Value[];
  /** The region that is certain to be entered, if one is. */
  readonly enteredRegion: Region | undefined;
}

export const LoopLike = new OpInterface<Loop>();
