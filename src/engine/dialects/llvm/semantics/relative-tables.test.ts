import { expect, test } from 'vitest';
import { run } from '../../../testing/run.ts';

const WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

const distance = (target: string, from: string, int = 'i64') => {
  const difference = `${int} sub (${int} ptrtoint (ptr ${target} to ${int}), ${int} ptrtoint (ptr ${from} to ${int}))`;
  return int === 'i32' ? difference : `i32 trunc (${difference} to i32)`;
};

const lookUp = (int = 'i64') => `
${WORDS.map((word) => `@${word} = private constant [${word.length + 1} x i8] c"${word}\\00"`).join('\n')}
@table = private constant [9 x i32] [${WORDS.map((word) => distance(`@${word}`, '@table', int)).join(', ')}]
declare i32 @puts(ptr)
define void @show(${int} %offset) {
  %word = call ptr @llvm.load.relative.${int}(ptr @table, ${int} %offset)
  call i32 @puts(ptr %word)
  ret void
}`;

const at = (offset: number) => ({ entry: 'show', arguments: [String(offset)] });

test.each([
  ['64', lookUp()],
  ['32', `target triple = "i386-unknown-linux-gnu"${lookUp('i32')}`],
])('each entry leads to its own string, with %s-bit pointers', (_, text) => {
  expect(WORDS.map((_, i) => run(text, at(4 * i)).printed)).toEqual(WORDS.map((word) => `${word}\n`));
});

test('an offset past the table is out of bounds', () => {
  expect(run(lookUp(), at(36)).problems).toEqual([expect.stringMatching(/load\.relative.*out-of-bounds/)]);
});

test('a relative vtable leads to functions, from a point inside a struct', () => {
  const point = 'getelementptr inbounds (i8, ptr @vtable, i32 8)';
  const entries = ['@a', '@b'].map((name) => distance(`dso_local_equivalent ${name}`, point));
  const text = `@vtable = constant { i32, [3 x i32] } { i32 0, [3 x i32] [i32 0, ${entries.join(', ')}] }
    define i32 @a() { ret i32 1 }
    define i32 @b() { ret i32 2 }
    define i32 @main() {
      %method = call ptr @llvm.load.relative.i32(ptr ${point}, i32 4)
      %result = call i32 %method()
      ret i32 %result
    }`;
  expect(run(text)).toMatchObject({ exitCode: 2, problems: [] });
});

test('an entry that the program has written counts as it stands', () => {
  const text = `@other = global i32 1
    @table = global [2 x i32] [${distance('@other', '@table')}, i32 7]
    define i32 @main() {
      store i32 4, ptr @table
      %second = call ptr @llvm.load.relative.i32(ptr @table, i32 0)
      %result = load i32, ptr %second
      ret i32 %result
    }`;
  expect(run(text)).toMatchObject({ exitCode: 7, problems: [] });
});
