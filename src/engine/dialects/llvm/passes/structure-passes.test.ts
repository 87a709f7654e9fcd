import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { transform } from '../../../driver/transform.ts';
import { run } from '../../../testing/run.ts';
import { optimized, reasonsFor } from './testing/optimized.ts';

const DECLARATIONS = `declare void @use(i32); declare void @keep(ptr); declare i32 @personality(...); @kind = global i8 0
  declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1); declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
  declare void @llvm.lifetime.start.p0(ptr)`;

/** Lines stand between semicolons. */
function f(body: string, others = ''): string {
  const head = 'define i32 @f(i32 %x, i32 %y, i1 %c, ptr %p) personality ptr @personality';
  return `${DECLARATIONS}; ${others}; ${head} {; entry:; ${body}; }`.replaceAll(/;\s*/g, '\n');
}

const after = (passes: string, body: string, others = '') => optimized(f(body, others), passes).slice(1).join('; ');
const changes = (passes: string, body: string, others = '') =>
  after(passes, body, others) !== after('verify', body, others);

function whole(text: string, passes: string): string {
  const { output, diagnostics } = transform(text, {
    from: 'llvm',
    to: 'llvm',
    view: 'readable',
    pipeline: [`-passes=${passes}`],
  });
  expect(diagnostics.filter(({ code, severity }) => severity === 'error' || code.startsWith('departure'))).toEqual([]);
  return output!;
}

describe('simplifycfg', () => {
  const diamond = (work: string) =>
    `br i1 %c, label %then, label %join; then:; %v = ${work}; br label %join
    join:; %r = phi i32 [ %v, %then ], [ %y, %entry ]; ret i32 %r`;
  const BOTH = `br i1 %c, label %second, label %no; second:; %less = icmp slt i32 %x, %y; br i1 %less, label %yes, label %no
    yes:; call void @use(i32 1); ret i32 1; no:; ret i32 0`;
  const cases = (list: string) =>
    `switch i32 %x, label %other [ ${list} ]; a:; call void @use(i32 1); ret i32 1; skip:; br label %other; other:; ret i32 0`;

  test.each([
    ['a constant branch', diamond('load i32, ptr %p').replace('%c', 'false'), 'ret i32 %y'],
    [
      'a triangle',
      diamond('add nsw i32 %x, 1'),
      '%v = add nsw i32 %x, 1; %r = select i1 %c, i32 %v, i32 %y; ret i32 %r',
    ],
    [
      'two returns',
      'br i1 %c, label %a, label %b; a:; ret i32 %x; b:; ret i32 %y',
      '%select = select i1 %c, i32 %x, i32 %y; ret i32 %select',
    ],
    ['a dead end', 'br i1 %c, label %a, label %b; a:; unreachable; b:; ret i32 %y', 'ret i32 %y'],
    ['a cycle of empty blocks', 'br label %a; a:; br label %b; b:; br label %a', 'br label %a; a:; br label %a'],
    [
      'a common destination',
      BOTH,
      '%less = icmp slt i32 %x, %y; %select = select i1 %c, i1 %less, i1 false; br i1 %select, label %yes, label %no; yes:; call void @use(i32 1); ret i32 1; no:; ret i32 0',
    ],
    [
      'a switch on a range',
      cases('i32 4, label %a i32 9, label %skip i32 3, label %a'),
      '%sub = sub i32 %x, 3; %icmp = icmp ult i32 %sub, 2; br i1 %icmp, label %a, label %other; a:; call void @use(i32 1); ret i32 1; other:; ret i32 0',
    ],
    [
      'cases that bring one value to a phi',
      `switch i32 %x, label %join [ i32 1, label %a i32 5, label %b ]; a:; br label %join; b:; br label %join
      join:; %r = phi i32 [ 0, %entry ], [ 7, %a ], [ 7, %b ]; ret i32 %r`,
      'switch i32 %x, label %join [; i32 1, label %a; i32 5, label %a; ]; a:; br label %join; join:; %r = phi i32 [ 0, %entry ], [ 7, %a ]; ret i32 %r',
    ],
    [
      'a branch on a phi that one edge decides',
      `br i1 %c, label %test, label %join; test:; %l = load i1, ptr %p; br label %join
      join:; %go = phi i1 [ false, %entry ], [ %l, %test ]; br i1 %go, label %yes, label %no
      yes:; call void @use(i32 1); ret i32 1; no:; ret i32 0`,
      'br i1 %c, label %test, label %no; test:; %l = load i1, ptr %p; br i1 %l, label %yes, label %no; yes:; call void @use(i32 1); ret i32 1; no:; ret i32 0',
    ],
  ])('simplifies %s', (_, body, expected) => expect(after('simplifycfg', body)).toBe(expected));

  test.each([
    'sdiv i32 %x, %y',
    'urem i32 %x, %y',
    'sdiv i32 %x, -1',
    'load i32, ptr %p',
    'call i32 (...) @personality()',
  ])('does not run %s on both ways', (work) => expect(changes('simplifycfg', diamond(work))).toBe(false));

  test('keeps landing pads, and blocks whose address is taken', () => {
    expect(
      changes(
        'simplifycfg',
        `invoke void @keep(ptr blockaddress(@f, %label)) to label %jump unwind label %pad
      jump:; indirectbr ptr %p, [label %label, label %out]; label:; br label %out
      pad:; %e = landingpad { ptr, i32 } cleanup; br label %out; out:; ret i32 0`,
      ),
    ).toBe(false);
  });

  test('can be told not to speculate', () => {
    for (const body of [diamond('add i32 %x, 1'), BOTH])
      expect(changes('simplifycfg<no-speculate-blocks>', body)).toBe(false);
  });

  test('says why', () => {
    expect(reasonsFor(f(diamond('add i32 %x, 1')), 'simplifycfg')).toEqual(
      expect.arrayContaining(['%v: harmless, so it runs either way', 'br: only chooses values, as a select does']),
    );
  });
});

