// A branch around a few harmless instructions costs more than running them in any case.
import type { Block } from '../../../ir/block.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { boolAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { isEffectFree, isSpeculatable } from '../../../ir/effects.ts';
import { DebugRecord } from '../../../ir/interfaces/conduct.ts';
import { knownConstant } from '../../../ir/interfaces/evaluation.ts';
import { findHazard } from '../../../ir/interfaces/hazards.ts';
import { Jump } from '../../../ir/interfaces/jumps.ts';
import { knownCondition } from '../../../ir/interfaces/branch.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { replaceWithJump } from '../../../transforms/scalar/branches.ts';
import type { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import { identityOf } from '../../../transforms/scalar/simplify.ts';
import * as llvm from '../operations.ts';
import { differenceCount, edgesOf, type Edge } from './edges.ts';

type CondBr = ViewOf<typeof llvm.CondBr>;

const MOST_SPECULATED = 4;
const MOST_SELECTS = 4;

/** How many instructions it would add to the block before it. Infinite where they may not run there, or are too many. */
function costOfHoisting(block: Block): number {
  let cost = block.hasOneUse && block.arguments.length === 0 ? 0 : Infinity;
  for (let op = block.first!; op.next && cost <= MOST_SPECULATED; op = op.next) {
    if (DebugRecord.of(op) || op.has('constant')) continue;
    cost += isSpeculatable(op) && isEffectFree(op) && !findHazard(op) ? 1 : Infinity;
  }
  return cost <= MOST_SPECULATED ? cost : Infinity;
}

/** Moves all but the terminator before `anchor`. Its debug records would speak of a path that may not be taken. */
function hoist(block: Block, anchor: Operation, editor: FunctionEditor): void {
  for (const op of block.operations().slice(0, -1)) {
    if (DebugRecord.of(op)) editor.erase(op);
    else {
      editor.explain(op, 'harmless, so it runs either way');
      editor.move(op, anchor.block!, anchor);
    }
  }
}

/** A select passes on no poison from the side that it does not choose, which `and` and `or` would. */
function choose(editor: FunctionEditor, condition: Value, trueValue: Value, falseValue: Value): Value {
  if (identityOf(trueValue) === identityOf(falseValue)) return trueValue;
  const [ifTrue, ifFalse] = [trueValue, falseValue].map((value) =>
    value.type === I1 ? knownCondition(value, knownConstant) : undefined,
  );
  return ifTrue === true && ifFalse === false
    ? condition
    : editor.value(llvm.Select, { condition, trueValue, falseValue });
}

/** One way out of a conditional branch, up to where it may meet the other. A return has no target. */
interface Arm {
  readonly block: Block | undefined;
  readonly cost: number;
  readonly target: Block | undefined;
  readonly values: readonly Value[];
}

function armAlong({ target: block, values }: Edge): Arm {
  const last = block.last!;
  const cost = Jump.of(last) || last.definition === llvm.Return ? costOfHoisting(block) : Infinity;
  if (cost === Infinity || last.attribute('loop_annotation'))
    return { block: undefined, cost: 0, target: block, values };
  return { block, cost, target: last.successors.at(0), values: last.operands };
}

/** Where both ways meet at once, or after a block each, the phis there become selects. */
export function branchToSelects(
  { operation, condition }: CondBr,
  speculates: boolean,
  editor: FunctionEditor,
): boolean {
  const edges = edgesOf(operation);
  const isOneWay = edges[0].target === edges[1].target;
  const arms = edges.map((edge): Arm =>
    speculates && !isOneWay ? armAlong(edge) : { ...edge, block: undefined, cost: 0 },
  );
  const [ifTrue, ifFalse] = arms;
  if (ifTrue.target !== ifFalse.target || ifTrue.cost + ifFalse.cost > MOST_SPECULATED) return false;
  const selectCount = differenceCount(ifTrue.values, ifFalse.values);
  if (selectCount > MOST_SELECTS && !isOneWay) return false;

  for (const { block } of arms) if (block) hoist(block, operation, editor);
  editor.explain(
    operation,
    selectCount > 0 ? 'only chooses values, as a select does' : 'both ways lead to the same place',
  );
  editor.startAt(operation);
  const values = ifTrue.values.map((value, index) => choose(editor, condition, value, ifFalse.values[index]));
  if (ifTrue.target) replaceWithJump(editor, operation, ifTrue.target, values);
  else editor.replaceWith(operation, llvm.Return, { value: values.at(0) });
  for (const { block } of arms) {
    if (!block) continue;
    for (const subject of [block, block.last!]) editor.explain(subject, 'joined to the block before it');
    editor.eraseBlock(block);
  }
  editor.eraseDead(condition.definingOp ? [condition.definingOp] : []);
  return true;
}

/** Two branches in a row that share a destination, as `a && b` gives, become one. `bonus` is besides the second test. */
export function joinBranches(first: CondBr, bonus: number, editor: FunctionEditor): boolean {
  const outer = edgesOf(first.operation);
  for (const [side, { target: block }] of outer.entries()) {
    const second = block === first.operation.block ? undefined : llvm.CondBr.match(block.last);
    if (!second || second.loop_annotation || first.loop_annotation || costOfHoisting(block) > bonus + 1) continue;
    const common = outer[1 - side];
    const inner = edgesOf(second.operation);
    const shared = inner.findIndex(({ target }) => target === common.target);
    if (
      shared < 0 ||
      inner[1 - shared].target === common.target ||
      differenceCount(common.values, inner[shared].values) > 1
    )
      continue;

    hoist(block, first.operation, editor);
    editor.explain(first.operation, 'shares a destination with the next branch', second.operation);
    editor.startAt(first.operation);
    const either = (late: Value, early: Value): Value =>
      side === 0 ? choose(editor, first.condition, late, early) : choose(editor, first.condition, early, late);
    const condition = either(second.condition, editor.value(llvm.Constant, { value: boolAttr(shared === 0) }, I1));
    const values = inner[shared].values.map((value, index) => either(value, common.values[index]));
    update(llvm.CondBr, second.operation, {
      condition,
      branch_weights: undefined,
      [shared === 0 ? 'trueValues' : 'falseValues']: values,
    });
    editor.move(second.operation, first.operation.block!);
    editor.erase(first.operation);
    editor.eraseBlock(block);
    return true;
  }
  return false;
}
