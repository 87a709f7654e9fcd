import { describe, expect, test } from 'vitest';
import { parsePipeline } from '../../../driver/pipeline.ts';
import { transform } from '../../../driver/transform.ts';
import { completeFixes } from '../../../language/fixes/fixes.ts';
import { applyEdits } from '../../../support/span.ts';
import { optimized } from './testing/optimized.ts';

const DEAD = 'define void @f(i32 %x) #0 {\nentry:\n  %unused = add i32 %x, 1\n  ret void\n}\n';
const after = (text: string, flag: string, from: 'llvm' | 'mlir' = 'llvm') =>
  transform(text, { from, to: 'mlir', pipeline: [flag] });

describe('a pasted command', () => {
  test.each([
    ["opt-22 -S -passes='mem2reg,function(loop-mssa(licm),dce)' a.ll -o b.ll", ['mem2reg', 'licm', 'dce']],
    ['clang -O1 -S -emit-llvm a.c -o - | opt -p gvn -disable-output | llvm-dis', ['gvn']],
    ['opt --passes "cgscc(inline),sroa<modify-cfg;no-x>" < a.ll', ['inline', 'sroa<modify-cfg;no-x>']],
    ['opt -mem2reg -adce -S a.ll', ['mem2reg', 'adce']],
    ['opt -O2 a.ll', ['default<O2>']],
    ['function<eager-inv>(sccp, dce)', ['sccp', 'dce']],
    ['-passes=sccp', ['sccp']],
  ])('%s', (text, names) => {
    expect(parsePipeline(text)).toEqual({ flags: names.map((name) => `--passes=${name}`) });
  });

  test('of our own may mix both kinds of pass', () => {
    expect(parsePipeline('lowerdeck opt --mem2reg -passes=mem2reg')).toEqual({
      flags: ['--mem2reg', '--passes=mem2reg'],
    });
  });
});

test.each([
  ['-passes=instcombine', "'instcombine' is a pass of LLVM that is not supported yet"],
  ['-passes=default<O2>', "'default' is a pass of LLVM that is not supported yet"],
  ['-passes=gnv', "did you mean '--passes=gvn'?"],
  ['-passes=cse', "did you mean '--cse'?"],
  ['--gvn', "did you mean '--passes=gvn'?"],
  ['-passes=dce<fast>', "no such option 'fast'"],
  ['-passes=function(dce', "expected ',' or ')'"],
  ['-passes=dce,', 'expected the name of a pass'],
  ['-passes=repeat<2>(dce)', "'repeat(...)' is not supported"],
])('%s is refused', (flag, message) => {
  const { output, diagnostics } = after(DEAD, flag);
  expect(output).toBeUndefined();
  expect(diagnostics.find(({ severity }) => severity === 'error')!.message).toContain(message);
});

describe('optnone', () => {
  const text = `${DEAD}attributes #0 = { noinline optnone "note"="optnone" } ; optnone\n`;

  test('keeps the passes out, until the fix has removed it', () => {
    expect(optimized(text, 'dce')).toContain('%unused = add i32 %x, 1');
    const { diagnostics } = after(text, '-passes=dce,gvn');
    const remarks = completeFixes({ text, language: 'llvm', version: 22 }, diagnostics);
    expect(remarks.map(({ code }) => code)).toEqual(['optnone']);
    const fixed = applyEdits(text, remarks[0].fixes[0].edits);
    expect(fixed).toContain('{ noinline "note"="optnone" } ; optnone');
    expect(optimized(fixed, 'dce')).toEqual(['entry:', 'ret void']);
  });

  test('can be removed from MLIR too', () => {
    const mlir = after(text, '--cse').output!;
    const { diagnostics } = after(mlir, '-passes=dce', 'mlir');
    const [{ fixes }] = completeFixes({ text: mlir, language: 'mlir', version: 22 }, diagnostics);
    expect(after(applyEdits(mlir, fixes[0].edits), '-passes=dce', 'mlir').diagnostics).toEqual([]);
  });

  test("does not keep MLIR's passes out", () => {
    expect(after(text, '--cse').output).not.toContain('llvm.add');
  });
});

test('a function of another dialect is skipped, with a remark', () => {
  const { diagnostics } = after('func.func @g() {\n  return\n}', '-passes=dce', 'mlir');
  expect(diagnostics.map(({ message }) => message)).toEqual([
    "LLVM's passes skip @g: they work on 'llvm.func', so lower the module first",
  ]);
});
