import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Language } from '../../driver/request.ts';
import { applyEdits } from '../../support/span.ts';
import { converted } from '../../testing/comparison.ts';
import { inLlvmFunction, inMlirFunction, withCursor } from '../../testing/cursor.ts';
import { complete } from './completion.ts';
import { folds } from './folding.ts';
import { format } from './format.ts';
import { outline, type OutlineItem } from './outline.ts';

const FIXTURES = new URL('../../../../fixtures/', import.meta.url);

const offered = (marked: string) => complete(...withCursor(marked)).items.map(({ text }) => text);
const formatted = (text: string, language: Language) => applyEdits(text, format({ text, language }));

describe('completion', () => {
  const diamond = (line: string) => `define void @f(i1 %c, i32 %a) {
entry:
  %top = add i32 %a, 1
  br i1 %c, label %left, label %join
left:
  %side = add i32 %a, 2
  br label %join
join:
  %wide = sext i32 %a to i64
  ${line}
  %later = add i32 %a, 3
  ret void
}`;

  test('offers the values that dominate the cursor, those of the written type first', () => {
    expect(offered(diamond('%new = add i32 %‸'))).toEqual(['%top', '%a', '%wide', '%c']);
  });

  test('a phi may take any value, and a branch takes labels', () => {
    expect(offered(diamond('%new = phi i32 [ %‸'))).toContain('%side');
    expect(offered(diamond('br label %‸')).sort()).toEqual(['%entry', '%join', '%left']);
  });

  test('in MLIR, neither a closed region nor the unfinished operation offers its values', () => {
    const body = `  scf.for %old = %n to %n step %n {
  }
  %r = scf.for %i = %n to %n step %n iter_args(%sum = %a) -> i32 {
    %new = arith.addi %‸
    scf.yield %sum : i32
  }`;
    expect(offered(inMlirFunction(body)).sort()).toEqual(['%a', '%i', '%n', '%p', '%sum', '%x']);
  });

  test('in MLIR, a block that does not dominate offers nothing', () => {
    const text = `func.func @f(%c: i1) {
  cf.cond_br %c, ^left, ^join
^left:
  %side = arith.constant 1 : i32
  cf.br ^join
^join:
  %new = arith.addi %‸
  return
}`;
    expect(offered(text)).toEqual(['%c']);
    expect(offered(text.replace('%new = arith.addi %', 'cf.br ^')).sort()).toEqual(['^join', '^left']);
  });

  test('operations start a statement, and types follow a colon', () => {
    expect(offered(inMlirFunction('  %b = ari‸'))).toEqual(expect.arrayContaining(['arith.addi', 'call']));
    expect(offered(inMlirFunction('  %b = arith.addi %a, %a : ‸'))).toContain('i32');
    expect(offered(inLlvmFunction('  %b = gete‸'))).toContain('getelementptr');
    expect(offered(inLlvmFunction('  call void @‸'))).toEqual(expect.arrayContaining(['@f', '@llvm.trap']));
  });

  test('a comment gets nothing', () => {
    expect(offered(inLlvmFunction('  ; see %‸'))).toEqual([]);
  });
});

test('the outline nests blocks in their functions, also beside errors', () => {
  const shape = (items: OutlineItem[]): string =>
    items.map(({ name, children }) => `${name}[${shape(children)}]`).join('');
  const llvm = '%t = type {}\n@g = global i8 0\ndefine void @f() {\na:\n  oops\nb:\n  ret void\n}\ndeclare void @h()';
  expect(shape(outline(withCursor(llvm)[0]))).toBe('%t[]@g[]@f[%a[]%b[]]@h[]');
  const mlir = 'module @m {\n  func.func @f() {\n    cf.br ^b\n  ^b:\n    oops\n  }\n}';
  expect(shape(outline(withCursor(mlir)[0]))).toBe('@m[@f[^b[]]]');
});

test('functions, blocks and runs of definitions fold', () => {
  const ranges = (text: string) =>
    folds(withCursor(text)[0]).map(({ firstLine, lastLine }) => `${firstLine}-${lastLine}`);
  const llvm = 'define void @f() {\na:\n  br label %b\n\nb: ; {\n  ret void\n}\n!0 = !{}\n!1 = !{}\n!2 = !{}\n';
  expect(ranges(llvm)).toEqual(['1-6', '2-3', '5-6', '8-10']);
  expect(ranges(inMlirFunction('  scf.if %c {\n    oops\n  } else {\n    oops\n  }'))).toEqual(['1-7', '2-3', '4-5']);
});

describe('format', () => {
  test('keeps comments, names and lines with errors', () => {
    expect(
      formatted(
        '\n\ndefine i32 @f( i32 %a ,i32 %b){  ; two\n   entry:\n; why\n\t%c=oops   i32 %a,%b  \n\n\n\nret i32 %c\n  }',
        'llvm',
      ),
    ).toBe('define i32 @f(i32 %a, i32 %b) {  ; two\nentry:\n  ; why\n  %c = oops i32 %a, %b\n\n  ret i32 %c\n}\n');
  });

  test('indents regions, labels and continued lines', () => {
    const tidy = `func.func @f(
  %a: !foo.t<a,  b>) {
  %r = scf.for %i = %n to %n step %n
      iter_args(%s = %a) -> i32 {
    scf.yield %s : i32
    // last
  }
  cf.br ^b
^b:
  return
}
`;
    expect(formatted(tidy.replace(/^ +/gm, ''), 'mlir')).toBe(tidy);
  });

  test.each(readdirSync(FIXTURES).filter((name) => /\.(ll|mlir)$/.test(name)))('restores the layout of %s', (name) => {
    const language = name.endsWith('.ll') ? 'llvm' : 'mlir';
    const text = readFileSync(new URL(name, FIXTURES), 'utf8');
    const again = formatted(text.replace(/^ +/gm, '\t'), language);
    const indents = (of: string) => of.match(/^ *\S/gm);
    expect(indents(again)).toEqual(indents(text));
    expect(format({ text: again, language })).toEqual([]);
    expect(converted(again, { from: language, to: 'mlir' })).toBe(converted(text, { from: language, to: 'mlir' }));
  });
});
