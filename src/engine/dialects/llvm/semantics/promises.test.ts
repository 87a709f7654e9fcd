import { expect, test } from 'vitest';
import { llvmMain, run } from '../../../testing/run.ts';

const [NAN, ODD] = ['0x7FF8000000000000', 'getelementptr (i8, ptr @g, i64 1)'];
const GLOBAL = '@g = global i64 0, align 8';

/** A type, what is promised of it, a value that keeps the promise, one that breaks it, and what is then said. */
const CASES = [
  ['i8', 'noundef', '1', 'poison', "is poison, which 'noundef' rules out"],
  ['{ i8 }', 'noundef', '{ i8 1 }', 'undef', "is undef, which 'noundef' rules out"],
  ['i8', 'noundef range(i8 0, 10)', '9', '10', "outside the 'range' [0, 10)"],
  ['i8', 'noundef range(i8 100, -100)', '-101', '0', "outside the 'range'"],
  ['ptr', 'noundef nonnull', '@g', 'null', "'nonnull' rules out"],
  ['ptr', 'noundef align 8', '@g', ODD, "'align 8' rules out"],
  ['ptr', 'dereferenceable(8)', '@g', ODD, 'does not point to 8 bytes'],
  ['ptr', 'dereferenceable_or_null(8)', 'null', ODD, 'does not point to 8 bytes'],
  ['double', 'noundef nofpclass(nan)', '1.0', NAN, "'nofpclass' rules out"],
];

const PLACES: Record<string, (type: string, promise: string, value: string) => [string, string]> = {
  parameter: (t, p, v) => [`call ${t} @f(${t} ${v})`, `define ${t} @f(${t} ${p} %x) { ret ${t} %x }`],
  argument: (t, p, v) => [`call ${t} @f(${t} ${p} ${v})`, `define ${t} @f(${t} %x) { ret ${t} %x }`],
  "function's result": (t, p, v) => [`call ${t} @f(${t} ${v})`, `define ${p} ${t} @f(${t} %x) { ret ${t} %x }`],
  "call's result": (t, p, v) => [`call ${p} ${t} @f(${t} ${v})`, `define ${t} @f(${t} %x) { ret ${t} %x }`],
};

function said(body: string, rest: string) {
  const { problems, notes } = run(llvmMain(body, `${GLOBAL}\n${rest}`));
  return [...problems, ...notes].join('\n');
}

for (const [place, program] of Object.entries(PLACES)) {
  test.each(CASES)(`%s %s is checked on a ${place}`, (type, promise, good, bad, complaint) => {
    expect(said(...program(type, promise, good))).toBe('');
    expect(said(...program(type, promise, bad))).toContain(complaint);
  });
}

test('without noundef, a broken promise is only poison', () => {
  expect(said(...PLACES.parameter('ptr', 'nonnull', 'null'))).toBe('');
});

test.each([
  ['i8', '!range !{i8 0, i8 2, i8 5, i8 7}', '6', '3', "outside the 'range' [0, 2) or [5, 7)"],
  ['i8', '!unpredictable !{}', '1', 'undef', 'the loaded value is undef'],
  ['ptr', '!nonnull !{}', '@g', 'null', "'nonnull' rules out"],
  ['ptr', '!align !{i64 8}', '@g', ODD, "'align 8' rules out"],
  ['ptr', '!dereferenceable !{i64 8}', '@g', ODD, 'does not point to 8 bytes'],
])('a load of %s with %s is checked', (type, metadata, good, bad, complaint) => {
  const loading = (value: string) =>
    said(`store ${type} ${value}, ptr @g\nload ${type}, ptr @g, !noundef !{}, ${metadata}`, '');
  expect(loading(good)).toBe('');
  expect(loading(bad)).toContain(complaint);
});

test.each([
  ['%c = icmp samesign ult i8 -1, 1', "'samesign' rules out"],
  [`%x = fptrunc nnan double ${NAN} to float\n%c = fcmp oeq float %x, 0.0`, "'nnan' rules out"],
  ['%x = call i8 @llvm.ushl.sat.i8(i8 1, i8 8)\n%c = icmp eq i8 %x, 0', 'not below its width'],
])('%j is poison', (body, cause) => {
  expect(said(`${body}\nbr i1 %c, label %a, label %a\na:`, '')).toContain(cause);
});

test('typed pointers do not cost a module its flags', () => {
  const text = 'define i8 @f(i8* %p) {\n%x = add nsw i8 127, 1\nret i8 %x\n}';
  expect(run(text, { entry: 'f', arguments: ['null'] }).results).toEqual(['poison (-128)']);
});
