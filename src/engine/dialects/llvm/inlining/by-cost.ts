// LLVM's inliner: from the leaves of the call graph up, each call whose callee is cheap enough.
import { TRUE } from '../../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import type { PassContext } from '../../../passes/pass.ts';
import { Inliner, type Candidate } from '../../../transforms/inline/inliner.ts';
import { foldBranch, mergeWithNext, removeUnreachableBlocks } from '../../../transforms/scalar/branches.ts';
import { FunctionEditor } from '../../../transforms/scalar/function-editor.ts';
import { Simplifier } from '../../../transforms/scalar/simplify.ts';
import { PoisonValue } from '../attributes.ts';
import { hiddenReferencesOf, isDiscardable } from '../discarding.ts';
import { Func, type FuncView } from '../operations.ts';
import { hasFunctionAttribute } from '../passthrough.ts';
import { costOf, LAST_CALL_BONUS, thresholdFor, weigh, type Weight } from './cost.ts';

/** A recursive caller would have it once for each level. */
const LARGEST_REPEATED_FRAME = 1024;
const FLOAT_PROMISES = ['no_infs_fp_math', 'no_nans_fp_math', 'no_signed_zeros_fp_math'];

/** Says whether anything changed. */
export function inlineByCost(
  root: Operation,
  callers: ReadonlySet<Operation>,
  usualThreshold: number,
  { analyses }: PassContext,
): boolean {
  const rewriter = new Rewriter(root.context);
  const poison = PoisonValue.create(root.context, undefined);
  const weights = new Map<Operation, Weight>();
  const pinned = new Set<string>();
  root.walk((op) => hiddenReferencesOf(op).forEach((name) => pinned.add(name)));

  function reasonFor({ call, caller, callee, isLastUse }: Candidate): string | undefined {
    const func = Func.view(callee);
    if (promisesMore(caller, func)) return undefined;
    if (func.always_inline || call.attribute('always_inline')) return "inlined, as 'alwaysinline' asks";
    if (func.optimize_none || needsOtherFeatures(callee, caller)) return undefined;
    if (!weights.has(callee)) weights.set(callee, weigh(callee, inliner.symbols));
    const { cost, frameSize } = weights.get(callee)!;
    if (frameSize === Infinity || (frameSize > LARGEST_REPEATED_FRAME && inliner.graph.calls(caller, caller)))
      return undefined;
    const [growth, threshold] = [cost - costOf(call), thresholdFor(call, caller, func, usualThreshold)];
    if (growth <= threshold) return `inlined: it costs ${growth}, and may cost ${threshold}`;
    const isLocal = func.linkage === 'internal' || func.linkage === 'private';
    return isLastUse && isLocal && growth <= threshold + LAST_CALL_BONUS
      ? 'inlined, as the last call of its function'
      : undefined;
  }

  const inliner: Inliner = new Inliner(root, rewriter, {
    isDiscardable(callee) {
      const func = Func.match(callee);
      // The members of a comdat go together or not at all, which globaldce sees to.
      return func !== undefined && isDiscardable(callee) && !func.comdat && !pinned.has(func.sym_name);
    },
    reasonFor,
    tidy: (operations, func) =>
      tidy(operations, new FunctionEditor({ func, analyses, symbols: inliner.symbols, poison })),
  });
  for (const caller of inliner.graph.bottomUp().flat())
    if (callers.has(caller) && !caller.isErased && inliner.inlineCallsIn(caller)) weights.delete(caller);
  return rewriter.hasChanged;
}

/** Whether the caller says of its own body what need not hold of the callee's. */
function promisesMore(caller: Operation, { operation: callee, body }: FuncView): boolean {
  const mayNeverEnd = !body.hasOneBlock && !hasFunctionAttribute(callee, 'mustprogress');
  return (
    (mayNeverEnd && hasFunctionAttribute(caller, 'mustprogress')) ||
    FLOAT_PROMISES.some((name) => caller.attribute(name) === TRUE && callee.attribute(name) !== TRUE)
  );
}

/** The caller may run on a processor that lacks them. */
function needsOtherFeatures(callee: Operation, caller: Operation): boolean {
  const features = callee.attribute('target_features');
  return features !== undefined && features !== caller.attribute('target_features');
}

/** Constant arguments decide much of what has come in. The caller's own instructions are left to other passes. */
function tidy(operations: readonly Operation[], editor: FunctionEditor): void {
  const inlined = new Set(operations);
  do {
    removeUnreachableBlocks(editor);
    editor.hasChanged = false;
    const simplifier = new Simplifier(editor);
    const blocks = editor.dominatorTree.nodes;
    for (const block of blocks) {
      if (block.users().some((branch) => inlined.has(branch))) simplifier.simplifyArguments(block);
      for (const op of block.operations()) {
        if (!inlined.has(op) || simplifier.simplify(op)) continue;
        if (op === block.last && foldBranch(editor, op)) inlined.add(block.last);
      }
    }
  } while (editor.hasChanged);
  for (const block of editor.dominatorTree.nodes)
    while (block.region && inlined.has(block.last!) && mergeWithNext(editor, block));
  editor.eraseDead(operations);
}
