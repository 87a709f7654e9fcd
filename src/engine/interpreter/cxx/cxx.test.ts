// What goes wrong in C++ programs. Those that go right are recorded: see runtime/c-programs.test.ts.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PaneRun } from '../../language/run/pane-run.ts';
import { llvmMain, run } from '../../testing/run.ts';

const ABI = `
@_ZTIi = external constant ptr
@_ZTId = external constant ptr
@text = constant [4 x i8] c"row\\00"
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare void @__cxa_rethrow()
declare void @__cxa_call_unexpected(ptr)
declare void @_ZSt9terminatev()
declare void @_ZSt20__throw_out_of_rangePKc(ptr)
declare i32 @puts(ptr)
define void @throwInt() {
  %e = call ptr @__cxa_allocate_exception(i64 4)
  store i32 7, ptr %e
  call void @__cxa_throw(ptr %e, ptr @_ZTIi, ptr null)
  unreachable
}`;

const catching = (clauses: string, handler: string) =>
  run(`${ABI}
define i32 @main() personality ptr @__gxx_personality_v0 {
  invoke void @throwInt() to label %done unwind label %pad
done:
  ret i32 0
pad:
  %landed = landingpad { ptr, i32 } ${clauses}
  %e = extractvalue { ptr, i32 } %landed, 0
  ${handler}
  ret i32 1
}`);

describe('exceptions', () => {
  test('one that nothing catches stops the run at its throw, before any cleanup', () => {
    expect(catching('cleanup catch ptr @_ZTId', 'call i32 @puts(ptr @text)')).toMatchObject({
      printed: '',
      problems: [expect.stringMatching(/^\[call void @__cxa_throw.*\] nothing catches an exception of type 'int'$/)],
      notes: ["called from '@main'"],
    });
  });

  test('a standard one gives its message', () => {
    expect(run(llvmMain('call void @_ZSt20__throw_out_of_rangePKc(ptr @text)', ABI)).problems[0]).toContain(
      "nothing catches an exception of type 'std::out_of_range': row",
    );
  });

  test.each([
    ['catch ptr null', 'call ptr @__cxa_begin_catch(ptr %e)\ncall void @_ZSt9terminatev()', 'terminate is called for'],
    ['filter [1 x ptr] [ptr @_ZTId]', 'call void @__cxa_call_unexpected(ptr %e)', 'specification forbids'],
    ['filter [1 x ptr] [ptr @_ZTIi]', '', 'nothing catches'],
    ['catch ptr null', 'call void @__cxa_rethrow()', 'the program called std::terminate'],
    ['catch ptr null', 'call ptr @__cxa_begin_catch(ptr @text)', 'never thrown'],
    [
      'catch ptr null',
      '%p = call ptr @__cxa_begin_catch(ptr %e)\ncall void @__cxa_end_catch()\nload i32, ptr %p',
      'free',
    ],
    ['catch ptr null', 'resume { ptr, i32 } %landed\nnever:', 'no handler is left'],
  ])('%s, then %j, stops the run', (clauses, handler, message) => {
    expect(catching(clauses, handler).problems).toEqual([expect.stringContaining(message)]);
  });
});

const COUNTER = `
define ptr @counter() presplitcoroutine {
  %count = alloca i32
  %id = call token @llvm.coro.id(i32 0, ptr %count, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  store i32 1, ptr %count
  %first = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %first, label %leave [i8 0, label %again  i8 1, label %clean]
again:
  store i32 2, ptr %count
  %last = call i8 @llvm.coro.suspend(token none, i1 true)
  switch i8 %last, label %leave [i8 1, label %clean]
clean:
  %freed = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %freed)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}`;

describe('a coroutine', () => {
  const [RESUME, DESTROY] = ['resume', 'destroy'].map((name) => `call void @llvm.coro.${name}(ptr %h)\n`);
  const START = '%h = call ptr @counter()\n%p = call ptr @llvm.coro.promise(ptr %h, i32 4, i1 false)\n';
  const after = (steps: string) =>
    run(llvmMain(`${START}${steps}%n = load i32, ptr %p\ncall void @exit(i32 %n)`, COUNTER));

  test('keeps its stack slots between resumptions', () => {
    expect([after('').exitCode, after(RESUME).exitCode]).toEqual([1, 2]);
  });

  test.each([
    [RESUME + RESUME, 'resuming a coroutine that is done'],
    [DESTROY + RESUME, 'free'],
    [DESTROY, 'frame that is gone'],
  ])('is at fault in %j', (steps, message) => {
    expect(after(steps).problems).toEqual([expect.stringMatching(`undefined behaviour: .*${message}`)]);
  });
});

test.each([
  ['call void @_ZNSt6thread4joinEv()', 'declare void @_ZNSt6thread4joinEv()', "'std::thread::join()' has no body"],
  ['load i8, ptr @_ZSt5wcout', '@_ZSt5wcout = external global i8', "'std::wcout' is not defined"],
])('what is missing is named as in the source: %s', (body, declaration, message) => {
  expect(run(llvmMain(body, declaration)).problems).toEqual([expect.stringContaining(message)]);
});

test('the lesson on tokens can be stepped out of its coroutine and back in', () => {
  const lesson = readFileSync(new URL('../../../../lessons/05-tokens.md', import.meta.url), 'utf8');
  const pane = { text: /```llvm source\n([^`]*)/.exec(lesson)![1], language: 'llvm', version: 22 } as const;
  const stepper = new PaneRun({ pane, entry: 'main', arguments: [], isStepped: true });
  const step = () => stepper.advance('step', 10_000, []);
  const answers = new Set<string | undefined>();
  let state = step();
  for (; state.status === 'paused'; state = step())
    answers.add(state.stack[0].values.find(({ name }) => name === '%how')?.text);
  expect([...answers]).toEqual([undefined, '-1', '0']);
  expect(state).toMatchObject({ status: 'finished', problems: [] });
});

test('std::cin reads standard input, in turn with getchar', () => {
  const body = `%n = alloca i32
    call ptr @_ZNSirsERi(ptr @_ZSt3cin, ptr %n)
    %c = call i32 @getchar()
    call ptr @_ZNSirsERi(ptr @_ZSt3cin, ptr %n)
    %v = load i32, ptr %n
    %sum = add i32 %v, %c
    call ptr @_ZNSolsEi(ptr @_ZSt4cout, i32 %sum)`;
  const declarations = `@_ZSt3cin = external global i8
    @_ZSt4cout = external global i8
    declare ptr @_ZNSirsERi(ptr, ptr)
    declare ptr @_ZNSolsEi(ptr, i32)
    declare i32 @getchar()`;
  expect(run(llvmMain(body, declarations), { input: ' 1A\n1000' })).toMatchObject({ problems: [], printed: '1065' });
});
