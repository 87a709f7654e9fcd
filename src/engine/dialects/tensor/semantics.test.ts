import { describe, expect, test } from 'vitest';
import { mlirMain, run } from '../../testing/run.ts';

/** Runs a function that returns `%r`. */
function call(parameters: string, type: string, body: string, ...args: string[]) {
  const text = `func.func @f(${parameters}) -> ${type} {\n${body}\nreturn %r : ${type}\n}`;
  const { results, problems } = run(text, { entry: 'f', arguments: args });
  return results?.[0] ?? problems[0].replace(/^\[.*?\] (?=undefined|the|arg)/s, '');
}

const MATRIX = ['%t: tensor<?x?xi32>, %n: index', '[[1, 2, 3], [4, 5, 6]]'] as const;
const PAD = `tensor.pad %t low[%n, 0] high[0, 1] {
  ^bb0(%i: index, %j: index):
    %v = arith.index_cast %j : index to i32
    tensor.yield %v : i32
  } : tensor<?x?xi32> to`;

describe('on a matrix of two rows', () => {
  // prettier-ignore
  test.each([
    ['tensor.dim %t, %n : tensor<?x?xi32>', 'index', 1, '3'],
    ['tensor.dim %t, %n : tensor<?x?xi32>', 'index', 2, 'undefined behaviour: a tensor of rank 2 has no dimension 2'],
    ['tensor.extract %t[%n, %n] : tensor<?x?xi32>', 'i32', 1, '5'],
    ['tensor.extract %t[%n, %n] : tensor<?x?xi32>', 'i32', 2, 'undefined behaviour: out-of-bounds extract: index 2 in dimension 0, whose size is 2'],
    ['tensor.extract_slice %t[%n, 2] [1, 2] [1, -2] : tensor<?x?xi32> to', 'tensor<2xi32>', 1, '[6, 4]'],
    ['tensor.extract_slice %t[0, 1] [2, %n] [1, 1] : tensor<?x?xi32> to', 'tensor<2x?xi32>', 0, '[[], []]'],
    ['tensor.extract_slice %t[0, 1] [2, %n] [1, 1] : tensor<?x?xi32> to', 'tensor<2x?xi32>', 3, 'undefined behaviour: out-of-bounds slice: index 3 in dimension 1, whose size is 3'],
    ['tensor.cast %t : tensor<?x?xi32> to', 'tensor<*xi32>', 0, '[[1, 2, 3], [4, 5, 6]]'],
    ['tensor.cast %t : tensor<?x?xi32> to', 'tensor<?x2xi32>', 0, "undefined behaviour: casting a tensor of shape [2, 3] to 'tensor<?x2xi32>'"],
    ['tensor.concat dim(1) %t, %t : (tensor<?x?xi32>, tensor<?x?xi32>) ->', 'tensor<2x6xi32>', 0, '[[1, 2, 3, 1, 2, 3], [4, 5, 6, 4, 5, 6]]'],
    ['tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi32> into', 'tensor<?xi32>', 0, '[1, 2, 3, 4, 5, 6]'],
    ['tensor.expand_shape %t [[0, 1], [2]] output_shape [%n, 1, 3] : tensor<?x?xi32> into', 'tensor<?x1x?xi32>', 2, '[[[1, 2, 3]], [[4, 5, 6]]]'],
    ['tensor.expand_shape %t [[0, 1], [2]] output_shape [%n, 1, 2] : tensor<?x?xi32> into', 'tensor<?x1x?xi32>', 3, 'undefined behaviour: expanding a tensor of shape [2, 3] to [3, 1, 2], which takes one of shape [3, 2]'],
    [PAD, 'tensor<?x?xi32>', 1, '[[0, 1, 2, 3], [1, 2, 3, 3], [4, 5, 6, 3]]'],
    [PAD, 'tensor<?x?xi32>', -1, 'undefined behaviour: negative padding: low [-1, 0], high [0, 1]'],
    ['arith.muli %t, %t :', 'tensor<?x?xi32>', 0, '[[1, 4, 9], [16, 25, 36]]'],
    ['math.ctlz %t :', 'tensor<?x?xi32>', 0, '[[31, 30, 30], [29, 29, 29]]'],
    ['tensor.empty(%n) :', 'tensor<?xi32>', 1, '[undef (0)]'],
    ['tensor.empty(%n) :', 'tensor<?xi32>', -1, 'undefined behaviour: a tensor of shape [-1]'],
    ['tensor.empty(%n, %n) :', 'tensor<?x?xi32>', 100_000, 'the program needs more than the limit of 256 MB of memory'],
    ['arith.constant dense<1> :', 'tensor<100000x100000xi32>', 0, 'the program needs more than the limit of 256 MB of memory'],
    ['arith.constant sparse<[[1, 0]], [7]> :', 'tensor<2x2xi32>', 0, '[[0, 0], [7, 0]]'],
  ])('%s %s, for %i', (op, type, n, expected) => {
    const body = `%r = ${op} ${type.startsWith('tensor') ? type : ''}`;
    expect(call(MATRIX[0], type, body, MATRIX[1], `${n}`)).toBe(expected);
  });
});

