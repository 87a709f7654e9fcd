// Names values and blocks as the source did, and makes up only the names that it lacked.
import type { Block } from '../../ir/block.ts';
import { hasSsaDominance } from '../../ir/dominance.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { assignResultNames, sanitizedName } from './value-names.ts';

export function assignReadableNames(root: Operation): void {
  new ReadableNamer().nameInside(root);
}

/** Hands out names that are not in use, and takes them back at the end of a scope. */
class NamePool {
  /** What the source calls something, anywhere in reach. A made-up name must not take it first. */
  readonly reserved = new Set<string>();
  private readonly taken = new Set<string>();
  private readonly history: string[] = [];
  private readonly suffixes = new Map<string, number>();

  /** `written` if it is free. Otherwise that or else `stem`, with a number after it if need be. */
  claim(written: string | undefined, stem: string): string {
    const isNumber = written !== undefined && /^\d+$/.test(written);
    let name = !written || isNumber ? written : sanitizedName(written);
    if (!name || this.taken.has(name)) name = this.madeUp(name && !isNumber ? name : stem);
    this.taken.add(name);
    this.history.push(name);
    return name;
  }

  /** Runs `name`, then frees what it claimed. */
  scoped(name: () => void): void {
    const depth = this.history.length;
    name();
    for (const freed of this.history.splice(depth)) this.taken.delete(freed);
  }

  private madeUp(stem: string): string {
    const isCounted = stem === '' || stem === 'arg' || stem === 'bb';
    for (let suffix = this.suffixes.get(stem) ?? 0; ; suffix++) {
      const name = isCounted ? `${stem}${suffix}` : suffix === 0 ? stem : `${stem}_${suffix}`;
      if (this.taken.has(name) || this.reserved.has(name)) continue;
      this.suffixes.set(stem, suffix + 1);
      return name;
    }
  }

  /** For a new function, whose numbers start again. */
  restart(): void {
    this.reserved.clear();
    this.suffixes.clear();
  }
}

class ReadableNamer {
  private readonly values = new NamePool();

  nameInside(op: Operation): void {
    if (op.has('isolatedFromAbove')) {
      this.values.restart();
      this.reserveInside(op);
    }
    for (const region of op.regions) this.values.scoped(() => this.nameRegion(region));
  }

  private reserveInside(op: Operation): void {
    const { reserved } = this.values;
    for (const block of op.regions.flatMap((region) => region.blocks())) {
      for (const { name } of block.arguments) if (name) reserved.add(name);
      for (let child = block.first; child; child = child.next) {
        for (const { name } of child.results) if (name) reserved.add(name);
        if (child.regions.length > 0 && !child.has('isolatedFromAbove')) this.reserveInside(child);
      }
    }
  }

  private nameRegion(region: Region): void {
    const blocks = region.blocks();
    nameBlocks(blocks);
    // Where nothing is used before it is defined, a name that a nested region had is free again after it.
    const isInOrder = region.hasOneBlock && hasSsaDominance(region);
    const owners: Operation[] = [];
    for (const block of blocks) {
      for (const argument of block.arguments) {
        argument.printedName = `%${this.values.claim(argument.name, block.isEntry ? 'arg' : '')}`;
      }
      for (let op = block.first; op; op = op.next) {
        if (op.regions.length > 0 && isInOrder) this.nameInside(op);
        else if (op.regions.length > 0) owners.push(op);
        if (op.results.length > 0) this.nameResults(op);
      }
    }
    for (const owner of owners) this.nameInside(owner);
  }

  private nameResults(op: Operation): void {
    const written = op.results.map((result) => result.name);
    const hint = written[0] === undefined ? nameHint(op) : undefined;
    assignResultNames(op, written, (name) => `%${this.values.claim(name, hint ? sanitizedName(hint) : '')}`);
  }
}

function nameHint(op: Operation): string | undefined {
  const { definition } = op;
  return definition.spec.readableName?.(definition.view(op)) ?? definition.spec.resultNames?.(definition.view(op))[0];
}

function nameBlocks(blocks: readonly Block[]): void {
  const labels = new NamePool();
  for (const { name } of blocks) if (name) labels.reserved.add(name);
  for (const block of blocks) block.printedName = `^${labels.claim(block.name, 'bb')}`;
}
