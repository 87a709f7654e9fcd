import { expect, test } from 'vitest';
import { offerRunLines } from './run-lines.ts';

const offered = (text: string, current: string[] = []) =>
  offerRunLines(text, current).map(({ fixes }) => fixes[0].pipeline);

test.each([
  ['// RUN: mlir-opt %s -cse -split-input-file | FileCheck %s --check-prefix=A', [['--cse']]],
  ['// RUN: mlir-opt %s -cse \\\r\n// RUN:   -canonicalize | FileCheck %s', [['--cse', '--canonicalize']]],
  [
    "// RUN: mlir-opt %s -p 'builtin.module(cse)'\n// RUN: mlir-opt --cse %s\n// RUN: toy-opt -sccp",
    [['--cse'], ['--sccp']],
  ],
  ['// RUN: mlir-opt %s | mlir-opt | FileCheck %s', []],
  ["// RUN: mlir-opt %s -p 'builtin.module(", []],
  ['// RUN:', []],
  ['// RUN: true', []],
  ['func.func private @f() attributes {a = "// RUN: mlir-opt -cse"}', []],
])('%j offers %j', (text, pipelines) => {
  expect(offered(text)).toEqual(pipelines);
});

test('the pipeline in use is not offered', () => {
  expect(offered('// RUN: mlir-opt %s -cse', ['--cse', '--lower-to-llvm'])).toEqual([]);
});
