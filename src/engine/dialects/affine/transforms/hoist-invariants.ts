import { remarkOnDeparture } from '../../../ir/departures.ts';
import { isEffectFree, isSpeculatable, ownEffects } from '../../../ir/effects.ts';
import { SpeculationHazard } from '../../../ir/interfaces/hazards.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { hasStaticShape } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass } from '../../../passes/pass.ts';
import { groupBy } from '../../../support/group-by.ts';
import { affineAccessOf, type Access } from '../analysis/accesses.ts';
import { remarkOnUnseenDependence } from '../analysis/blind-spots.ts';
import type { BufferAliases } from '../analysis/buffer-aliases.ts';
import * as remarks from '../analysis/dependence-text.ts';
import { AccessIndex, Dependences, type Comparison, type Dependence } from '../analysis/dependences.ts';
import { atMost, below, fixed } from '../analysis/linear.ts';
import { boundsOf } from '../interfaces.ts';
import { For, If, Load } from '../operations.ts';
import { Parallel } from '../parallel.ts';
import { aliasesFor, bodyOf, type AffineLoop } from './loops.ts';

export const affineLoopInvariantCodeMotion = definePass({
  name: 'affine-loop-invariant-code-motion',
  className: 'AffineLoopInvariantCodeMotion',
  summary: 'Moves what is the same in every iteration out of affine loops, loads and stores included.',
  run(root, _, context) {
    const rewriter = new Rewriter(root.context);
    // Inner loops first, so that an operation can rise through several.
    root.walkPostOrder((op) => {
      if (op.definition !== For) return;
      for (const invariant of new Invariants(For.view(op), aliasesFor(context)).find())
        rewriter.move(invariant, op.block!, op);
    });
    return rewriter.hasChanged;
  },
});

const STRUCTURES = new Set<unknown>([For, If, Parallel]);

/** Of one loop. */
class Invariants {
  private readonly loop: AffineLoop;
  private readonly analysis: Dependences;
  private readonly accesses: readonly Access[];
  private readonly byMemref: Map<Value | undefined, { all: Access[]; writes: Access[] }>;
  private readonly hoisted = new Set<Operation>();
  private index: AccessIndex | undefined;
  /** Whether all that stays in the loop, so far, lets every iteration go on in silence. */
  private isReached = true;

  constructor(loop: AffineLoop, aliases: BufferAliases) {
    this.loop = loop;
    this.analysis = new Dependences(aliases);
    this.accesses = this.analysis.accessesIn(loop.operation);
    const groups = [...groupBy(this.accesses, ({ memref }) => memref)];
    this.byMemref = new Map(groups.map(([key, all]) => [key, { all, writes: all.filter(({ isWrite }) => isWrite) }]));
  }

  find(): Set<Operation> {
    for (const op of bodyOf(this.loop).operations().slice(0, -1)) {
      if (this.isInvariant(op, op) && this.mayRunEarlier(op) && this.mayPassAccesses(op)) this.hoisted.add(op);
      else if (this.analysis.accessesIn(op).some(({ memref }) => !memref)) this.isReached = false;
    }
    if ([...this.hoisted].some((op) => !isEffectFree(op))) remarks.remarkOnTrust(this.loop.operation, this.accesses);
    return this.hoisted;
  }

  /** By upstream's rule. `op` is `candidate`, or lies in it. */
  private isInvariant(op: Operation, candidate: Operation): boolean {
    const isMovable = affineAccessOf(op) ? this.hasNoRival(op) : STRUCTURES.has(op.definition) || isEffectFree(op);
    let isInvariant = isMovable && op.operands.every((operand) => this.isAvailable(operand, candidate));
    op.forEachChild((child) => (isInvariant &&= this.isInvariant(child, candidate)));
    return isInvariant;
  }

  private isAvailable({ block, definingOp }: Value, candidate: Operation): boolean {
    if (block !== bodyOf(this.loop))
      return candidate.contains(block!.parentOp) || !this.loop.operation.contains(block!.parentOp);
    return definingOp !== undefined && this.hoisted.has(definingOp);
  }

  /** Whether nothing else in the loop writes through the same value, or reads through it what this writes. */
  private hasNoRival(op: Operation): boolean {
    const [{ memref, isWrite }] = this.analysis.accessesBy(op);
    const { all, writes } = this.byMemref.get(memref)!;
    return isWrite ? all.length === 1 : writes.length === 0;
  }

  private mayRunEarlier(candidate: Operation): boolean {
    let risky: Operation | undefined;
    candidate.walk((op) => (risky ??= this.isHarmless(op) ? undefined : op));
    if (!risky || (this.isReached && !this.mayBeSkipped())) return true;
    const harm = ownEffects(risky)?.[0]?.kind === 'write' ? 'changes memory' : 'may be undefined behaviour';
    const fault = `hoists this although the loop may never come to it, and '${risky.name}' ${harm}`;
    remarkOnDeparture(candidate, 'affine-hoisted-early', fault);
    return false;
  }

  /** Leaving aside the operations inside it. */
  private isHarmless(op: Operation): boolean {
    if (SpeculationHazard.of(op) !== undefined) return false;
    if (STRUCTURES.has(op.definition) || isSpeculatable(op)) return true;
    const load = Load.match(op);
    if (!load || !hasStaticShape(load.memref.type)) return false;
    const { space } = this.analysis;
    const outside = space
      .resultsOf({ map: load.map, operands: load.indices })
      .flatMap((index, i) => [below(index, fixed(0)), atMost(fixed(load.memref.type.shape[i]), index)]);
    return !space.mayHold(this.loop.operation.block!, [outside]);
  }

  private mayBeSkipped(): boolean {
    const { space } = this.analysis;
    const [starts, ends] = boundsOf(this.loop).map((bound) => space.resultsOf(bound));
    return space.mayHold(this.loop.operation.block!, [
      starts.flatMap((start) => ends.map((end) => atMost(end, start))),
    ]);
  }

  /** Upstream's rule overlooks accesses through other values, and those of calls. */
  private mayPassAccesses(candidate: Operation): boolean {
    const dependence = this.dependenceWith(this.analysis.accessesIn(candidate));
    if (!dependence) return true;
    remarkOnUnseenDependence(candidate);
    remarks.remarkOnDependence(candidate, 'this stays in its loop', dependence, this.analysis, [
      'it',
      'another operation',
    ]);
    return false;
  }

  /** A store that only overwrites itself leaves the same value when it runs once. */
  private dependenceWith(own: readonly Access[]): Dependence | undefined {
    if (own.length === 0) return undefined;
    const { analysis } = this;
    const index = (this.index ??= new AccessIndex(this.accesses));
    const loops = analysis.loopsDownTo(this.loop.operation);
    const [shared, { counter }] = [loops.length - 1, loops.at(-1)!];
    const differs = (source: Access, sink: Access): boolean => source !== sink;
    const inAnother: Comparison[] = [
      [counter, '<', counter],
      [counter, '>', counter],
    ];
    return (
      analysis.find(own, index, { shared, comparisons: [inAnother] }, differs) ??
      analysis.find(own, index, { shared: shared + 1, comparisons: [] }, differs)
    );
  }
}
