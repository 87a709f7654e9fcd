import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import { execute } from '../../driver/execute.ts';
import { MOST_SCRIPT_STAGES } from '../../driver/stages.ts';
import { transform } from '../../driver/transform.ts';
import { followHandle } from '../../language/links/handles.ts';
import { StageCheck } from '../../language/run/stage-check.ts';
import type { Span } from '../../support/span.ts';

const RUN = '--transform-interpreter';
const FUNCTION = '%f = transform.structured.match ops{["func.func"]} in %root : (OP) -> OP';
const SUMS = '%sums = transform.structured.match ops{["arith.addi"]} in %root : (OP) -> OP';
const CSE = 'transform.apply_cse to %f : OP';
const FOLD = '%g = transform.apply_registered_pass "canonicalize" to %f : (OP) -> OP';

function script(steps: string[], others = '', parameters = '') {
  return `module attributes {transform.with_named_sequence} {
func.func @main() -> i32 {
%c = arith.constant 3 : i32
%a = arith.addi %c, %c : i32
%b = arith.addi %c, %c : i32
%p = arith.muli %a, %b : i32
return %p : i32
}
${others}
transform.named_sequence @__transform_main(%root: OP${parameters}) {
${steps.join('\n')}
transform.yield
}
}`.replaceAll('OP', '!transform.any_op');
}

const lineAt = (text: string, { start }: Span) => text.slice(start).split('\n')[0];
const said = (text: string, ...pipeline: string[]) =>
  transform(text, { from: 'mlir', to: 'mlir', pipeline }).diagnostics;
const converted = (text: string, pipeline: string[] | 'auto' = [RUN]) =>
  convert({ text, language: 'mlir', version: 22, view: 'readable', pipeline });
const namesOf = ({ summary }: ReturnType<typeof convert>) =>
  summary.stages.slice(1).map(({ flag, scriptStep }) => scriptStep?.name ?? flag);

