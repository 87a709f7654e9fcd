import { describe, expect, test } from 'vitest';
import { llvmMain, mlirMain, run } from '../testing/run.ts';

/** The value of `%r`, after a body that may use the 16 bytes at `%p`. */
function valueOf(type: string, body: string, rest = '') {
  const text = `${rest}\ndefine ${type} @f() {\n%p = alloca [16 x i8], align 16\n${body}\nret ${type} %r\n}`;
  const { results, problems } = run(text, { entry: 'f' });
  return results?.[0] ?? problems[0];
}

const [NAN, INFINITY] = ['0x7FF8000000000000', '0x7FF0000000000000'];

describe('fast-math flags', () => {
  test.each([
    ['double', `fadd nnan double ${NAN}, 1.0`, true],
    ['double', `fadd ninf double ${NAN}, 1.0`, false],
    ['double', 'fdiv nnan double 0.0, 0.0', true],
    ['double', 'fdiv ninf double 1.0, 0.0', true],
    ['double', `fdiv ninf double 1.0, ${INFINITY}`, true],
    ['double', 'fdiv fast double 1.0, 2.0', false],
    ['half', 'fmul ninf half 1000.0, 1000.0', true],
    ['i1', `fcmp nnan uno double ${NAN}, 1.0`, true],
    ['double', `select nnan i1 true, double ${NAN}, double 1.0`, true],
    ['double', `select nnan i1 false, double ${NAN}, double 1.0`, false],
    ['double', 'call nnan double @llvm.sqrt.f64(double -1.0)', true],
  ])('%s: %s, poison: %s', (type, expression, isPoison) => {
    expect(valueOf(type, `%r = ${expression}`).startsWith('poison')).toBe(isPoison);
  });

  test.each(['arith.divf %z, %z fastmath<nnan>', 'math.log %z fastmath<ninf>'])('%s is poison', (expression) => {
    const { problems } = run(
      mlirMain(`%z = arith.constant 0.0 : f32\n%r = ${expression} : f32\nvector.print %r : f32`),
    );
    expect(problems).toEqual([expect.stringContaining('this prints poison')]);
  });
});

describe('getelementptr', () => {
  test.each([
    ['inbounds i8, ptr %p, i64 16', false],
    ['inbounds i8, ptr %p, i64 17', true],
    ['inbounds i8, ptr %p, i64 -1', true],
    ['inbounds [8 x i8], ptr %p, i64 3, i64 -20', true],
    ['inbounds i8, ptr null, i64 0', false],
    ['inbounds i8, ptr null, i64 1', true],
    ['i8, ptr %p, i64 -100', false],
    ['nusw i8, ptr %p, i64 -100', false],
    ['nusw i8, ptr null, i64 -1', true],
    ['nusw i64, ptr %p, i64 2305843009213693952', true],
    ['nuw i8, ptr %p, i64 100', false],
    ['nuw i8, ptr %p, i64 -1', true],
  ])('%s, poison: %s', (operands, isPoison) => {
    expect(valueOf('ptr', `%r = getelementptr ${operands}`).startsWith('poison')).toBe(isPoison);
  });
});

test.each(['udiv i8 1, poison', 'srem <2 x i8> zeroinitializer, <i8 1, i8 poison>'])('%s is undefined', (division) => {
  expect(run(llvmMain(`%r = ${division}`)).problems).toEqual([expect.stringContaining('dividing by poison')]);
});

test.each([
  ['%p, i64 4', 'out-of-bounds load of 1 byte at offset 4 of an object of 1 byte; the pointer is poison'],
  ['null, i64 4', 'load through a null pointer; the pointer is poison'],
])('an access past inbounds %s is told as what it is', (operands, problem) => {
  const body = `%p = alloca i8\n%q = getelementptr inbounds i8, ptr ${operands}\nload i8, ptr %q`;
  expect(run(llvmMain(body)).problems).toEqual([expect.stringContaining(problem)]);
});

describe('alignment', () => {
  const problemsOf = (access: string) =>
    run(llvmMain(`%p = alloca [32 x i8], align 16\n%q = getelementptr i8, ptr %p, i64 2\n${access}`)).problems;

  test.each([
    'load i32, ptr %q',
    'store i8 0, ptr %q, align 4',
    'atomicrmw add ptr %q, i32 1 monotonic',
    'cmpxchg ptr %q, i32 0, i32 1 monotonic monotonic',
    'call void @llvm.masked.store.v1i32.p0(<1 x i32> zeroinitializer, ptr align 4 %q, <1 x i1> <i1 true>)',
  ])('is checked in %s', (access) => {
    expect(problemsOf(access)).toEqual([expect.stringContaining('alignment of 4, and its address has one of 2')]);
  });

  test('may be lower than that of the type', () => {
    expect(problemsOf('store i64 0, ptr %q, align 2')).toEqual([]);
  });

  test('may be large, also in a small address space', () => {
    const body = '%a = alloca i8, align 4096\nstore i8 0, ptr %a, align 4096\nstore i8 0, ptr @g, align 256';
    expect(run(`target datalayout = "p:32:32"\n${llvmMain(body, '@g = global i8 0, align 256')}`).problems).toEqual([]);
  });
});

test.each([[[]], ['auto']] as const)('vector.fma rounds once, and a sum starts from +0, after %j', (pipeline) => {
  const program = mlirMain(`
    %a = arith.constant dense<4097.0> : vector<2xf32>
    %c = arith.constant dense<-16785408.0> : vector<2xf32>
    %r = vector.fma %a, %a, %c : vector<2xf32>
    vector.print %r : vector<2xf32>
    %z = arith.constant dense<-0.0> : vector<2xf32>
    %s = vector.reduction <add>, %z : vector<2xf32> into f32
    vector.print %s : f32`);
  expect(run(program, { pipeline }).printed).toBe('( 1, 1 )\n0\n');
});
