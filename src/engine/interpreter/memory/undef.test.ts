import { describe, expect, test } from 'vitest';
import { llvmMain, mlirMain, run } from '../../testing/run.ts';

const LIBRARY =
  'declare ptr @calloc(i64, i64)\ndeclare i32 @puts(ptr)\ndeclare ptr @memcpy(ptr, ptr, i64)\ndeclare ptr @strcpy(ptr, ptr)';

/** Branches on `%c`, after a body that may use the unwritten `%p` and the `%u` loaded from it. */
function branching(body: string) {
  const start = '%p = alloca i64, align 8\n%u = load i32, ptr %p';
  return run(llvmMain(`${start}\n${body}\nbr i1 %c, label %next, label %next\nnext:`, LIBRARY));
}

describe('a branch on memory that was never written', () => {
  test.each([
    '%c = icmp eq i32 %u, 42',
    '%c = icmp sgt i32 %u, 0',
    '%x = add nsw i32 %u, 1\n%c = icmp slt i32 %x, 10',
    '%x = mul i32 %u, 3\n%c = icmp eq i32 %x, 1000',
    '%x = xor i32 %u, %u\n%c = icmp eq i32 %x, 0',
    '%x = and i32 %u, -8\n%y = lshr i32 %x, 3\n%c = trunc i32 %y to i1',
    '%f = load double, ptr %p\n%c = fcmp ogt double %f, 1.0',
    'store i8 0, ptr %p\n%x = load i16, ptr %p\n%c = icmp eq i16 %x, 0',
    '%h = call ptr @malloc(i64 1)\n%c = load i1, ptr %h',
    '%q = alloca i64\nstore i64 0, ptr %q\ncall ptr @memcpy(ptr %q, ptr %p, i64 1)\n%c = load i1, ptr %q',
    '%b = trunc i32 %u to i1\n%c = select i1 %b, i1 true, i1 false',
    '%c = icmp eq i32 undef, 1',
  ])('stops after %j', (body) => {
    expect(branching(body).problems).toEqual([expect.stringContaining('branching on undef')]);
  });

  test.each([
    '%x = and i32 %u, -8\n%y = or i32 %x, 5\nstore i32 %y, ptr %p\n%z = load i8, ptr %p\n%w = and i8 %z, 7\n%c = icmp eq i8 %w, 5',
    '%x = or i32 %u, 1\n%y = udiv i32 7, %x\n%c = icmp eq i32 %x, 0',
    '%x = shl i32 %u, 16\n%v = bitcast i32 %x to <2 x i16>\n%y = extractelement <2 x i16> %v, i32 0\n%c = icmp eq i16 %y, 0',
    '%x = zext i32 %u to i64\n%c = icmp slt i64 %x, 0',
    '%x = freeze i32 %u\n%c = icmp eq i32 %x, 0',
    '%b = trunc i32 %u to i1\n%c = select i1 %b, i1 true, i1 true',
    '%h = call ptr @calloc(i64 1, i64 1)\n%c = load i1, ptr %h',
    'atomicrmw xchg ptr %p, i8 1 monotonic\n%c = load i1, ptr %p',
  ])('goes on after %j', (body) => {
    expect(branching(body).problems).toEqual([]);
  });

  test('says which memory it was', () => {
    expect(branching('%c = icmp eq i32 %u, 0').notes).toEqual([expect.stringContaining('never written')]);
  });
});

test('a string must be written up to its NUL', () => {
  const { problems } = run(llvmMain('%p = alloca [4 x i8]\nstore i8 65, ptr %p\ncall i32 @puts(ptr %p)', LIBRARY));
  expect(problems).toEqual([expect.stringContaining('reading a string that runs into undef')]);
});

test('an unwritten element of a memref prints as zero, with a warning', () => {
  const program = mlirMain(
    '%m = memref.alloc() : memref<1xf32>\n%x = memref.load %m[%c0] : memref<1xf32>\nvector.print %x : f32',
  );
  expect(run(program)).toMatchObject({ printed: '0\n', problems: [expect.stringContaining('this prints undef')] });
});

describe('a slot outside its lifetime', () => {
  const [START, END] = ['start', 'end'].map((name) => `call void @llvm.lifetime.${name}.p0(ptr %s)`);

  test.each([
    [`store i1 0, ptr %s\n${START}\n%c = load i1, ptr %s`, 'store outside the lifetime'],
    [`${START}\n${END}\nstore i1 0, ptr %s\n%c = load i1, ptr %s`, 'store outside the lifetime'],
    [`${START}\nstore i1 0, ptr %s\n${END}\n%c = load i1, ptr %s`, 'branching on poison'],
    [`${START}\nstore i1 0, ptr %s\n${END}\n${START}\n%c = load i1, ptr %s`, 'branching on undef'],
  ])('is refused in %j', (body, problem) => {
    expect(branching(`%s = alloca i1\n${body}`).problems).toEqual([expect.stringContaining(problem)]);
  });

  test('may be read, if the value is not used', () => {
    const body = `%s = alloca i1\n%x = load i1, ptr %s\n${START}\n%c = select i1 false, i1 %x, i1 true`;
    expect(branching(body).problems).toEqual([]);
  });
});

test.each([
  'call ptr @memcpy(ptr %q, ptr %p, i64 2)',
  'call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %q, i64 2, i1 false)',
  'call ptr @strcpy(ptr %q, ptr %p)',
])('%s may not overlap', (call) => {
  const body = `%p = alloca i32\nstore i32 65, ptr %p\n%q = getelementptr i8, ptr %p, i64 1\n${call}`;
  expect(run(llvmMain(body, LIBRARY)).problems).toEqual([expect.stringContaining('overlap')]);
});
