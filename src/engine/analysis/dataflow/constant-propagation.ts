// Sparse conditional constant propagation, with each operation's folder as its transfer function.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { Builder } from '../../ir/builder.ts';
import { cloneOperation, type ValueMapping } from '../../ir/clone.ts';
import { constantOf, Foldable, foldOperation } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import { Value } from '../../ir/value.ts';
import { DataFlowSolver, type SparseForwardAnalysis, type StateLookup } from './solver.ts';

export interface KnownConstant {
  readonly constant: Attribute;
  /** The one that can materialize it. */
  readonly dialect: string;
}

export type ConstantState = KnownConstant | 'overdefined';

export const CONSTANT_LATTICE: SparseForwardAnalysis<ConstantState> = {
  overdefined: () => 'overdefined',
  join: (old, incoming) => (constantIn(old) === constantIn(incoming) ? old : 'overdefined'),
  transfer: (op, stateOf) => transfer(op, stateOf, Infinity),
  constantIn,
};

/** What `--sccp` finds, which is what MLIR's does. That gives up on a folder which only rearranges its operation. */
export const MLIR_CONSTANT_LATTICE: SparseForwardAnalysis<ConstantState> = {
  ...CONSTANT_LATTICE,
  transfer: (op, stateOf) => transfer(op, stateOf, 1),
  followsMlir: true,
};

function transfer(
  op: Operation,
  stateOf: StateLookup<ConstantState>,
  mostFolds: number,
): (ConstantState | undefined)[] {
  if (op.has('constant')) return op.results.map(ownState);
  return foldedStates(op, stateOf, mostFolds) ?? op.results.map(() => 'overdefined');
}

/** The fixed point, as an analysis for the cache. To step through it, give a solver the lattice. */
export class ConstantPropagation extends DataFlowSolver<ConstantState> {
  constructor(root: Operation) {
    super(root, CONSTANT_LATTICE);
    this.run();
  }

  constantOf(value: Value): KnownConstant | undefined {
    const state = this.stateOf(value);
    return state === 'overdefined' ? undefined : state;
  }
}

function constantIn(state: ConstantState): Attribute | undefined {
  return state === 'overdefined' ? undefined : state.constant;
}

/** What the operation that defines it shows by itself. */
function ownState(value: Value): ConstantState {
  const constant = constantOf(value);
  return constant ? { constant, dialect: value.definingOp!.definition.dialect } : 'overdefined';
}

/** A folder finds constants by looking at its operands, and may change its operation. So it is given a copy. */
function foldedStates(
  op: Operation,
  stateOf: StateLookup<ConstantState>,
  mostFolds: number,
): (ConstantState | undefined)[] | undefined {
  if (!Foldable.isImplementedBy(op)) return undefined;
  const detached = new Builder(op.context);
  const constants: ValueMapping = new Map();
  for (const operand of new Set(op.operands)) {
    const state = stateOf(operand)!;
    if (state === 'overdefined' || constantOf(operand)) continue;
    const constant = detached.materialize(state.dialect, state.constant, operand.type);
    if (constant) constants.set(operand, constant);
  }
  const copy = cloneOperation(op, constants);
  const folded = foldQuietly(copy, mostFolds);
  copy.erase();
  return folded?.map((item) => {
    if (!(item instanceof Value)) return { constant: item, dialect: op.definition.dialect };
    return item.block ? stateOf(item) : ownState(item);
  });
}

/** The constants are only assumed so far, and nothing is rewritten: there is nothing to remark on. */
function foldQuietly(op: Operation, mostFolds: number): readonly (Value | Attribute)[] | undefined {
  const { context } = op;
  const { diagnostics, onRewrite } = context;
  context.diagnostics = context.onRewrite = undefined;
  try {
    for (let count = 0; count < mostFolds; count++) {
      const folded = foldOperation(op);
      if (folded !== 'in-place') return folded;
    }
    return undefined;
  } finally {
    context.diagnostics = diagnostics;
    context.onRewrite = onRewrite;
  }
}
