import { describe, expect, test } from 'vitest';
import { PaneRun } from '../../../language/run/pane-run.ts';
import { run } from '../../../testing/run.ts';

/** Prints the elements of `%r`, which `body` defines, on one line. */
function elementsOf(type: string, body: string) {
  const [, shape, element] = /<(.*?)x?(\w\d+)>/.exec(type)!;
  const loops = shape.split('x').map((_, loop) => `d${loop}`);
  const { printed, problems } = run(`func.func @main() {
    ${body}
    linalg.generic {indexing_maps = [affine_map<(${loops.join()}) -> (${loops.join()})>],
        iterator_types = [${loops.map(() => '"parallel"').join()}]} ins(%r : ${type}) {
    ^bb0(%e: ${element}):
      vector.print %e : ${element}
      linalg.yield
    }
    return
  }`);
  return problems[0] ?? printed.trim().replaceAll('\n', ' ');
}

const [A, B, C] = ['tensor<2x3xf32>', 'tensor<3x2xf32>', 'tensor<2x2xf32>'];
const MATMUL = `%a = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : ${A}
  %b = arith.constant dense<[[1.0, 0.5], [0.0, -1.0], [2.0, 0.0]]> : ${B}
  %c = arith.constant dense<100.0> : ${C}
  %product = linalg.matmul ins(%a, %b : ${A}, ${B}) outs(%c : ${C}) -> ${C}`;

describe('on tensors', () => {
  test('a product is added to the init', () => {
    expect(elementsOf(C, MATMUL.replace('%product', '%r'))).toBe('107 98.5 116 97');
  });

  test('the init stays as it was', () => {
    expect(elementsOf(C, MATMUL.replaceAll(/%c\b/g, '%r'))).toBe('100 100 100 100');
  });

  test('a window moves by its stride, and spreads by its dilation', () => {
    const [input, kernel, output] = [7, 2, 3].map((size, i) => `tensor<${i === 1 ? `${size}x1` : `1x${size}`}x1xi32>`);
    const body = `%i = arith.constant dense<[[[1], [2], [3], [4], [5], [6], [7]]]> : ${input}
      %k = arith.constant dense<[[[10]], [[1]]]> : ${kernel}
      %o = arith.constant dense<0> : ${output}
      %r = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>}
        ins(%i, %k : ${input}, ${kernel}) outs(%o : ${output}) -> ${output}`;
    expect(elementsOf(output, body)).toBe('13 35 57');
  });

  test('a reduction of nothing gives the init', () => {
    const body = `%none = arith.constant dense<> : tensor<2x0xi32>
      %init = arith.constant dense<[7, 8]> : tensor<2xi32>
      %r = linalg.reduce { arith.addi } ins(%none : tensor<2x0xi32>) outs(%init : tensor<2xi32>) dimensions = [1]`;
    expect(elementsOf('tensor<2xi32>', body)).toBe('7 8');
  });
});

describe('on buffers', () => {
  const filled = (name: string, type: string, value: string, sizes = '') =>
    `%${name} = memref.alloc(${sizes}) : ${type}
    %${name}.value = arith.constant ${value} : f32
    linalg.fill ins(%${name}.value : f32) outs(%${name} : ${type})\n`;
  const [long, one] = ['memref<1000xf32>', 'memref<1xf32>'];
  const sum = `linalg.conv_1d ins(%a, %b : ${long}, ${long}) outs(%r : ${one})`;

  test('each product and each sum is rounded to f32', () => {
    expect(elementsOf(one, filled('a', long, '0.1') + filled('b', long, '1.0') + filled('r', one, '0.0') + sum)).toBe(
      '99.999',
    );
  });

  test('an iteration sees what earlier ones wrote', () => {
    const type = 'memref<2x2xf32>';
    const body = `${filled('r', type, '1.0')} linalg.matmul ins(%r, %r : ${type}, ${type}) outs(%r : ${type})`;
    expect(elementsOf(type, body)).toBe('3 8 8 4290');
  });

  test('a product of memory that was never written is no number to rely on', () => {
    const body = `%a = memref.alloc() : ${long}\n${filled('b', long, '1.0')}${filled('r', one, '0.0')}${sum}`;
    expect(elementsOf(one, body)).toMatch(/undef|poison/);
  });

  test('sizes that disagree stop the run, which names them', () => {
    const open = 'memref<?x?xf32>';
    const body = `%two = arith.constant 2 : index
      %three = arith.constant 3 : index
      ${filled('r', open, '1.0', '%two, %three')} linalg.matmul ins(%r, %r : ${open}, ${open}) outs(%r : ${open})`;
    expect(elementsOf(open, body)).toContain(
      'dimension 0 of input #1 has size 2, but dimension 1 of input #0 has size 3, and loop k runs over both',
    );
  });

  test('an index that leaves its operand midway stops the run', () => {
    const type = 'memref<2xf32>';
    const body = `${filled('r', type, '1.0')}
      linalg.generic {indexing_maps = [affine_map<(i, j) -> (i - j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>],
          iterator_types = ["parallel", "reduction"]} ins(%r, %r : ${type}, ${type}) outs(%r : ${type}) {
      ^bb0(%x: f32, %y: f32, %old: f32):
        linalg.yield %x : f32
      }`;
    expect(elementsOf(type, body)).toContain(
      'out-of-bounds access to input #0: index -1 in dimension 0, whose size is 2',
    );
  });
});

test('a step goes over an implied body, and through a written one for each element', () => {
  const text = `func.func @f() {
    %a = arith.constant dense<3.0> : tensor<2xf32>
    %b = linalg.square ins(%a : tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
    %c = linalg.map ins(%b : tensor<2xf32>) outs(%b : tensor<2xf32>) (%x: f32, %old: f32) {
      %y = arith.negf %x : f32
      linalg.yield %y : f32
    }
    return
  }`;
  const pane = { text, language: 'mlir', version: 22 } as const;
  const stepped = new PaneRun({ pane, entry: 'f', arguments: [], isStepped: true });
  const frames = Array.from({ length: 9 }, () => stepped.advance('step', 10_000, []).stack[0]);
  expect(frames.map(({ line }) => line)).toEqual([2, 3, 4, 5, 6, 5, 6, 4, 8]);
  expect(frames[4].values.map(({ name }) => name)).toEqual(['%a', '%b', '%c', '%x', '%y']);
});
