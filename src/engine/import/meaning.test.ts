// Nothing goes missing without a word: it comes back on export, or has a remark, or is refused.
import { describe, expect, test } from 'vitest';
import { KEPT_ATTRIBUTES, KEPT_PREFIX } from '../dialects/llvm/kept.ts';
import { transform } from '../driver/transform.ts';
import { inFunction as f, reprint, unmark } from '../llvm-ir/testing/read.ts';
import { converted } from '../testing/comparison.ts';

const imported = (llvm: string) => converted(llvm, { from: 'llvm', to: 'mlir', view: 'readable' });
const roundTrip = (llvm: string) => reprint(converted(imported(llvm), { from: 'mlir', to: 'llvm', view: 'readable' }));

/** The marked part has to come back as it is written. */
const KEPT = [
  '«source_filename = "a.c"»',
  '«target datalayout = "e-p:16:16"»',
  '«!note = !{!»0}\n!0 = !{i8 1}',
  '«@0 = global i8 0»',
  '«@g = external dllimport thread_local(localexec) global i8»',
  '«@g = externally_initialized global i8 0, partition "p", code_model "large", no_sanitize_address»',
  '«@g = global x86_fp80 0xK4000C90FDAA22168C235»',
  '@g = global i8 0«, !type !»0\n!0 = !{i64 0, !"t"}',
  '«@g = global ptr ptrauth (ptr @g, i32 2, i64 7)»',
  `@i = ifunc void (), «addrspacecast (ptr addrspace(1) @r to ptr)»\ndefine ptr @r() addrspace(1) { ret ptr null }`,
  '«define void @f() addrspace(1) prefix i32 42 prologue i8 7 personality ptr null» { ret void }',
  '«declare cc200 "a" i8 @f(ptr swiftself)»',
  'define void @f() #0 { ret void }\nattributes #0 = «{ "noimplicitfloat"="true" "noreturn" }»',
  `${f('call void %p() #0')}attributes #0 = «{ nobuiltin returns_twice }»`,
  `${f('«call void @g(i32 %n)»')}declare void @g(...)`,
  `${f('«call void (i32, ...) @llvm.unknown(i32 %n, i8 1)»')}declare void @llvm.unknown(i32, ...)`,
  f('«call void %p() [ "deopt"(i32 %n) ]»'),
  f('«%r = call i1 @llvm.type.test(ptr %p, metadata !"t")»'),
  'define void @f() {\n«musttail call void @llvm.sideeffect()»\nret void }',
  f('«call void asm unwind "", ""()»'),
  f('«%r = alloca swifterror ptr»'),
  'define void @f(float %x) {\n«%r = fpext nnan contract float %x to double»\nret void }',
  'define void @f(float %x) {\n«%r = fptrunc fast float %x to half»\nret void }',
  `${f('br i1 true, label %end, label %end, !prof !0\nend:')}!0 = «!{!"branch_weights", !"expected", i32 9, i32 1}»`,
  `${f('switch i8 0, label %end [], !prof !0\nend:')}!0 = «!{!"branch_weights", !"expected", i32 9}»`,
  'target datalayout = "E"\n«@g = global { ppc_fp128 } { ppc_fp128 0xM3FF00000000000003C90000000000000 }»',
  f('«store ppc_fp128 0xM3FF00000000000003C90000000000000, ptr %p»'),
  f('«br label %-3\n\n-3:»'),
  f('«%r = ptrtoaddr ptr %p to i64»'),
  f('«%r = atomicrmw volatile add ptr %p, i128 1 seq_cst, align 16»'),
  f('«store atomic <4 x i32> %v, ptr %p release, align 16»'),
  f('«%r = bitcast ptr %p to <1 x ptr>»'),
  f('switch i128 0, label %end [ «i128 18446744073709551616, label %end» ]\nend:'),
].map(unmark);

describe('what MLIR 22 loses', () => {
  test.each(KEPT.map(({ text, start, end }) => [text.slice(start, end), text]))('%s', (part, text) => {
    expect(roundTrip(text)).toContain(part);
  });

  test('has a case above for each attribute that keeps it', () => {
    const mlir = KEPT.map(({ text }) => imported(text)).join();
    const names = Object.entries(KEPT_ATTRIBUTES).flatMap(([name, use]) => (use.startsWith('In MLIR 15') ? [] : name));
    expect(names.filter((name) => !mlir.includes(KEPT_PREFIX + name))).toEqual([]);
  });
});

test.each([
  ['e', (0x3c90n << 112n) | (0x3ff0n << 48n)],
  ['E', (0x3ff0n << 112n) | (0x3c90n << 48n)],
])('other tools get the bits of a ppc_fp128 in the byte order %s', (order, bits) => {
  const text = `target datalayout = "${order}"\n@g = global ppc_fp128 0xM3FF00000000000003C90000000000000`;
  expect(imported(text)).toContain(`(${bits} : i128)`);
});

test.each(['fastmath = #arith.fastmath<nnan,contract>', 'fastmathFlags = #llvm.fastmath<nnan, contract>'])(
  'a cast with %s is exported with its flags',
  (attribute) => {
    const text = `llvm.func @f(%x: f16) {\n%y = llvm.fpext %x {${attribute}} : f16 to f32\nllvm.return }`;
    expect(converted(text, { from: 'mlir', to: 'llvm' })).toContain('fpext nnan contract half');
  },
);

test('a module without a layout gains none', () => {
  expect(roundTrip('@g = global i64 0')).not.toContain('datalayout');
});

test('a later function can take the address of a numbered block', () => {
  const text = 'define void @f() { br label %a\na: ret void }\ndefine ptr @g() { ret ptr blockaddress(@f, %a) }';
  const exported = converted(imported(text), { from: 'mlir', to: 'llvm' });
  expect(reprint(exported)).toContain('ret ptr blockaddress(@f, %tag1)');
});

test("a C++ class's static member is valid debug info again", () => {
  const text = `
    @g = global i8 0, !dbg !0
    !llvm.module.flags = !{!4}
    !0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
    !1 = distinct !DIGlobalVariable(name: "g", type: !2, isDefinition: true)
    !2 = !DICompositeType(tag: DW_TAG_class_type, name: "C", elements: !{!3})
    !3 = !DIDerivedType(tag: DW_TAG_variable, name: "npos", baseType: null, flags: DIFlagStaticMember)
    !4 = !{i32 2, !"Debug Info Version", i32 3}`;
  expect(roundTrip(text)).toMatch(/name: "npos".*DIFlagStaticMember/);
});

test.each([
  ['remark', "'samesign'", f('«%a = icmp samesign ult i32 %n, 1»\n%b = icmp samesign ult i32 %n, 2')],
  ['remark', "'!range'", `${f('%a = load i8, ptr %p, «!range !0»')}!0 = !{i8 0, i8 2}`],
  ['remark', 'unreachable code', f('ret void\n«dead»:')],
  ['remark', "'align' on a vector", '«declare void @f(<2 x ptr> align 4)»'],
  ['error', "'callbr' cannot be imported", f('«callbr void asm "", ""() to label %next []»\nnext:')],
  [
    'error',
    'invoking inline assembly',
    f(
      '«invoke void asm "", ""() to label %a unwind label %b»\nb: landingpad i8 cleanup\nunreachable\na:',
      'personality ptr @f',
    ),
  ],
])('one %s: %s', (severity, message, marked) => {
  const { text, start, end } = unmark(marked);
  expect(transform(text, { from: 'llvm', to: 'mlir' }).diagnostics).toMatchObject([
    { severity, span: { start, end }, message: expect.stringContaining(message) },
  ]);
});
