import { describe, expect, test } from 'vitest';
import { applyEdits } from '../engine/index.ts';
import { parseLesson } from '../lesson/parse.ts';
import { writeStep } from '../lesson/settings.ts';
import { createWorkspace, decodeLink, encodeLink, type SideFiles } from '../link/index.ts';
import { reviewLesson } from './lesson-review.ts';
import { render } from './render.ts';
import { requestFor } from './request.ts';
import { Session } from './session.ts';
import { stockPipelineFor } from './stock-command.ts';
import { checkTask } from './tasks.ts';

const text = `func.func @f(%x: f32) -> f32 {
  %y = "stats.square"(%x) : (f32) -> f32
  return %y : f32
}
`;
const dialectOn = (constraint: string) => `irdl.dialect @stats {
  irdl.operation @square {
    %real = ${constraint}
    irdl.operands(x: %real)
    irdl.results(y: %real)
  }
}
`;
const dialects = dialectOn('irdl.is f32');
const ruleWith = (name: string) => `Pattern => replace op<stats.square>(x: Value) with op<arith.${name}>(x, x);\n`;

const workspaceOf = (sideFiles: SideFiles, source = text, ...flags: string[]) =>
  createWorkspace({ language: 'mlir', text: source, sideFiles, pipeline: flags.map((flag) => ({ flag })) });
const sessionOf = (...parts: Parameters<typeof workspaceOf>) => new Session(requestFor(workspaceOf(...parts)));
const rendered = (...parts: Parameters<typeof workspaceOf>) =>
  render(sessionOf(...parts), { stage: 0, stageAs: undefined, diff: false, shown: {} });

describe('problems', () => {
  test('a note leads from the source into the dialects', () =>
    expect(rendered({ dialects: dialectOn('irdl.is f64') }).problems).toMatchObject([
      { range: { startLineNumber: 2 }, notes: [{ range: { file: 'dialects', startLineNumber: 3 } }] },
    ]));

  test('a slip in a side file has its place, count and fix there', () => {
    const [slip, runtime] = [dialectOn('irdl.iss f32'), '\ndefine i32 @g(i32 %value) {\n  ret i32 %valeu\n}\n'];
    const { problems, sideFileErrors } = rendered({ dialects: slip, runtime });
    expect(sideFileErrors).toEqual({ dialects: 1, runtime: 1 });
    expect(problems).toMatchObject(
      ['dialects', 'runtime'].map((file) => ({
        range: { file, startLineNumber: 3 },
        fixes: [{ edits: [{ span: { file } }] }],
      })),
    );
    expect(applyEdits(slip, problems[0].fixes[0].edits)).toBe(dialects);
  });

  test('an unknown dialect gets an outline under which the module verifies', () => {
    const source = `%0 = "toy.make"() {size = 1} : () -> !toy.pair<i32, tuple<i8, i8>>
      "toy.show"(%0) ({}) : (!toy.pair<i32, tuple<i8, i8>>) -> ()
      "toy.show"() ({}) {style = #toy.plain} : () -> ()`;
    const [{ fixes }] = rendered({ dialects }, source).problems;
    expect(fixes).toMatchObject([{ title: "Define 'toy'" }]);
    const extended = applyEdits(dialects, fixes[0].edits);
    expect(extended.startsWith(dialects)).toBe(true);
    expect(rendered({ dialects: extended }, source).problems).toEqual([]);
  });

  test("a dialect of upstream's gets none", () =>
    expect(rendered({}, '"gpu.barrier"() : () -> ()').problems.flatMap(({ fixes }) => fixes)).toEqual([]));

  test('--apply-rules without rules offers the file', () =>
    expect(rendered({ dialects }, text, '--apply-rules').problems).toMatchObject([
      { fixes: [{ edits: [{ span: { file: 'rules' } }] }] },
    ]));
});

test('the automatic pipeline lowers a dialect by its rules, and one that leaves them out is told so', () => {
  const workspace = workspaceOf({ dialects, rules: ruleWith('mulf') });
  expect(new Session(requestFor({ ...workspace, pipeline: 'auto' })).shown.llvm()?.text).toContain('fmul float');
  expect(rendered(workspace.sideFiles!, text, '--cse').problems).toMatchObject([
    { range: { file: 'rules' }, fixes: [{ pipeline: ['--apply-rules', '--cse'] }] },
  ]);
});

