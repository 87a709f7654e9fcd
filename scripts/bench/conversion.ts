// The warm engine against the whole run of the native tools.
import type { TransformOptions } from '../../src/engine/index.ts';
import { runTool } from '../real-tools.ts';
import { startInChromium } from './chromium-engine.ts';
import { engine, inTurns, lineCount, ratioRow, timed, transformed, varied, type Row } from './measure.ts';
import { network } from './networks.ts';
import { clangOutput, highLevelMlir, imageLibrary, jsonLibrary } from './programs.ts';

const IMPORT = { from: 'llvm', to: 'mlir' } as const;

interface Contest {
  readonly work: string;
  readonly text: string;
  readonly options: TransformOptions;
  readonly native: readonly [tool: string, ...flags: string[]];
  readonly limit: number;
}

/** Each gives two rows: for the engine as the playground runs it, and as a library. */
async function* hold(contests: Iterable<Contest>, rounds: number = 15): AsyncIterable<Row> {
  const worker = await startInChromium();
  try {
    for (const {
      work,
      text,
      options,
      native: [tool, ...flags],
      limit,
    } of contests) {
      if (runTool(tool, flags, text) === undefined) throw new Error(`${tool} refuses the input`);
      const [inChromium, inNode, native] = await inTurns(
        rounds,
        (round) => worker.time(varied(text, round), options),
        timed((round) => transformed(varied(text, round), options)),
        timed((round) => runTool(tool, flags, varied(text, round))),
      );
      yield ratioRow(`${work}, ${lineCount(text)}, Chromium`, [inChromium, native], limit);
      yield ratioRow(`${work}, ${lineCount(text)}, Node`, [inNode, native], limit);
    }
  } finally {
    await worker.stop();
  }
}

function importOf(name: string, text: string, limit: number = 1): Contest {
  return { work: `Import, ${name}`, text, options: IMPORT, native: ['mlir-translate', '--import-llvm'], limit };
}

export function importingFile(name: string, text: string): AsyncIterable<Row> {
  return hold([importOf(name, text)]);
}

const LARGE_IMPORTS = [
  [20_000, '-O2'],
  [35_000, '-O0'],
  [65_000, '-O2'],
  [20_000, '-O0', '-g'],
  [65_000, '-O1', '-g'],
] as const;

export function importing(): AsyncIterable<Row> {
  return hold([
    importOf('-O0', clangOutput(200, '-O0'), 0.1),
    importOf('nlohmann/json -O2', jsonLibrary('-O2')),
    importOf('nlohmann/json -O0', jsonLibrary('-O0')),
    importOf('stb_image -O2', imageLibrary('-O2')),
    ...LARGE_IMPORTS.map(([lines, ...flags]) => importOf(flags.join(' '), clangOutput(lines, ...flags))),
  ]);
}

function loweringOf(text: string, what: string): Contest {
  const { pipeline } = engine.convert({ text, language: 'mlir', version: 22, view: 'exact', pipeline: 'auto' }).summary;
  const work = `${what}, ${pipeline.length} passes`;
  return { work, text, options: { from: 'mlir', to: 'mlir', pipeline }, native: ['mlir-opt', ...pipeline], limit: 1 };
}

export function lowering(): AsyncIterable<Row> {
  return hold([loweringOf(highLevelMlir(10_000), 'Lower loops')]);
}

const LINALG_OPERATIONS = 2000;

/** As many functions, and as the one function that a traced model is. */
export async function* tensors(): AsyncIterable<Row> {
  const shapes = {
    'in functions of 20': (operations: number) => network(operations, 20),
    'in one function': (operations: number) => network(operations, operations),
  };
  for (const [shape, make] of Object.entries(shapes)) {
    const contest = loweringOf(make(LINALG_OPERATIONS), `Lower linalg ${shape}`);
    yield* hold([contest], 5);
    const sides = [make(10 * LINALG_OPERATIONS), contest.text].map((text) =>
      timed((round) => transformed(varied(text, round), contest.options)),
    );
    yield ratioRow(`Ten times as much linalg ${shape}`, await inTurns(3, ...sides), 12);
  }
}
