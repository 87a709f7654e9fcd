import { CONTROL_FLOW_ANALYSES } from '../analysis/control-flow.ts';
import type { Block } from '../ir/block.ts';
import { Dominance, hasSsaDominance } from '../ir/dominance.ts';
import { allEffects, isTriviallyDead } from '../ir/effects.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import { Rewriter } from '../ir/rewriter.ts';
import type { Value } from '../ir/value.ts';
import { definePass } from '../passes/pass.ts';
import { areEquivalent, shapeHash } from '../rewrite/equivalence.ts';
import { mix } from '../support/hash.ts';

export const cse = definePass({
  name: 'cse',
  className: 'CSE',
  summary: 'Computes each value once: an operation that repeats an earlier one is replaced by it.',
  isFunctionLocal: true,
  preserves: CONTROL_FLOW_ANALYSES,
  run: (root, _, { analyses }) => new Eliminator(root, analyses.get(Dominance, root)).run(),
});

interface Known {
  readonly op: Operation;
  /** How many writes had been passed when it ran, which tells whether what it read still holds. */
  readonly writeCount: number;
  /** The entry with the same hash that it hides. */
  readonly older: Known | undefined;
}

/** The operations that dominate the present one, by hash. */
class Scope {
  private readonly newest = new Map<number, Known | undefined>();
  private readonly hashes: number[] = [];

  get size(): number {
    return this.hashes.length;
  }

  find(op: Operation, hash: number): Known | undefined {
    let known = this.newest.get(hash);
    while (known && !areEquivalent(known.op, op)) known = known.older;
    return known;
  }

  add(op: Operation, hash: number, writeCount: number): void {
    this.newest.set(hash, { op, writeCount, older: this.newest.get(hash) });
    this.hashes.push(hash);
  }

  shrinkTo(size: number): void {
    for (const hash of this.hashes.splice(size)) this.newest.set(hash, this.newest.get(hash)!.older);
  }
}

class Eliminator {
  private readonly root: Operation;
  private readonly rewriter: Rewriter;
  private readonly dominance: Dominance;
  private readonly valueNumbers = new Map<Value, number>();
  /** They stay until the end, as upstream, so what only they use survives this run. */
  private readonly redundant: Operation[] = [];

  constructor(root: Operation, dominance: Dominance) {
    this.root = root;
    this.dominance = dominance;
    this.rewriter = new Rewriter(root.context);
  }

  run(): boolean {
    for (const region of this.root.regions) this.visitRegion(region, new Scope());
    for (const op of this.redundant) this.rewriter.erase(op);
    return this.rewriter.hasChanged;
  }

  private visitRegion(region: Region, scope: Scope): void {
    if (!region.first) return;
    const outerSize = scope.size;
    const pending = [{ block: region.first, scopeSize: outerSize }];
    for (let next; (next = pending.pop());) {
      scope.shrinkTo(next.scopeSize);
      this.visitBlock(next.block, scope);
      if (region.hasOneBlock) break;
      for (const block of this.dominance.treeOf(region).children(next.block))
        pending.push({ block, scopeSize: scope.size });
    }
    scope.shrinkTo(outerSize);
  }

  private visitBlock(block: Block, scope: Scope): void {
    let writeCount = 0;
    for (let op = block.first; op; op = op.next) {
      const isIsolated = op.has('isolatedFromAbove') || op.has('unregistered');
      for (const region of op.regions) this.visitRegion(region, isIsolated ? new Scope() : scope);
      if (op.has('terminator')) continue;
      const effects = allEffects(op);
      if (!effects || effects.some(({ kind }) => kind === 'write')) writeCount++;
      if (isTriviallyDead(op)) this.redundant.push(op);
      else if (effects?.length === 0) this.eliminate(op, scope, writeCount, false);
      else if (op.regions.length === 0 && effects?.every(({ kind }) => kind === 'read'))
        this.eliminate(op, scope, writeCount, true);
    }
  }

  private eliminate(op: Operation, scope: Scope, writeCount: number, readsMemory: boolean): void {
    if (op.regions.some((region) => region.first !== region.last)) return;
    const hash = this.hashOf(op);
    const known = scope.find(op, hash);
    const isStale = readsMemory && (known?.op.block !== op.block || known?.writeCount !== writeCount);
    if (!known || isStale) return scope.add(op, hash, writeCount);

    // Where a use can come before the definition, that user's hash is already taken and has to stay true.
    const isUsedEarlier = (result: Value): boolean =>
      result.users().some((user) => user.block === op.block && op.block!.isBefore(user, op));
    if (!hasSsaDominance(op.block!.region!) && op.results.some(isUsedEarlier)) return;
    for (const result of op.results) this.rewriter.replaceAllUses(result, known.op.results[result.index]);
    if (known.op.loc?.form === 'unknown') known.op.loc = op.loc;
    this.redundant.push(op);
  }

  private hashOf(op: Operation): number {
    const isCommutative = op.has('commutative');
    let hash = shapeHash(op);
    for (const operand of op.operands) {
      const number = this.numberOf(operand);
      hash = isCommutative ? (hash + mix(0, number)) | 0 : mix(hash, number);
    }
    // Operations that differ only inside their regions should not all collide.
    op.forEachChild((child) => {
      hash = mix(hash, shapeHash(child));
      for (const operand of child.operands) {
        if (!op.contains(operand.block?.parentOp)) hash = (hash + mix(0, this.numberOf(operand))) | 0;
      }
    });
    return hash;
  }

  private numberOf(value: Value): number {
    let number = this.valueNumbers.get(value);
    if (number === undefined) this.valueNumbers.set(value, (number = this.valueNumbers.size));
    return number;
  }
}
