import { expect, test } from 'vitest';
import { execute } from '../../../driver/execute.ts';
import { transform } from '../../../driver/transform.ts';
import { ANY, scripted } from '../testing/scripted.ts';

function messagesOf(text: string): string {
  const { diagnostics } = transform(text, {
    from: 'mlir',
    to: 'mlir',
    version: 22,
    pipeline: ['--transform-interpreter'],
  });
  return diagnostics.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
}

function rowTotals(body: string, rows = '2'): string {
  const [matrix, totals] = [`tensor<${rows}x3xi32>`, `tensor<${rows}xi32>`];
  return `func.func @f(%a: ${matrix}, %b: ${totals}) -> ${totals} {
    %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>],
        iterator_types = ["parallel", "reduction"]} ins(%a : ${matrix}) outs(%b : ${totals}) {
    ^bb0(%x: i32, %total: i32):
      ${body}
      linalg.yield %next : i32
    } -> ${totals}
    return %r : ${totals}
  }`;
}

const SUM = '%next = arith.addi %total, %x : i32';

test.each([
  [rowTotals('%next = arith.subi %total, %x : i32'), '', 'init 0 is not reduced by one sum'],
  [rowTotals('%p = arith.muli %total, %x : i32\n%next = arith.addi %total, %p : i32'), '', 'init 0 is not reduced'],
  [rowTotals(`vector.print %x : i32\n${SUM}`), '', "the 'vector.print' in its body has no form for vectors"],
  [rowTotals(SUM, '?'), '', "so it needs 'vector_sizes'"],
  [rowTotals(SUM, '0'), '', 'one of its loops never runs'],
  [rowTotals(SUM), 'vector_sizes [2, 2]', 'the vector size 2 is too small for loop 1'],
  [rowTotals(SUM), 'vector_sizes [2]', 'it has 2 loops, but there are 1 vector sizes'],
  [rowTotals(SUM), 'vector_sizes [2, [4]]', "'scalable_sizes' is not supported yet"],
])('vectorizing is refused, case %#', (payload, sizes, reason) => {
  const step = `transform.structured.vectorize %op ${sizes} : ${ANY}`;
  expect(messagesOf(scripted(payload, 'linalg.generic', step))).toContain(reason);
});

test.each([
  [SUM, 0, /^$/],
  [SUM, 1, /may change result 0/],
  ['%next = arith.maxsi %total, %x : i32', 0, /may change result 0/],
  ['%next = arith.maxsi %total, %x : i32', -(2 ** 31), /^$/],
  [
    '%q = arith.divui %x, %x : i32\n%next = arith.muli %total, %q : i32',
    0,
    /'arith.divui' in its body may not be safe/,
  ],
  ['%q = arith.divui %x, %x : i32\n%next = arith.muli %total, %q : i32', 1, /^$/],
])('padding a reduction has to change nothing, case %#', (body, value, messages) => {
  const step = `%made:3 = transform.structured.pad %op pad_to_multiple_of [4]
    {padding_dimensions = [1], padding_values = [${value} : i32]} : (${ANY}) -> (${ANY}, ${ANY}, ${ANY})`;
  expect(messagesOf(scripted(rowTotals(body), 'linalg.generic', step))).toMatch(messages);
});

test('vectors have to hold the largest tile', () => {
  const steps = `%tile, %loop = transform.structured.tile_using_for %op tile_sizes [4] : (${ANY}) -> (${ANY}, ${ANY})
    transform.structured.vectorize %tile vector_sizes [2, 3] : ${ANY}`;
  expect(messagesOf(scripted(rowTotals(SUM, '?'), 'linalg.generic', steps))).toContain('which can run 4 times');
});

test.each([
  [2, /^\( 3, 3 \)/],
  [3, /the vector size 2 is too small for loop 0/],
])('whether %i rows fit their lanes is asserted where only the run can tell', (rows, outcome) => {
  const main = `func.func @main() {
    %ones = arith.constant dense<1> : tensor<${rows}x3xi32>
    %zeros = arith.constant dense<0> : tensor<${rows}xi32>
    %a = tensor.cast %ones : tensor<${rows}x3xi32> to tensor<?x3xi32>
    %b = tensor.cast %zeros : tensor<${rows}xi32> to tensor<?xi32>
    %r = call @f(%a, %b) : (tensor<?x3xi32>, tensor<?xi32>) -> tensor<?xi32>
    %c0 = arith.constant 0 : index
    %none = arith.constant 0 : i32
    %totals = vector.transfer_read %r[%c0], %none : tensor<?xi32>, vector<${rows}xi32>
    vector.print %totals : vector<${rows}xi32>
    return
  }`;
  const step = `transform.structured.vectorize %op vector_sizes [2, 3] : ${ANY}`;
  const text = scripted(`${rowTotals(SUM, '?')}\n${main}`, 'linalg.generic', step);
  const { output, diagnostics } = execute(text, { from: 'mlir', pipeline: ['--transform-interpreter'] });
  expect([...output.map(({ text }) => text), ...diagnostics.map(({ message }) => message)].join('')).toMatch(outcome);
});

test('a size that counts down from an unknown index is padded to its cap', () => {
  const payload = `func.func @f(%a: tensor<?xi32>, %i: index) -> tensor<?xi32> {
    %size = affine.min affine_map<(i) -> (2 - i, 8)>(%i)
    %part = tensor.extract_slice %a[0] [%size] [1] : tensor<?xi32> to tensor<?xi32>
    %r = linalg.copy ins(%part : tensor<?xi32>) outs(%part : tensor<?xi32>) -> tensor<?xi32>
    return %r : tensor<?xi32>
  }`;
  const step = `%made:3 = transform.structured.pad %op {padding_dimensions = [0]} : (${ANY}) -> (${ANY}, ${ANY}, ${ANY})`;
  const options = { from: 'mlir', to: 'mlir', pipeline: ['--transform-interpreter'] } as const;
  expect(transform(scripted(payload, 'linalg.copy', step), options).output).toContain('to tensor<8xi32>');
});

test('a convolution that stays as it is says so', () => {
  const payload = `func.func @f(%a: memref<4xf32>, %b: memref<2xf32>, %c: memref<3xf32>) {
    linalg.conv_1d ins(%a, %b : memref<4xf32>, memref<2xf32>) outs(%c : memref<3xf32>)
    return
  }`;
  const step = `%new = transform.structured.vectorize_children_and_apply_patterns %op : (${ANY}) -> ${ANY}`;
  expect(messagesOf(scripted(payload, 'func.func', step))).toMatch(/^warning: this is not vectorized/);
});