describe('mem2reg', () => {
  const BODY = '%unused = alloca i8; %a = alloca i32; store i32 20, ptr %a; %v = load i32, ptr %a; ret i32 %v';

  test('removes unused allocas too, and says why', () => {
    expect(after('mem2reg', BODY)).toBe('ret i32 20');
    expect(reasonsFor(f(BODY), 'mem2reg')).toEqual(expect.arrayContaining(['%v: always 20', '%unused: never used']));
  });
});

describe('sroa', () => {
  const PAIR = '%s = alloca { i32, i32 }, align 8; %second = getelementptr i8, ptr %s, i64 4';
  const copy = (to: string, from: string, isVolatile = false) =>
    `call void @llvm.memcpy.p0.p0.i64(ptr ${to}, ptr ${from}, i64 8, i1 ${isVolatile})`;
  const SECOND = '%r = load i32, ptr %second; ret i32 %r';

  test.each([
    [
      'fields',
      `call void @llvm.lifetime.start.p0(ptr %s); store i32 %x, ptr %s; store i32 %y, ptr %second`,
      'ret i32 %y',
    ],
    ['a fill', 'call void @llvm.memset.p0.i64(ptr %s, i8 1, i64 8, i1 false)', 'ret i32 16843009'],
    [
      'a copy',
      copy('%s', '%p'),
      '%getelementptr = getelementptr inbounds i8, ptr %p, i32 4; %load = load i32, ptr %getelementptr; ret i32 %load',
    ],
    [
      'a copy of another alloca',
      `%t = alloca [2 x i32]; %u = getelementptr i32, ptr %t, i64 1; store i32 %x, ptr %u; ${copy('%s', '%t')}`,
      'ret i32 %x',
    ],
    [
      'a store of the whole',
      '%v = insertvalue { i32, i32 } poison, i32 %x, 1; store { i32, i32 } %v, ptr %s',
      'ret i32 %x',
    ],
    [
      'an address that another alloca held',
      '%cell = alloca ptr; store ptr %second, ptr %cell; %q = load ptr, ptr %cell; store i32 %x, ptr %q',
      'ret i32 %x',
    ],
  ])('promotes through %s', (_, body, expected) => expect(after('sroa', `${PAIR}; ${body}; ${SECOND}`)).toBe(expected));

  test('keeps in memory only the part that is volatile', () => {
    expect(after('sroa', `${PAIR}; store volatile i32 %x, ptr %s; store i32 %y, ptr %second; ${SECOND}`)).toBe(
      '%s.0 = alloca i32; store volatile i32 %x, ptr %s.0; ret i32 %y',
    );
  });

  test.each([
    'call void @keep(ptr %second)',
    'store ptr %s, ptr %p',
    '%any = getelementptr i32, ptr %s, i32 %x; store i32 0, ptr %any',
    'store i64 0, ptr %second',
    copy('%s', '%p', true),
  ])('leaves the alloca of %s', (body) => expect(changes('sroa', `${PAIR}; ${body}; ${SECOND}`)).toBe(false));
});

