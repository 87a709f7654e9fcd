import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Language } from '../engine/index.ts';
import { queries } from './queries.ts';
import { Session } from './session.ts';

const recorded = (name: string) => readFileSync(`fixtures/dumps/${name}.log`, 'utf8');
const sessionOn = (text: string, language: Language, piece: number) =>
  new Session({ text, language, piece, version: 'auto', view: 'readable', pipeline: 'auto' });
const errorsOf = ({ conversion }: Session) =>
  conversion.summary.diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);

test.each([
  ['after-all.ll', 'llvm'],
  ['after-all.mlir', 'mlir'],
] as const)('every dump in %s converts', (name, language) => {
  const log = recorded(name);
  const { pieces } = sessionOn(log, language, 0);
  expect(pieces.flatMap((_, piece) => errorsOf(sessionOn(log, language, piece)))).toEqual([]);
});

test('what a completed dump assumed, and what it printed, point into the log', () => {
  const log = recorded('after-all.mlir');
  const { conversion, pieces } = sessionOn(log, 'mlir', 3);
  const [assumed] = conversion.summary.diagnostics;
  expect(assumed.message).toContain('@twice');
  expect(log.slice(assumed.span.start, pieces[3].span.end)).toContain('@twice(%c4_i32)');
  const { text, ranges } = conversion.llvm()!;
  const call = ranges.find(({ output }) => /^%\S+ = call .*\)$/.test(text.slice(output.start, output.end)))!;
  expect(log.slice(call.origin.start, call.origin.end)).toBe('%0 = call @twice(%c4_i32) : (i32) -> i32');
});

test('a loop converts, although its preheader has no label and its numbers are out of order', () => {
  const log = `; *** IR Dump After LICMPass on loop %<unnamed loop> in function f ***

; Preheader:
  br label %2

; Loop:
2:                                                ; preds = %2, %1
  %5 = phi i32 [ 0, %1 ], [ %6, %2 ]
  %6 = add i32 %5, %0
  br i1 false, label %2, label %3

; Exit blocks
3:
  ret i32 %6
`;
  expect(errorsOf(sessionOn(log, 'llvm', 0))).toEqual([]);
});

test('a slip in a dump stays an error', () => {
  const log = recorded('after-all.mlir').replace('call @twice(%c4_i32)', 'call @twice(%c5_i32)');
  expect(errorsOf(sessionOn(log, 'mlir', 3)).join()).toContain('%c5_i32');
});

test('a run of a dump has the context that the dump lacks, and stops at the lines of the log', () => {
  const dump = 'define i8 @f() #0 {\n  %p = freeze ptr null, !note !7\n  %x = add i8 1, 2\n  ret i8 %x\n}\n';
  const text = `; *** IR Dump After P on f ***\n${dump}`.repeat(2);
  const session = sessionOn(text, 'llvm', 1);
  const start = { pane: { text, language: 'llvm', version: 22 }, entry: 'f', arguments: [], isStepped: true } as const;
  const slice = { motion: 'continue', document: 'llvm', stage: 0, breakpoints: { llvm: [11] } } as const;
  const { problems, stack } = queries.advanceRun(session, { ...slice, stageLanguage: 'mlir', start });
  expect(problems).toEqual([]);
  expect(stack[0].line).toBe(11);
  expect(stack[0].values.at(-1)).toMatchObject({ name: '%x', line: 10, text: '3' });
});

test('typing in a function of a long text gives the panes, links and hovers that a new session gives', async () => {
  const start = readFileSync('fixtures/recorded/strings.cpp.O0.ll', 'utf8');
  const at = start.indexOf('\n', start.lastIndexOf('\ndefine ') + 1) + 1;
  const answers = async (session: Session) => {
    const place = { offset: at + 3, ids: ['llvm', 'mlir'] as const };
    const pane = { text: session.wholeText, language: 'llvm', version: 22 } as const;
    const rendering = queries.render(session, { stage: 'last', diff: false, shown: {} });
    return [rendering, await queries.links(session, place), queries.hover(session, { ...place, pane })];
  };
  let session = sessionOn(start, 'llvm', 0);
  await answers(session);
  for (const line of ['%t = ad', '%t = add i32 1, %nothing', '%t = add i32 1, 2', '%t = load i32, ptr @nothing', '']) {
    const text = `${start.slice(0, at)}  ${line}\n${start.slice(at)}`;
    session = new Session({ ...session.request, text }, session);
    expect(await answers(session)).toEqual(await answers(sessionOn(text, 'llvm', 0)));
    expect(session.shown).toMatchObject({ isReused: true });
  }
});
