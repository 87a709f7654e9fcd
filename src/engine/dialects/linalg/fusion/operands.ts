// Operands that a generic can do without: constants, fills, repeats, and what it never reads.
import { floatAttr, integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import { constantOf } from '../../../ir/folding.ts';
import { hasPureTensorSemantics } from '../../../ir/interfaces/destination-style.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { affineMapText } from '../../../ir/text/affine-text.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { Constant } from '../../arith/constant.ts';
import * as tensor from '../../tensor/operations.ts';
import { createEmpty, mixedSizesOf } from '../../tensor/sizes.ts';
import { createGeneric, takeBody } from '../builders.ts';
import { Generic } from '../operations.ts';
import { sizesEveryLoop } from '../permutations.ts';
import { fillingOf } from '../simplify/fills.ts';
import { overwritesAll } from '../simplify/no-ops.ts';
import { LinalgOp, payloadUses, type Structured } from '../structured.ts';

function genericPattern(label: string, apply: (op: Structured, rewriter: Rewriter) => boolean): Pattern {
  return pattern(Generic, label, ({ operation }, rewriter) => apply(LinalgOp.of(operation)!, rewriter));
}

function canDrop({ indexingMaps, iteratorTypes }: Structured, dropped: ReadonlySet<number>): boolean {
  const rest = indexingMaps.filter((_, operand) => !dropped.has(operand));
  return sizesEveryLoop(rest, iteratorTypes.length);
}

/**
 * Replaces `op` with one that lacks the `dropped` operands, whose arguments have no uses but to be yielded back.
 * `twins` gives, for a dropped init whose result is used, the init that has the same result.
 */
function dropOperands(
  op: Structured,
  dropped: ReadonlySet<number>,
  rewriter: Rewriter,
  { twins, attributes }: { twins?: ReadonlyMap<number, number>; attributes?: Attributes } = {},
): true {
  const { operation, body } = op;
  const firstInit = op.inputs.length;
  const kept = <T>(items: readonly T[], offset: number = 0): T[] => items.filter((_, i) => !dropped.has(offset + i));
  const yielded = body.last!.operands;
  body.last!.setOperands(kept(yielded, firstInit));
  const droppedArguments = new Set(body.arguments.filter(({ index }) => dropped.has(index)));
  body.eraseArguments((argument) => droppedArguments.has(argument));
  const operands = { inputs: kept(op.inputs), inits: kept(op.inits, firstInit) };
  const indexing = { indexingMaps: kept(op.indexingMaps), iteratorTypes: op.iteratorTypes };
  const { results } = createGeneric(rewriter, { ...operands, ...indexing, attributes }, takeBody(op));
  // What was only yielded is now dead, and the driver has to hear of it.
  for (const value of yielded) if (value.definingOp && !value.isUsed) rewriter.modify(value.definingOp, () => {});

  const survivors = kept(operation.results, firstInit);
  for (const result of operation.results) {
    const twin = twins?.get(firstInit + result.index);
    const position = survivors.indexOf(twin === undefined ? result : operation.results[twin - firstInit]);
    if (position >= 0) rewriter.replaceAllUses(result, results[position]);
  }
  rewriter.erase(operation);
  return true;
}

const inlineFills = genericPattern('inline-fills', ({ operation, inputs, body }, rewriter) => {
  if (!hasPureTensorSemantics(operation)) return false;
  const filled = body.arguments.filter(
    ({ index, isUsed }) => isUsed && index < inputs.length && fillingOf(inputs[index]),
  );
  for (const argument of filled) rewriter.replaceAllUses(argument, fillingOf(inputs[argument.index])!.value);
  return filled.length > 0;
});

/** Of a constant that is a number, or a tensor of one number. */
function soleNumberOf(value: Value): Attribute | undefined {
  const constant = constantOf(value);
  if (constant?.kind === 'integer' || constant?.kind === 'float') return constant;
  if (constant?.kind !== 'dense' || !constant.isSplat || constant.type.kind !== 'tensor') return undefined;
  const [{ context }, { element }] = [value.definingOp!, constant.type];
  if (element.kind === 'float') return floatAttr(context, element, constant.values[0]);
  return element.kind === 'integer' ? integerAttr(context, element, constant.values[0]) : undefined;
}

const inlineConstant = genericPattern('inline-constant', (op, rewriter) => {
  const operand = op.inputs.findIndex(soleNumberOf);
  const dropped = new Set([operand]);
  if (operand < 0 || !hasPureTensorSemantics(op.operation) || !canDrop(op, dropped)) return false;
  const number = rewriter.value(Constant, { value: soleNumberOf(op.inputs[operand])! });
  rewriter.replaceAllUses(op.body.arguments[operand], number);
  return dropOperands(op, dropped, rewriter);
});

/** An init that the body ignores only gives a shape, so whatever computes it need not come first. */
const emptyUnreadInits = genericPattern('empty-unread-inits', (op, rewriter) => {
  const { operation } = op;
  let hasChanged = false;
  op.inits.forEach((init, i) => {
    const operand = op.inputs.length + i;
    const { type, definingOp } = init;
    if (type.kind !== 'tensor' || type.encoding || payloadUses(op, operand) || tensor.Empty.match(definingOp)) return;
    if (!overwritesAll(op, operand)) {
      const fault = 'discards an output that is not all overwritten, as where only its diagonal is, or a loop is empty';
      return remarkOnDeparture(operation, 'partly-written-output', fault);
    }
    const empty = createEmpty(rewriter, mixedSizesOf(rewriter, init), type.element);
    rewriter.modify(operation, () => operation.setOperand(operand, empty));
    hasChanged = true;
  });
  return hasChanged;
});

function isDeadInit({ operation, inputs, body }: Structured, operand: number): boolean {
  const [argument, position] = [body.arguments[operand], operand - inputs.length];
  const isOnlyPassedOn = argument.hasOneUse && body.last!.operand(position) === argument;
  return !operation.results[position].isUsed && (!argument.isUsed || isOnlyPassedOn);
}

function otherAttributes({ attributes }: Operation): Attributes {
  const structural = ['indexing_maps', 'iterator_types', ...Generic.sizeProperties];
  return new Map([...attributes].filter(([name]) => !structural.includes(name)));
}

export const dropUnusedOperands = genericPattern('drop-unused-operands', (op, rewriter) => {
  const { operation, inputs, body, indexingMaps } = op;
  const [dropped, twins] = [new Set<number>(), new Map<number, number>()];
  const seen = new Map<Value, number[]>();
  /** An input is yielded nowhere, which tells it from an init. */
  const yieldedFor = (operand: number): Value | undefined => body.last!.operands[operand - inputs.length];
  const candidates = hasPureTensorSemantics(operation) ? operation.operands : inputs;

  candidates.forEach((value, operand) => {
    const [isInput, isRead] = [operand < inputs.length, payloadUses(op, operand)];
    const isUnused = isInput ? !isRead : isDeadInit(op, operand);
    if (isUnused && canDrop(op, new Set([...dropped, operand]))) return void dropped.add(operand);
    const earlier = seen.get(value) ?? [];
    const twin = earlier.find(
      (other) =>
        (isInput || !isRead) &&
        yieldedFor(other) === yieldedFor(operand) &&
        affineMapText(indexingMaps[other]) === affineMapText(indexingMaps[operand]),
    );
    if (twin === undefined) return void seen.set(value, [...earlier, operand]);
    dropped.add(operand);
    twins.set(operand, twin);
  });
  if (dropped.size === 0) return false;
  for (const [operand, twin] of twins) rewriter.replaceAllUses(body.arguments[operand], body.arguments[twin]);
  return dropOperands(op, dropped, rewriter, { twins, attributes: otherAttributes(operation) });
});

/** An accumulation that nothing reads. Once it is gone, its init can go too. */
const dropUnusedUpdates = genericPattern('drop-unused-updates', ({ operation, inputs, body }, rewriter) => {
  if (!hasPureTensorSemantics(operation)) return false;
  let hasChanged = false;
  for (const { index, isUsed } of operation.results) {
    const [old, updated] = [body.arguments[inputs.length + index], body.last!.operand(index)];
    const update = old.hasOneUse ? old.firstUse!.owner : undefined;
    if (isUsed || update?.soleResult !== updated || !updated.hasOneUse || !isEffectFree(update)) continue;
    rewriter.replace(update, [old]);
    hasChanged = true;
  }
  return hasChanged;
});

export const OPERAND_PATTERNS: readonly Pattern[] = [
  inlineFills,
  inlineConstant,
  emptyUnreadInits,
  dropUnusedOperands,
  dropUnusedUpdates,
];
