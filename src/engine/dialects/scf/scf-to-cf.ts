import { denseAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { Builder } from '../../ir/builder.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { foldOperation } from '../../ir/folding.ts';
import { integerRangeOf, rangeFits } from '../../ir/interfaces/integer-range.ts';
import type { Attributes } from '../../ir/op-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I32, I64, INDEX, vectorType } from '../../ir/types/builtin-types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyPattern, pattern, patternsByRoot } from '../../rewrite/pattern.ts';
import { fitsSigned, lesserOf, signedMax, toSigned, toUnsigned, unsignedMax } from '../../support/integers.ts';
import * as arith from '../arith/operations.ts';
import * as cf from '../cf/operations.ts';
import { createLoopNest } from './loop-nest.ts';
import { FORALL_TO_PARALLEL, lowerEachForall } from './lower-forall.ts';
import * as scf from './operations.ts';
import { spliceBlocks } from './simplify-conditionals.ts';
import { inlineReducing } from './simplify-loops.ts';
import { tripCount } from './trip-count.ts';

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

/** Whether the last step can go past the greatest value. In an `index`, whose width is open, that is undefined. */
function mayWrapAround({ lowerBound, upperBound, step, unsignedCmp }: ViewOf<typeof scf.For>): boolean {
  if (step.type === INDEX) return false;
  const width = bitWidth(step.type);
  const greatest = unsignedCmp ? unsignedMax(width) : signedMax(width);
  const most = (value: Value): bigint => {
    const { least, most } = integerRangeOf(value);
    return !unsignedCmp ? most : least < 0n && most >= 0n ? greatest : toUnsigned(most, width);
  };
  const trips = tripCount(lowerBound, upperBound, step, unsignedCmp);
  const afterLast = most(upperBound) - 1n + most(step);
  return (trips === undefined ? afterLast : lesserOf(afterLast, most(lowerBound) + trips * most(step))) > greatest;
}

/** The induction variable of the next iteration. One that has wrapped around is put at the upper bound. */
function advance(loop: ViewOf<typeof scf.For>, counter: Value, mayWrap: boolean, builder: Builder): Value {
  const next = builder.value(arith.AddI, { lhs: counter, rhs: loop.step });
  if (!mayWrap) return next;
  const fault = `runs on where the last step goes past the greatest ${quotedType(counter.type)}, since the counter wraps around`;
  remarkOnDeparture(loop.operation, 'wrapping-counter', fault);
  const condition = builder.value(arith.CmpI, { predicate: loop.unsignedCmp ? 'ult' : 'slt', lhs: next, rhs: counter });
  return builder.value(arith.Select, { condition, trueValue: loop.upperBound, falseValue: next });
}

