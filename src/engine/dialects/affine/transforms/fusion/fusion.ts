// --affine-loop-fusion: which nests of a block to fuse, and where the fused one can stand.
import type { Block } from '../../../../ir/block.ts';
import type { Operation } from '../../../../ir/operation.ts';
import { Rewriter } from '../../../../ir/rewriter.ts';
import type { Value } from '../../../../ir/value.ts';
import { booleanOption, choiceOption, numberOption } from '../../../../passes/options.ts';
import { definePass } from '../../../../passes/pass.ts';
import { affineAccessOf, type Access } from '../../analysis/accesses.ts';
import type { BufferAliases } from '../../analysis/buffer-aliases.ts';
import { remarkOnDependence, remarkOnTrust } from '../../analysis/dependence-text.ts';
import { Dependences, type Dependence } from '../../analysis/dependences.ts';
import { For } from '../../operations.ts';
import { aliasesFor } from '../loops.ts';
import { planMerge } from './merge.ts';
import type { Candidate } from './candidate.ts';
import { planRecomputation } from './recompute.ts';
import { shrinkBuffer } from './shrink.ts';
import { sinkSequentialLoops } from './sink-sequential.ts';

/** These keep the work linear in the length of a function: operations between two nests, and accesses in the two. */
const FURTHEST_APART = 100;
const MOST_ACCESSES = 100;

export const affineLoopFusion = definePass({
  name: 'affine-loop-fusion',
  className: 'AffineLoopFusion',
  summary:
    'Joins affine loop nests that use the same buffer, and shrinks the buffers that only carry values between them.',
  options: {
    mode: choiceOption('Fuses a nest with one that writes what it reads, one that reads the same, or both.', [
      'greedy',
      'producer',
      'sibling',
    ]),
    'compute-tolerance': numberOption('The fraction by which computing values again may add to the work.', 0.3),
    maximal: booleanOption('Fuses as deeply as is allowed, however much is computed again.'),
  },
  run(root, { mode, maximal, 'compute-tolerance': tolerance }, context) {
    const fusion = new Fusion(new Rewriter(root.context), aliasesFor(context), maximal ? Infinity : tolerance);
    const relations = mode === 'greedy' ? (['producer', 'sibling'] as const) : [mode];
    // Outer blocks first, since fusing there brings inner loops side by side.
    root.walk(({ regions }) => {
      for (const block of regions.flatMap((region) => region.blocks()))
        for (const relation of relations) fusion.fuseIn(block, relation);
    });
    return fusion.finish();
  },
});

type Relation = 'producer' | 'sibling';

class Fusion {
  private readonly rewriter: Rewriter;
  private readonly aliases: BufferAliases;
  private readonly tolerance: number;
  /** Only their buffers and operations stay right while loops change. */
  private readonly accesses = new Map<Operation, readonly Access[]>();
  private readonly intermediates = new Set<Value>();

  constructor(rewriter: Rewriter, aliases: BufferAliases, tolerance: number) {
    this.rewriter = rewriter;
    this.aliases = aliases;
    this.tolerance = tolerance;
  }

  fuseIn(block: Block, relation: Relation): void {
    const nests = block.operations().filter(({ definition }) => definition === For);
    // From the end, so that a chain of producers follows its last consumer's order of loops.
    for (const nest of nests.reverse()) {
      if (nest.block !== block) continue;
      const sinks = relation === 'producer' && nests.length > 1;
      if (sinks && sinkSequentialLoops(For.view(nest), new Dependences(this.aliases), this.rewriter))
        remarkOnTrust(nest, this.accessesIn(nest));
      while (this.fuseInto(nest, relation));
    }
  }

  finish(): boolean {
    for (const buffer of this.intermediates) shrinkBuffer(buffer, new Dependences(this.aliases), this.rewriter);
    return this.rewriter.hasChanged;
  }

  private fuseInto(later: Operation, relation: Relation): boolean {
    const between: Operation[] = [];
    const loaded = (): Access[] => this.accessesIn(later).filter(({ op, isWrite }) => !isWrite && affineAccessOf(op));
    let buffers: Set<Value | undefined> | undefined;
    for (let op = later.previous; op && between.length <= FURTHEST_APART; between.unshift(op), op = op.previous) {
      if (op.definition !== For || op.resultCount > 0) continue;
      if (this.accessesIn(op).length + this.accessesIn(later).length > MOST_ACCESSES) continue;
      buffers ??= new Set(loaded().map(({ memref }) => memref));
      const links = this.accessesIn(op).filter(
        (access) =>
          access.isWrite === (relation === 'producer') && affineAccessOf(access.op) && buffers!.has(access.memref),
      );
      const place = links.length > 0 ? this.meetingPlace(op, between, later) : undefined;
      if (place && this.fuse(op, later, links, place)) return true;
    }
    return false;
  }

  /** The operation before which both nests can stand. */
  private meetingPlace(earlier: Operation, between: readonly Operation[], later: Operation): Operation | undefined {
    const first = between.findIndex((op) => this.conflict(earlier, op));
    if (first < 0) return later;
    // An assertion may be what keeps the later nest in bounds.
    const mustPrecede = (op: Operation): boolean =>
      this.conflict(op, later) ||
      this.accessesIn(op).some(({ memref }) => !memref) ||
      op.results.some((result) => result.users().some((user) => later.contains(user)));
    return between.slice(first).some(mustPrecede) ? undefined : between[first];
  }

  private conflict(first: Operation, second: Operation): boolean {
    const mayShare = (a: Access, b: Access): boolean =>
      a.origins.some((one) => b.origins.some((other) => this.aliases.mayShare(one, other)));
    return this.accessesIn(first).some((a) =>
      this.accessesIn(second).some((b) => (a.isWrite || b.isWrite) && mayShare(a, b)),
    );
  }

  private fuse(earlier: Operation, later: Operation, links: readonly Access[], place: Operation): boolean {
    const analysis = new Dependences(this.aliases);
    const linking = [...new Map(links.map(({ memref, op }) => [memref, analysis.accessesBy(op)[0]])).values()];
    const candidates = linking.map((link): Candidate => {
      const loads = analysis
        .accessesIn(later)
        .filter(({ op, memref }) => op.soleResult && memref === link.memref && affineAccessOf(op));
      return { earlier: For.view(earlier), later: For.view(later), link, loads, analysis };
    });
    let obstacle: Dependence | undefined;
    const plans = candidates.flatMap((candidate) => [
      planMerge(candidate, (dependence) => (obstacle = dependence)) ?? [],
      planRecomputation(candidate, this.tolerance) ?? [],
    ]);
    const [deepest] = plans.flat().sort((a, b) => b.depth - a.depth);
    if (!deepest) {
      const outcome = 'this nest is not fused with an earlier one';
      if (obstacle) remarkOnDependence(later, outcome, obstacle, analysis, ['an earlier access', 'a later access']);
      return false;
    }
    remarkOnTrust(later, [...this.accessesIn(earlier), ...this.accessesIn(later)]);
    this.rewriter.move(later, place.block!, place);
    deepest.apply(this.rewriter);
    for (const { memref, isWrite } of links) if (isWrite) this.intermediates.add(memref!);
    later.walk((op) => this.accesses.delete(op));
    return true;
  }

  private accessesIn(op: Operation): readonly Access[] {
    if (!this.accesses.has(op)) this.accesses.set(op, new Dependences(this.aliases).accessesIn(op));
    return this.accesses.get(op)!;
  }
}
