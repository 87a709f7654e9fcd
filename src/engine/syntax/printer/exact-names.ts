// Names values and blocks as upstream does: `%arg0`, `%3`, `%c1_i32`, `^bb2`.
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { assignResultNames, sanitizedName } from './value-names.ts';

interface Counters {
  value: number;
  argument: number;
  conflict: number;
}

/**
 * Names what stands directly in the module, and gives a function that names what is inside one of those operations.
 * Naming a function just before it is printed brings it into the processor's cache once instead of twice.
 */
export function assignExactNames(root: Operation, isGeneric: boolean): (op: Operation) => void {
  const namer = new ExactNamer(isGeneric);
  namer.nameResults(root);
  if (isGeneric || root.regions.length !== 1) {
    namer.nameRegionsOf([root]);
    return () => {};
  }
  namer.nameRegion(root.regions[0]);
  return (op) => op.parentOp === root && namer.nameRegionsOf([op]);
}

class ExactNamer {
  private readonly isGeneric: boolean;
  private next: Counters = { value: 0, argument: 0, conflict: 0 };
  /** The names of the enclosing regions and the present one, oldest first. */
  private readonly taken = new Set<string>();
  private readonly history: string[] = [];
  /** By number. Every function counts anew, and they share the strings. */
  private readonly valueNames: string[] = [];
  private readonly blockNames: string[] = [];

  constructor(isGeneric: boolean) {
    this.isGeneric = isGeneric;
  }

  /**
   * A region is named whole before those inside it. In custom form each of these counts on from the same point;
   * in generic form nothing is counted twice, and the last region goes first.
   */
  nameRegionsOf(owners: readonly Operation[]): void {
    if (owners.length === 0) return;
    const start = { ...this.next };
    for (const { regions } of owners.toReversed()) {
      for (let i = regions.length - 1; i >= 0; i--) {
        if (!this.isGeneric) this.next = { ...start };
        const depth = this.history.length;
        this.nameRegionsOf(this.nameRegion(regions[i]));
        while (this.history.length > depth) this.taken.delete(this.history.pop()!);
      }
    }
    if (!this.isGeneric) this.next = start;
  }

  nameResults(op: Operation): void {
    if (op.resultCount === 0) return;
    const hints = this.isGeneric ? undefined : op.definition.spec.resultNames?.(op.definition.view(op));
    if (op.soleResult) op.soleResult.printedName = this.fresh(hints?.[0]);
    else assignResultNames(op, hints, (hint) => this.fresh(hint));
  }

  /** Gives the operations that have regions of their own. */
  nameRegion(region: Region): Operation[] {
    const owner = region.parentOp!;
    const hints = this.isGeneric
      ? undefined
      : owner.definition.spec.argumentNames?.(owner.definition.view(owner), region);
    const owners: Operation[] = [];
    let blockNumber = 0;
    for (let block = region.first; block; block = block.next) {
      block.printedName = this.blockNames[blockNumber] ??= `^bb${blockNumber}`;
      blockNumber++;
      for (const argument of block.arguments) {
        argument.printedName = this.fresh(
          block.isEntry ? (hints?.[argument.index] ?? `arg${this.next.argument++}`) : undefined,
        );
      }
      for (let op = block.first; op; op = op.next) {
        this.nameResults(op);
        if (op.regions.length > 0) owners.push(op);
      }
    }
    return owners;
  }

  private fresh(hint: string | undefined): string {
    if (!hint) {
      const number = this.next.value++;
      return (this.valueNames[number] ??= `%${number}`);
    }
    const stem = sanitizedName(hint);
    let name = stem;
    while (this.taken.has(name)) name = `${stem}_${this.next.conflict++}`;
    this.taken.add(name);
    this.history.push(name);
    return `%${name}`;
  }
}
