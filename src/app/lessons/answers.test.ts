// Answers that students give to the built-in tasks. Each is the lesson's solution, changed.
import { describe, expect, test } from 'vitest';
import { describeCheck } from '../../lesson/describe-check.ts';
import { createWorkspace, type WorkspaceInput } from '../../link/index.ts';
import { requestFor } from '../../worker/request.ts';
import { Session } from '../../worker/session.ts';
import { checkTask } from '../../worker/tasks.ts';
import { BUILT_IN, lessonAt } from './catalogue.ts';

/** Replacements in the solution's text, or other settings. */
type Change = readonly [old: string | RegExp, replacement: string] | Partial<WorkspaceInput>;
interface Answers {
  right: Change[];
  /** With a part of the first check that it fails. */
  wrong: [Change, string][];
}

const passes = (...names: string[]) => ({ pipeline: names.map((name) => ({ flag: `--${name}` })) });
const [SCF, ARITH, FUNC, CF] = ['scf-to-cf', 'arith-to-llvm', 'func-to-llvm', 'cf-to-llvm'].map(
  (name) => `convert-${name}`,
);
const FIELDS = 'double, i16, i8';

const ANSWERS: Record<string, Answers> = {
  'first-function': {
    right: [
      ['mul i32 %half, 2', 'shl i32 %half,1'],
      ['mul i32 %half, 2', 'add nsw i32 %half, %half'],
    ],
    wrong: [
      [['ret i32 %whole', 'ret i32 14'], '(20, 1)'],
      [['%half, 2', '%w, %h'], '(3, 4)'],
      [[/%whole/g, '%half'], 'No errors'],
    ],
  },
  'own-dialect': {
    right: [['lhs: %int, rhs: %int', 'a: %int, b: %int']],
    wrong: [
      [['rhs: %int', 'rhs: %i32'], 'two `i64`'],
      [
        [
          'irdl.operands(lhs: %int, rhs: %int)',
          '%other = irdl.any_of(%i32, %i64)\nirdl.operands(lhs: %int, rhs: %other)',
        ],
        'second operand',
      ],
      [['rhs: %int', 'rhs: variadic %int'], 'no third'],
      [[/irdl.any_of.*(?=\n.*lhs)/, 'irdl.any'], 'no floats'],
    ],
  },
  'own-rules': {
    right: [
      [
        /replace op<calc.square>\(minus\)(.*)/,
        'let s = op<calc.square>(minus); rewrite s with { replace s$1 erase minus; };',
      ],
    ],
    wrong: [
      [['with op<calc.square>(x)', 'with x'], 'the square of'],
      [[/Pattern SquareOfNeg[^]*/, 'Pattern => replace op<calc.neg>(x: Value) with x;'], 'still negated'],
      [['calc.square>(minus)', 'calc.add>(minus)'], 'of a negation'],
    ],
  },
  'own-lowering': {
    right: [[/"0"([^]*)subi/, '"-1"$1muli']],
    wrong: [
      [['(zero, x)', '(x, zero)'], '42'],
      [['(t: Type);', '(type<"i32">); let t = type<"i32">;'], '@wide'],
      [['"0"', '"1"'], '42'],
    ],
  },
  poison: {
    right: [['and i1 %a, %safe', 'and i1 %safe, %a']],
    wrong: [
      [[/freeze i1 %b\n.*/, 'freeze i1 %a\n  %r = and i1 %safe, %b'], 'refines'],
      [[/select i1 %a, i1 %b, i1 false([^]*)%a, %safe/, 'and i1 %a, %b$1%a, %b'], 'refines'],
      [['and i1 %a, %safe', 'select i1 %a, i1 %b, i1 false'], 'comes from an `and`'],
    ],
  },
  phis: {
    right: [
      ['phi i32 [ %y, %flip ], [ %x, %entry ]', 'phi\n  i32[%x,%entry],[%y,%flip]'],
      ['ret i32 %r', '%same = add i32 %r, 0\n  ret i32 %same'],
    ],
    wrong: [
      [['[ %y, %flip ]', '[ %x, %flip ]'], '(-5)'],
      [['[ %x, %entry ]', '[ 0, %entry ]'], '(7)'],
      [['ret i32 %r', '%a = call i32 @llvm.abs.i32(i32 %x, i1 false)\n  ret i32 %a'], 'from a phi'],
    ],
  },
  getelementptr: {
    right: [
      [`{ ${FIELDS} }`, '{i8,i16,double}'],
      [FIELDS, 'i16, i8, double'],
      [FIELDS, 'double, i8, i16'],
      [/%end/g, '%past'],
    ],
    wrong: [
      [[FIELDS, `${FIELDS}, i8`], 'same three fields'],
      [[FIELDS, 'double, i16'], 'same three fields'],
      [[FIELDS, 'double, i16, [2 x i8]'], 'same three fields'],
      [[FIELDS, 'i16, double, i8'], '16'],
      [['ret i64 %size', 'ret i64 16'], 'same three fields'],
      [[/.*/, 'target datalayout = "f64:32"\n%Sample = type { i8, double, i16 }'], 'same three fields'],
    ],
  },
  'invalid-types': {
    right: [
      ['4 x i8', '4xi8'],
      ['(i32, ptr)', '( i32,!llvm.ptr )'],
      ['(i32, ptr)', '(i32, ptr<func<void ()>>)'],
      ['llvm.func @fill(!llvm.array<4 x i8>)', '!bytes = !llvm.array<4 x i8>\nllvm.func @fill(%bytes: !bytes)'],
      [
        'llvm.func @start()',
        '"llvm.func"() <{sym_name = "start", function_type = !llvm.func<void ()>}> ({}) : () -> ()',
      ],
    ],
    wrong: [
      [['@start()', '@start(i32)'], '@start'],
      [['@start()', '@start(...)'], '@start'],
      [['llvm.func @start()', ''], '@start'],
      [['4 x i8', '4 x i64'], '@fill'],
      [['4 x i8', '40 x i8'], '@fill'],
      [['(i32, ptr)', '(i32, i64)'], '@later'],
      [['(i32, ptr)', '(i32, ptr, ptr)'], '@later'],
    ],
  },
  tokens: {
    right: [
      [/%saved/g, '%token'],
      [/%saved/g, '%1'],
    ],
    wrong: [
      [['token %saved', 'token none'], 'takes the token'],
      [[/%how = [^]*%how/, 'ret i8 0'], 'takes the token'],
    ],
  },
  pointers: {
    right: [
      [/%bits/g, '%no_bitcast'],
      ['%p\n  ret', '%p, align 4 ; was i32*\n  ret'],
    ],
    wrong: [
      [['1.0, ptr', '1.0, float*'], 'No pointer has a type'],
      [['%bits = load i32, ptr %p', '%q = bitcast ptr %p to ptr\n%bits = load i32, ptr %q'], 'No cast'],
      [['%bits = load i32, ptr %p', '%f = load float, ptr %p\n%bits = bitcast float %f to i32'], 'No cast'],
      [['ret i32 %bits', 'ret i32 1065353216'], 'loaded from the slot'],
      [['store float 1.0', 'store i32 1065353216'], 'store float'],
    ],
  },
  mem2reg: {
    right: [
      ['call i32 @twice(i32 %x)', 'mul i32 %x, 2'],
      [/%r\b/g, '%llvm.alloca'],
    ],
    wrong: [
      [['@twice(i32 %x)\n', '@twice(i32 21)\n'], 'from a slot'],
      [[/%slot = [^]*%x = load i32, ptr %slot/, '%alloca = add i32 0, 0\n%x = add i32 21, 0'], 'from a slot'],
      [['load i32', 'load volatile i32'], 'llvm.alloca'],
      [passes(), 'llvm.alloca'],
    ],
  },
  'scf-for': {
    right: [['%acc, %i : i32', '%i,%acc:i32']],
    wrong: [
      [['%acc = %one', '%acc = %zero'], '(5)'],
      [['to %end', 'to %n'], '(5)'],
      [['muli', 'addi'], '(5)'],
    ],
  },
  memref: {
    right: [['addi %skipped, %col', 'ori %col,%skipped']],
    wrong: [
      [['muli %row', 'muli %col'], '2, 1)'],
      [['constant 4', 'constant 3'], '2, 1)'],
      [[/constant 4([^]*)%v = .*/, 'constant 10$1%v = arith.index_cast %at : index to i32'], '2, 2)'],
    ],
  },
  'pass-order': {
    right: [
      passes(SCF, CF, FUNC, ARITH),
      passes(FUNC, SCF, ARITH, CF),
      ['  return', 'func.return // done'],
      [/ : /g, ':'],
    ],
    wrong: [
      [{ pipeline: 'auto' }, 'same passes'],
      [passes(SCF, 'convert-to-llvm'), 'same passes'],
      [passes(ARITH, SCF, FUNC, CF, ARITH), 'same passes'],
      [passes(CF, SCF, ARITH, FUNC), 'No errors'],
      [[/scf.for[^}]*}/, ''], 'source stays'],
    ],
  },
  negi: {
    right: [
      ['arith.xori %x, %ones : i8', '"arith.xori"(%ones, %x) : (i8, i8) -> i8'],
      ['addi %flipped, %one', 'subi %flipped, %ones'],
      [
        /^([^]*)arith.xori %x, %ones : i8/,
        'func.func @xor(%a: i8, %b: i8) -> i8 {\n%c = arith.xori %a, %b : i8\nreturn %c : i8\n}\n$1call @xor(%x, %ones) : (i8, i8) -> i8',
      ],
    ],
    wrong: [
      [['addi %flipped, %one', 'muli %x, %ones'], 'comes from'],
      [['addi %flipped, %one', 'negi %x'], 'arith.negi'],
      [['return %minus', 'return %flipped'], '(5)'],
      [[/i8/g, 'i32'], '(-128)'],
    ],
  },
  ssa: {
    right: [['[ 0, %entry ], [ %small, %join ]', '[ %small, %join ], [ 0, %entry ]']],
    wrong: [
      [['[ %small, %join ]', '[ %x, %join ]'], '(12)'],
      [['[ 0, %entry ]', '[ %x, %entry ]'], '(-4)'],
      [['ret i32 %result', 'ret i32 %small'], 'No errors'],
    ],
  },
  constants: {
    right: [['mul i32 5, 4', 'mul i32 10, 2']],
    wrong: [
      [['ret i32 %product', 'ret i32 20'], 'by way of a phi'],
      [['mul i32 5, 4', 'mul i32 5, 5'], '(false)'],
      [{ pipeline: [] }, 'is left'],
    ],
  },
  liveness: {
    right: [passes('passes=dce', 'passes=adce')],
    wrong: [
      [passes('passes=dce', 'passes=sccp'), 'llvm.mul'],
      [['mul i32 %unused, 3', 'add i32 %unused, 3'], 'stays as it is'],
    ],
  },
  float8: {
    right: [
      ['%a, %part', '%part,%a'],
      [/%part/g, '%small'],
    ],
    wrong: [
      [[/%b, %c([^]*)%a, %part/, '%a, %c$1%b, %part'], '(16, 1, 1)'],
      [['%b, %c :', '%b, %b :'], '(1, 2, 4)'],
      [[/f8E4M3FN/g, 'f32'], 'Only the order'],
    ],
  },
  matmul: {
    right: [['(i, k) -> (k)', '(row, column) -> (column)']],
    wrong: [
      [['(i, k) -> (i, k)', '(i, k) -> (k, i)'], '[12, 34]'],
      [['arith.addi %sum, %term', 'arith.maxsi %sum, %term'], '[12, 34]'],
    ],
  },
  copies: {
    right: [[/(  %a = .*\n)(  %b = .*\n)/, '$2$1']],
    wrong: [
      [[/(  %b = .*\n)(  %u = .*\n)/, '$2$1'], 'Nothing is allocated'],
      [[/(  %b = .*)%t(.*\n)(  %u = .*\n)/, '$3$1%u$2'], '[4, 2, 3, 1]'],
    ],
  },
  interchange: {
    right: [],
    wrong: [
      [['[2, 0, 1]', '[1, 2, 0]'], 'misses'],
      [[/80/g, '8'], 'misses'],
    ],
  },
  tiling: {
    right: [],
    wrong: [
      [['[16, 16, 16]', '[32, 32, 32]'], 'misses'],
      [['return %D', 'return %A'], 'misses'],
    ],
  },
  fusion: {
    right: [],
    wrong: [
      [[/.*\n *%mul into.*\n/, ''], 'misses'],
      [[/%add into([^]*)%mul into/, '%mul into$1%add into'], 'No errors'],
      [['return %larger', 'return %square'], 'misses'],
    ],
  },
  views: {
    right: [[/%stride\b/g, '%step']],
    wrong: [
      [['constant 4', 'constant 3'], '[1, 5, 9]'],
      [[/constant 0([^]*)constant 4/, 'constant 2$1constant 2'], '[1, 5, 9]'],
    ],
  },
};

