import { describe, expect, test } from 'vitest';
import { optimized, reasonsFor } from './testing/optimized.ts';

const DECLARATIONS = `
@g = global i32 0
@h = global i32 0
@table = constant [3 x i32] [i32 10, i32 20, i32 30]
@replaceable = weak constant i32 7
declare void @use(i32)
declare void @keep(ptr)
declare i32 @pure(i32) memory(none) nounwind willreturn
declare i32 @mayHang(i32) memory(none) nounwind
declare i32 @peek(ptr) memory(argmem: read) nounwind willreturn
declare i32 @personality(...)
`;

/** The lines of the body stand between semicolons. */
function f(body: string): string {
  const lines = body.replaceAll(/;\s*/g, '\n');
  return `${DECLARATIONS}define i32 @f(i32 %x, i32 %y, i1 %c, ptr %p) personality ptr @personality {\nentry:\n${lines}\n}`;
}

const after = (passes: string, body: string): string => optimized(f(body), passes).slice(1).join('; ');
const isUnchanged = (passes: string, body: string): boolean => after(passes, body) === after('verify', body);

describe('sccp', () => {
  const LOOP = `br label %head; head:; %k = phi i32 [ 4, %entry ], [ %n, %latch ]; %is = icmp eq i32 %k, 4
    br i1 %is, label %latch, label %never; never:; call void @use(i32 %k); br label %latch
    latch:; %n = phi i32 [ %k, %head ], [ %x, %never ]; br i1 %c, label %head, label %out
    out:; %r = mul i32 %n, 5; ret i32 %r`;

  test('carries a constant around a loop, past a block that is never reached', () => {
    expect(after('sccp', LOOP)).toBe(
      'br label %head; head:; br label %latch; latch:; br i1 %c, label %head, label %out; out:; ret i32 20',
    );
  });

  test('says why', () => {
    expect(reasonsFor(f(LOOP), 'sccp')).toEqual(
      expect.arrayContaining([
        '%k: always 4',
        '%is: always true',
        '%r: always 20',
        'br: always goes to %latch',
        'never: never reached',
      ]),
    );
  });

  test.each([
    ['undef', '3', 'ret i32 3'],
    ['poison', 'undef', 'ret i32 undef'],
    ['2', '3', 'ret i32 %r'],
  ])('joins %s and %s', (left, right, last) => {
    const body = `br i1 %c, label %a, label %b; a:; br label %b; b:; %r = phi i32 [ ${left}, %entry ], [ ${right}, %a ]; ret i32 %r`;
    expect(optimized(f(body), 'sccp').at(-1)).toBe(last);
  });

  test('gives no value to a division by zero', () => {
    expect(reasonsFor(f('%zero = and i32 %x, 0; %r = sdiv i32 7, %zero; ret i32 %r'), 'sccp')).toEqual([
      '%zero: always 0',
    ]);
  });
});

describe('instsimplify', () => {
  test.each([
    ['%a = add i32 %x, %y; %r = sub i32 %a, %y', '%x'],
    ['%a = zext i1 %c to i32; %b = icmp ult i32 %a, 2; %r = select i1 %b, i32 %x, i32 %y', '%x'],
    ['%r = shl i32 %x, 32', 'poison'],
    ['%a = getelementptr i32, ptr @table, i64 2; %r = load i32, ptr %a', '30'],
    ['%a = alloca i32; %b = icmp eq ptr %a, @g; %r = zext i1 %b to i32', '0'],
  ])('%s is %s', (body, result) => {
    expect(after('instsimplify', `${body}; ret i32 %r`)).toBe(`ret i32 ${result}`);
  });

  test.each([
    '%a = shl i32 %x, %y; %r = lshr i32 %a, %y',
    '%r = load i32, ptr @replaceable',
    '%r = load volatile i32, ptr @table',
    '%r = select i1 %c, i32 %x, i32 undef',
    '%a = bitcast i32 %x to float; %b = fadd float %a, 0.0; %r = bitcast float %b to i32',
    'br i1 %c, label %a, label %b; a:; br label %b; b:; %r = phi i32 [ %x, %entry ], [ undef, %a ]',
    'br i1 %c, label %a, label %b; a:; %v = add i32 %x, 1; br label %b; b:; %r = phi i32 [ poison, %entry ], [ %v, %a ]',
  ])('keeps %s', (body) => expect(isUnchanged('instsimplify', `${body}; ret i32 %r`)).toBe(true));

  test('names what a value is the same as', () => {
    expect(reasonsFor(f('%a = mul i32 %x, %y; %r = add i32 %a, 0; ret i32 %r'), 'instsimplify')).toEqual([
      '%r: same as %a',
    ]);
  });
});

