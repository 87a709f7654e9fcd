import { createConstant } from '../../dialects/arith/constant.ts';
import type { UnaryOp } from '../../dialects/arith/families.ts';
import { foldLanes } from '../../dialects/arith/lanes.ts';
import { SubI } from '../../dialects/arith/operations.ts';
import { oneToOne } from '../../dialects/llvm/conversion/elementwise.ts';
import { LlvmWriter } from '../../dialects/llvm/conversion/llvm-writer.ts';
import { whyStuck } from '../../dialects/llvm/conversion/why-stuck.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Package } from '../../dialects/package.ts';
import { semanticsOf } from '../../interpreter/interfaces.ts';
import { lanewise } from '../../interpreter/toolkit/lanewise.ts';
import { negate } from '../../interpreter/scalars/integer-ops.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { folder, type Folded } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { hasStaticShape, isShaped } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import type { Proposal } from '../proposal.ts';
import { Neg, NegI } from './operations.ts';

const isNegation = ({ definition }: Operation): boolean => definition === NegI || definition === Neg;

function foldNegation({ operation, operand }: ViewOf<UnaryOp>): Folded {
  const inner = operand.definingOp;
  return inner?.definition === operation.definition ? inner.operands[0] : foldLanes(operation, (lane) => -lane);
}

function zeroLike(value: Value, rewriter: Rewriter): Value {
  // A tensor of unknown shape has no constants.
  const hasConstants = !isShaped(value.type) || hasStaticShape(value.type);
  return hasConstants ? createConstant(rewriter, value.type, 0) : rewriter.value(SubI, { lhs: value, rhs: value });
}

function subtractFromZero(op: Operation, rewriter: Rewriter): void {
  const [{ attributes }, [rhs]] = [op, op.operands];
  if (op.definition === NegI) rewriter.replaceWith(op, SubI, { lhs: zeroLike(rhs, rewriter), rhs, attributes });
  else rewriter.replaceWith(op, llvm.Sub, { lhs: new LlvmWriter(rewriter, rhs.type).constant(0), rhs, attributes });
}

const ARITH_LOWERING = /convert-(arith-|std-)?to-llvm/;

const proposal: Proposal = {
  title: 'integer negation',
  textPattern: /negi|llvm\.neg/,
  isUsedBy: isNegation,
  whyNotLowered(op, flags, order) {
    const isOnTensor = op.definition === NegI && op.results[0].type.kind === 'tensor';
    return isOnTensor && flags.some((flag) => ARITH_LOWERING.test(flag)) ? whyStuck(op, order).message : undefined;
  },
  expand(module) {
    const rewriter = new Rewriter(module.context);
    module.walk((op) => isNegation(op) && subtractFromZero(op, rewriter.startAt(op)));
    return rewriter.hasChanged;
  },
};

export const negation: Package = {
  dialects: [
    { name: 'arith', operations: [NegI], models: [folder(NegI, foldNegation), semanticsOf(NegI, lanewise(negate))] },
    { name: 'llvm', operations: [Neg], models: [folder(Neg, foldNegation), semanticsOf(Neg, lanewise(negate))] },
  ],
  llvmPatterns: [oneToOne(NegI, Neg)],
  help: { inLlvm: { negi: 'sub', neg: 'sub' } },
  proposal,
};