test('the copied command reads the dialects, and there is none for rules or errors', () => {
  expect(stockPipelineFor(sessionOf({ dialects }), ['--cse'])).toEqual({
    flags: ['--irdl-file=dialects.mlir', '--cse'],
    differences: [expect.stringContaining('dialects.mlir')],
  });
  expect(stockPipelineFor(sessionOf({ dialects: 'irdl.dialect' }), [])).toHaveProperty('obstacle');
  expect(stockPipelineFor(sessionOf({ dialects, rules: ruleWith('mulf') }), ['--apply-rules'])).toHaveProperty(
    'obstacle',
  );
});

describe('lessons', () => {
  const block = (kind: string, body: string) => `\n\`\`\`${kind}\n${body.trimEnd()}\n\`\`\`\n`;
  const lessonOf = (version: number, ...parts: string[]) =>
    parseLesson(`<!-- lowerdeck lesson ${version} -->\n${parts.join('')}`);
  const statesOf = (lines: string, start: SideFiles, answer: SideFiles, ...flags: string[]) => {
    const { steps, faults } = lessonOf(4, writeStep(workspaceOf(start)), block('task', `goal: Do it.\n${lines}`));
    expect(faults).toEqual([]);
    return checkTask(sessionOf(answer, text, ...flags), steps[0].task!.checks)
      .slice(1)
      .map(({ state }) => state);
  };

  test('both kinds travel in a link and in a lesson, with the tab on view', async () => {
    const workspace = { ...workspaceOf({ dialects, rules: ruleWith('mulf') }), sideFile: 'rules' } as const;
    expect(await decodeLink(await encodeLink(workspace))).toEqual({ workspace });
    expect(lessonOf(4, writeStep(workspace)).steps[0].workspace).toEqual(workspace);
  });

  test('in version 3 their blocks are still text', () =>
    expect(lessonOf(3, '## A\n', block('mlir dialects', dialects)).steps).toMatchObject([
      {
        prose: expect.stringContaining('irdl.dialect'),
        workspace: expect.not.objectContaining({ sideFiles: expect.anything() }),
      },
    ]));

  test('a task can be to write a dialect', () => {
    const lines =
      'accepts: func.func @g(%x: f32) { "stats.square"(%x) : (f32) -> f32 return }\nrefuses: func.func @g(%x: i8) { "stats.square"(%x) : (i8) -> i8 return }';
    expect(statesOf(lines, {}, { dialects })).toEqual(['passed', 'passed']);
    expect(statesOf(lines, {}, { dialects: dialectOn('irdl.any') })).toEqual(['passed', 'failed']);
    expect(statesOf(lines, {}, {})).toEqual(['failed', 'failed']);
    expect(statesOf(lines, {}, { dialects: dialects.replace('@square', '@cube') })).toEqual(['failed', 'waiting']);
    expect(statesOf(lines, {}, { dialects: 'irdl.dialect' })).toEqual(['waiting', 'waiting']);
    expect(statesOf('refuses: return return', {}, { dialects })).toEqual(['failed']);
  });

  test('a task can be to write rules', () => {
    const lines = 'returns: result @f(3.0) = 9.0\nkeeps: dialects\nhas: rules (x, x);';
    const statesFor = (answer: SideFiles) => statesOf(lines, { dialects }, answer, '--apply-rules', '--lower-to-llvm');
    expect(statesFor({ dialects: `// Mine.\n${dialects}`, rules: ruleWith('mulf') })).toEqual([
      'passed',
      'passed',
      'passed',
    ]);
    expect(statesFor({ dialects, rules: ruleWith('addf') })).toEqual(['failed', 'passed', 'passed']);
    expect(statesFor({ dialects: dialectOn('irdl.any'), rules: '// (x, x);' })).toEqual(['failed', 'failed', 'failed']);
  });

  test('a solution can change a side file, and a pointer can point into one', () => {
    const faultsWith = (added: string) =>
      reviewLesson(
        lessonOf(
          4,
          '## A\n',
          block('mlir source', text),
          block('mlir dialects', dialectOn('irdl.any')),
          block('step', 'file: dialects\npoint: dialects irdl.any'),
          block('task', 'goal: Do it.\nrefuses: %0 = ub.poison : i8 "stats.square"(%0) : (i8) -> i8'),
          block('diff dialects solution', `-    %real = irdl.any\n+    %real = ${added}`),
        ),
      );
    expect(faultsWith('irdl.is f32')).toEqual([]);
    expect(faultsWith('irdl.any {same}')).toMatchObject([{ message: expect.stringContaining('it is accepted') }]);
  });
});
