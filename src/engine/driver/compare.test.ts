import { describe, expect, test } from 'vitest';
import { compare } from './compare.ts';
import { execute } from './execute.ts';

/** Lines are parted by `;`. */
const pair = (header: string, source: string, target: string, rest = '') =>
  [header.replace('@', '@src'), header.replace('@', '@tgt')]
    .map((line, index) => `define ${line} {\n${[source, target][index].replaceAll(';', '\n')}\n}\n`)
    .join('') + rest;
const verdictOn = (text: string, from: 'llvm' | 'mlir' = 'llvm') => compare(text, { from, complete: true }).comparison;
function counterexampleOf(text: string, from: 'llvm' | 'mlir' = 'llvm') {
  const { verdict, counterexample } = verdictOn(text, from);
  expect(verdict).toBe('differs');
  const { input, source, target } = counterexample!;
  return [...input.map(({ name, value }) => `${name}=${value}`), source, target].join(' | ');
}

test('the errno of one call of <math.h> is not there for the next', () => {
  const declarations = 'declare double @log(double)\ndeclare ptr @__errno_location()';
  const source =
    '%at = call ptr @__errno_location(); %r = load i32, ptr %at; call double @log(double -1.0); ret i32 %r';
  expect(verdictOn(pair('i32 @(i2 %x)', source, 'ret i32 0', declarations)).counterexample).toBeUndefined();
});

