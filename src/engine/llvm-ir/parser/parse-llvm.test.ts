import { describe, expect, it } from 'vitest';
import { LimitExceeded } from '../../support/limits.ts';
import { EVERY_CONSTRUCT } from '../testing/every-construct.ts';
import { errorsIn, inFunction as f, read, reprint } from '../testing/read.ts';

const TYPED = { pointers: 'typed' } as const;
const ADDRESS = 'i64 ptrtoint (ptr @g to i64)';

describe('constants take the form that LLVM gives them', () => {
  it.each([
    ['{ i8, ptr } { i8 0, ptr null }', '{ i8, ptr } zeroinitializer'],
    ['[2 x i8] [i8 104, i8 105]', '[2 x i8] c"hi"'],
    ['[2 x i8] c"\\00\\00"', '[2 x i8] zeroinitializer'],
    ['[1 x i8] [i8 undef]', '[1 x i8] undef'],
    ['[0 x i8] []', '[0 x i8] poison'],
    ['<2 x float> <float 1.0, float 1.0>', '<2 x float> splat (float 1.000000e+00)'],
    ['[1 x float] [float -0.0]', '[1 x float] [float -0.000000e+00]'],
    ['i8 255', 'i8 -1'],
    ['i16 u0xFFFF', 'i16 -1'],
    ['i16 s0x7F', 'i16 -1'],
    ['half 1.0', 'half 0xH3C00'],
    ['x86_fp80 0xK00010000000000000000', 'x86_fp80 0xK7FFF0000000000000000'],
    ['float bitcast (i32 1065353216 to float)', 'float 1.000000e+00'],
    ['<2 x i32> bitcast (i64 5 to <2 x i32>)', '<2 x i32> bitcast (<1 x i64> splat (i64 5) to <2 x i32>)'],
    ['ptr inttoptr (i64 0 to ptr)', 'ptr null'],
    ['i8* bitcast (i32* @g to i8*)', 'ptr @g'],
    ['ptr getelementptr inbounds ([2 x i8], ptr @g, i64 0, i64 0)', 'ptr @g'],
    [`i32 trunc (${ADDRESS} to i32)`, 'i32 ptrtoint (ptr @g to i32)'],
    [`i64 add (i64 add (i64 1, ${ADDRESS}), i64 2)`, `i64 add (${ADDRESS}, i64 3)`],
    ['<2 x i8> sub (<2 x i8> <i8 3, i8 5>, <2 x i8> splat (i8 1))', '<2 x i8> <i8 2, i8 4>'],
    ['i8 extractelement (<2 x i8> <i8 3, i8 5>, i32 2)', 'i8 poison'],
    ['<2 x i8> shufflevector (<1 x i8> <i8 3>, <1 x i8> <i8 5>, <2 x i32> <i32 1, i32 0>)', '<2 x i8> <i8 5, i8 3>'],
  ])('%s', (written, held) => {
    expect(reprint(`@g = global ${written}`)).toBe(`@g = global ${held}\n`);
  });
});

it('takes alignments that are not written from the data layout', () => {
  const body = f('%a = alloca i64\nstore i64 0, ptr %a\n%b = atomicrmw add ptr %a, i64 1 monotonic');
  expect(reprint(body).match(/align \d+/g)).toEqual(['align 8', 'align 4', 'align 8']);
  expect(reprint(`target datalayout = "i64:16:128"\n${body}`).match(/align \d+/g)).toEqual([
    'align 16',
    'align 2',
    'align 8',
  ]);
});

it('merges equal metadata, and makes a node that names itself distinct', () => {
  const text =
    '!n = !{!0, !1, !4, !5}\n!0 = !{!2}\n!1 = !{!3}\n!2 = !{i8 1}\n!3 = !{i8 1}\n!4 = !{!4}\n!5 = distinct !{i8 1}';
  expect(reprint(text)).toBe(
    '!n = !{!0, !0, !2, !3}\n\n!0 = !{!1}\n!1 = !{i8 1}\n!2 = distinct !{!2}\n!3 = distinct !{i8 1}\n',
  );
});

it('merges equal metadata on a cycle', () => {
  const text = '!n = !{!0, !2}\n!0 = !{!1}\n!1 = distinct !{!0, !2}\n!2 = !{!1}';
  expect(reprint(text)).toBe('!n = !{!0, !0}\n\n!0 = !{!1}\n!1 = distinct !{!0, !0}\n');
});

it('reads and ignores use-list orders and summary entries', () => {
  const text = 'define i8 @f(i8 %a) {\n  %b = add i8 %a, %a\n  ret i8 %b\n';
  expect(reprint(`${text}uselistorder i8 %a, { 1, 0 }\n}\n^0 = module: (path: "", hash: (0, 0, 0, 0, 0))`)).toBe(
    `${text}}\n`,
  );
});

it('reads pasted text like clean text', () => {
  const pasted = `\uFEFF${EVERY_CONSTRUCT.replaceAll('\n  ', '\n\t').replaceAll(' = ', '\u00A0=\u00A0').replaceAll('\n', '\r\n')}`;
  expect(reprint(pasted)).toBe(EVERY_CONSTRUCT);
});

it('takes any name', () => {
  expect(reprint('@__proto__ = global ptr @"é"\n@"\\C3\\A9" = global i8 0')).toBe(
    '@__proto__ = global ptr @"\\C3\\A9"\n@"\\C3\\A9" = global i8 0\n',
  );
});