describe.each([...BUILT_IN.keys()])('the task of %s', (id) => {
  const { checks, solution } = lessonAt({ id, step: 0 })!.steps.at(-1)!.task!;
  const solved = solution!.workspace;

  /** In the side file, where that is what the task is to write. */
  const replaced = (old: string | RegExp, replacement: string) => {
    const { sideFile, sideFiles } = solved;
    const before = sideFile ? sideFiles![sideFile]! : solved.text;
    const text = before.replace(old, replacement);
    expect(text).not.toBe(before);
    return sideFile ? { sideFiles: { ...sideFiles, [sideFile]: text } } : { text };
  };

  /** In each view, the first check that is not met. */
  const unmet = (change: Change) => {
    const changes = 'length' in change ? replaced(...change) : change;
    return (['readable', 'exact'] as const).map((view) => {
      const verdicts = checkTask(new Session(requestFor(createWorkspace({ ...solved, ...changes, view }))), checks);
      const check = checks.find((_, index) => verdicts[index].state !== 'passed');
      return check && describeCheck(check);
    });
  };

  test.each([{}, ...ANSWERS[id].right].map((change) => [change]))('accepts %o', (change) => {
    expect(unmet(change)).toEqual([undefined, undefined]);
  });

  test.each(ANSWERS[id].wrong)('refuses %o', (change, check) => {
    expect(unmet(change)).toEqual([expect.stringContaining(check), expect.stringContaining(check)]);
  });
});
