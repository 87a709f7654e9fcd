import { expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { applyEdits } from '../../support/span.ts';

const [A, C, B3] = ['memref<2x3xf32>', 'memref<2x2xf32>', 'memref<4x2x2xf32>'];
const read = (text: string) => transform(text, { from: 'mlir', to: 'mlir', printGeneric: true });
const inFunction = (body: string) =>
  `func.func @f(%a: ${A}, %c: ${C}, %b: ${B3}, %init: f32, %n: index) {\n${body}\nreturn\n}`;
const maps = (loops: string, ...results: string[]) =>
  `indexing_maps = [${results.map((result) => `affine_map<(${loops}) -> (${result})>`).join()}]`;

test.each([
  ['%t = linalg.init_tensor [4, %n] : tensor<4x?xf32>', '%t = tensor.empty(%n) : tensor<4x?xf32>'],
  ...[
    [
      'matmul_transpose_b',
      `matmul ${maps('m, n, k', 'm, k', 'n, k', 'm, n')}`,
      `ins(%a, %a : ${A}, ${A}) outs(%c : ${C})`,
    ],
    [
      'batch_matmul_transpose_a',
      `batch_matmul ${maps('b, m, n, k', 'b, k, m', 'b, k, n', 'b, m, n')}`,
      `ins(%b, %b : ${B3}, ${B3}) outs(%b : ${B3})`,
    ],
    ['elemwise_unary', 'elementwise kind=#linalg.elementwise_kind<exp>', `ins(%a : ${A}) outs(%a : ${A})`],
    [
      'elemwise_binary {fun = #linalg.binary_fn<max_signed>, tag}',
      `elementwise kind=#linalg.elementwise_kind<max_signed> ${maps('i, j', 'i, j', '', 'i, j')} {tag}`,
      `ins(%a, %init : ${A}, f32) outs(%a : ${A})`,
    ],
  ].map(([former, present, operands]) => [former, present].map((head) => `linalg.${head} ${operands}`)),
  ['(%x: f32)', '(%x: f32, %old: f32)'].map(
    (list) => `linalg.map ins(%a : ${A}) outs(%a : ${A}) ${list} { linalg.yield %init : f32 }`,
  ),
])('%s is read as its successor, and its fix leads there', (former, present) => {
  const [text, wanted] = [inFunction(former), read(inFunction(present))];
  const { output, diagnostics } = read(text);
  expect(wanted.diagnostics).toEqual([]);
  expect(output).toBe(wanted.output);
  expect(diagnostics.map(({ code }) => code)).toEqual(['old-syntax']);
  expect(read(applyEdits(text, diagnostics[0].fixes[0].edits))).toMatchObject({ output, diagnostics: [] });
});
