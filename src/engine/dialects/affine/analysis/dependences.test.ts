import { describe, expect, test } from 'vitest';
import { transform } from '../../../driver/transform.ts';
import { constant, constantIn, substitute } from '../../../ir/affine/expressions.ts';
import type { Block } from '../../../ir/block.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { hover } from '../../../language/hover/hover.ts';
import { greaterOf, lesserOf } from '../../../support/integers.ts';
import { withCursor } from '../../../testing/cursor.ts';
import { validModule } from '../../../testing/mlir.ts';
import { choices } from '../../../testing/refinement/choices.ts';
import type { Application } from '../application.ts';
import { boundsOf } from '../interfaces.ts';
import { For, If } from '../operations.ts';
import { GRID, pickNests } from '../testing/random-nests.ts';
import { affineAccessOf } from './accesses.ts';
import { carriedAt, Dependences } from './dependences.ts';
import { commonScope } from './iteration-space.ts';

interface Touch {
  readonly counters: readonly bigint[];
  readonly element: string;
}

/** Each run of each access. */
function enumerate(body: Block, values: Map<Value, bigint>): Map<Operation, Touch[]> {
  const touches = new Map<Operation, Touch[]>();
  const evaluate = ({ map, operands }: Application) => {
    const inputs = operands.map((operand) => constant(values.get(operand)!));
    return map.results.map((expr) => constantIn(substitute(expr, inputs, inputs.slice(map.dimCount)))!);
  };
  const run = (block: Block | undefined, counters: bigint[]) => {
    for (const op of block?.operations() ?? []) {
      const [loop, branch, access] = [For.match(op), If.match(op), affineAccessOf(op)];
      if (loop) {
        const [starts, ends] = boundsOf(loop).map(evaluate);
        for (let i = starts.reduce(greaterOf); i < ends.reduce(lesserOf); i += BigInt(loop.step)) {
          values.set(loop.body.first!.arguments[0], i);
          run(loop.body.first, [...counters, i]);
        }
      } else if (branch) {
        const { constraints, ...inputs } = branch.condition;
        const sums = evaluate({
          map: { ...inputs, results: constraints.map(({ expr }) => expr) },
          operands: branch.inputs,
        });
        const holds = sums.every((sum, i) => (constraints[i].isEquality ? sum === 0n : sum >= 0n));
        run((holds ? branch.thenRegion : branch.elseRegion).first, counters);
      } else if (access) {
        const element = `${access.memref.index} ${evaluate({ map: access.map, operands: access.indices }).join()}`;
        touches.set(op, [...(touches.get(op) ?? []), { counters, element }]);
      }
    }
  };
  run(body, []);
  return touches;
}

test('dependences and their distances are exactly those that enumeration finds', () => {
  const count = 40 * Number(process.env.REFINEMENT_EFFORT ?? 1);
  let dependent = 0;
  for (const [index, nests] of choices((pick) => pickNests(pick, { isPlain: true }), count, 1).entries()) {
    const n = [4, 3, -1, 2][index % 4];
    const text = `func.func @f(%A: ${GRID}, %B: ${GRID}, %x: i32) {\n%n = arith.constant ${n} : index\n${nests}\nreturn\n}`;
    const func = validModule(text).regions[0].first!.first!;
    const [body, analysis] = [func.regions[0].first!, new Dependences()];
    const touches = enumerate(body, new Map([[body.first!.results[0], BigInt(n)]]));
    const accesses = analysis.accessesIn(func).filter(({ op }) => affineAccessOf(op));
    for (const [source, sink] of accesses.flatMap((a) =>
      accesses.filter((b) => a.isWrite || b.isWrite).map((b) => [a, b]),
    )) {
      const { loops } = commonScope(source.scope, sink.scope);
      const vectors = (touches.get(source.op) ?? []).flatMap((a) =>
        (touches.get(sink.op) ?? [])
          .filter((b) => a.element === b.element)
          .map((b) => loops.map((_, i) => b.counters[i] - a.counters[i])),
      );
      for (const [level, loop] of loops.entries()) {
        const carried = vectors.filter((vector) => vector.findIndex(Boolean) === level && vector[level] > 0n);
        const wanted = carried[0]
          ?.map((_, i) => carried.map((vector) => vector[i]))
          .map((all) => ({ least: all.reduce(lesserOf), most: all.reduce(greaterOf) }));
        const found = analysis.find([source], [sink], carriedAt(level, loop));
        expect([text, found && analysis.distancesOf(found)]).toEqual([text, wanted]);
        if (found) dependent++;
      }
    }
  }
  expect(dependent).toBeGreaterThan(count / 2);
}, 600_000);

