import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Block } from '../ir/block.ts';
import type { Operation } from '../ir/operation.ts';
import type { Value } from '../ir/value.ts';
import { validModule } from '../testing/mlir.ts';
import { Liveness } from './liveness.ts';

const names = (values: Iterable<Value>) =>
  Array.from(values, ({ name }) => name!)
    .sort()
    .join(' ');

function blocksIn(module: Operation): Block[] {
  const blocks: Block[] = [];
  module.walk(({ regions }) => blocks.push(...regions.flatMap((region) => region.blocks())));
  return blocks.slice(1);
}

/** `in | out` for each block, outer ones first. */
function liveSets(text: string): string[] {
  const module = validModule(text);
  const liveness = new Liveness(module);
  return blocksIn(module).map((block) => `${names(liveness.liveIn(block))} | ${names(liveness.liveOut(block))}`.trim());
}

test('what a branch passes is used there, and is another value in the next block', () => {
  const text = `func.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
    cf.br ^loop(%a : i32)
  ^loop(%i: i32):
    %next = arith.addi %i, %b : i32
    cf.cond_br %c, ^loop(%next : i32), ^exit
  ^exit:
    return %i : i32
  }`;
  expect(liveSets(text)).toEqual(['| b c', 'b c | b c i', 'i |']);
});

test('a value stays live around the loop that uses it, but not beyond the branch that does', () => {
  const text = `func.func @f(%n: index, %c: i1, %once: i32, %often: i32, %later: i32) -> i32 {
    scf.if %c {
      "test.use"(%once) : (i32) -> ()
    }
    %r = scf.for %i = %n to %n step %n iter_args(%sum = %later) -> i32 {
      %next = arith.addi %sum, %often : i32
      scf.yield %next : i32
    }
    %s = arith.addi %r, %later : i32
    return %s : i32
  }`;
  expect(liveSets(text)).toEqual(['|', 'later n often once | later n often', 'later often | later often']);
});

test('the two regions of a while loop keep values alive for each other, as do those of an unknown operation', () => {
  const text = `func.func @f(%c: i1, %x: i32, %y: i32) {
    "test.regions"() ({ "test.use"(%y) : (i32) -> () }, { "test.end"() : () -> () }) : () -> ()
    scf.while : () -> () {
      scf.condition(%c)
    } do {
      "test.use"(%x) : (i32) -> ()
      scf.yield
    }
    return
  }`;
  expect(liveSets(text)).toEqual(['|', 'c x y | c x y', 'c x y | c x y', 'c x | c x', 'c x | c x']);
});

test('after an operation', () => {
  const module = validModule(`func.func @f(%a: i32, %b: i32) -> i32 {
    %x = arith.addi %a, %b : i32
    %y = arith.muli %x, %b : i32
    return %y : i32
  }`);
  const liveness = new Liveness(module);
  const operations = blocksIn(module)[0].operations();
  expect(operations.map((op) => names(liveness.liveAfter(op)))).toEqual(['b x', 'y', '']);
});

test('on random graphs, a value is live where a path leads to a use and avoids the definition', () => {
  const few = fc.array(fc.nat(5), { maxLength: 2 });
  const shapes = fc.array(fc.record({ uses: few, targets: few }), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(shapes, (shape) => {
      const reachedFrom = (start: number, avoided: number) => {
        const reached = new Set(start === avoided ? [] : [start]);
        for (const node of reached) for (const next of shape[node].targets) if (next !== avoided) reached.add(next);
        return [...reached];
      };
      // Block n defines %vn, and may use the values of its dominators.
      const uses = shape.map((block, node) => block.uses.filter((home) => !reachedFrom(0, home).includes(node)));
      const blocks = shape.map(
        ({ targets }, node) => `^b${node}:
          %v${node} = "test.define"() : () -> i32
          ${uses[node].map((home) => `"test.use"(%v${home}) : (i32) -> ()`).join('\n')}
          ${targets.length > 0 ? `"test.jump"() [${targets.map((to) => `^b${to}`).join()}] : () -> ()` : 'return'}`,
      );
      const liveInto = (starts: number[]) =>
        [...shape.keys()]
          .filter((home) => starts.some((start) => reachedFrom(start, home).some((node) => uses[node].includes(home))))
          .map((home) => `v${home}`)
          .join(' ');
      expect(liveSets(`func.func @f() {\ncf.br ^b0\n${blocks.join('\n')}\n}`).slice(1)).toEqual(
        shape.map(({ targets }, node) => `${liveInto([node])} | ${liveInto(targets)}`.trim()),
      );
    }),
  );
});
