import { describe, expect, it } from 'vitest';
import { errorsIn, inFunction as f, read, unmark } from '../testing/read.ts';

const eh = (body: string): string => f(body, 'personality ptr null');
const attached = (instruction: string, name: string, nodes: string): string =>
  f(`${instruction}, «!${name} !0»`) + nodes;
const flags = (nodes: string): string => `!llvm.module.flags = !{!0}\n${nodes}`;
const LOAD = '%a = load i32, ptr %p';

/** LLVM 22 parses each of these, and then refuses it. */
const FAULTS: [message: string, marked: string][] = [
  [
    'does not dominate',
    f('br i1 %c, label %a, label %b\na:\n%s = add i32 1, 1\nbr label %b\nb:\n%t = add i32 «%s», %s'),
  ],
  ['Cannot mix', f('call token @llvm.experimental.convergence.anchor()\n«call void %p() convergent»')],
  [
    'invalid uses of intrinsic global',
    '«@g» = global ptr @llvm.used\n@llvm.used = appending global [1 x ptr] [ptr @g]',
  ],
  ['allockind("zeroed")', 'declare void «@f»() "alloc-variant-zeroed"="g"\ndeclare void @g()'],
  ['does not dominate', f('%t = add i32 «%s», 1\n%s = add i32 1, 1')],
  [
    'does not dominate',
    eh(
      '%r = invoke i8 %p() to label %a unwind label %b\nb:\n%l = landingpad i8 cleanup\nbr label %a\na:\nstore i8 «%r», ptr %p',
    ),
  ],
  ['Only PHI nodes may reference their own value', f('%s = add i32 «%s», 1')],
  ['one entry for each predecessor', f('br i1 %c, label %a, label %b\na:\nbr label %b\nb:\n«%s = phi i8 [ 0, %a ]»')],
  ['do not match predecessors', f('br label %a\na:\n%s = phi i8 [ 0, «%a» ]')],
  ['different incoming values', f('br i1 %c, label %a, label %a\na:\n%s = phi i8 [ 0, %0 ], [ «1», %0 ]')],
  ['not grouped at top', f('br label %a\na:\nfence acquire\n«%s = phi i8 [ 0, %0 ]»')],
  ['Entry block to function must not have predecessors', f('a:\nbr label «%a»')],
  ['same type as switch value', f('switch i32 %n, label %a [ i8 «1», label %a ]\na:')],
  ['power-of-two size', f('«%a = load atomic i24, ptr %p acquire, align 4»')],
  ['integer or pointer type', f('%a = cmpxchg ptr %p, float «%x», float %x monotonic monotonic')],
  ['storing unsized types', `%o = type opaque\n%s = type { %o }\n${f('«store %s undef, ptr %p, align 1»')}`],
  ['swifterror value can only be', f('%e = alloca swifterror ptr\n%i = ptrtoint ptr «%e» to i64')],
  ['address width', f('«%a = ptrtoaddr ptr %p to i32»')],
  ['does not have an exception handling instruction', f('invoke void %p() to label %a unwind label «%a»\na:')],
  ['with a personality', f('«resume i8 0»')],
  [
    'at least one clause',
    eh('invoke void %p() to label %a unwind label %b\nb:\n«%l = landingpad i8»\nbr label %a\na:'),
  ],
  ['only by the unwind edge', eh('br label %b\nb:\n«%l = landingpad i8 cleanup»')],
  ['handlers must be catchpads', eh('ret void\ns:\n«%s1 = catchswitch within none [label %a] unwind to caller»\na:')],
  ['jumped to via an unwind edge', eh('«br label %a»\na:\n%k = cleanuppad within none []')],
  [
    "can't handle each other's",
    eh(
      'ret void\na:\n«%k = cleanuppad within none []»\ncleanupret from %k unwind label %b\nb:\n%m = cleanuppad within none []\ncleanupret from %m unwind label %a',
    ),
  ],
  ['label constraints does not match', f('«callbr void asm "", ""() to label %a [label %a]»\na:')],
  ['must have elementtype', f('call void asm "", "=*m"(ptr «%p»)')],
  ['mismatched parameter counts', f('«musttail call void %p()»')],
  ['Multiple deopt', f('«call void %p() [ "deopt"(), "deopt"() ]»')],
  ["token parameter but isn't an intrinsic", f('«call void %p(token none)»')],
  ["'signext' applied to incompatible type", 'declare void @f(«ptr signext»)'],
  ["'zeroext and signext' are incompatible", 'declare void @f(«i8 signext zeroext»)'],
  ["multiple 'sret'", 'declare void @f(ptr sret(i8), «ptr sret(i8)»)'],
  ["'byval' does not support unsized types", '%o = type opaque\ndeclare void @f(«ptr byval(%o)»)'],
  ['immarg attribute only applies to intrinsics', 'declare void @f(«i8 immarg»)'],
  ["'optnone' requires 'noinline'", 'declare void «@f»() optnone'],
  ["'allocsize' argument is out of bounds", 'declare ptr «@f»(i8) allocsize(1)'],
  ["invalid value for 'frame-pointer'", 'declare void «@f»() "frame-pointer"="yes"'],
  ['requires void return type', 'declare amdgpu_kernel i8 «@f»()'],
  ['cannot be defined', 'define void «@llvm.trap»() {\nret void\n}'],
  ['Cannot take the address of an intrinsic', `declare void @llvm.trap()\n${f('store ptr «@llvm.trap», ptr %p')}`],
  [
    'incorrect argument type',
    `declare i32 @llvm.ctpop.i32(«i64»)\n${f('%a = call i32 @llvm.ctpop.i32(i64 1)\n%b = call i32 @llvm.ctpop.i32(i64 1)')}`,
  ],
  ['incompatible signature', `declare void @llvm.assume(i1)\n${f('«call void @llvm.assume(i32 %n)»')}`],
  ['non-immediate', f('%a = call i32 @llvm.ctlz(i32 %n, i1 «%c»)')],
  ['only be used on alloca', f('call void @llvm.lifetime.start(ptr «%p»)')],
  ['even number of bytes', f('«%a = call i8 @llvm.bswap(i8 1)»')],
  ['would overrun', f('«%a = call <2 x i32> @llvm.vector.extract(<4 x i32> %v, i64 4)»')],
  ['cannot reduce', f('«%a = call i32 @llvm.vector.reduce.fmax(<4 x i32> %v)»')],
  [
    'does not fit in the returned vector',
    f('«%a = call <4 x i32> @llvm.matrix.transpose(<4 x i32> %v, i32 2, i32 3)»'),
  ],
  [
    'invalid rounding mode',
    f('%a = call float @llvm.experimental.constrained.sqrt(float %x, metadata «!"up"», metadata !"fpexcept.strict")'),
  ],
  ['valid attribute names', f('«call void @llvm.assume(i1 true) [ "lucky"() ]»')],
  ['does not use GC', f('«%a = call ptr @llvm.gcread(ptr %p, ptr %p)»')],
  ["'common' global must have a zero initializer", '«@g» = common global i8 1'],
  ['Only global arrays', '«@g» = appending global i8 1'],
  ['scalable types', '«@g» = external global { <vscale x 1 x i8> }'],
  ['Declaration may not be in a Comdat', '$g = comdat any\n«@g» = external global i8, comdat'],
  ['third field of the element type is mandatory', '«@llvm.global_ctors» = appending global [0 x { i32, ptr }] []'],
  ['invalid llvm.used member', '«@llvm.used» = appending global [1 x ptr] [ptr inttoptr (i8 1 to ptr)]'],
  ['Alias must point to a definition', 'declare void @f()\n«@a» = alias i8, ptr @f'],
  ['cannot form a cycle', '«@a» = alias i8, ptr @b\n@b = alias i8, ptr @a'],
  ['must have a Function resolver', '@g = global i8 0\n«@i» = ifunc void (), ptr @g'],
  ['Intervals are overlapping', attached(LOAD, 'range', '!0 = !{i32 0, i32 4, i32 2, i32 8}')],
  ['Range types must match', attached(LOAD, 'range', '!0 = !{i8 0, i8 4}')],
  ['applies only to pointer types', attached(LOAD, 'nonnull', '!0 = !{}')],
  ['not a positive number', attached('%a = fneg float %x', 'fpmath', '!0 = !{float -1.0}')],
  ['Wrong number of operands', attached('%a = select i1 %c, i8 0, i8 1', 'prof', '!0 = !{!"branch_weights", i32 1}')],
  ['scope must have two or three operands', `${f(`${LOAD}, !noalias !0`)}!0 = !{!1}\n«!1 = !{!"s"}»`],
  [
    'Did not see access type',
    `${f(`${LOAD}, !tbaa !0`)}«!0 = !{!1, !2, i64 0}»\n!1 = !{!"a", !3}\n!2 = !{!"b", !3}\n!3 = !{!"root"}`,
  ],
  ['unexpected constant', flags('«!0 = !{i32 9, !"a", i32 1}»')],
  ['flag is not present', flags('«!0 = !{i32 3, !"a", !{!"b", i32 1}}»')],
  ['llvm.ident', '!llvm.ident = !{!0}\n«!0 = !{i32 1}»'],
  ['any one of count or upperBound', '!named = !{!0}\n«!0 = !DISubrange(count: 1, upperBound: 2)»'],
  ['invalid expression', '!named = !{«!DIExpression(DW_OP_swap)»}'],
];

