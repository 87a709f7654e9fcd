// The rewrite of sparse conditional constant propagation, as LLVM does it: unlike MLIR's, it also removes what is dead.
import { EVALUATION_LATTICE } from '../../analysis/dataflow/constant-evaluation.ts';
import { DataFlowSolver } from '../../analysis/dataflow/solver.ts';
import { Call } from '../../ir/interfaces/call.ts';
import type { Value } from '../../ir/value.ts';
import { eraseBlockArguments, hasKnownBranches } from '../../rewrite/block-arguments.ts';
import { foldBranch, removeUnreachableBlocks } from './branches.ts';
import type { FunctionEditor } from './function-editor.ts';
import { Simplifier } from './simplify.ts';

export function propagateConstants(editor: FunctionEditor): void {
  const solution = new DataFlowSolver(editor.func, EVALUATION_LATTICE, editor.symbols).run();
  const replaceWithConstant = (value: Value): boolean => {
    const state = solution.stateOf(value);
    return state !== undefined && state !== 'overdefined' && editor.substitute(value, state.constant);
  };
  const blocks = editor.body.blocks().filter((block) => solution.isExecutable(block));
  const constantArguments = blocks.flatMap((block) =>
    hasKnownBranches(block) ? block.arguments.filter(replaceWithConstant) : [],
  );
  for (const op of blocks.flatMap((block) => block.operations())) {
    // The result of a call stays, since a tail call may have to be returned as it is.
    if (op.has('constant') || Call.isImplementedBy(op) || !op.soleResult || !replaceWithConstant(op.soleResult))
      continue;
    if (editor.isDead(op)) editor.erase(op);
  }
  eraseBlockArguments(new Set(constantArguments), editor);

  const folded = blocks.filter((block) => foldBranch(editor, block.last!));
  if (!removeUnreachableBlocks(editor) && folded.length === 0) return;
  // A join that has lost an edge may have nothing left to choose between.
  const simplifier = new Simplifier(editor);
  for (const block of editor.dominatorTree.nodes) simplifier.replaceArguments(block);
  simplifier.eraseReplacedArguments();
}
