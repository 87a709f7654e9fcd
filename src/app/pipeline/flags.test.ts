import { expect, test } from 'vitest';
import { commandFor, passName, passOptions } from './flags.ts';

test('splits a flag into its name and options', () => {
  const flag = '--convert-index-to-llvm=index-bitwidth=32';
  expect([passName(flag), passOptions(flag)]).toEqual(['convert-index-to-llvm', 'index-bitwidth=32']);
});

test.each([
  [['--cse', '--canonicalize=top-down=false'], 'a.mlir', 'mlir-opt --cse --canonicalize=top-down=false a.mlir'],
  [['--mem2reg'], 'my file.ll', "mlir-translate --import-llvm 'my file.ll' | mlir-opt --mem2reg"],
  [['--pass-pipeline=builtin.module(cse)'], '-a.mlir', "mlir-opt '--pass-pipeline=builtin.module(cse)' ./-a.mlir"],
  [
    ['--pass-pipeline=builtin.module(func.func(cse))', '--canonicalize=top-down=false'],
    'a.mlir',
    "mlir-opt '--pass-pipeline=builtin.module(func.func(cse),canonicalize{top-down=false})' a.mlir",
  ],
  [
    ['--irdl-file=d.mlir', '--pass-pipeline=builtin.module(cse)'],
    'a.mlir',
    "mlir-opt --irdl-file=d.mlir '--pass-pipeline=builtin.module(cse)' a.mlir",
  ],
  [["--a='b' $c"], 'a.mlir', String.raw`mlir-opt '--a='\''b'\'' $c' a.mlir`],
])('quotes %j on %s for a shell', (flags, file, command) => {
  expect(commandFor(flags, file)).toBe(command);
});