describe('inline', () => {
  const CALL = '%r = call i32 @g(i32 %x); ret i32 %r';
  const TWICE = '%a = call i32 @g(i32 %x); %r = call i32 @g(i32 %a); ret i32 %r';
  const g = (before: string, attributes = '', work = '') =>
    `define ${before} i32 @g(i32 %n) ${attributes} {; ${work}; %m = mul i32 %n, %n; ret i32 %m; }`;
  const HEAVY = 'call void @use(i32 %n);'.repeat(12);

  test('puts a cheap body in the place of the call, and folds what constants decide', () => {
    expect(after('inline', CALL, g(''))).toBe('%m = mul i32 %x, %x; ret i32 %m');
    expect(after('inline', CALL.replace('%x', '7'), g(''))).toBe('ret i32 49');
    expect(reasonsFor(f(CALL, g('')), 'inline')).toEqual(['%r: inlined: it costs -30, and may cost 337']);
  });

  test.each([
    ['noinline', g('', 'noinline')],
    ['weak', g('weak')],
    ['costly', g('internal', '', HEAVY)],
    ['recursive', g('', '', 'call i32 @g(i32 0)')],
    ['given a frame of any size', g('', '', '%room = alloca i8, i32 %n')],
    ['for another processor', g('', '"target-features"="+avx2"')],
    ['a caller of setjmp', `declare i32 @setjmp(ptr) returns_twice; ${g('', '', 'call i32 @setjmp(ptr null)')}`],
  ])('leaves a callee that is %s', (_, callee) => expect(changes('inline', TWICE, callee)).toBe(false));

  test.each([
    ['it is alwaysinline', 'inline', TWICE, g('', 'alwaysinline', HEAVY)],
    ['the threshold allows', 'inline<threshold=400>', TWICE, g('', '', HEAVY)],
    ['it goes with the call', 'inline', CALL, g('internal', '', HEAVY)],
  ])('takes a costly callee where %s', (_, passes, body, callee) =>
    expect(after(passes, body, callee)).not.toContain('@g'),
  );

  test('puts no endless loop into a caller that must make progress', () => {
    const text = f(CALL, g('', '', 'br label %again; again:; br i1 true, label %again, label %out; out:'));
    expect(whole(text, 'inline')).not.toContain('call i32 @g');
    expect(whole(text.replace('ptr %p)', 'ptr %p) mustprogress'), 'inline')).toContain('call i32 @g');
  });

  test('removes a callee only where nothing else can need it', () => {
    expect(whole(f(CALL, g('internal')), 'inline')).not.toContain('@g');
    for (const others of [
      g(''),
      `${g('internal')}; @table = global ptr @g`,
      `${g('internal')}; define void @h() prefix ptr @g {; ret void; }`,
    ])
      expect(whole(f(CALL, others), 'inline')).toContain('i32 @g(i32 %n)');
  });

  test("leads the callee's exceptions to the landing pad of an invoke", () => {
    const callee = `define void @g() personality ptr @personality {; call void @use(i32 1)
      invoke void @use(i32 2) to label %fine unwind label %inner; fine:; ret void
      inner:; %own = landingpad { ptr, i32 } cleanup; resume { ptr, i32 } %own; }`;
    const body = `invoke void @g() to label %done unwind label %pad; done:; ret i32 0
      pad:; %e = landingpad { ptr, i32 } catch ptr @kind; %id = extractvalue { ptr, i32 } %e, 1; ret i32 %id`;
    expect(after('inline', body, callee)).toBe(
      `invoke void @use(i32 1); to label %bb unwind label %pad; bb:; invoke void @use(i32 2); to label %fine unwind label %inner
      fine:; br label %done; inner:; %own = landingpad { ptr, i32 }; cleanup; catch ptr @kind; br label %pad.body; done:; ret i32 0
      pad:; %e = landingpad { ptr, i32 }; catch ptr @kind; br label %pad.body
      pad.body:; %e.1 = phi { ptr, i32 } [ %own, %inner ], [ %e, %pad ]; %id = extractvalue { ptr, i32 } %e.1, 1; ret i32 %id`.replaceAll(
        /\n +/g,
        '; ',
      ),
    );
  });
});

