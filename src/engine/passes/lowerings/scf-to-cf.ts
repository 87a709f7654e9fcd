import * as arith from '../../dialects/arith/operations.ts';
import * as cf from '../../dialects/cf/operations.ts';
import * as scf from '../../dialects/scf/operations.ts';
import { spliceBlocks } from '../../dialects/scf/simplify-conditionals.ts';
import { inlineBefore } from '../../dialects/shared/region-rewrites.ts';
import { denseAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { foldOperation } from '../../ir/folding.ts';
import type { Attributes } from '../../ir/op-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { I32, I64, INDEX, vectorType } from '../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { applyPattern, pattern, patternsByRoot } from '../../rewrite/pattern.ts';
import { fitsSigned } from '../../support/integers.ts';
import { definePass } from '../manager/pass.ts';

/** A loop's hints to LLVM go on the branch that closes it. */
function llvmHints({ attributes }: Operation): Attributes {
  return new Map(
    [...attributes].filter(([, value]) => value.kind === 'dialect' && value.definition.name.startsWith('llvm.')),
  );
}

/** Moves a region's blocks before `anchor`, and has the last one branch to `target` with what it yielded. */
function inlineBranching(
  region: Region,
  target: Block,
  anchor: Block,
  rewriter: Rewriter,
  attributes?: Attributes,
): Block {
  const [entry, exit] = [region.first!, region.last!.last!];
  rewriter.before(exit).replaceWith(exit, cf.Branch, { target, values: exit.operands, attributes });
  rewriter.inlineRegion(region, anchor.region!, anchor);
  return entry;
}

function lowerFor(loop: ViewOf<typeof scf.For>, rewriter: Rewriter): boolean {
  const { operation, lowerBound, upperBound, step, inits, body, unsignedCmp } = loop;
  const [start, test] = [operation.block!, body.first!];
  const end = rewriter.splitBlock(start, operation);
  // The body's first block has the arguments that the test needs, so it becomes the test.
  const round = rewriter.splitBlock(test, test.first);
  const [[counter, ...carried], exit] = [test.arguments, body.last!.last!];
  const next = rewriter.before(exit).value(arith.AddI, { lhs: counter, rhs: step });
  exit.setOperands([next, ...exit.operands]);
  inlineBranching(body, test, end, rewriter, llvmHints(operation));
  rewriter.atEnd(start).create(cf.Branch, { target: test, values: [lowerBound, ...inits] });
  const condition = rewriter
    .atEnd(test)
    .value(arith.CmpI, { predicate: unsignedCmp ? 'ult' : 'slt', lhs: counter, rhs: upperBound });
  rewriter.create(cf.CondBranch, { condition, trueTarget: round, falseTarget: end });
  rewriter.replace(operation, carried);
  return true;
}

function lowerIf(
  { operation, condition, results, thenRegion, elseRegion }: ViewOf<typeof scf.If>,
  rewriter: Rewriter,
): boolean {
  const start = operation.block!;
  const rest = rewriter.splitBlock(start, operation);
  const join = results.length > 0 ? rewriter.createBlock(rest.region!, typesOf(results), rest) : rest;
  if (join !== rest) rewriter.create(cf.Branch, { target: rest });
  const [trueTarget, falseTarget] = [thenRegion, elseRegion].map((region) =>
    region.isEmpty ? join : inlineBranching(region, join, join, rewriter),
  );
  rewriter.atEnd(start).create(cf.CondBranch, { condition, trueTarget, falseTarget });
  rewriter.replace(operation, join.arguments);
  return true;
}

function lowerWhile({ operation, inits, before, after }: ViewOf<typeof scf.While>, rewriter: Rewriter): boolean {
  const [start, head, round] = [operation.block!, before.first!, after.first!];
  const { operation: test, condition, values } = scf.Condition.view(before.last!.last!);
  const end = rewriter.splitBlock(start, operation);
  rewriter.atEnd(start).create(cf.Branch, { target: head, values: inits });
  rewriter.inlineRegion(before, end.region!, end);
  // Where the second region only hands its arguments back, the test can branch straight to the top.
  const passed = round.first!.operands;
  const isDoWhile =
    round.first === round.last &&
    passed.length === round.arguments.length &&
    passed.every((value, i) => value === round.arguments[i]);
  const attributes = llvmHints(operation);
  if (!isDoWhile) inlineBranching(after, head, end, rewriter, attributes);
  const edges = { condition, trueTarget: isDoWhile ? head : round, trueValues: values, falseTarget: end };
  rewriter.startAt(test).replaceWith(test, cf.CondBranch, { ...edges, attributes: isDoWhile ? attributes : undefined });
  rewriter.replace(operation, values);
  return true;
}

function lowerIndexSwitch(op: ViewOf<typeof scf.IndexSwitch>, rewriter: Rewriter): boolean {
  const {
    operation,
    context,
    cases: { values: keys },
  } = op;
  const start = operation.block!;
  const join = rewriter.splitBlock(start, operation);
  const results = op.results.map((result) => join.addArgument(result.type, result));
  const caseTargets = op.caseRegions.map((region) => inlineBranching(region, join, join, rewriter));
  const defaultTarget = inlineBranching(op.defaultRegion, join, join, rewriter);
  // Upstream always takes 32 bits, in which two wider cases can become one.
  const type = keys.every((key) => fitsSigned(key, 32)) ? I32 : I64;
  const flag = rewriter.atEnd(start).value(arith.IndexCast, { input: op.flag }, type);
  const case_values = keys.length > 0 ? denseAttr(context, vectorType(context, [keys.length], type), keys) : undefined;
  rewriter.create(cf.Switch, { flag, defaultTarget, caseTargets, caseValues: keys.map(() => []), case_values });
  rewriter.replace(operation, results);
  return true;
}

/** Becomes a nest of `scf.for`, which carries the partial results of its reductions. */
function lowerParallel(
  { operation, lowerBounds, upperBounds, steps, inits, body }: ViewOf<typeof scf.Parallel>,
  rewriter: Rewriter,
): boolean {
  const counters: Value[] = [];
  const nest = (depth: number, partial: readonly Value[]): readonly Value[] => {
    if (depth === steps.length) {
      const reduce = body.first!.last!;
      rewriter.inlineBlock(body.first!, counters, rewriter.block!);
      const combined = reduce.regions.map(
        ({ first }, i) => inlineBefore(reduce, first!, [partial[i], reduce.operands[i]], rewriter)[0],
      );
      rewriter.erase(reduce);
      return combined;
    }
    const bounds = { lowerBound: lowerBounds[depth], upperBound: upperBounds[depth], step: steps[depth] };
    const loop = rewriter.create(scf.For, { ...bounds, inits: partial, body: new Region() }, typesOf(partial));
    rewriter.aside(() => {
      const [counter, ...carried] = rewriter.createBlock(loop.regions[0], [INDEX, ...typesOf(partial)]).arguments;
      counters.push(counter);
      rewriter.create(scf.Yield, { values: nest(depth + 1, carried) });
    });
    return loop.results;
  };
  rewriter.replace(operation, nest(0, inits));
  return true;
}

const LOWERINGS = patternsByRoot([
  pattern(scf.For, 'to-cf', lowerFor),
  pattern(scf.If, 'to-cf', lowerIf),
  pattern(scf.While, 'to-cf', lowerWhile),
  pattern(scf.IndexSwitch, 'to-cf', lowerIndexSwitch),
  pattern(scf.ExecuteRegion, 'to-cf', ({ operation }, rewriter) => (spliceBlocks(operation, rewriter), true)),
]);

export const convertScfToCf = definePass({
  name: 'convert-scf-to-cf',
  summary: 'Turns structured loops and conditionals into blocks and branches.',
  run(root) {
    const rewriter = new Rewriter(root.context);
    root.walkPostOrder(
      (op) => op.definition === scf.Parallel && lowerParallel(scf.Parallel.view(op), rewriter.startAt(op)),
    );
    const structured: Operation[] = [];
    root.walkPostOrder((op) => LOWERINGS.has(op.definition) && structured.push(op));
    // From the last to the first, so that splitting a block moves each operation only once.
    for (const op of structured.reverse()) {
      foldOperation(op);
      applyPattern(LOWERINGS.get(op.definition)![0], op, rewriter);
    }
    return rewriter.hasChanged;
  },
});
