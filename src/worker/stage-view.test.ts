import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createWorkspace, type WorkspaceInput } from '../link/index.ts';
import { requestFor, stageUpTo } from './request.ts';
import { Session } from './session.ts';
import { viewStage } from './stage-view.ts';

function view(text: string, flags: string[], settings: Partial<WorkspaceInput> = {}) {
  const pipeline = flags.map((flag) => ({ flag }));
  const workspace = createWorkspace({ text, language: 'llvm', stage: 'last', pipeline, ...settings });
  const session = new Session(requestFor(workspace));
  return viewStage(session, stageUpTo(session.conversion.summary.stages.length - 1, workspace.stage), workspace);
}

const errorsIn = (text: string) =>
  new Session(requestFor(createWorkspace({ text, language: 'llvm' }))).conversion.summary.diagnostics;

const CONSTANTS = `@g = global [2 x i32] zeroinitializer

define i32 @f(i32 %x) {
entry:
  %a = add i32 2, 3
  br label %first

last:  ; preds = %first
  store i32 %b, ptr getelementptr inbounds nuw (i8, ptr @g, i64 4), align 4
  ret i32 %same

first:  ; preds = %entry
  %b = mul i32 %a, 4
  %same = add i32 %x, 0
  br label %last
}
`;

const CLANG_OUTPUT = readFileSync('e2e/inputs/sum-O0.ll', 'utf8').replaceAll('optnone ', '');

const NUMBERED = `define i32 @f(i32 %0, i1 %1) {
  %3 = add i32 %0, 0
  br label %4
4:
  %5 = phi i32 [ %3, %2 ], [ %7, %4 ]
  %6 = mul i32 %0, %0
  %7 = add i32 %5, %6
  br i1 %1, label %4, label %bb9
bb9:
  ret i32 %7
}
`;

test('a pass that changes nothing gives the source back, unfolded and in its order', () => {
  expect(view(CONSTANTS, ['-passes=verify']).text?.text).toBe(CONSTANTS);
});

test('values keep their numbers when others go, and one that has moved out of order gets a name', () => {
  const simplified = view(NUMBERED, ['-passes=instsimplify']).text!.text;
  expect(simplified).toContain('%5 = phi i32 [ %0, %2 ], [ %7, %4 ]');
  expect(simplified).toContain('label %4, label %bb9');
  const hoisted = view(NUMBERED, ['-passes=licm']).text!.text;
  expect(hoisted).toContain('%7 = add i32 %5, %v6');
  expect([simplified, hoisted].flatMap(errorsIn)).toEqual([]);
});

test.each([
  [['-passes=sccp'], {}, 'llvm', true],
  [['-passes=sccp'], { stageAs: 'mlir' }, 'mlir', true],
  [['--cse'], {}, 'mlir', true],
  [['--cse'], { stageAs: 'llvm' }, 'llvm', true],
  [['--cse'], { stageAs: 'llvm', stage: 0 }, 'mlir', false],
] as const)('after %s with %o, the stage is in %s', (flags, settings, language, offersLlvm) => {
  expect(view(CONSTANTS, [...flags], settings)).toMatchObject({ language, offersLlvm });
});

test('there is no choice while another dialect is left, on either side of a diff', () => {
  const text = 'func.func @f(%x: i32) -> i32 {\n  %y = arith.addi %x, %x : i32\n  return %y : i32\n}';
  const flags = ['--convert-arith-to-llvm', '--convert-func-to-llvm'];
  const languageAt = (stage: number, diff: boolean) =>
    view(text, flags, { language: 'mlir', stageAs: 'llvm', stage, diff }).language;
  expect([languageAt(1, false), languageAt(2, false), languageAt(2, true)]).toEqual(['mlir', 'llvm', 'mlir']);
});

test('the older side of a diff has the reasons, and its ranges still fit', () => {
  const { text, ranges } = view(CONSTANTS, ['-passes=instsimplify'], { diff: true }).before!;
  expect(text).toContain('%b = mul i32 %a, 4  ; always 20\n');
  expect(text).toContain('%same = add i32 %x, 0  ; same as %x\n');
  const { output } = ranges.find(({ origin }) => CONSTANTS.startsWith('%same =', origin.start))!;
  expect(text.slice(output.start, output.end)).toBe('%same = add i32 %x, 0');
  expect(view(CONSTANTS, ['-passes=sccp'], { diff: true, stageAs: 'mlir' }).before?.text).toContain('// always 20');
});

test('a label keeps its number, however many phis come with lower ones', () => {
  const text = view(CLANG_OUTPUT, ['-passes=mem2reg']).text!.text;
  expect(text).toContain('5:  ; preds = %13, %1\n  %v3 = phi i32 [ 0, %1 ], [ %12, %13 ]');
  expect(errorsIn(text)).toEqual([]);
});

test('a reason names a value as the newer side does, and picks none of several phis', () => {
  const reasonsFor = (text: string) => view(text, ['-passes=mem2reg'], { diff: true }).before!.text;
  expect(reasonsFor(CLANG_OUTPUT)).toContain('%6 = load i32, ptr %4, align 4  ; same as %v4\n');
  const twoJoins = `define i8 @f(i1 %c) {
entry:
  %s = alloca i8
  store i8 0, ptr %s
  br label %a
a:
  %x = load i8, ptr %s
  br i1 %c, label %b, label %join
b:
  store i8 1, ptr %s
  br label %join
join:
  br i1 %c, label %a, label %done
done:
  ret i8 %x
}`;
  expect(reasonsFor(twoJoins)).toContain('; same as a value made from %s');
});
