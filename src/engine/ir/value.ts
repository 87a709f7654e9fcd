import type { Span } from '../support/span.ts';
import type { Location } from './attributes/attributes.ts';
import type { Block } from './block.ts';
import type { Operation } from './operation.ts';
import type { Origin } from './origin.ts';
import type { Type } from './types/types.ts';
import { Used } from './uses.ts';

/** An operation's result or a block's argument. One with neither owner stands in for a value not yet defined. */
export class Value extends Used<Value> implements Origin {
  /** Only `retype` changes it. */
  readonly type: Type;
  readonly definingOp: Operation | undefined;
  readonly argumentOf: Block | undefined;
  /** Among its owner's results or arguments. */
  index: number;
  /** What the source called it, without the sigil. The Readable view prints it. */
  name: string | undefined = undefined;
  span: Span;
  loc: Location | undefined;
  /** Scratch for the printer, which would spend much of its time in a map otherwise. */
  printedName = '';

  constructor(type: Type, origin: Origin, definingOp?: Operation, argumentOf?: Block, index: number = 0) {
    super();
    this.type = type;
    this.definingOp = definingOp;
    this.argumentOf = argumentOf;
    this.index = index;
    this.span = origin.span;
    this.loc = origin.loc;
  }

  /** The block in which it is defined. */
  get block(): Block | undefined {
    return this.definingOp ? this.definingOp.block : this.argumentOf;
  }

  retype(type: Type): void {
    (this as { type: Type }).type = type;
    this.block?.parentOp?.noteChange();
    this.definingOp?.forgetSignature();
    for (let use = this.firstUse; use; use = use.next) use.owner.forgetSignature();
  }

  replaceAllUsesWith(replacement: Value): void {
    if (replacement === this) return;
    while (this.firstUse) this.firstUse.owner.setOperand(this.firstUse.index, replacement);
  }
}

export function typesOf(values: readonly Value[]): Type[] {
  return values.map((value) => value.type);
}
