import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { visibilityOf } from '../../ir/symbols.ts';
import { choiceOption, integerOption } from '../../passes/options.ts';
import { definePass } from '../../passes/pass.ts';
import { applyGreedily } from '../../rewrite/greedy/greedy-driver.ts';
import { Inliner, type Candidate } from './inliner.ts';

const NO_THRESHOLD = 2 ** 32 - 1;

export const inline = definePass({
  name: 'inline',
  className: 'Inliner',
  summary: 'Puts the bodies of functions in the place of their calls, and canonicalizes every function.',
  needsModule: true,
  options: {
    'default-pipeline': choiceOption('What simplifies each function between rounds.', ['canonicalize', '']),
    'max-iterations': integerOption('How many rounds of inlining a function gets.', 4),
    'inlining-threshold': integerOption(
      "The largest callee that is inlined, in percent of its caller's operations.",
      NO_THRESHOLD,
      0,
      NO_THRESHOLD,
    ),
  },
  run(root, options, { catalog }) {
    const rewriter = new Rewriter(root.context);
    const inliner = new Inliner(root, rewriter, {
      isDiscardable: (callee) => visibilityOf(callee) === 'private',
      reasonFor: (candidate) =>
        !involvesExceptions(candidate) && isSmallEnough(candidate, options['inlining-threshold'])
          ? 'inlined'
          : undefined,
    });

    function simplify(func: Operation): void {
      const settings = { patterns: catalog.canonicalization, isTopDown: true, regionSimplification: 'normal' } as const;
      if (inliner.change(func, () => applyGreedily(func, settings))) rewriter.hasChanged = true;
    }

    /** Says whether another round may find more. */
    function runRound(group: readonly Operation[]): boolean {
      if (options['default-pipeline']) for (const func of group) if (!func.isErased) simplify(func);
      for (const func of group) {
        if (func.isErased || !inliner.isDead(func)) continue;
        rewriter.explain(func, 'never called');
        rewriter.erase(func);
      }
      return group.map((func) => !func.isErased && inliner.inlineCallsIn(func)).includes(true);
    }

    for (const group of inliner.graph.bottomUp()) {
      for (let rounds = 1; runRound(group) && rounds < options['max-iterations']; rounds++);
    }
    return rewriter.hasChanged;
  },
});

/** Upstream inlines neither at a call that can unwind nor a callee that can catch. */
function involvesExceptions({ call, callee }: Candidate): boolean {
  return call.has('terminator') || callee.attribute('personality') !== undefined;
}

function isSmallEnough({ caller, callee }: Candidate, percent: number): boolean {
  if (percent === NO_THRESHOLD || percent === 0) return percent > 0;
  return Math.floor((100 * operationsInside(callee)) / operationsInside(caller)) <= percent;
}

function operationsInside(func: Operation): number {
  let count = -1;
  func.walk(() => count++);
  return count;
}