describe('a fault is reported once, where it is', () => {
  it.each(FAULTS)('%s', (message, marked) => {
    const { text, start, end } = unmark(marked);
    expect(read(text).errors).toMatchObject([{ message: expect.stringContaining(message), span: { start, end } }]);
  });
});

it('lets unreachable code use any value', () => {
  expect(errorsIn(f('ret void\ndead:\n%a = add i32 %b, %a\n%b = add i32 %a, 1'))).toEqual([]);
});

it('lets a phi take the result of an invoke on its normal edge', () => {
  const body = '%r = invoke i8 %p() to label %a unwind label %b\nb:\n%l = landingpad i8 cleanup\nbr label %a\na:';
  expect(errorsIn(eh(`${body}\n%s = phi i8 [ %r, %0 ], [ %l, %b ]`))).toEqual([]);
});

it('accepts a wrong declaration of an intrinsic that is never called', () => {
  expect(errorsIn('declare i32 @llvm.ctpop.i32(i64)')).toEqual([]);
});

it('names the wanted and the found type of a Float8 intrinsic', () => {
  const text = `declare float8e5m2 @llvm.fabs.f8e5m2(float8e4m3fn)\n${f('%a = call float8e5m2 @llvm.fabs.f8e5m2(float8e4m3fn 1.0)')}`;
  expect(errorsIn(text)).toEqual([['float8e4m3fn', expect.stringMatching(/float8e5m2.*float8e4m3fn/)]]);
});
