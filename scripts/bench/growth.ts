// Ten times the input, for passes, analyses and shapes that invite quadratic work.
import { AnalysisManager } from '../../src/engine/analysis/analysis-manager.ts';
import { DominanceFrontiers, Loops } from '../../src/engine/analysis/control-flow.ts';
import { EVALUATION_LATTICE } from '../../src/engine/analysis/dataflow/constant-evaluation.ts';
import { DataFlowSolver } from '../../src/engine/analysis/dataflow/solver.ts';
import { Liveness } from '../../src/engine/analysis/liveness.ts';
import { Environment } from '../../src/engine/driver/environment.ts';
import { readSource } from '../../src/engine/driver/source.ts';
import type { Language } from '../../src/engine/index.ts';
import type { Operation } from '../../src/engine/ir/operation.ts';
import { SymbolTables } from '../../src/engine/ir/symbols.ts';
import { Diagnostics } from '../../src/engine/support/diagnostics.ts';
import { UNDEFINED_IN_LLVM_IR, UNDEFINED_IN_MLIR } from './growing-faults.ts';
import { BUFFERS, conditionals, LLVM_IR, loopNest, SCALARS, TENSORS, type Family } from './growing-modules.ts';
import { engine, inTurns, ratioRow, timed, transformed, type Row } from './measure.ts';

const PIECES = 100;
/** Ten times as many stay within the limit on nesting. */
const LEVELS = 45;
const FAULTS = 120;

type Work = (text: string) => unknown;

async function tenfold(what: string, size: number, make: (size: number) => string, work: Work): Promise<Row> {
  const sides = [make(10 * size), make(size)].map((text) => timed(() => work(text)));
  return ratioRow(`${what}, ${(10 * size).toLocaleString('en')} against ${size}`, await inTurns(7, ...sides), 12);
}

async function* inEachDirection(name: string, family: Family, work: Work): AsyncIterable<Row> {
  for (const [direction, make] of Object.entries(family))
    yield tenfold(`${name} by ${direction}`, direction === 'depth' ? LEVELS : PIECES, make, work);
}

function running(from: Language, pass: string): Work {
  return (text) => transformed(text, { from, to: 'mlir', pipeline: [pass] });
}

export async function* awkwardGrowth(): AsyncIterable<Row> {
  yield tenfold('Joining adjacent scf.if', PIECES, conditionals, running('mlir', '--canonicalize'));
  yield tenfold('Hoisting from nested loops', LEVELS, loopNest, running('mlir', '--loop-invariant-code-motion'));
  for (const from of ['mlir', 'llvm'] as const) {
    const refuse: Work = (text) => engine.transform(text, { from, to: 'mlir' });
    for (const [kind, make] of Object.entries(from === 'mlir' ? UNDEFINED_IN_MLIR : UNDEFINED_IN_LLVM_IR))
      yield tenfold(`Undefined ${kind} in ${from}`, FAULTS, make, refuse);
  }
}

const LLVM_PASSES = ['inline', 'sccp', 'gvn', 'early-cse', 'sroa', 'simplifycfg', 'adce', 'licm'];

const MLIR_PASSES: readonly (readonly [pass: string, family: Family])[] = [
  ['--inline', SCALARS],
  ['--sccp', SCALARS],
  ['--sroa', SCALARS],
  ['--loop-invariant-code-motion', SCALARS],
  ['--linalg-fuse-elementwise-ops', TENSORS],
  ['--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops', TENSORS],
  ['--buffer-deallocation-pipeline', BUFFERS],
];

type Analyse = (func: Operation, analyses: AnalysisManager, symbols: SymbolTables) => unknown;

const ANALYSES: Readonly<Record<string, Analyse>> = {
  liveness: (func) => new Liveness(func),
  dataflow: (func, _, symbols) => new DataFlowSolver(func, EVALUATION_LATTICE, symbols).run(),
  frontiers: (func, analyses) => analyses.get(DominanceFrontiers, func).of(func.regions[0]),
  loops: (func, analyses) => analyses.get(Loops, func).of(func.regions[0]),
};

/** From the sources, since the library does not export the analyses. */
function imported(text: string): Operation {
  const environment = new Environment();
  const request = { environment, text, language: 'llvm', version: 22, allowUnregistered: false } as const;
  return readSource(request, new Diagnostics()).module!;
}

export async function* passGrowth(): AsyncIterable<Row> {
  for (const pass of LLVM_PASSES) yield* inEachDirection(pass, LLVM_IR, running('llvm', `--passes=${pass}`));
  for (const [pass, family] of MLIR_PASSES) yield* inEachDirection(pass.split('=')[0], family, running('mlir', pass));
  for (const [name, analyse] of Object.entries(ANALYSES)) {
    yield* inEachDirection(name, LLVM_IR, (text) => {
      const [module, symbols] = [imported(text), new SymbolTables()];
      module.forEachChild((func) => analyse(func, AnalysisManager.of(module), symbols));
    });
  }
}
