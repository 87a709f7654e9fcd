import { CONTROL_FLOW_ANALYSES } from '../../../analysis/control-flow.ts';
import { PromotableAllocation } from '../../../ir/interfaces/promotable.ts';
import type { Operation } from '../../../ir/operation.ts';
import { booleanOption, integerOption } from '../../../passes/options.ts';
import type { Pass } from '../../../passes/pass.ts';
import { inline as mlirInline } from '../../../transforms/inline/inline.ts';
import { promoteSlots } from '../../../transforms/mem2reg/mem2reg.ts';
import type { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import { Simplifier } from '../../../transforms/scalar/simplify.ts';
import { sroa as mlirSroa } from '../../../transforms/sroa/sroa.ts';
import { eraseDeadSymbols } from '../../../transforms/symbol-dce.ts';
import { livenessByLinkage } from '../discarding.ts';
import { inlineByCost } from '../inlining/by-cost.ts';
import { DEFAULT_THRESHOLD } from '../inlining/cost.ts';
import { simplifyCfg } from '../simplify-cfg/simplify-cfg.ts';
import { AllocaSplitter } from '../splitting/byte-ranges.ts';
import { defineLlvmFunctionPass, defineLlvmPass, functionsToOptimize } from './llvm-pass.ts';

/** Unlike MLIR's mem2reg, it leaves no unused alloca, and no new phi that has only one value. */
function promote(editor: FunctionEditor): boolean {
  const phiCounts = new Map(editor.body.blocks().map((block) => [block, block.arguments.length]));
  const hasPromoted = promoteSlots(editor.func, editor, editor.analyses);
  for (const op of editor.body.first!.operations())
    if (!op.isUsed && PromotableAllocation.of(op)) editor.eraseUnused(op);
  if (!hasPromoted) return false;
  const simplifier = new Simplifier(editor);
  for (const block of editor.dominatorTree.nodes)
    if (block.arguments.length > phiCounts.get(block)!) simplifier.simplifyArguments(block);
  return true;
}

const mem2reg = defineLlvmFunctionPass({
  name: 'mem2reg',
  className: 'PromotePass',
  summary: 'Turns the allocas that are only loaded and stored into plain values and phis.',
  preserves: CONTROL_FLOW_ANALYSES,
  run: promote,
});

const sroa = defineLlvmFunctionPass({
  name: 'sroa',
  className: 'SROAPass',
  summary: 'Splits each alloca by the bytes that are accessed, and turns the parts into plain values and phis.',
  options: {
    'preserve-cfg': booleanOption('Forbids new blocks, of which this pass makes none anyway.'),
    'modify-cfg': booleanOption('Allows new blocks, of which this pass makes none anyway.'),
  },
  preserves: CONTROL_FLOW_ANALYSES,
  run(editor) {
    const operations = (): Operation[] => editor.body.blocks().flatMap((block) => block.operations());
    const original = new Set(operations());
    const splitter = new AllocaSplitter(editor);
    // An address that was kept in a promoted alloca no longer escapes.
    do splitter.run();
    while (promote(editor));
    editor.eraseDead(operations().filter((op) => !original.has(op)));
  },
});

const simplifycfg = defineLlvmFunctionPass({
  name: 'simplifycfg',
  className: 'SimplifyCFGPass',
  summary: 'Folds branches, removes dead and empty blocks, joins the others, and makes selects of small diamonds.',
  options: {
    'speculate-blocks': booleanOption('Lets a few harmless instructions run on both ways, to save a branch.', true),
    'bonus-inst-threshold': integerOption('How many may be hoisted with a test, to join two branches.', 1),
  },
  run: (editor, options) =>
    simplifyCfg(editor, { speculates: options['speculate-blocks'], bonus: options['bonus-inst-threshold'] }),
});

const inline = defineLlvmPass({
  name: 'inline',
  className: 'InlinerPass',
  summary: 'Puts the bodies of cheap functions in the place of their calls, from the leaves of the call graph up.',
  needsModule: true,
  options: { threshold: integerOption('What a callee may cost, at 5 for an instruction.', DEFAULT_THRESHOLD) },
  run: (root, { threshold }, context) =>
    inlineByCost(root, new Set(functionsToOptimize(root, context.diagnostics)), threshold, context),
});

const globaldce = defineLlvmPass({
  name: 'globaldce',
  className: 'GlobalDCEPass',
  summary: 'Removes the functions, variables and declarations that nothing in this module or another can need.',
  needsModule: true,
  run: (root) => eraseDeadSymbols(root, livenessByLinkage(root)),
});

/** MLIR's own `--inline` and `--sroa` are here so that they are loaded with what they know of the LLVM dialect. */
export const STRUCTURE_PASSES: readonly Pass[] = [mlirInline, mlirSroa, mem2reg, sroa, simplifycfg, inline, globaldce];
