import { expect, test } from 'vitest';
import { planOf } from '../driver/pipeline.ts';
import { UNIT } from '../ir/attributes/builtin-attributes.ts';
import { Block } from '../ir/block.ts';
import { Dominance } from '../ir/dominance.ts';
import type { Operation } from '../ir/operation.ts';
import { I64 } from '../ir/types/builtin-types.ts';
import { runPlan } from '../passes/pipeline.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { STOCK, validModule } from '../testing/mlir.ts';
import { AnalysisManager } from './analysis-manager.ts';
import { DominanceFrontiers, Loops, PostDominance } from './control-flow.ts';
import { ConstantPropagation } from './dataflow/constant-propagation.ts';
import { Liveness } from './liveness.ts';

function example() {
  const module = validModule(`func.func @f(%a: i32, %c: i1) -> i32 {
    %x = arith.addi %a, %a : i32
    %y = arith.addi %a, %a : i32
    cf.br ^loop
  ^loop:
    cf.cond_br %c, ^loop, ^exit
  ^exit:
    %z = arith.muli %x, %y : i32
    cf.br ^end
  ^end:
    return %z : i32
  }`);
  const func = module.regions[0].first!.first!;
  const [body] = func.regions;
  const [entry, loop, exit] = body.blocks();
  const run = (...flags: string[]) => runPlan(module, planOf(STOCK, flags), new Diagnostics());
  return { module, func, body, entry, loop, exit, run, analyses: AnalysisManager.of(module) };
}

test('an analysis is computed once for each operation, and computing one leaves the others', () => {
  const { module, func, analyses } = example();
  const liveness = analyses.get(Liveness, module);
  analyses.get(ConstantPropagation, module);
  expect(analyses.get(Liveness, func)).not.toBe(liveness);
  expect(analyses.get(Liveness, module)).toBe(liveness);
});

test('the analyses of a region stand side by side', () => {
  const { func, body, entry, loop, exit, analyses } = example();
  const dominators = analyses.get(Dominance, func).treeOf(body);
  expect(analyses.get(PostDominance, func).of(body).immediatePostDominator(loop)).toBe(exit);
  expect([...analyses.get(DominanceFrontiers, func).of(body).frontierOf(loop)]).toEqual([loop]);
  expect(analyses.get(Loops, func).of(body).loops[0].header).toBe(loop);
  expect(dominators.immediateDominator(loop)).toBe(entry);
});

test('a pass keeps what it preserves, and everything where it changes nothing', () => {
  const { module, loop, analyses, run } = example();
  const [dominance, first] = [analyses.get(Dominance, module), analyses.get(Liveness, module)];
  run('--cse');
  const second = analyses.get(Liveness, module);
  expect([first.liveIn(loop).size, second.liveIn(loop).size]).toEqual([3, 2]);
  run('--cse', '--symbol-dce');
  expect(analyses.get(Liveness, module)).toBe(second);
  expect(analyses.get(Dominance, module)).toBe(dominance);
  run('--canonicalize');
  expect(analyses.get(Dominance, module)).not.toBe(dominance);
});

const CHANGES: Record<string, (parts: ReturnType<typeof example>, op: Operation) => unknown> = {
  'an operand': ({ entry }, op) => op.setOperand(0, entry.arguments[0]),
  'all operands': (_, op) => op.setOperands(op.operands.toReversed()),
  'an attribute': (_, op) => op.setAttribute('test.mark', UNIT),
  'a type': (_, op) => op.results[0].retype(I64),
  'a successor': ({ loop, exit }) => loop.last!.setSuccessor(0, exit),
  'all successors': ({ loop, exit }) => loop.last!.setSuccessors([exit, exit]),
  'a moved operation': ({ loop }, op) => loop.insert(op, loop.last),
  'an erased operation': (_, op) => op.erase(),
  'a new argument': ({ exit }, op) => exit.addArgument(I64, op),
  'an erased argument': ({ entry }) => entry.eraseArguments(({ index }) => index === 1),
  'a new block': ({ body }) => body.insert(new Block()),
  'a removed block': ({ body, exit }) => body.remove(exit),
};

test.each(Object.keys(CHANGES))('%s is noticed, though nobody reports it', (change) => {
  const parts = example();
  const { module, exit, analyses } = parts;
  const before = analyses.get(Dominance, module);
  CHANGES[change](parts, exit.first!);
  expect(analyses.get(Dominance, module)).not.toBe(before);
});

test('a promise to preserve covers neither an earlier change nor a pass that throws', () => {
  const { module, loop, exit, analyses } = example();
  const first = analyses.get(Dominance, module);
  loop.last!.setSuccessor(0, exit);
  const second = analyses.preserving([Dominance], () => analyses.get(Dominance, module));
  expect(second).not.toBe(first);
  const failing = () => {
    loop.last!.setSuccessor(0, loop);
    throw new Error('halfway');
  };
  expect(() => analyses.preserving([Dominance], failing)).toThrow('halfway');
  expect(analyses.get(Dominance, module)).not.toBe(second);
});
