// What --canonicalize does to branches. Each function tries its rewrites in upstream's order.
import { boolAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { Select } from '../arith/select.ts';
import { Unreachable } from '../ub/ub.ts';
import { Branch, CondBranch, Switch, casesOf, createSwitch, type Edge, type SwitchCase } from './cf.ts';

type CondBranchView = ViewOf<typeof CondBranch>;

export function simplifyBranch(op: ViewOf<typeof Branch>, rewriter: Rewriter): boolean {
  const { operation, target, values } = op;
  const block = operation.block!;
  if (target === block) return false;
  if (target.hasOneUse && !values.some(({ argumentOf }) => argumentOf === target)) {
    rewriter.erase(operation);
    rewriter.inlineBlock(target, values, block);
    return true;
  }
  const shortcut = shortcutOf({ target, values });
  return shortcut !== undefined && jump(operation, shortcut, rewriter);
}

export function simplifyCondBranch(op: CondBranchView, rewriter: Rewriter): boolean {
  const { operation, condition, branch_weights } = op;
  const ifTrue = { target: op.trueTarget, values: op.trueValues };
  const ifFalse = { target: op.falseTarget, values: op.falseValues };
  const constant = constantIntegerOf(condition);
  if (constant !== undefined) return jump(operation, constant ? ifTrue : ifFalse, rewriter);

  const shortcuts = [shortcutOf(ifTrue), shortcutOf(ifFalse)];
  if (shortcuts.some(Boolean)) {
    const [
      { target: trueTarget, values: trueValues } = ifTrue,
      { target: falseTarget, values: falseValues } = ifFalse,
    ] = shortcuts;
    rewriter.replaceWith(operation, CondBranch, {
      condition,
      trueTarget,
      trueValues,
      falseTarget,
      falseValues,
      branch_weights,
    });
    return true;
  }

  if (isSameEdge(ifTrue, ifFalse)) return jump(operation, ifTrue, rewriter);
  if (ifTrue.target === ifFalse.target && ifTrue.target.users().every((user) => user === operation)) {
    const values = ifTrue.values.map((value, index) =>
      value === ifFalse.values[index]
        ? value
        : rewriter.value(Select, { condition, trueValue: value, falseValue: ifFalse.values[index] }),
    );
    return jump(operation, { target: ifTrue.target, values }, rewriter);
  }

  const earlier = CondBranch.match(onlyBranchTo(operation.block!));
  if (earlier?.condition === condition) {
    return jump(operation, earlier.trueTarget === operation.block ? ifTrue : ifFalse, rewriter);
  }
  if ([assume(op, true, rewriter), assume(op, false, rewriter)].includes(true)) return true;
  if (isDeadEnd(ifTrue.target)) return jump(operation, ifFalse, rewriter);
  return isDeadEnd(ifFalse.target) && jump(operation, ifTrue, rewriter);
}

/** In a block that only one side leads to, the condition is known. */
function assume({ condition, trueTarget, falseTarget }: CondBranchView, truth: boolean, rewriter: Rewriter): boolean {
  const block = truth ? trueTarget : falseTarget;
  if (!block.hasOneUse) return false;
  let known: Value | undefined;
  for (const user of block.operations()) {
    user.operands.forEach((operand, index) => {
      if (operand !== condition) return;
      const constant = (known ??= rewriter.materialize('arith', boolAttr(truth), I1)!);
      rewriter.modify(user, () => user.setOperand(index, constant));
    });
  }
  return known !== undefined;
}

export function simplifySwitch(op: ViewOf<typeof Switch>, rewriter: Rewriter): boolean {
  const { operation, flag } = op;
  const fallback = { target: op.defaultTarget, values: op.defaultValues };
  const cases = casesOf(op);
  const rebuild = (otherwise: Edge, kept: readonly SwitchCase[]): boolean => {
    createSwitch(rewriter, flag, otherwise, kept);
    rewriter.erase(operation);
    return true;
  };
  const keepOnly = (isKept: (item: SwitchCase) => boolean): boolean =>
    !cases.every(isKept) && rebuild(fallback, cases.filter(isKept));
  const jumpFor = (value: bigint): boolean =>
    jump(operation, cases.find(({ key }) => key === value) ?? fallback, rewriter);

  if (cases.length === 0) return jump(operation, fallback, rewriter);
  if (keepOnly((item) => !isSameEdge(item, fallback))) return true;
  const constant = constantIntegerOf(flag);
  if (constant !== undefined) return jumpFor(constant);

  const shortcuts = [...cases, fallback].map(shortcutOf);
  if (shortcuts.some(Boolean)) {
    return rebuild(
      shortcuts.at(-1) ?? fallback,
      cases.map((item, index) => ({ ...item, ...shortcuts[index] })),
    );
  }

  const earlier = Switch.match(onlyBranchTo(operation.block!));
  if (earlier?.flag !== flag) return false;
  const earlierCases = casesOf(earlier);
  const taken = earlierCases.find(({ target }) => target === operation.block);
  if (taken) return jumpFor(taken.key);
  const ruledOut = new Set(earlierCases.map(({ key }) => key));
  return keepOnly(({ key }) => !ruledOut.has(key));
}

function jump(op: Operation, { target, values }: Edge, rewriter: Rewriter): true {
  rewriter.replaceWith(op, Branch, { target, values });
  return true;
}

function isSameEdge(left: Edge, right: Edge): boolean {
  return left.target === right.target && left.values.every((value, index) => value === right.values[index]);
}

function onlyBranchTo(block: Block): Operation | undefined {
  return block.hasOneUse ? block.firstUse!.owner : undefined;
}

function isDeadEnd(block: Block): boolean {
  return block.first?.definition === Unreachable;
}

/** Where an edge ends up, if it leads through blocks that do nothing but jump on. */
function shortcutOf(edge: Edge): Edge | undefined {
  if (!passThrough(edge.target) || jumpsForever(edge.target)) return undefined;
  let end = edge;
  for (let onward; (onward = passThrough(end.target));) {
    const { target: block, values: given } = end;
    end = {
      target: onward.target,
      values: onward.values.map((value) => (value.argumentOf === block ? given[value.index] : value)),
    };
  }
  return end;
}

/** The block's only operation, where that is a jump and nothing else uses the block's arguments. */
function passThrough(block: Block): ViewOf<typeof Branch> | undefined {
  const onward = Branch.match(block.first);
  return onward && block.arguments.every((argument) => argument.users().every((user) => user === block.first))
    ? onward
    : undefined;
}

function jumpsForever(start: Block): boolean {
  const passed = new Set<Block>();
  let block: Block | undefined = start;
  for (; block && !passed.has(block); block = Branch.match(block.last)?.target) passed.add(block);
  return block !== undefined;
}
