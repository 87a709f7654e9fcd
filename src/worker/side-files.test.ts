import { expect, test } from 'vitest';
import { parseLesson } from '../lesson/parse.ts';
import { writeStep } from '../lesson/settings.ts';
import { createWorkspace, decodeLink, encodeLink } from '../link/index.ts';
import { requestFor } from './request.ts';
import { runQueries } from './run-queries.ts';
import { Session } from './session.ts';
import { checkTask } from './tasks.ts';

const runtime = `declare i32 @getchar()
declare i32 @next(i32)
define i32 @main() {
  %c = call i32 @getchar()
  %r = call i32 @next(i32 %c)
  ret i32 %r
}
`;
const adding = (step: number) => `define i32 @next(i32 %c) {\n  %r = add i32 %c, ${step}\n  ret i32 %r\n}\n`;
const workspace = createWorkspace({ language: 'llvm', text: adding(1), sideFiles: { runtime, input: 'A\n' } });
const call = { entry: 'main', arguments: [] };

test('side files travel in a link and in a lesson', async () => {
  expect(await decodeLink(await encodeLink(workspace))).toEqual({ workspace });
  const { steps } = parseLesson(`${writeStep(workspace)}\n## Next\n`);
  expect(steps.map((step) => step.workspace.sideFiles)).toEqual([workspace.sideFiles, workspace.sideFiles]);
});

test("a task's calls use the step's side files, whatever the student makes of them", () => {
  const { task } = parseLesson(`${writeStep(workspace)}\n\`\`\`task\ngoal: Add one.\nreturns: @main() = 66\n\`\`\``)
    .steps[0];
  const verdictOn = (text: string, input: string) =>
    checkTask(new Session(requestFor({ ...workspace, text, sideFiles: { runtime, input } })), task!.checks)[1].state;
  expect(verdictOn(adding(1), '')).toBe('passed');
  expect(verdictOn(adding(0), 'B')).toBe('failed');
});

test("every stage is checked with them, from the runtime's main", () => {
  const session = new Session(requestFor({ ...workspace, pipeline: [{ flag: '--cse', enabled: true }] }));
  expect(runQueries.functionsToRun(session, undefined)!.map(({ name }) => name)).toEqual(['next', 'main']);
  let stages = runQueries.advanceCheck(session, call);
  while (stages.some(({ judgement }) => !judgement)) stages = runQueries.advanceCheck(session, undefined);
  expect(stages[0].judgement).toMatchObject({ verdict: 'reference', detail: expect.stringContaining('66') });
});

test('a step stops only in the program', () => {
  const pane = { text: workspace.text, language: 'llvm', version: 22 } as const;
  const { stack } = runQueries.advanceRun(new Session(requestFor(workspace)), {
    start: { ...call, pane, isStepped: true },
    motion: 'step',
    document: 'llvm',
    stage: 0,
    stageLanguage: 'mlir',
    breakpoints: {},
  });
  expect(stack).toMatchObject([{ name: 'next', line: 2, values: [{ name: '%c', text: '65' }] }]);
});
