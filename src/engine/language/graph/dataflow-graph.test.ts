import { expect, test } from 'vitest';
import { dataflowGraph, type DataflowGraph, type DataflowQuestion } from './dataflow-graph.ts';

const graphOf = (text: string, question: DataflowQuestion = {}) =>
  dataflowGraph({ text, language: text.startsWith('define') ? 'llvm' : 'mlir', version: 22 }, question).graph!;
const arrows = ({ nodes, edges }: DataflowGraph) =>
  edges.map(({ from, to, label, isIndirect }) =>
    [nodes[from].header.text, isIndirect ? '~>' : '->', nodes[to].header.text, label].join(' ').trim(),
  );

const REDUCE = `func.func @f(%x: tensor<4xf32>, %k: f32) -> f32 {
  %p:2 = "my.split"(%x, %x) : (tensor<4xf32>, tensor<4xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  %r = "my.reduce"(%p#1) ({
  ^bb0(%e: f32):
    %m = arith.mulf %e, %k : f32
    "my.yield"(%m) : (f32) -> ()
  }) : (tensor<2xf32>) -> f32
  return %r : f32
}`;

test('operations of any dialect are nodes, and their regions are framed', () => {
  const graph = graphOf(REDUCE);
  expect(arrows(graph)).toEqual([
    '%x -> %p#0, %p#1 = my.split',
    '%p#0, %p#1 = my.split -> my.reduce %p#1',
    'my.reduce ~> %e',
    '%e -> %m = arith.mulf',
    '%k -> %m = arith.mulf',
    '%m = arith.mulf -> my.yield',
    'my.reduce ~> %r',
    'my.yield ~> %r',
    '%r -> func.return',
  ]);
  expect(graph.nodes.filter(({ frame }) => frame === 0).map(({ header }) => header.line)).toEqual([3, 4, 5, 6, 7]);
  expect(graph.nodes[5].details).toEqual(['%e, %k', '→ f32']);
});

test('a folded operation uses what its regions use', () => {
  const graph = graphOf(REDUCE, { foldsRegions: true });
  expect(graph.frames).toEqual([]);
  expect(arrows(graph).slice(2)).toEqual(['%k ~> %r = my.reduce', '%r = my.reduce -> func.return']);
});

test('operations in a custom syntax that we do not know are drawn alike', () => {
  const text = `tt.func @k(%a: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.add %a, %a : tensor<4xf32>
  %1 = stablehlo.multiply %0, %a : tensor<4xf32>
  tt.return %1 : tensor<4xf32>
}`;
  expect(arrows(graphOf(text))).toEqual([
    '%a -> %0 = stablehlo.add',
    '%0 = stablehlo.add -> %1 = stablehlo.multiply',
    '%a -> %1 = stablehlo.multiply',
    '%1 = stablehlo.multiply -> tt.return',
  ]);
  expect(graphOf(text).nodes[1].details).toEqual(['%a, %a', '→ tensor<4xf32>']);
});

test('a branch leads to the arguments of its target', () => {
  const text = 'func.func @f(%a: i1) {\n  cf.br ^b(%a : i1)\n^b(%c: i1):\n  return\n}';
  expect(arrows(graphOf(text))).toEqual(['%a -> cf.br', 'cf.br ~> %c']);
});

test('a phi uses a later instruction', () => {
  const text =
    'define void @f(i8 %a) {\ne:\n  br label %l\nl:\n  %i = phi i8 [ %a, %e ], [ %n, %l ]\n  %n = add i8 %i, 1\n  br label %l\n}';
  expect(arrows(graphOf(text))).toEqual(['%a -> %i = phi', '%n = add -> %i = phi', '%i = phi -> %n = add']);
});

test('a large function comes in parts, which show what they take from the others', () => {
  const chain = Array.from({ length: 1000 }, (_, at) => `  %v${at + 1} = arith.addi %v${at}, %v${at} : i8\n`);
  const graph = graphOf(`func.func @f(%v0: i8) {\n${chain.join('')}  return\n}`, { line: 500 });
  expect([graph.part, graph.parts.length, graph.nodes.length]).toEqual([4, 9, 121]);
  expect(graph.nodes[0]).toMatchObject({ kind: 'elsewhere', header: { text: '%v479 = arith.addi' } });
});

test('an operation with very many operands says how many edges are left out', () => {
  const values = Array.from({ length: 300 }, (_, at) => `%v${at}`);
  const text = `func.func @f(${values.map((value) => `${value}: i8`).join()}) {\n  "my.join"(${values.join()}) : (${values.map(() => 'i8').join()}) -> ()\n  return\n}`;
  const { edges, omittedEdges } = graphOf(text, { line: 2 });
  expect([edges.length, omittedEdges]).toEqual([240, 60]);
});

test('the operations outside of functions have a graph of their own', () => {
  const text = `%a = my.source\n${REDUCE}\n%b = my.step %a`;
  expect(arrows(graphOf(text, { line: 1 }))).toEqual(['%a = my.source -> %b = my.step']);
  expect(graphOf(text, { line: 3 }).name).toBe('f');
});
