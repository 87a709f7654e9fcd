import { describe, expect, test } from 'vitest';
import { convert, parsePipeline } from '../index.ts';
import { afterPasses } from '../testing/passes.ts';

const TWO_FUNCTIONS = `
  func.func @outer() { %f = func.constant @outer : () -> () return }
  module { func.func @inner() { %f = func.constant @inner : () -> () return } }`;

const run = (pipeline: string[], text = TWO_FUNCTIONS) =>
  convert({ text, language: 'mlir', version: 22, view: 'exact', pipeline }).summary;

describe('a pipeline', () => {
  test.each([
    ['--cse', 0],
    ['-cse', 0],
    ['--pass-pipeline=builtin.module(func.func(cse))', 1],
    ['--pass-pipeline=any(builtin.module(func.func(cse)))', 1],
    ['--pass-pipeline=builtin.module( any( cse ), canonicalize{ top-down=false max-iterations=1 } )', 0],
    ['--pass-pipeline=builtin.module()', 2],
  ])('%s leaves %i dead constants', (flag, count) => {
    expect(afterPasses(TWO_FUNCTIONS, flag).split('constant').length - 1).toBe(count);
  });

  test('says which passes changed something', () => {
    expect(run(['--symbol-dce', '--cse', '--canonicalize']).stages.map(({ changed }) => changed)).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('keeps the stages before a flag that is wrong', () => {
    const { stages, failedStep } = run(['--cse', '--nonsense', '--cse']);
    expect([stages.length, failedStep]).toEqual([2, 1]);
  });

  test.each([
    [
      '--convert-memref-to-llvm',
      "'--convert-memref-to-llvm' is gone from MLIR 22: its successor is '--finalize-memref-to-llvm'",
      ['--cse', '--finalize-memref-to-llvm'],
    ],
    ['--lift-cf-to-scf', "'--lift-cf-to-scf' is a pass of MLIR that is not supported yet", ['--cse']],
    [
      '--canonicalise=top-down',
      "unknown pass '--canonicalise': did you mean '--canonicalize'?",
      ['--cse', '--canonicalize=top-down'],
    ],
    ['--cse=fast', "no such option 'fast' for '--cse': it takes none", undefined],
    [
      '--canonicalize=top-down=maybe',
      "option 'top-down' of '--canonicalize' takes true or false, not 'maybe'",
      undefined,
    ],
    [
      '--pass-pipeline=builtin.module(func.func(symbol-dce))',
      "'--symbol-dce' runs on 'builtin.module', and cannot be nested under 'func.func'",
      ['--cse', '--symbol-dce'],
    ],
    ['--pass-pipeline=builtin.module(cse', "expected ',' or ')' in the pass pipeline, found its end", undefined],
  ])('explains %s', (flag, message, fixed) => {
    const { diagnostics } = run(['--cse', flag]);
    expect(diagnostics.map((item) => [item.message, item.fixes[0]?.pipeline])).toEqual([[message, fixed]]);
  });
});

describe('a pasted pipeline', () => {
  test.each([
    ['--cse -canonicalize', ['--cse', '--canonicalize']],
    ['cse, canonicalize', ['--cse', '--canonicalize']],
    ['$ ./bin/mlir-opt-22 in.mlir \\\n  --cse --mlir-print-ir-after-all -o out.mlir', ['--cse']],
    [
      '// RUN: mlir-opt %s -canonicalize="top-down=false max-iterations=1" | FileCheck %s --check-prefix=A',
      ['--canonicalize=top-down=false max-iterations=1'],
    ],
    ['mlir-translate --import-llvm a.ll | mlir-opt --mem2reg | mlir-opt --cse', ['--mem2reg', '--cse']],
    ["mlir-opt --pass-pipeline 'builtin.module(cse, symbol-dce)' a.mlir", ['--cse', '--symbol-dce']],
    [
      'builtin.module(func.func(cse), canonicalize{top-down=0})',
      ['--pass-pipeline=builtin.module(func.func(cse))', '--canonicalize=top-down=0'],
    ],
    ['', []],
  ])('%s', (text, flags) => {
    expect(parsePipeline(text)).toEqual({ flags });
  });

  test.each([
    ['mlir-opt a.mlir', 'there is no pass in this text'],
    ['--canonicalize="top-down', 'a quote (") is never closed'],
    [
      'func.func(cse)',
      "can't run 'func.func' pass manager on 'builtin.module' op: write 'builtin.module(func.func(...))'",
    ],
  ])('%s is refused', (text, error) => {
    expect(parsePipeline(text)).toEqual({ error });
  });
});