describe('Float8', () => {
  it('reads decimals and raw bits', () => {
    const text = '@a = global float8e4m3fn 2.0\n@b = global <2 x float8e5m2> <float8e5m2 0xS40, float8e5m2 0.25>\n';
    expect(reprint(text)).toBe(text.replace('2.0', '0xQ40').replace('0.25', '0xS34'));
  });

  it('refuses a decimal that is not exact, and the bits of the other format', () => {
    expect(errorsIn('@a = global float8e5m2 0.3\n@b = global float8e5m2 0xQ40').map(([text]) => text)).toEqual([
      '0.3',
      '0xQ40',
    ]);
  });
});

describe('typed pointers', () => {
  const text = `%node = type { i32, %node* }

@first = global i8* bitcast (i32 (%node*)* @head to i8*)

; Function Attrs: readonly
define i32 @head(%node* nocapture %list) #0 {
  %field = getelementptr %node, %node* %list, i64 0, i32 0
  %value = load i32, i32* %field, align 4
  %again = call i32 @head(%node* %list)
  ret i32 %value
}

attributes #0 = { readonly }
`;

  it('are kept on request', () => {
    expect(reprint(text, TYPED)).toBe(text);
  });

  it('are otherwise read as opaque, with the attributes of today', () => {
    expect(reprint(text)).toContain('; Function Attrs: memory(read)\ndefine i32 @head(ptr captures(none) %list)');
  });

  it('must match what they point to', () => {
    expect(errorsIn(text.replace('load i32', 'load i8').replace('i32 %value', 'i32 0'), TYPED)).toEqual([
      ['%field', "explicit pointee type doesn't match operand's pointee type ('i8' vs 'i32')"],
    ]);
    expect(errorsIn(text.replace('@head(%node* %list)', '@head()'), TYPED)).toEqual([
      ['@head', expect.stringContaining('defined with type')],
    ]);
  });

  it.each([
    ['i8*', true, false],
    ['x86_mmx', true, false],
    ['ptr', false, true],
    ['i8*, ptr', true, true],
    ['i8', false, false],
  ])('are noticed in (%s)', (parameters, hasTypedPointers, hasOpaquePointers) => {
    expect(read(`declare void @f(${parameters})`)).toMatchObject({ hasTypedPointers, hasOpaquePointers });
  });
});

describe('mentions', () => {
  const text =
    'define float @f(ptr nonnull %p) {\n  br label %b\na:\n  ret float %v\nb:\n  %v = fadd fast float 1.0, %u\n  br label %a\n}';
  const { mentions } = read(text, { mentions: true });
  const spelled = (kind: string): string[] =>
    mentions.filter((mention) => mention.kind === kind).map(({ span }) => text.slice(span.start, span.end));

  it('cover the words of a text with errors', () => {
    expect(spelled('opcode')).toEqual(['br', 'ret', 'fadd', 'br']);
    expect(spelled('attribute')).toEqual(['nonnull']);
    expect(spelled('keyword')).toEqual(['define', 'fast']);
    expect(spelled('float')).toEqual(['1.0']);
    expect(spelled('type')).toEqual(['float', 'ptr', 'label', 'float', 'float', 'label']);
  });

  it('lead from a use to a later definition', () => {
    const [use, definition] = mentions
      .filter((mention) => mention.kind === 'value')
      .filter(({ target }) => 'name' in target && target.name === 'v');
    expect([use.role, definition.role]).toEqual(['use', 'definition']);
    expect(use.target).toBe(definition.target);
  });

  it('are left out unless asked for', () => {
    expect(read(text).mentions).toEqual([]);
  });
});

describe('limits', () => {
  const lines = (count: number, line: (index: number) => string): string =>
    Array.from({ length: count }, (_, index) => line(index)).join('\n');

  it.each([
    ['types', `@g = external global ${'[1 x '.repeat(501)}i8${']'.repeat(501)}`],
    ['metadata', `!0 = ${'!{'.repeat(501)}${'}'.repeat(501)}`],
    ['abbreviations', `%t0 = type i8\n${lines(501, (index) => `%t${index + 1} = type [1 x %t${index}]`)}`],
    ['splats', f('%a = freeze <4000000000 x i8> splat (i8 1)')],
  ])('refuse %s that go beyond them', (_, text) => {
    expect(() => read(text)).toThrow(LimitExceeded);
  });

  it.each([
    ['blocks', f(lines(20_000, (index) => `br label %b${index}\nb${index}:`))],
    ['metadata', `!n = !{!0}\n${lines(20_000, (index) => `!${index} = !{!${index + 1}}`)}\n!20000 = !{}\n!20001 = !{}`],
    [
      'structs',
      `${lines(20_000, (index) => `%s${index} = type { %s${index + 1} }`)}\n%s20000 = type {}\n@g = global %s0 zeroinitializer`,
    ],
  ])('allow long chains of %s', (_, text) => {
    expect(reprint(text).split('\n').length).toBeGreaterThan(20_000);
  });

  it('allow huge types', () => {
    const text = '@a = global [4000000000 x i8] zeroinitializer\n@b = global i8388607 -1\n';
    expect(reprint(text)).toBe(text);
  });
});