function lowerFor(loop: ViewOf<typeof scf.For>, rewriter: Rewriter): boolean {
  const { operation, lowerBound, upperBound, inits, body, unsignedCmp } = loop;
  const mayWrap = mayWrapAround(loop);
  const [start, test] = [operation.block!, body.first!];
  const end = rewriter.splitBlock(start, operation);
  // The body's first block has the arguments that the test needs, so it becomes the test.
  const iteration = rewriter.splitBlock(test, test.first);
  const [[counter, ...carried], exit] = [test.arguments, body.last!.last!];
  const next = advance(loop, counter, mayWrap, rewriter.before(exit));
  exit.setOperands([next, ...exit.operands]);
  inlineBranching(body, test, end, rewriter, llvmHints(operation));
  rewriter.atEnd(start).create(cf.Branch, { target: test, values: [lowerBound, ...inits] });
  const condition = rewriter
    .atEnd(test)
    .value(arith.CmpI, { predicate: unsignedCmp ? 'ult' : 'slt', lhs: counter, rhs: upperBound });
  rewriter.create(cf.CondBranch, { condition, trueTarget: iteration, falseTarget: end });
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
  const [start, head, iteration] = [operation.block!, before.first!, after.first!];
  const { operation: test, condition, values } = scf.Condition.view(before.last!.last!);
  const end = rewriter.splitBlock(start, operation);
  rewriter.atEnd(start).create(cf.Branch, { target: head, values: inits });
  rewriter.inlineRegion(before, end.region!, end);
  // Where the second region only hands its arguments back, the test can branch straight to the top.
  const passed = iteration.first!.operands;
  const isDoWhile =
    iteration.first === iteration.last &&
    passed.length === iteration.arguments.length &&
    passed.every((value, i) => value === iteration.arguments[i]);
  const attributes = llvmHints(operation);
  if (!isDoWhile) inlineBranching(after, head, end, rewriter, attributes);
  const edges = { condition, trueTarget: isDoWhile ? head : iteration, trueValues: values, falseTarget: end };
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
  const isNarrow =
    keys.length === 0 || (keys.every((key) => fitsSigned(key, 32)) && rangeFits(integerRangeOf(op.flag), 32));
  if (!isNarrow) {
    const fault = `cuts the index to 32 bits, and so takes case ${keys[0]} for ${toSigned(keys[0] + 2n ** 32n, 64)} as well`;
    remarkOnDeparture(operation, 'narrow-switch', fault);
  }
  const start = operation.block!;
  const join = rewriter.splitBlock(start, operation);
  const results = op.results.map((result) => join.addArgument(result.type, result));
  const caseTargets = op.caseRegions.map((region) => inlineBranching(region, join, join, rewriter));
  const defaultTarget = inlineBranching(op.defaultRegion, join, join, rewriter);
  const type = isNarrow ? I32 : I64;
  const flag = rewriter.atEnd(start).value(arith.IndexCast, { input: op.flag }, type);
  const case_values = keys.length > 0 ? denseAttr(context, vectorType(context, [keys.length], type), keys) : undefined;
  rewriter.create(cf.Switch, { flag, defaultTarget, caseTargets, caseValues: keys.map(() => []), case_values });
  rewriter.replace(operation, results);
  return true;
}

/** Becomes a nest of `scf.for`, which carries the partial results of its reductions. */
function lowerParallel(loop: ViewOf<typeof scf.Parallel>, rewriter: Rewriter): boolean {
  const results = createLoopNest(rewriter, loop, loop.inits, (counters, partial) =>
    inlineReducing(loop, counters, partial, rewriter),
  );
  rewriter.replace(loop.operation, results);
  return true;
}

const PATTERNS = [
  pattern(scf.For, 'to-cf', lowerFor),
  pattern(scf.If, 'to-cf', lowerIf),
  pattern(scf.While, 'to-cf', lowerWhile),
  pattern(scf.IndexSwitch, 'to-cf', lowerIndexSwitch),
  pattern(scf.ExecuteRegion, 'to-cf', ({ operation }, rewriter) => (spliceBlocks(operation, rewriter), true)),
];

const LOWERINGS = patternsByRoot(PATTERNS);
const TO_NESTED_LOOPS = pattern(scf.Parallel, 'to-nested-loops', lowerParallel);

export const convertScfToCf = definePass({
  name: 'convert-scf-to-cf',
  className: 'SCFToControlFlowPass',
  summary: 'Turns structured loops and conditionals into blocks and branches.',
  isFunctionLocal: true,
  patterns: [...PATTERNS, TO_NESTED_LOOPS, FORALL_TO_PARALLEL],
  lowering: { dialect: 'scf', produces: ['cf', 'arith'] },
  run(root, _options, { diagnostics }) {
    const rewriter = new Rewriter(root.context);
    lowerEachForall(root, FORALL_TO_PARALLEL, rewriter, diagnostics);
    if (diagnostics.hasErrors) return rewriter.hasChanged;
    root.walkPostOrder((op) => op.definition === scf.Parallel && applyPattern(TO_NESTED_LOOPS, op, rewriter));
    const structured = root.findAll((op) => LOWERINGS.has(op.definition));
    // From the last to the first, so that splitting a block moves each operation only once.
    for (const op of structured.reverse()) {
      foldOperation(op);
      applyPattern(LOWERINGS.get(op.definition)![0], op, rewriter);
    }
    return rewriter.hasChanged;
  },
});
