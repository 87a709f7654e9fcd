// What --canonicalize does to branches. The patterns stand in upstream's order.
import { boolAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { I1 } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { Select } from '../arith/operations.ts';
import { Unreachable } from '../ub/operations.ts';
import { Assert, Branch, casesOf, CondBranch, createSwitch, Switch, type Edge, type SwitchCase } from './operations.ts';

type CondBranchView = ViewOf<typeof CondBranch>;
type SwitchView = ViewOf<typeof Switch>;

export const CF_CANONICALIZATION: readonly Pattern[] = [
  pattern(Assert, 'erase-if-true', ({ operation, condition }, rewriter) => {
    if (!constantIntegerOf(condition)) return false;
    rewriter.erase(operation);
    return true;
  }),

  pattern(Branch, 'merge-blocks', ({ operation, target, values }, rewriter) => {
    const block = operation.block!;
    if (target === block || !target.hasOneUse || values.some(({ argumentOf }) => argumentOf === target)) return false;
    rewriter.erase(operation);
    rewriter.inlineBlock(target, values, block);
    return true;
  }),
  pattern(Branch, 'skip-empty-blocks', ({ operation, target, values }, rewriter) => {
    const shortcut = target === operation.block ? undefined : shortcutOf({ target, values });
    return shortcut !== undefined && jump(operation, shortcut, rewriter);
  }),

  pattern(CondBranch, 'known-condition', (op, rewriter) => {
    const constant = constantIntegerOf(op.condition);
    return constant !== undefined && jump(op.operation, edgesOf(op)[constant ? 0 : 1], rewriter);
  }),
  pattern(CondBranch, 'skip-empty-blocks', skipEmptyBlocks),
  pattern(CondBranch, 'same-target', joinEdges),
  pattern(CondBranch, 'tested-before', (op, rewriter) => {
    const { operation } = op;
    const earlier = CondBranch.match(onlyBranchTo(operation.block!));
    if (earlier?.condition !== op.condition) return false;
    return jump(operation, edgesOf(op)[earlier.trueTarget === operation.block ? 0 : 1], rewriter);
  }),
  pattern(CondBranch, 'assume-condition', (op, rewriter) =>
    [assume(op, true, rewriter), assume(op, false, rewriter)].includes(true),
  ),
  pattern(CondBranch, 'avoid-unreachable', (op, rewriter) => {
    const [ifTrue, ifFalse] = edgesOf(op);
    if (isDeadEnd(ifTrue.target)) return jump(op.operation, ifFalse, rewriter);
    return isDeadEnd(ifFalse.target) && jump(op.operation, ifTrue, rewriter);
  }),

  pattern(
    Switch,
    'only-default',
    (op, rewriter) => op.caseTargets.length === 0 && jump(op.operation, defaultOf(op), rewriter),
  ),
  pattern(Switch, 'drop-default-cases', (op, rewriter) => {
    const fallback = defaultOf(op);
    return keepCases(op, (item) => !isSameEdge(item, fallback), rewriter);
  }),
  pattern(Switch, 'known-flag', (op, rewriter) => {
    const constant = constantIntegerOf(op.flag);
    return constant !== undefined && jumpFor(op, constant, rewriter);
  }),
  pattern(Switch, 'skip-empty-blocks', (op, rewriter) => {
    const [cases, fallback] = [casesOf(op), defaultOf(op)];
    const shortcuts = [...cases, fallback].map(shortcutOf);
    if (!shortcuts.some(Boolean)) return false;
    const shortened = cases.map((item, index) => ({ ...item, ...shortcuts[index] }));
    return rebuildSwitch(op, shortcuts.at(-1) ?? fallback, shortened, rewriter);
  }),
  pattern(Switch, 'tested-before', useEarlierSwitch),
];

function edgesOf(op: CondBranchView): [ifTrue: Edge, ifFalse: Edge] {
  return [
    { target: op.trueTarget, values: op.trueValues },
    { target: op.falseTarget, values: op.falseValues },
  ];
}

function skipEmptyBlocks(op: CondBranchView, rewriter: Rewriter): boolean {
  const { operation, condition, branch_weights } = op;
  const edges = edgesOf(op);
  const shortcuts = edges.map(shortcutOf);
  if (!shortcuts.some(Boolean)) return false;
  const [{ target: trueTarget, values: trueValues }, { target: falseTarget, values: falseValues }] = edges.map(
    (edge, side) => shortcuts[side] ?? edge,
  );
  const shortened = { condition, trueTarget, trueValues, falseTarget, falseValues, branch_weights };
  rewriter.replaceWith(operation, CondBranch, shortened);
  return true;
}

/** Two edges to one block are one, with a select for each value in which they differ. */
function joinEdges(op: CondBranchView, rewriter: Rewriter): boolean {
  const { operation, condition } = op;
  const [ifTrue, ifFalse] = edgesOf(op);
  if (isSameEdge(ifTrue, ifFalse)) return jump(operation, ifTrue, rewriter);
  if (ifTrue.target !== ifFalse.target || ifTrue.target.users().some((user) => user !== operation)) return false;
  const values = ifTrue.values.map((trueValue, index) => {
    const falseValue = ifFalse.values[index];
    return trueValue === falseValue ? trueValue : rewriter.value(Select, { condition, trueValue, falseValue });
  });
  return jump(operation, { target: ifTrue.target, values }, rewriter);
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

function defaultOf(op: SwitchView): Edge {
  return { target: op.defaultTarget, values: op.defaultValues };
}

function rebuildSwitch(op: SwitchView, fallback: Edge, cases: readonly SwitchCase[], rewriter: Rewriter): true {
  createSwitch(rewriter, op.flag, fallback, cases);
  rewriter.erase(op.operation);
  return true;
}

function keepCases(op: SwitchView, isKept: (item: SwitchCase) => boolean, rewriter: Rewriter): boolean {
  const cases = casesOf(op);
  return !cases.every(isKept) && rebuildSwitch(op, defaultOf(op), cases.filter(isKept), rewriter);
}

function jumpFor(op: SwitchView, value: bigint, rewriter: Rewriter): true {
  return jump(op.operation, casesOf(op).find(({ key }) => key === value) ?? defaultOf(op), rewriter);
}

/** A switch that leads only here has settled the flag, or ruled out its own cases. */
function useEarlierSwitch(op: SwitchView, rewriter: Rewriter): boolean {
  const block = op.operation.block!;
  const earlier = Switch.match(onlyBranchTo(block));
  if (earlier?.flag !== op.flag) return false;
  const earlierCases = casesOf(earlier);
  const taken = earlierCases.find(({ target }) => target === block);
  if (taken) return jumpFor(op, taken.key, rewriter);
  const ruledOut = new Set(earlierCases.map(({ key }) => key));
  return keepCases(op, ({ key }) => !ruledOut.has(key), rewriter);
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