test('gather and scatter move whole rows', () => {
  const body = `%rows = tensor.gather %t[%from] gather_dims([0]) : (tensor<3x2xi32>, tensor<2x1xi8>) -> tensor<2x2xi32>
    %r = tensor.scatter %rows into %t[%to] scatter_dims([0]) unique
      : (tensor<2x2xi32>, tensor<3x2xi32>, tensor<2x1xi8>) -> tensor<3x2xi32>`;
  const moved = (from: string, to: string) =>
    call(
      '%t: tensor<3x2xi32>, %from: tensor<2x1xi8>, %to: tensor<2x1xi8>',
      'tensor<3x2xi32>',
      body,
      '[[1, 2], [3, 4], [5, 6]]',
      from,
      to,
    );
  expect(moved('[[2], [0]]', '[[0], [1]]')).toBe('[[5, 6], [1, 2], [5, 6]]');
  expect(moved('3', '[[0], [1]]')).toContain('out-of-bounds gather: index 3');
  expect(moved('0', '1')).toContain('scattering twice to one place');
});

test('arithmetic takes tensors of one shape, and a condition for each element', () => {
  const body = `%less = arith.cmpf olt, %a, %b : tensor<?xf32>
    %r = arith.select %less, %a, %b : tensor<?xi1>, tensor<?xf32>`;
  const least = (...args: string[]) => call('%a: tensor<?xf32>, %b: tensor<?xf32>', 'tensor<?xf32>', body, ...args);
  expect(least('[1, 5]', '[2, 4]')).toBe('[1.0, 4.0]');
  expect(least('[1, 5]', '[2]')).toBe('undefined behaviour: combining tensors of shapes [2] and [1]');
  expect(least('1', '[2]')).toBe('argument 1: a dynamic size needs a list, such as [1, 2]');
});

test('a resource gives its bytes', () => {
  const text = `func.func @main() -> tensor<2xi16> {
      %r = arith.constant dense_resource<pair> : tensor<2xi16>
      return %r : tensor<2xi16>
    }
    {-# dialect_resources: { builtin: { pair: "0x020000000100FEFF" } } #-}`;
  expect(run(text).results).toEqual(['[1, -2]']);
  expect(run(text.replace('pair:', 'other:')).problems[0]).toContain('resource does not exist');
});

test('a region may call the function that it is in', () => {
  const body = `%made = tensor.generate %n {
    ^bb0(%i: index):
      %inner = func.call @f(%i) : (index) -> tensor<?xindex>
      %zero = arith.constant 0 : index
      %size = tensor.dim %inner, %zero : tensor<?xindex>
      tensor.yield %size : index
    } : tensor<?xindex>
    %r = arith.addi %made, %made : tensor<?xindex>`;
  expect(call('%n: index', 'tensor<?xindex>', body, '3')).toBe('[0, 2, 4]');
});

test('tensors that are all alive count together against the limit, and those that are gone do not', () => {
  const big = 'tensor.empty() : tensor<20000000xi8>';
  expect(run(mlirMain(`scf.for %i = %c0 to %c4 step %c1 {\n%t = ${big}\n}`)).problems).toEqual([]);
  expect(run(mlirMain(`%s = ${big}\n%t = ${big}`)).problems[0]).toMatch(/^\[%t = .*limit of 256 MB/);
});

test('the runner helpers print a tensor as they do a buffer', () => {
  const { printed } = run(`func.func private @printMemrefF32(tensor<*xf32>)
    ${mlirMain(`%t = arith.constant dense<[[1.5, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
    %u = tensor.cast %t : tensor<2x2xf32> to tensor<*xf32>
    func.call @printMemrefF32(%u) : (tensor<*xf32>) -> ()`)}`);
  expect(printed).toContain('rank = 2 offset = 0 sizes = [2, 2] strides = [2, 1] data = \n[[1.5,   2], \n [3,   4]]\n');
});

test.each(['--canonicalize', '--one-shot-bufferize=bufferize-function-boundaries', '--lower-to-llvm'])(
  'tensors are given and returned as such after %s',
  (flag) => {
    const text = `func.func @f(%t: tensor<*xf32>, %u: tensor<?xindex>) -> (tensor<?xindex>, tensor<*xf32>) {
      return %u, %t : tensor<?xindex>, tensor<*xf32>
    }`;
    const { results } = run(text, { entry: 'f', arguments: ['[[1, 2], [3, 4]]', '[5]'], pipeline: [flag] });
    expect(results).toEqual(['[5]', '[[1.0, 2.0], [3.0, 4.0]]']);
  },
);
