import { CONTROL_FLOW_ANALYSES } from '../analysis/control-flow.ts';
import { MLIR_CONSTANT_LATTICE, type KnownConstant } from '../analysis/dataflow/constant-propagation.ts';
import { DataFlowSolver } from '../analysis/dataflow/solver.ts';
import { UNKNOWN_LOCATION } from '../ir/attributes/locations.ts';
import type { Block } from '../ir/block.ts';
import { isErasableIfUnused } from '../ir/effects.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import { Rewriter } from '../ir/rewriter.ts';
import type { Value } from '../ir/value.ts';
import { definePass } from '../passes/pass.ts';
import { homeOf } from '../rewrite/greedy/constant-pool.ts';
import { always } from './reason-texts.ts';

export const sccp = definePass({
  name: 'sccp',
  className: 'SCCP',
  summary: 'Finds the values that are constant on every path that can run, and puts the constants in their place.',
  preserves: CONTROL_FLOW_ANALYSES,
  run(root) {
    const solution = new DataFlowSolver(root, MLIR_CONSTANT_LATTICE).run();
    const rewriter = new Rewriter(root.context);
    const constants = new SharedConstants(rewriter);

    function replaceWithConstant(value: Value): boolean {
      const known = solution.stateOf(value);
      if (known === undefined || known === 'overdefined') return false;
      const constant = constants.for(value, known);
      if (!constant) return false;
      rewriter.explain(value.definingOp ?? value, always(known.constant));
      rewriter.replaceAllUses(value, constant);
      return true;
    }

    const pending: Block[] = [];
    const enter = ({ regions }: Operation): void => {
      for (const region of regions) for (let block = region.last; block; block = block.previous) pending.push(block);
    };
    enter(root);
    for (let block; (block = pending.pop());) {
      for (const op of block.operations()) {
        const replaced = op.results.filter(replaceWithConstant);
        if (replaced.length > 0 && replaced.length === op.resultCount && isErasableIfUnused(op)) rewriter.erase(op);
        else enter(op);
      }
      block.arguments.forEach(replaceWithConstant);
    }
    return rewriter.hasChanged;
  },
});

/** Makes each constant once, at the top of its function. */
class SharedConstants {
  private readonly rewriter: Rewriter;
  private readonly made = new Map<Region, Map<string, Value>>();

  constructor(rewriter: Rewriter) {
    this.rewriter = rewriter;
  }

  for(value: Value, { constant, dialect }: KnownConstant): Value | undefined {
    const home = homeOf(value.block!.last!);
    const made = this.made.get(home) ?? new Map<string, Value>();
    this.made.set(home, made);
    const keyIn = (maker: string): string => `${maker} ${constant.id} ${value.type.id}`;
    if (made.has(keyIn(dialect))) return made.get(keyIn(dialect));

    this.rewriter.atStart(home.first!).origin = { span: (value.definingOp ?? value).span, loc: UNKNOWN_LOCATION };
    const fresh = this.rewriter.materialize(dialect, constant, value.type);
    if (!fresh) return undefined;
    // A dialect may borrow the constants of another.
    const ownKey = keyIn(fresh.definingOp!.definition.dialect);
    const shared = made.get(ownKey) ?? fresh;
    if (shared !== fresh) this.rewriter.erase(fresh.definingOp!);
    made.set(ownKey, shared).set(keyIn(dialect), shared);
    return shared;
  }
}
