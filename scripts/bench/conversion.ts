// The warm engine against the whole run of the native tools.
import type { TransformOptions } from '../../src/engine/index.ts';
import { runTool } from '../real-tools.ts';
import { engine, inTurns, lineCount, peakMegabytes, ratioRow, transformed, varied, type Row } from './measure.ts';
import { clangOutput, highLevelMlir } from './programs.ts';

const IMPORT = { from: 'llvm', to: 'mlir' } as const;

function against(tool: string, flags: readonly string[], text: string, options: TransformOptions): number[] {
  if (runTool(tool, flags, text) === undefined) throw new Error(`${tool} refuses the input`);
  return inTurns(
    9,
    (round) => transformed(varied(text, round), options),
    (round) => runTool(tool, flags, varied(text, round)),
  );
}

export function importRow(name: string, text: string, limit: number = 1): Row {
  return ratioRow(
    `Import, ${name}, ${lineCount(text)}`,
    against('mlir-translate', ['--import-llvm'], text, IMPORT),
    limit,
  );
}

export function* importing(): Iterable<Row> {
  yield importRow('-O0', clangOutput(200, '-O0'), 0.1);
  for (const [lines, ...flags] of [
    [20_000, '-O2'],
    [35_000, '-O0'],
    [65_000, '-O2'],
    [20_000, '-O0', '-g'],
    [65_000, '-O1', '-g'],
  ] as const) {
    yield importRow(flags.join(' '), clangOutput(lines, ...flags));
  }
}

export function* lowering(): Iterable<Row> {
  const text = highLevelMlir(10_000);
  const { pipeline } = engine.convert({ text, language: 'mlir', version: 22, view: 'exact', pipeline: 'auto' }).summary;
  yield ratioRow(
    `Parse, ${pipeline.length} lowerings and print, ${lineCount(text)}`,
    against('mlir-opt', pipeline, text, { from: 'mlir', to: 'mlir', pipeline }),
    1,
  );
}

export function* memory(): Iterable<Row> {
  const text = clangOutput(35_000, '-O0');
  yield {
    work: `Peak memory, ${lineCount(text)}`,
    measured: 'of the whole process',
    figure: peakMegabytes(text, IMPORT),
    limit: 300,
    unit: 'MB',
  };
}