test('a debugger still finds a variable that is split, in a function that is inlined', () => {
  const text =
    `define internal i32 @g(i32 %n) !dbg !3 {; %s = alloca { i32, i32 }; #dbg_declare(ptr %s, !4, !DIExpression(), !6)
    %second = getelementptr i8, ptr %s, i64 4; store i32 1, ptr %s; store i32 %n, ptr %second; ret i32 %n, !dbg !6; }
    define i32 @f(i32 %x) !dbg !7 {; %r = call i32 @g(i32 %x), !dbg !8; ret i32 %r; }
    !llvm.dbg.cu = !{!0}; !llvm.module.flags = !{!2}; !2 = !{i32 2, !"Debug Info Version", i32 3}
    !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
    !1 = !DIFile(filename: "a.c", directory: "")
    !3 = distinct !DISubprogram(name: "g", file: !1, spFlags: DISPFlagDefinition, unit: !0)
    !7 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
    !4 = !DILocalVariable(name: "s", scope: !3, type: !5); !5 = !DICompositeType(tag: DW_TAG_structure_type, size: 64)
    !6 = !DILocation(line: 2, scope: !3); !8 = !DILocation(line: 9, scope: !7)`.replaceAll(/;\s*/g, '\n');
  const output = whole(text, 'inline,sroa');
  expect(output).toMatch(/#dbg_value\(i32 1, !\d+, !DIExpression\(DW_OP_LLVM_fragment, 0, 32\)/);
  expect(output).toMatch(/#dbg_value\(i32 %x, !\d+, !DIExpression\(DW_OP_LLVM_fragment, 32, 32\)/);
  expect(output).toMatch(/!DILocation\(line: 2, scope: !\d+, inlinedAt: /);
});

test('globaldce keeps what other modules, lists and comdats need', () => {
  const text = `$pair = comdat any; $lone = comdat any
    @llvm.used = appending global [1 x ptr] [ptr @listed], section "llvm.metadata"
    @listed = internal global i8 0; @open = global ptr @half; @soft = weak global i8 0
    @half = linkonce_odr global i8 0, comdat($pair); @otherHalf = linkonce_odr global i8 0, comdat($pair)
    @lone = linkonce_odr global i8 0, comdat; @text = private constant i8 0; @outside = external global i8
    @"in prefix" = internal global i8 0; @name = internal alias i8, ptr @text
    declare void @unused(); define void @prefixed() prefix ptr @"in prefix" {; ret void; }
    define internal void @ping() {; call void @pong(); ret void; }
    define internal void @pong() {; call void @ping(); call void @unused(); ret void; }`.replaceAll(/;\s*/g, '\n');
  const names = [...whole(text, 'globaldce').matchAll(/^(?:de\w+ [^@]*)?([@$](?:"[^"]*"|[\w.]+))/gm)].map(
    ([, name]) => name,
  );
  expect(names.sort()).toEqual([
    '$pair',
    '@"in prefix"',
    '@half',
    '@listed',
    '@llvm.used',
    '@open',
    '@otherHalf',
    '@prefixed',
    '@soft',
  ]);
});

test('globaldce keeps the declaration of an unknown intrinsic that is called', () => {
  const text = f('%r = call i32 @llvm.made.up(i32 %x); ret i32 %r', 'declare i32 @llvm.made.up(i32)');
  expect(whole(text, 'globaldce')).toContain('declare i32 @llvm.made.up(i32)');
});

test.each(['library.c.O0.ll', 'partly-written.c.O0.ll'])('%s runs as before', (name) => {
  const text = readFileSync(new URL(`../../../../../fixtures/recorded/${name}`, import.meta.url), 'utf8').replaceAll(
    / (noinline|optnone)\b/g,
    '',
  );
  const smaller = whole(text, 'inline,sroa,simplifycfg,globaldce');
  expect(smaller.split('alloca').length).toBeLessThan(text.split('alloca').length);
  expect(run(smaller)).toEqual(run(text));
});
