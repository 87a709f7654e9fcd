import { expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import type { ConversionRequest } from '../../driver/request.ts';
import { RuleTrace } from './rule-trace.ts';

const RULES = `Pattern Same => replace op<arith.andi>(x: Value, x) with x;
Pattern Doubling with benefit(2) {
  let two = op<arith.constant> {value = attr<"2 : i8">};
  replace op<arith.muli>(x: Value, two) with op<arith.addi>(x, x);
}
Pattern Careless => replace op<arith.muli>(x: Value, op<arith.constant>) with x;`;

const TEXT = `func.func @f(%x: i8, %y: i8) -> (i8, i8) {
  %two = arith.constant 2 : i8
  %three = arith.constant 3 : i8
  %a = arith.muli %x, %two : i8
  %b = arith.muli %a, %three : i8
  %c = arith.muli %x, %y : i8
  %d = arith.andi %b, %y : i8
  return %c, %d : i8, i8
}`;

function traceOf(request: Partial<ConversionRequest> = {}, rules = RULES) {
  const base = {
    text: TEXT,
    language: 'mlir',
    version: 'auto',
    view: 'readable',
    pipeline: ['--apply-rules'],
  } as const;
  return RuleTrace.of(convert({ ...base, ruleFiles: [{ name: 'rules', text: rules }], ...request }));
}

test('the report counts and checks each rule, and holds back a verdict until it has one', () => {
  const trace = traceOf()!;
  expect(trace.report(0).rules.map(({ check }) => check)).toEqual([undefined, undefined, undefined]);
  const { rules, rewrites } = trace.report(Infinity);
  expect(rewrites).toBe(2);
  expect(rules.map(({ name, place, fired, check }) => [name, place.line, fired, check?.verdict])).toEqual([
    ['Same', 1, 0, undefined],
    ['Doubling', 2, 1, 'agrees'],
    ['Careless', 6, 1, 'differs'],
  ]);
  expect(rules[2].check!.site).toEqual({ line: 5 });
});

test('each rewrite starts from what the one before left', () => {
  const trace = traceOf()!;
  const [first, second] = [trace.rewrite(0)!, trace.rewrite(1)!];
  expect([first.rule, second.rule]).toEqual([2, 1]);
  expect(first.after).not.toContain('%three');
  expect(second.before).toBe(first.after);
  expect(second.after).toContain('%a = arith.addi %x, %x');
  expect(trace.rewrite(2)).toBeUndefined();
});

test('each rule says why it does not match an operation, at the part that is not met', () => {
  const trace = traceOf()!;
  const answersOn = (line: string, rewrite = 0) =>
    trace.answersAt(TEXT.indexOf(line), rewrite)?.answers.map(({ place, message }) => `${place.line}: ${message}`);
  expect(answersOn('%a =')).toEqual([
    "1: it wants 'arith.andi', and finds 'arith.muli'",
    '2: it matches',
    '6: it matches, but Doubling is tried first',
  ]);
  expect(answersOn('%b =')![1]).toBe('3: it wants 2 : i8, and finds 3 : i8');
  expect(answersOn('%c =')![1]).toBe("3: it wants a result of 'arith.constant', and finds the argument %y");
  expect(answersOn('%d =')![0]).toBe('1: it wants the same in two places, and finds %b and the argument %y');
  expect(answersOn('%b =', 1)).toBeUndefined();
});

test('rules that fail can still be stepped', () => {
  const cycle = traceOf({}, 'Pattern Swap => replace op<arith.andi>(x: Value, y: Value) with op<arith.andi>(y, x);')!;
  expect(cycle.report(0).failure).toContain('Swap never settles');
  expect(cycle.rewrite(1)!.after).toBe(cycle.rewrite(0)!.before);
  const invalid = traceOf({}, 'Pattern => replace op<arith.andi>(x: Value, y: Value) with op<arith.addf>(x);')!;
  expect(invalid.rewrite(0)!.after).toContain('"arith.addf"(%b)');
});

test('it follows the passes before, previews without the pass, and has nothing for a text with errors', () => {
  expect(traceOf({ pipeline: ['--convert-arith-to-llvm', '--apply-rules'] })!.report(0).rewrites).toBe(0);
  expect(traceOf({ pipeline: 'auto' })!.report(0)).toMatchObject({ rewrites: 2, isInPipeline: false });
  expect(traceOf({ pipeline: ['--no-such-pass', '--apply-rules'] })).toBeUndefined();
  expect(traceOf({ text: 'func.func' })).toBeUndefined();
});
