import { denseAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import { withElement } from '../../ir/types/builtin-types.ts';
import { definePass } from '../../passes/pass.ts';
import { INDEX_BITWIDTH, llvmPatternsOf, lowerToLlvm } from '../llvm/conversion/lower-to-llvm.ts';
import { lowering, type LoweringRewriter } from '../llvm/conversion/pattern.ts';
import { callRuntime, globalString } from '../llvm/conversion/runtime.ts';
import * as llvm from '../llvm/operations.ts';
import * as cf from './operations.ts';

/** The first branch to a block gives it arguments of the new types. False where an opaque branch passes the old ones. */
function convertTargets(branch: Operation, rewriter: LoweringRewriter): boolean {
  const isPinned = (block: Block): boolean =>
    block.arguments.some(({ type }) => rewriter.types.convert(type) !== type) &&
    block.users().some((user) => user.has('opaque'));
  if (branch.successors.some(isPinned)) return false;
  for (const block of branch.successors) {
    rewriter.convertSignature(
      block,
      block.arguments.map(({ type }) => [rewriter.types.convert(type)!]),
    );
  }
  return true;
}

const PATTERNS = [
  lowering(cf.Branch, ({ operation, target }, { values }, rewriter) => {
    if (!convertTargets(operation, rewriter)) return false;
    rewriter.replaceWith(operation, llvm.Br, { target, values, attributes: operation.attributes });
    return true;
  }),

  lowering(
    cf.CondBranch,
    ({ operation, trueTarget, falseTarget }, { condition, trueValues, falseValues }, rewriter) => {
      if (!convertTargets(operation, rewriter)) return false;
      const { attributes } = operation;
      rewriter.replaceWith(operation, llvm.CondBr, {
        condition,
        trueTarget,
        trueValues,
        falseTarget,
        falseValues,
        attributes,
      });
      return true;
    },
  ),

  lowering(
    cf.Switch,
    ({ operation, defaultTarget, caseTargets, case_values }, { flag, defaultValues, caseValues }, rewriter) => {
      if (!convertTargets(operation, rewriter)) return false;
      const keys =
        case_values &&
        denseAttr(rewriter.context, withElement(rewriter.context, case_values.type, flag.type), case_values.values);
      rewriter.replaceWith(operation, llvm.Switch, {
        flag,
        defaultTarget,
        defaultValues,
        caseTargets,
        caseValues,
        case_values: keys,
      });
      return true;
    },
  ),

  lowering(cf.Assert, ({ operation, msg }, { condition }, rewriter) => {
    const block = operation.block!;
    const rest = rewriter.splitBlock(block, operation);
    const failure = rewriter.createBlock(block.region!);
    callRuntime(rewriter, 'puts', [globalString(rewriter, 'assert_msg', msg)]);
    callRuntime(rewriter, 'abort', []);
    rewriter.create(llvm.Unreachable, {});
    rewriter.atEnd(block).replaceWith(operation, llvm.CondBr, { condition, trueTarget: rest, falseTarget: failure });
    return true;
  }),
];

export const convertCfToLlvm = definePass({
  name: 'convert-cf-to-llvm',
  className: 'ConvertControlFlowToLLVMPass',
  summary: "Lowers cf's branches and assertions, and the types of block arguments, to the LLVM dialect.",
  isFunctionLocal: true,
  options: INDEX_BITWIDTH,
  needsModule: true,
  lowering: { dialect: 'cf', produces: ['llvm'], llvmPatterns: PATTERNS },
  run: (root, options, context) =>
    lowerToLlvm(root, context, {
      patterns: llvmPatternsOf(context.catalog, 'cf')!,
      indexWidth: options['index-bitwidth'],
      legality: ({ definition }) => (definition.dialect === 'cf' ? 'illegal' : 'legal'),
    }),
});