describe('a script', () => {
  test('that misspells the name to match is told so, and one that merely finds none is not', () => {
    const saidOf = (name: string) => said(script([SUMS.replace('addi', name)]), RUN).map(({ message }) => message);
    expect(saidOf('adi')).toEqual([expect.stringMatching(/no 'arith.adi', but there is a 'arith.addi'/)]);
    expect(saidOf('addf')).toEqual([]);
  });

  test('that uses a handle into a consumed one is shown both places', () => {
    const text = script([FUNCTION, SUMS, FOLD, 'transform.annotate %sums "late" : OP']);
    const [{ span, notes }] = said(text, RUN);
    expect(lineAt(text, span)).toMatch(/^transform.annotate/);
    expect(notes.map((note) => lineAt(text, note.span!).split(/[ (]/)[0])).toEqual(['%g', '%sums', 'func.func', '%a']);
  });

  test('may go on using a handle to what is around a consumed one', () => {
    expect(said(script([FUNCTION, FOLD, 'transform.annotate %root "a.b" : OP']), RUN)).toEqual([]);
  });

  test('makes remarks at the payload, and prints it', () => {
    const text = script([
      SUMS,
      'transform.debug.emit_remark_at %sums, "a sum" : OP',
      '%n = transform.num_associations %sums : (OP) -> !transform.param<i64>',
      'transform.debug.emit_param_as_remark %n, "sums:" : !transform.param<i64>',
      FUNCTION,
      'transform.print %f {name = "now", skip_regions} : OP',
    ]);
    expect(said(text, RUN).map(({ span, message }) => [lineAt(text, span).split(' ')[0], message])).toEqual([
      ['%a', 'a sum'],
      ['%b', 'a sum'],
      ['transform.debug.emit_param_as_remark', 'sums: 2 : i64'],
      ['transform.print', '[[[ IR printer: now ]]]\nfunc.func @main() -> i32 {...}'],
    ]);
  });

  test('may hold the steps of other projects, but no slip in a known name', () => {
    const codesFor = (name: string) => said(script([`transform.${name} %root : OP`])).map(({ code }) => code);
    expect(codesFor('iree.hoist_static_alloc')).toEqual(['unsupported']);
    expect(codesFor('verfy')).toEqual(['unknown-operation']);
  });

  const call = (name: string) => `transform.include @${name} failures(propagate) (%root) : (OP) -> ()`;
  const sequence = (name: string, ...steps: string[]) =>
    `transform.named_sequence @${name}(%root: OP {transform.readonly}) {\n${steps.join('\n')}\ntransform.yield\n}`;
  const levels = (count: number, times: number) =>
    Array.from({ length: count }, (_, i) =>
      sequence(`s${i}`, ...Array(i + 1 < count ? times : 0).fill(call(`s${i + 1}`))),
    ).join('\n');
  const squarings = [0, 1, 2, 3, 4].map((i) => `%h${i + 1} = transform.replicate num(%h${i}) %h${i} : OP, OP`);

  test.each([
    ['recursion not allowed', [call('s0')], sequence('s0', call('s0'))],
    ['nested more than 100 deep', [call('s0')], levels(101, 1)],
    ['cannot hold more than', [SUMS.replace('%sums', '%h0'), ...squarings], ''],
    [
      'cannot be part of a matcher',
      ['transform.collect_matching @s0 in %root : (OP) -> ()'],
      sequence('s0', 'transform.annotate %root "x" : OP'),
    ],
    ["'transform.loop.pipeline' is not supported yet", ['%r = transform.loop.pipeline %root : (OP) -> OP'], ''],
    ["no such option 'deep'", [FUNCTION, FOLD.replace(' to', ' with options = {deep = 1} to')], ''],
  ])('is stopped: %s', (words, steps, others) => {
    const errors = said(script(steps, others), RUN).filter(({ severity }) => severity === 'error');
    expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });
});

describe('the automatic lowering', () => {
  const text = script([FUNCTION, FOLD, 'transform.debug.emit_remark_at %g, "done" : OP']);

  test('runs the script first, and erases it', () => {
    const conversion = converted(text, 'auto');
    expect(conversion.summary.pipeline.slice(0, 2)).toEqual([RUN, '--test-transform-dialect-erase-schedule']);
    expect(conversion.llvm()!.text).toContain('ret i32 36');
    expect(execute(text, { from: 'mlir', pipeline: ['--lower-to-llvm'] }).ending).toEqual(
      execute(text, { from: 'mlir' }).ending,
    );
  });

  test('exports what is left of a script in a module of its own', () => {
    const nested = `module {\n${text.replace(/^(.*)\n([^]*?\n\}\n)/, '$2$1\n')}\n}`;
    expect(converted(nested, 'auto').llvm()!.text).toContain('ret i32 36');
  });

  test('stops at a step that is not supported, and keeps the stages before it', () => {
    const unsupported = script([FUNCTION, CSE, '%r = transform.loop.pipeline %f : (OP) -> OP']);
    const conversion = converted(unsupported, 'auto');
    const errors = conversion.summary.diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors.map(({ span }) => lineAt(unsupported, span))).toEqual([expect.stringContaining('loop.pipeline')]);
    expect(namesOf(conversion)).toEqual(['apply_cse']);
  });

  test('does not run it a second time', () => {
    const once = script([SUMS, '%a, %b = transform.split_handle %sums : (OP) -> (OP, OP)', FUNCTION, CSE]);
    expect(said(once, RUN, '--lower-to-llvm')).toEqual([]);
    expect(said(once, RUN, RUN)).toHaveLength(1);
  });

  test('is advised to erase a script that has run', () => {
    const pipeline = [RUN, '--convert-to-llvm'];
    const errors = converted(script([FUNCTION]), pipeline).summary.diagnostics.map(({ message }) => message);
    expect(errors).toEqual([expect.stringContaining("'--test-transform-dialect-erase-schedule' has to lower it")]);
  });

  test('binds a further argument to the operations that its type names', () => {
    const typed = script(
      ['transform.debug.emit_remark_at %more, "this" : !transform.op<"arith.muli">'],
      '',
      ', %more: !transform.op<"arith.muli">',
    );
    expect(said(typed, '--lower-to-llvm').map(({ span }) => lineAt(typed, span))).toEqual([
      '%p = arith.muli %a, %b : i32',
    ]);
  });

  test('says so where it erases a script that has no entry point', () => {
    expect(said(text.replace('__transform_main', 'other'), '--lower-to-llvm').map(({ code }) => code)).toEqual([
      'unused-script',
    ]);
  });
});