describe('a counterexample is small', () => {
  test.each([
    [
      'rounding',
      pair('i32 @(i32 %x)', '%r = sdiv i32 %x, 2; ret i32 %r', '%r = ashr i32 %x, 1; ret i32 %r'),
      '%x=-1 | returns 0 | returns -1',
    ],
    [
      'a threshold',
      pair('i1 @(i64 %x, i64 %y)', '%r = icmp sgt i64 %x, 987654321; ret i1 %r', 'ret i1 false'),
      '%x=987654322 | %y=0 | returns true | returns false',
    ],
    [
      'a sum of constants',
      pair('i1 @(i32 %x)', '%a = add i32 %x, 5000; %r = icmp eq i32 %a, 777777; ret i1 %r', 'ret i1 false'),
      '%x=772777 | returns true | returns false',
    ],
    [
      'poison as input',
      pair('i1 @(i1 %a, i1 %b)', '%r = select i1 %a, i1 %b, i1 false; ret i1 %r', '%r = and i1 %a, %b; ret i1 %r'),
      '%a=false | %b=poison | returns false | returns poison',
    ],
    [
      'undefined behaviour',
      pair('i32 @(i32 %x)', 'ret i32 1', '%r = udiv i32 %x, %x; ret i32 %r'),
      '%x=0 | returns 1 | has undefined behaviour: division by zero',
    ],
    [
      'the sign of zero',
      pair('float @(float %x)', '%r = fadd float %x, 0.0; ret float %r', 'ret float %x'),
      '%x=-0.0 | returns 0.0 | returns -0.0',
    ],
    [
      'a lost store',
      pair('void @(ptr %p)', 'store i32 1, ptr %p; ret void', 'ret void'),
      '%p=i32 [0] | leaves [1] in %p | leaves [0] in %p',
    ],
    [
      'aliasing',
      pair(
        'i8 @(ptr %p, ptr %q)',
        'store i8 1, ptr %p; store i8 2, ptr %q; %r = load i8, ptr %p; ret i8 %r',
        'store i8 1, ptr %p; store i8 2, ptr %q; ret i8 1',
      ),
      '%p=i8 [0] | %q=same as 1 | returns 2 | returns 1',
    ],
    [
      'a null pointer',
      pair('void @(ptr %p)', 'ret void', '%r = load i8, ptr %p; ret void'),
      '%p=null | returns | has undefined behaviour: load through a null pointer',
    ],
    [
      'what a global holds',
      pair('i8 @()', '%r = load i8, ptr @g; ret i8 %r', 'ret i8 0', '@g = global i8 0'),
      '@g=1 | returns 1 | returns 0',
    ],
    [
      'a store to a global',
      pair('void @()', 'store i8 1, ptr @g; ret void', 'ret void', '@g = external global i8'),
      '@g=0 | leaves 1 in @g | leaves 0 in @g',
    ],
    [
      'output',
      pair('void @()', 'call i32 @putchar(i32 65); ret void', 'ret void', 'declare i32 @putchar(i32)'),
      'prints "A" | prints nothing',
    ],
    [
      'a lost freeze',
      pair('i32 @(i32 %x)', '%r = freeze i32 %x; ret i32 %r', 'ret i32 %x'),
      '%x=poison | returns 0 | returns poison',
    ],
    [
      'two freezes for one',
      pair(
        'i4 @(i4 %x)',
        '%f = freeze i4 %x; %r = sub i4 %f, %f; ret i4 %r',
        '%f = freeze i4 %x; %g = freeze i4 %x; %r = sub i4 %f, %g; ret i4 %r',
      ),
      '%x=poison | returns 0 | returns -1',
    ],
    ['poison for undef', pair('i8 @()', 'ret i8 undef', 'ret i8 poison'), 'returns undef | returns poison'],
    [
      'a known bit of undef',
      pair('i8 @()', '%r = or i8 undef, 1; ret i8 %r', 'ret i8 2'),
      'returns undef with the bits ???????1 | returns 2',
    ],
    [
      'new memory',
      pair(
        'ptr @()',
        '%p = call ptr @malloc(i64 1); store i8 1, ptr %p; ret ptr %p',
        '%p = call ptr @malloc(i64 1); store i8 2, ptr %p; ret ptr %p',
        'declare ptr @malloc(i64)',
      ),
      'leaves [1] in new object 1 | leaves [2] in new object 1',
    ],
    [
      'a store far away',
      pair('void @(ptr %p)', '%q = getelementptr i8, ptr %p, i64 300; store i8 1, ptr %q; ret void', 'ret void'),
      expect.stringMatching(/leaves \[0, .*…[ ,0]*, 1[ ,0]*\] in %p \| leaves/),
    ],
    ["Alive's rule", '%r = add i8 %x, %x\n=>\n%r = shl nsw i8 %x, 1', '%x=64 | returns -128 | returns poison'],
  ])('%s', (_, text, expected) => expect(counterexampleOf(text)).toEqual(expected));

  test('in a memref', () => {
    const text = `func.func @src(%m: memref<?xi32>, %i: index) {
      %c = arith.constant 7 : i32
      memref.store %c, %m[%i] : memref<?xi32>
      return
    }
    func.func @tgt(%m: memref<?xi32>, %i: index) { return }`;
    expect(counterexampleOf(text, 'mlir')).toMatch(/^%m=\[0(, 0)*\] \| %i=0 \| leaves \[7/);
  });
});

test('a run takes a counterexample as it is written', () => {
  const text = pair(
    'i8 @(ptr %p, ptr %q, i8 %x)',
    'store i8 1, ptr %q; %a = load i8, ptr %p; %b = load i8, ptr @g; %r = add i8 %a, %b; ret i8 %r',
    'ret i8 %x',
    '@g = external global i8',
  );
  const results = (entry: string, ...words: string[]) => execute(text, { from: 'llvm', entry, arguments: words });
  const given = ['i8 [0]', 'same as 1', 'poison', '@g=4'];
  expect(results('src', ...given).ending!.results).toEqual(['5']);
  expect(results('tgt', ...given).ending!.results).toEqual(['poison (0)']);
  expect(results('src', 'same as 2', 'null', '0').diagnostics[0].message).toContain('an earlier argument');
  expect(results('src', 'null', 'null', '0', '@h=1').diagnostics[0].message).toContain('no such global');
});

test.each([
  [
    'poison made definite',
    pair('i4 @(i4 %x)', '%r = add nsw i4 %x, 1; ret i4 %r', '%r = add i4 %x, 1; ret i4 %r'),
    true,
  ],
  ['a choice for a freeze', pair('i4 @(i4 %x)', '%r = freeze i4 poison; ret i4 %r', 'ret i4 5'), true],
  ['a choice for a wide freeze', pair('i64 @()', '%r = freeze i64 poison; ret i64 %r', 'ret i64 123456'), true],
  [
    'a freeze that is moved',
    pair('i32 @()', '%f = freeze i32 poison; %r = add i32 %f, 77; ret i32 %r', '%r = freeze i32 poison; ret i32 %r'),
    false,
  ],
  [
    'a call of the runtime',
    pair(
      'void @()',
      'call i32 @putchar(i32 65); ret void',
      'call i32 @putchar(i32 65); ret void',
      'declare i32 @putchar(i32)',
    ),
    false,
  ],
  ['a new fast-math flag', pair('half @()', 'ret half 0.0', '%r = fadd nsz half 0.0, 0.0; ret half %r'), false],
  ['a new freeze', pair('i8 @(i8 %x)', 'ret i8 %x', '%r = freeze i8 %x; ret i8 %r'), false],
  ['a choice for undef', pair('i8 @()', '%r = or i8 undef, 1; ret i8 %r', 'ret i8 3'), false],
  ['no signed zeros', pair('half @()', '%r = fadd nsz half -0.0, 0.0; ret half %r', 'ret half -0.0'), true],
  [
    'noalias',
    pair(
      'i8 @(ptr noalias %p, ptr %q)',
      'store i8 1, ptr %p; store i8 2, ptr %q; %r = load i8, ptr %p; ret i8 %r',
      'store i8 1, ptr %p; store i8 2, ptr %q; ret i8 1',
    ),
    false,
  ],
  [
    'an address',
    pair(
      'i64 @(ptr %p)',
      '%s = alloca i8; %r = ptrtoint ptr %p to i64; ret i64 %r',
      '%r = ptrtoint ptr %p to i64; ret i64 %r',
    ),
    false,
  ],
])('agrees on %s', (_, text, isExhaustive) => {
  const comparison = verdictOn(text);
  expect(comparison).toMatchObject({ verdict: 'agrees', isExhaustive });
  expect(comparison.summary.includes('not a proof')).toBe(!isExhaustive);
});

test.each([
  ['a source that is never defined', pair('i1 @(i1 %x)', 'unreachable', 'ret i1 0'), 'Nothing was compared'],
  [
    'a function without a body',
    pair('void @()', 'call void @f(); ret void', 'ret void', 'declare void @f()'),
    'Nothing was compared',
  ],
  ['a target that does not end', pair('void @()', 'ret void', 'br label %a; a: br label %a'), 'not known'],
  [
    'reassociation',
    pair(
      'half @(i1 %x)',
      '%a = fadd reassoc half 2048.0, 1.0; %r = fadd reassoc half %a, 1.0; ret half %r',
      'ret half 2050.0',
    ),
    'not known',
  ],
  ['a precondition', 'Pre: C > 0\n%r = icmp sgt %C, 0\n=>\n%r = true', "'Pre:' may rule out"],
  ['a missing function', 'define void @src() {\nret void\n}', "no function '@tgt'"],
  ['other types', 'define void @src() {\nret void\n}\ndefine void @tgt(i8 %x) {\nret void\n}', 'cannot stand for'],
])('does not agree on %s', (_, text, words) => {
  expect(verdictOn(text)).toMatchObject({ verdict: 'unknown', summary: expect.stringContaining(words) });
});

test('sees what a linked function does, and sets a global that a linked module defines', () => {
  const link = [
    { name: 'runtime', text: '@last = global i8 7\ndefine void @use(i8 %x) {\nstore i8 %x, ptr @last\nret void\n}' },
  ];
  const sentenceOn = (text: string) => compare(text, { from: 'llvm', link }).comparison.counterexample?.sentence;
  expect(sentenceOn(pair('void @()', 'call void @use(i8 1); ret void', 'ret void', 'declare void @use(i8)'))).toBe(
    '@tgt leaves 7 in @last, and @src leaves 1 in @last',
  );
  expect(
    sentenceOn(pair('i8 @()', '%r = load i8, ptr @last; ret i8 %r', 'ret i8 7', '@last = external global i8')),
  ).toContain('with @last = 0');
});

test('a search that is cut short is no proof', () => {
  const text = pair('i8 @(i8 %x)', 'ret i8 %x', 'ret i8 %x');
  expect(compare(text, { from: 'llvm', seconds: 0 }).comparison).toMatchObject({ verdict: 'unknown', tried: 0 });
  expect(verdictOn(text).summary).toBe('@tgt refines @src on all 256 inputs, and poison.');
});
