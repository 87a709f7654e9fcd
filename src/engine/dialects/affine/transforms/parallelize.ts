import { isEffectFree } from '../../../ir/effects.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { booleanOption, integerOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { COMBINING_OPS, type CombiningKind } from '../../arith/reductions.ts';
import { isAllocation } from '../../bufferization/deallocation/buffers.ts';
import { takeBlocks, yieldedBy } from '../../shared/region-rewrites.ts';
import { affineAccessOf } from '../analysis/accesses.ts';
import { isFoundUpstream, remarkOnUnseenDependence } from '../analysis/blind-spots.ts';
import * as remarks from '../analysis/dependence-text.ts';
import { Dependences } from '../analysis/dependences.ts';
import { carriedDependence } from '../analysis/parallelism.ts';
import { For, If } from '../operations.ts';
import { Parallel } from '../parallel.ts';
import { aliasesFor, bodyOf, loopsIn, type AffineLoop } from './loops.ts';

const UNLIMITED = 2 ** 32 - 1;

export const affineParallelize = definePass({
  name: 'affine-parallelize',
  className: 'AffineParallelize',
  summary: 'Turns each affine.for whose iterations do not depend on each other into an affine.parallel.',
  options: {
    'max-nested': integerOption('How many parallel loops may lie in one another.', UNLIMITED, 0, UNLIMITED),
    'parallel-reductions': booleanOption(
      'Also takes loops that carry sums and the like, whose terms may then be reordered.',
    ),
  },
  run(root, options, context) {
    const [analysis, rewriter] = [new Dependences(aliasesFor(context)), new Rewriter(root.context)];
    const parallel = loopsIn(root).filter((loop) => isParallel(loop, options['parallel-reductions'], analysis));
    for (const { operation } of parallel)
      if (parallelLoopsAround(operation) < options['max-nested']) parallelize(For.view(operation), rewriter);
    return rewriter.hasChanged;
  },
});

function parallelLoopsAround(loop: Operation): number {
  let count = 0;
  for (let op = loop.parentOp; op; op = op.parentOp) if (op.definition === Parallel) count++;
  return count;
}

/** Where it is not, a remark says why. */
function isParallel(loop: AffineLoop, takesReductions: boolean, analysis: Dependences): boolean {
  const { operation, context, inits } = loop;
  const outcome = 'this loop stays sequential';
  const refuse = (reason: string, culprit?: Operation): false => {
    const notes = culprit ? [{ message: 'it is here', span: culprit.span }] : [];
    context.diagnostics?.remark('sequential-loop', operation.span, `${outcome}: ${reason}`, { notes });
    return false;
  };
  if (inits.length > 0 && !reductionsOf(loop)) return refuse('it carries a value that is no plain reduction');
  if (inits.length > 0 && !takesReductions) return refuse("a reduction needs the option 'parallel-reductions'");
  const obstacle = firstOtherEffect(operation);
  if (obstacle) return refuse(`'${obstacle.name}' has effects, and is no affine access`, obstacle);
  const dependence = carriedDependence(operation, analysis);
  if (!dependence) return (remarks.remarkOnTrust(operation, analysis.accessesIn(operation)), true);
  const seen = isFoundUpstream(dependence, analysis)
    ? dependence
    : carriedDependence(operation, analysis, (pair) => isFoundUpstream(pair, analysis));
  if (!seen) remarkOnUnseenDependence(operation);
  remarks.remarkOnDependence(operation, outcome, seen ?? dependence, analysis);
  return false;
}

/** As upstream, the pass leaves a loop with one of these, whatever it touches. */
function firstOtherEffect(loop: Operation): Operation | undefined {
  let found: Operation | undefined;
  loop.walk((op) => {
    if (found || op.definition === For || op.definition === If || affineAccessOf(op)) return;
    if (!isEffectFree(op) && !(op.soleResult && isAllocation(op.soleResult))) found = op;
  });
  return found;
}

interface Reduction {
  readonly kind: CombiningKind;
  readonly combiner: Operation;
  /** What each iteration contributes. */
  readonly term: Value;
}

/** Nothing unless each carried value only goes through one combining operation, and on to the next iteration. */
function reductionsOf(loop: AffineLoop): Reduction[] | undefined {
  const carried = bodyOf(loop).arguments.slice(1);
  const kinds = Object.keys(COMBINING_OPS) as CombiningKind[];
  const reductions = yieldedBy(loop.body).flatMap((next, i) => {
    const combiner = next.definingOp;
    const kind = kinds.find((each) => COMBINING_OPS[each] === combiner?.definition);
    if (!combiner || !kind || !combiner.operands.includes(carried[i]) || next.type.kind === 'tensor') return [];
    const term = combiner.operands.find((operand) => operand !== carried[i])!;
    return next.hasOneUse && carried[i].hasOneUse && !carried.includes(term) ? { kind, combiner, term } : [];
  });
  return reductions.length === carried.length ? reductions : undefined;
}

function parallelize(loop: AffineLoop, rewriter: Rewriter): void {
  const { operation, lowerBoundMap, upperBoundMap, inits } = loop;
  const [reductions, body] = [reductionsOf(loop)!, bodyOf(loop)];
  const parallel = rewriter.startAt(operation).create(
    Parallel,
    {
      inputs: [...loop.lowerOperands, ...loop.upperOperands],
      reductions: reductions.map(({ kind }) => kind),
      lowerBoundsMap: lowerBoundMap,
      lowerBoundsGroups: [lowerBoundMap.results.length],
      upperBoundsMap: upperBoundMap,
      upperBoundsGroups: [upperBoundMap.results.length],
      steps: [loop.step],
      body: takeBlocks(loop.body, rewriter),
    },
    typesOf(inits),
  );
  body.last!.setOperands(reductions.map(({ term }) => term));
  // The parallel loop starts from the identity, so the initial value joins afterwards.
  const totals = reductions.map(({ combiner }, i) => {
    rewriter.move(combiner, parallel.block!, parallel.next);
    combiner.setOperands([inits[i], parallel.results[i]]);
    return combiner.results[0];
  });
  body.eraseArguments(({ index }) => index > 0);
  rewriter.replace(operation, totals);
}
