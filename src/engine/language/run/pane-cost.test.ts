import { describe, expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import type { ConversionRequest } from '../../driver/request.ts';
import { Reel } from '../../interpreter/cost/reel.ts';
import { PaneCost, type Profile } from './pane-cost.ts';
import { StageCosts } from './stage-cost.ts';

const TRANSPOSE = `func.func @f(%a: tensor<2x3xi32>) -> tensor<3x2xi32> {
  %empty = tensor.empty() : tensor<3x2xi32>
  %b = linalg.transpose ins(%a : tensor<2x3xi32>) outs(%empty : tensor<3x2xi32>) permutation = [1, 0]
  return %b : tensor<3x2xi32>
}`;
const CALL = { entry: 'f', arguments: ['1'], cacheBytes: 4096 };

const conversionOf = (text: string, more: Partial<ConversionRequest> = {}) =>
  convert({ text, language: 'mlir', version: 'auto', pipeline: 'auto', view: 'readable', ...more });

function profileOf(text: string, language: 'llvm' | 'mlir' = 'mlir', args = CALL.arguments) {
  const conversion = conversionOf(text, { language, pipeline: [] });
  const cost = new PaneCost(conversion, { text, language, version: 22 }, undefined, { ...CALL, arguments: args });
  return cost.advance(10_000) as Profile;
}

/** As `buffer[cell] kind`. */
const accessesIn = ({ frames, buffers }: Profile) =>
  frames.flatMap((frame) =>
    Object.entries(frame).flatMap(([kind, cells]) =>
      [...cells].map((cell) => {
        const index = buffers.findIndex(
          ({ firstCell, rows, columns }) => firstCell <= cell && cell < firstCell + rows * columns,
        );
        return `${'ab'[index]}${cell - buffers[index].firstCell} ${kind}`;
      }),
    ),
  );

describe('the counts of the stages', () => {
  test('have the same accesses from tensors down to LLVM IR', () => {
    const conversion = conversionOf(TRANSPOSE);
    const costs = new StageCosts(conversion, CALL);
    const tallies = costs.advance(10_000);
    expect(costs.isDone).toBe(true);
    expect(tallies).toHaveLength(conversion.summary.stages.length + 1);
    for (const tally of tallies) expect(tally).toMatchObject({ counts: { loads: 6, stores: 6, misses: 2 } });
  });

  test('are missing where a stage crashes, or was never made', () => {
    const text = 'func.func @f(%a: i32) -> i32 {\n%b = arith.divsi %a, %a : i32\nreturn %b : i32\n}';
    const costs = new StageCosts(conversionOf(text, { pipeline: ['--nonsense'] }), { ...CALL, arguments: ['0'] });
    expect(costs.advance(10_000).slice(0, 2)).toEqual([
      { problem: expect.stringContaining('zero') },
      { problem: 'there is no such stage' },
    ]);
  });
});

describe('a recording', () => {
  const ORDER = ['a0 miss', 'b0 miss', 'a3 load', 'b1 store', 'a1 load', 'b2 store', 'a4 load', 'b3 store'];

  test('has the buffers of tensors, and the order of their accesses', () => {
    const profile = profileOf(TRANSPOSE);
    expect(profile.buffers).toMatchObject([
      { name: '%a', isArgument: true, rows: 2, columns: 3 },
      { line: 2, rows: 3, columns: 2 },
    ]);
    expect(accessesIn(profile).slice(0, 8)).toEqual(ORDER);
  });

  test('of the exported LLVM IR has the same, and lines of that text', () => {
    const conversion = conversionOf(TRANSPOSE);
    const { text } = conversion.llvm()!;
    const profile = new PaneCost(conversion, { text, language: 'llvm', version: 22 }, 'export', CALL).advance(
      10_000,
    ) as Profile;
    expect(profile.buffers.map(({ sizes }) => sizes?.join())).toEqual(['2,3', '3,2']);
    expect(accessesIn(profile).slice(0, 8)).toEqual(ORDER);
    const loading = profile.lines.filter(({ loads }) => loads > 0).map(({ line }) => text.split('\n')[line - 1]);
    expect(loading).toEqual([expect.stringContaining('load i32')]);
  });

  test('knows arrays by their declarations, and leaves variables out', () => {
    const text = `@g = global [300 x [2 x i16]] zeroinitializer
      define void @f() {
        %grid = alloca [2 x [5 x i32]]
        %pair = alloca { [9 x i64], i64 }
        store i32 1, ptr %grid
        store i64 1, ptr %pair
        store i16 1, ptr getelementptr (i16, ptr @g, i64 599)
        ret void
      }`;
    const profile = profileOf(text, 'llvm', []);
    expect(profile.buffers).toMatchObject([
      { name: '@g', sizes: [300, 2], rows: 100, columns: 2 },
      { name: '%grid', sizes: [2, 5] },
    ]);
    expect(accessesIn(profile)).toEqual(['b0 miss', 'a199 miss']);
  });

  test('of a long run keeps every access, in order, in few frames', () => {
    const reel = new Reel(5000);
    for (let cell = 0; cell < 5000; cell++) {
      reel.advance();
      reel.mark(cell, 'load');
    }
    const { frames, accessesPerFrame } = reel.finish();
    expect([frames.length, accessesPerFrame]).toEqual([625, 8]);
    expect(frames.every(({ load }, index) => load.length === 8 && load[0] === 8 * index)).toBe(true);
  });
});