describe('dce and adce', () => {
  test.each(['dce', 'adce'])('%s removes a chain, and keeps what may show', (pass) => {
    const kept = `%v = load volatile i32, ptr %p; %w = load atomic i32, ptr %p acquire, align 4; %m = call i32 @mayHang(i32 %x)
      call void asm "", "~{memory}"(); ret i32 %y`;
    expect(after(pass, `%a = load i32, ptr %p; %b = call i32 @pure(i32 %a); ${kept}`)).toBe(after('verify', kept));
  });

  test('only adce removes a dead cycle and a needless branch, and the loop stays', () => {
    const body = `br label %head; head:; %i = phi i32 [ 0, %entry ], [ %n, %latch ]; %odd = trunc i32 %i to i1
      br i1 %odd, label %side, label %latch; side:; br label %latch
      latch:; %n = phi i32 [ %i, %head ], [ 1, %side ]; br i1 %c, label %head, label %out; out:; ret i32 %x`;
    expect(isUnchanged('dce', body)).toBe(true);
    expect(after('adce', body)).toBe(
      'br label %head; head:; br label %latch; latch:; br i1 %c, label %head, label %out; out:; ret i32 %x',
    );
  });

  test.each(['dce', 'adce', 'early-cse', 'gvn'])('a debug record keeps nothing alive through %s', (pass) => {
    const text = `define void @f(i32 %x) !dbg !2 {
      entry:
        %a = add i32 %x, 1
          #dbg_value(i32 %a, !3, !DIExpression(), !4)
        ret void, !dbg !4
      }
      !llvm.dbg.cu = !{!0}
      !llvm.module.flags = !{!5}
      !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
      !1 = !DIFile(filename: "a.c", directory: "")
      !2 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
      !3 = !DILocalVariable(name: "a", scope: !2, file: !1)
      !4 = !DILocation(line: 1, scope: !2)
      !5 = !{i32 2, !"Debug Info Version", i32 3}`;
    expect(optimized(text, pass).join('; ')).toMatch(/^entry:; #dbg_value\(i32 poison, [^;]*; ret void/);
  });
});

describe.each(['early-cse', 'gvn'])('%s', (pass) => {
  test('keeps only the flags that both had', () => {
    expect(
      after(pass, '%a = add nuw nsw i32 %x, %y; call void @use(i32 %a); %b = add nsw i32 %y, %x; ret i32 %b'),
    ).toBe('%a = add nsw i32 %x, %y; call void @use(i32 %a); ret i32 %a');
  });

  test('forwards a store, and knows a condition behind its branch', () => {
    const body = `store i32 %x, ptr %p; %is = icmp eq i32 %x, 3; br i1 %is, label %a, label %b
      a:; %r = load i32, ptr %p; %s = add i32 %r, 1; ret i32 %s; b:; %z = zext i1 %is to i32; ret i32 %z`;
    expect(after(pass, body)).toMatch(/a:; ret i32 4; b:; ret i32 0$/);
  });

  test.each([
    'store i32 0, ptr @g',
    'call void @use(i32 0)',
    'fence acquire',
    '%v = load atomic i32, ptr @g acquire, align 4',
    'store i8 0, ptr %p',
  ])('loads again after %s', (between) => {
    expect(
      isUnchanged(pass, `%a = load i32, ptr %p; ${between}; %b = load i32, ptr %p; %r = sub i32 %a, %b; ret i32 %r`),
    ).toBe(true);
  });

  test('merges neither volatile loads nor allocas', () => {
    expect(
      isUnchanged(
        pass,
        `%a = alloca i32; %b = alloca i32; call void @keep(ptr %a); call void @keep(ptr %b)
      %v = load volatile i32, ptr %p; %w = load volatile i32, ptr %p; %r = sub i32 %v, %w; ret i32 %r`,
      ),
    ).toBe(true);
  });
});

test('early-cse removes a store that nothing can have seen', () => {
  expect(after('early-cse', 'store i32 1, ptr %p; store i32 2, ptr %p; ret i32 0')).toBe(
    'store i32 2, ptr %p; ret i32 0',
  );
  for (const seen of ['call i32 @peek(ptr %p)', 'call i32 @mayHang(i32 0)', 'load i32, ptr @g'])
    expect(isUnchanged('early-cse', `store i32 1, ptr %p; %r = ${seen}; store i32 2, ptr %p; ret i32 %r`)).toBe(true);
});

describe('gvn', () => {
  test.each([
    ['another global', 'store i32 %x, ptr @g; store i32 0, ptr @h; %r = load i32, ptr @g'],
    [
      'the next field',
      'store i32 %x, ptr %p; %q = getelementptr i8, ptr %p, i64 4; store i32 0, ptr %q; %r = load i32, ptr %p',
    ],
    [
      'a call that cannot know the slot',
      '%s = alloca i32; store i32 %x, ptr %s; call void @use(i32 0); %r = load i32, ptr %s',
    ],
  ])('looks past %s', (_, body) => expect(after('gvn', `${body}; ret i32 %r`)).toMatch(/ret i32 %x$/));

  test.each([
    [
      'overlapping bytes',
      'store i32 %x, ptr %p; %q = getelementptr i8, ptr %p, i64 3; store i32 0, ptr %q; %r = load i32, ptr %p',
    ],
    [
      'a slot that has escaped',
      '%s = alloca i32; call void @keep(ptr %s); store i32 %x, ptr %s; call void @use(i32 0); %r = load i32, ptr %s',
    ],
    [
      'an address of the iteration before',
      `br label %l; l:; %q = phi ptr [ %p, %entry ], [ %n, %l ]; %r = load i32, ptr %q
      store i32 %x, ptr %q; %n = getelementptr i32, ptr %q, i64 1; br i1 %c, label %l, label %out; out:`,
    ],
  ])('stops at %s', (_, body) => expect(isUnchanged('gvn', `${body}\nret i32 %r`)).toBe(true));

  test('joins what each path has stored, also at a landing pad', () => {
    const body = `%s = alloca i32; store i32 %x, ptr %s; invoke void @use(i32 0) to label %next unwind label %pad
      next:; store i32 %y, ptr %s; invoke void @use(i32 1) to label %done unwind label %pad; done:; ret i32 0
      pad:; %e = landingpad { ptr, i32 } cleanup; %r = load i32, ptr %s; ret i32 %r`;
    expect(after('gvn', body)).toMatch(
      /pad:; %r = phi i32 (\[ %x, %entry \], \[ %y, %next \]|\[ %y, %next \], \[ %x, %entry \]); %e = landingpad/,
    );
  });
});

describe('licm', () => {
  /** The lines that have left a loop whose header has `always`, and whose optional block has `sometimes`. */
  function hoisted(always: string, sometimes: string, passes = 'loop-mssa(licm)'): string[] {
    const body = `br label %head; head:; ${always}; br i1 %c, label %body, label %out; body:; ${sometimes}; br label %head; out:; ret i32 0`;
    const lines = optimized(f(body), passes);
    return lines.slice(1, lines.indexOf('br label %head')).map((line) => line.split(' ')[0]);
  }

  test.each([
    ['', '%a = mul nsw i32 %x, %y; %b = udiv i32 %a, 3', ['%a', '%b']],
    ['%a = sdiv i32 %x, %y', '%b = srem i32 %x, %y', ['%a']],
    ['call void @use(i32 0); %a = sdiv i32 %x, %y', '', []],
    ['%a = load i32, ptr %p', '%b = load i32, ptr %p; %d = load i32, ptr @g', ['%a', '%d']],
    ['%a = load i32, ptr %p; %b = load i32, ptr @g', 'store i32 0, ptr @h', ['%b']],
    ['%a = call i32 @peek(ptr %p); %b = alloca i32', '%d = call i32 @pure(i32 %x)', ['%a']],
    ['%a = load volatile i32, ptr @g; %b = load atomic i32, ptr @g monotonic, align 4', '', []],
  ])('of %s, and sometimes %s', (always, sometimes, names) => expect(hoisted(always, sometimes)).toEqual(names));

  test('can be told not to speculate', () => {
    expect(hoisted('%a = add i32 %x, 1', '%b = add i32 %x, 2', 'licm<no-allowspeculation>')).toEqual(['%a']);
  });

  test('makes a preheader where there is none', () => {
    const body = `%v = invoke i32 @pure(i32 0) to label %l unwind label %pad
      l:; %a = mul i32 %v, %v; call void @use(i32 %a); br label %l; pad:; %e = landingpad { ptr, i32 } cleanup; ret i32 0`;
    expect(after('licm', body)).toContain('l.preheader:; %a = mul i32 %v, %v; br label %l; l:; call void @use(i32 %a)');
  });
});