describe('hover on a loop', () => {
  const ROW = 'memref<16xf32>';
  const verdict = (text: string) => hover(...withCursor(text, 'mlir'))!.prose!.replace(/^.*This one is /s, '');
  const inLoop = (body: string, before = '', rest = '') => `${rest}
    func.func private @f(%A: ${ROW}, %B: ${ROW}, %v: f32, %c: i1, %n: index) {
      ${before}
      ‸affine.for %i = 0 to 8 {\n${body}\n}
      return
    }`;
  const copy = (from: string, to: string, type = ROW, toType = ROW) =>
    `%x = affine.load ${from} : ${type}\naffine.store %x, ${to} : ${toType}`;
  const half = (offset: number) => `memref<8xf32, strided<[1], offset: ${offset}>>`;
  const view = (offset: number) => `%h = memref.subview %A[${offset}] [8] [1] : ${ROW} to ${half(offset)}`;
  const caller = (
    first: string,
    second: string,
  ) => `func.func private @same(%m: ${ROW}) -> ${ROW} { return %m : ${ROW} }
    func.func @main(%v: f32, %c: i1, %n: index) {
      %p = memref.alloc() : ${ROW}
      %q = memref.alloc() : ${ROW}
      %r = call @same(%p) : (${ROW}) -> ${ROW}
      call @f(${first}, ${second}, %v, %c, %n) : (${ROW}, ${ROW}, f32, i1, index) -> ()
      return
    }`;
  const PARALLEL = 'parallel: no iteration touches what another writes.';
  const carries = (distance: string) =>
    `not parallel: an iteration reads what an earlier one wrote, at the distance (${distance}).`;
  const ALIASING = /^not known to be parallel: .* the two may reach the same memory/;

  test.each([
    ['even and odd elements', inLoop(copy('%A[%i * 2 + 1]', '%A[%i * 2]')), PARALLEL],
    ['a recurrence', inLoop(copy('%A[%i]', '%A[%i + 2]')), carries('2')],
    ['an unknown shift', inLoop(copy('%A[%i + symbol(%n)]', '%A[%i]')), carries('1 to 7')],
    ['two halves', inLoop(copy('%A[%i]', '%h[%i]', ROW, half(8)), view(8)), PARALLEL],
    ['an overlapping view', inLoop(copy('%A[%i]', '%h[%i]', ROW, half(3)), view(3)), carries('3')],
    ['a buffer of each iteration', inLoop(`%t = memref.alloca() : ${ROW}\naffine.store %v, %t[0] : ${ROW}`), PARALLEL],
    ['a choice of buffers', inLoop(copy('%s[%i + 1]', '%A[%i]'), `%s = arith.select %c, %A, %B : ${ROW}`), ALIASING],
    ['arguments that differ', inLoop(copy('%A[%i]', '%B[%i + 1]'), '', caller('%r', '%q')), PARALLEL],
    ['arguments that do not', inLoop(copy('%A[%i]', '%B[%i + 1]'), '', caller('%p', '%r')), ALIASING],
    ['unknown callers', inLoop(copy('%A[%i]', '%B[%i + 1]')).replace('private', ''), /provided that callers outside/],
    ['a call', inLoop('func.call @g() : () -> ()', '', 'func.func private @g()'), ALIASING],
    ['printing', inLoop('vector.print %v : f32'), /both may print/],
    ['a store that is not affine', inLoop(`memref.store %v, %A[%i] : ${ROW}`), /is not an affine function/],
    [
      'vectors that overlap',
      inLoop(
        `%w = affine.vector_load %B[0] : ${ROW}, vector<4xf32>\naffine.vector_store %w, %A[%i * 2] : ${ROW}, vector<4xf32>`,
      ),
      /overwrites what an earlier one wrote, at the distance \(1\)/,
    ],
    [
      'a stride of 0',
      inLoop(
        'affine.store %v, %z[%i] : memref<8xf32, strided<[0]>>',
        `%z = memref.reinterpret_cast %A to offset: [0], sizes: [8], strides: [0] : ${ROW} to memref<8xf32, strided<[0]>>`,
      ),
      /overwrites what an earlier one wrote, at the distance \(1 to 7\)/,
    ],
  ])('%s', (_, text, wanted) => expect(verdict(text)).toMatch(wanted));

  test('shows the two accesses, and a remark points at them', () => {
    const text = inLoop(copy('%A[%i]', '%A[%i + 2]'));
    expect(hover(...withCursor(text, 'mlir'))!.excerpt).toBe('first write %A[%i + 2]\nthen  read  %A[%i]');
    const source = text.replace('‸', '');
    const [remark] = transform(source, { from: 'mlir', to: 'mlir', pipeline: ['--affine-parallelize'] }).diagnostics;
    expect(remark.message).toBe(
      'this loop stays sequential: an iteration reads what an earlier one wrote, at the distance (2)',
    );
    expect(remark.notes.map(({ span }) => source.slice(span!.start, span!.end))).toEqual([
      `affine.store %x, %A[%i + 2] : ${ROW}`,
      `%x = affine.load %A[%i] : ${ROW}`,
    ]);
  });
});
