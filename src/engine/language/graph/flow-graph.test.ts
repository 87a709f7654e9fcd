import { expect, test } from 'vitest';
import type { Language } from '../../driver/request.ts';
import { flowGraph, type FlowGraph } from './flow-graph.ts';

const graphOf = (language: Language, text: string, name?: string) =>
  flowGraph({ language, text, version: 22 }, name).graph!;

const edgesOf = ({ blocks, edges }: FlowGraph) =>
  edges.map(({ from, to, condition, passed, isBack }) =>
    [blocks[from].label, isBack ? '<=' : '->', blocks[to].label, condition, passed].filter(Boolean).join(' '),
  );

test('LLVM IR has labelled edges, back edges and dominators', () => {
  const graph = graphOf(
    'llvm',
    `define i32 @f(i32 %n) {
      switch i32 %n, label %loop [ i32 1, label %done
                                   i32 2, label %done ]
    loop:
      %i = phi i32 [ 0, %0 ], [ %next, %loop ]
      %next = add i32 %i, 1
      %more = icmp slt i32 %next, %n
      br i1 %more, label %loop, label %done
    done:
      ret i32 0
    dead:
      br label %dead
    }`,
  );
  expect(edgesOf(graph)).toEqual([
    '0 -> loop default (0)',
    '0 -> done 1, 2',
    'loop <= loop true (%next)',
    'loop -> done false',
    'dead -> dead',
  ]);
  expect(graph.blocks.map(({ dominator }) => dominator)).toEqual([undefined, 0, 0, undefined]);
  expect(graph.blocks[3].isReachable).toBe(false);
  expect(graph.blocks[1].lines[1]).toEqual({ text: '%next = add i32 %i, 1', line: 6, column: 7 });
});

test('MLIR has block arguments, and what each edge passes to them', () => {
  const graph = graphOf(
    'mlir',
    `func.func private @two() -> (i32, i1)
     func.func @f(%n: i32) {
       %r:2 = call @two() : () -> (i32, i1)
       cf.switch %n : i32, [default: ^exit, 7: ^loop(%r#0 : i32)]
     ^loop(%i: i32):
       cf.cond_br %r#1, ^loop(%i : i32), ^exit
     ^exit:
       return
     }`,
  );
  expect(graph.blocks.map(({ header }) => header.text)).toEqual(['entry(%n: i32)', '^loop(%i: i32)', '^exit']);
  expect(edgesOf(graph)).toEqual([
    'entry -> ^exit default',
    'entry -> ^loop 7 (%r#0)',
    '^loop <= ^loop true (%i)',
    '^loop -> ^exit false',
  ]);
});

test('regions are drawn inside their block', () => {
  const text = 'func.func @f(%c: i1) {\nscf.if %c {\n"a.b"() : () -> ()\n} else {\n}\nreturn\n}';
  const lines = graphOf('mlir', text).blocks[0].lines.map((line) => line.text);
  expect(lines).toEqual(['scf.if %c {', '  "a.b"() : () -> ()', '} else {', '}', 'return']);
});

test('regions are drawn in the order of the text, with their labels', () => {
  const lines = [
    'scf.index_switch %i case 0 {',
    '  "a.zero"() : () -> ()',
    '} case 1 {',
    '  "a.one"() : () -> ()',
    '} default {',
    '  "a.other"() : () -> ()',
    '}',
    'scf.execute_region {',
    '  cf.br ^next(%i : index)',
    '^next(%j: index):',
    '  scf.yield',
    '}',
    'return',
  ];
  const graph = graphOf('mlir', `func.func @f(%i: index) {\n${lines.join('\n')}\n}`);
  expect(graph.blocks[0].lines.map((line) => line.text)).toEqual(lines);
});

test('a cycle with two entries has no back edge', () => {
  const text = 'define void @f(i1 %c) {\nbr i1 %c, label %a, label %b\na: br label %b\nb: br label %a\n}';
  expect(graphOf('llvm', text).edges.some(({ isBack }) => isBack)).toBe(false);
});

test('errors leave the rest of the graph', () => {
  const text = 'define void @f(i1 %c) {\ne:\n %x = frob\n br i1 %c, label %a, label %nowhere\na:\n ret void\n}';
  expect(edgesOf(graphOf('llvm', text))).toEqual(['e -> a true']);
});

test('a name cannot bring in characters that XML forbids', () => {
  const graph = graphOf('llvm', 'define void @f() {\n"a\u0001\u202Eb":\n ret void\n}');
  expect(graph.blocks[0].label).toBe('"a\uFFFD\uFFFDb"');
});