describe('the stages of a script', () => {
  const sumsAt = (conversion: ReturnType<typeof convert>, stage: number) =>
    conversion.mlir(stage)!.text.split('= arith.addi').length - 1;

  test('are its steps that may change the module, in whatever order they are looked at', () => {
    const conversion = converted(script([FUNCTION, CSE, SUMS, CSE, FOLD]), ['--symbol-dce', RUN, '--cse']);
    expect(namesOf(conversion)).toEqual(['--symbol-dce', 'apply_cse', 'apply_cse', 'canonicalize', '--cse']);
    expect(conversion.summary.stages.slice(2, 5).map(({ changed }) => changed)).toEqual([true, false, true]);
    expect([2, 4, 1, 3, 5, 2].map((stage) => sumsAt(conversion, stage))).toEqual([1, 0, 2, 1, 0, 1]);
    const rows = new StageCheck(conversion, { entry: 'main', arguments: [] }).advance(Infinity);
    expect(rows.slice(2, 5).map(({ scriptStep, judgement }) => `${scriptStep!.name} ${judgement!.verdict}`)).toEqual([
      'apply_cse agrees',
      'apply_cse agrees',
      'canonicalize agrees',
    ]);
  });

  test('find the users of a value in the same order after the stage before them was on view', () => {
    const other = `func.func @g(%x: i32) -> (i32, i32) {
      %a = math.absi %x : i32
      %first = math.ctpop %a : i32
      %same = arith.maxsi %a, %a : i32
      %second = math.ctlz %same : i32
      %third = math.cttz %a : i32
      %sum = arith.addi %first, %second : i32
      return %sum, %third : i32, i32
    }`;
    const steps = [
      '%a = transform.structured.match ops{["math.absi"]} in %root : (OP) -> OP',
      '%users = transform.get_consumers_of_result %a[0] : (OP) -> OP',
      '%each:3 = transform.split_handle %users : (OP) -> (OP, OP, OP)',
      'transform.annotate %each#0 "chosen" : OP',
    ];
    const conversion = converted(script(steps, other), ['--canonicalize', RUN, '--cse']);
    const chosenAt = (stage: number) => conversion.mlir(stage)!.text.match(/math\.\w+(?=.*\{chosen)/)?.[0];
    expect([1, 2, 3].map(chosenAt)).toEqual([undefined, 'math.ctlz', 'math.ctlz']);
  });

  test('take in the steps of a sequence, and a loop as one', () => {
    const inside = (head: string) =>
      `${head} {\n^bb0(%each: OP):\n${CSE.replace('%f', '%each')}\ntransform.apply_dce to %each : OP\n}`;
    const steps = [
      FUNCTION,
      inside('transform.sequence %f : OP failures(propagate)'),
      inside('transform.foreach %f : OP'),
    ];
    expect(namesOf(converted(script(steps)))).toEqual(['apply_cse', 'apply_dce', 'foreach']);
  });

  test('before a step that fails are kept', () => {
    const conversion = converted(script([FUNCTION, CSE, FOLD, CSE]));
    expect([namesOf(conversion), conversion.summary.failedStep]).toEqual([['apply_cse', 'canonicalize'], 0]);
    expect([2, 1].map((stage) => sumsAt(conversion, stage))).toEqual([0, 1]);
  });

  test('are limited, and the last takes in the rest', () => {
    const conversion = converted(script([FUNCTION, ...Array(MOST_SCRIPT_STAGES + 2).fill(CSE), FOLD]), [RUN, '--cse']);
    expect(namesOf(conversion).slice(MOST_SCRIPT_STAGES - 2)).toEqual(['apply_cse', 'remaining steps', '--cse']);
    expect([MOST_SCRIPT_STAGES - 1, MOST_SCRIPT_STAGES].map((stage) => sumsAt(conversion, stage))).toEqual([1, 0]);
  });

  test('are one where the script only looks, or runs inside another pass', () => {
    expect(namesOf(converted(script([FUNCTION])))).toEqual([RUN]);
    expect(namesOf(converted(script([FUNCTION, CSE]), ['--lower-to-llvm']))).toEqual(['--lower-to-llvm']);
  });
});

describe('the cursor on a handle', () => {
  const text = script([
    FUNCTION,
    SUMS,
    CSE,
    '%two:2 = transform.split_handle %sums : (OP) -> (OP, OP)',
    '%user = transform.get_consumers_of_result %two#1[0] : (OP) -> OP',
  ]);
  const conversion = converted(text, 'auto');

  function marked(word: string, stage: number) {
    const source = { text, language: 'mlir', version: 22 } as const;
    const texts = [source, { ...source, ...conversion.mlir(stage)!, stage }];
    return followHandle(conversion, texts, text.indexOf(word) + 1)?.map((marks, i) =>
      marks.map(({ span, role }) => `${role} ${lineAt(texts[i].text, span).split(' ', 3).join(' ')}`),
    );
  }

  test('marks what it holds in the source and at a step', () => {
    expect(marked('%sums', 1)).toEqual([['main %a = arith.addi', 'main %b = arith.addi'], ['main %a = arith.addi']]);
    expect(marked('%two:2', 1)![1]).toEqual(['main %a = arith.addi']);
    expect(marked('%user', 1)![1]).toEqual(['main %p = arith.muli']);
  });

  test('marks what has become of that, after the script', () => {
    expect(marked('%user', conversion.summary.stages.length - 1)![1]).toEqual(['related %p = llvm.mul']);
  });

  test('works in the text of a stage, and tells a tile from what else has its origin', () => {
    const example = readFileSync(new URL('../../../app/examples/sources/schedule.mlir', import.meta.url), 'utf8');
    const tiled = converted(example);
    const stage = { ...tiled.mlir(2)!, language: 'mlir', version: 22, stage: 2 } as const;
    const heldBy = (word: string) =>
      followHandle(tiled, [stage], stage.text.indexOf(word) + 1)![0].map(({ span }) => lineAt(stage.text, span));
    expect(heldBy('%fused')).toEqual([expect.stringMatching(/linalg.matmul.*-> tensor<4x4xf32>/)]);
    expect(heldBy('%nest')).toEqual([expect.stringContaining('scf.forall')]);
  });

  test('leaves other values to the usual links', () => {
    expect(marked('%p =', 1)).toBeUndefined();
  });
});
