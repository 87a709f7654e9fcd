// What a run costs in a model of a machine. docs/cost.md has the model.
import { addCounts, noCounts, type Counts } from '../interpreter/cost/counts.ts';
import { Meter } from '../interpreter/cost/meter.ts';
import { Execution, type RunRequest } from '../interpreter/execution.ts';
import type { Operation } from '../ir/operation.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { CACHE_SIZES, DEFAULT_CACHE_BYTES, isCacheSize } from '../support/limits.ts';
import { LineIndex } from '../support/line-index.ts';
import { NO_SPAN, type Span } from '../support/span.ts';
import { bufferized } from './bufferized.ts';
import type { Environment } from './environment.ts';
import { executeWith, type ExecuteOptions, type ExecuteResult } from './execute.ts';

export interface CountOptions extends Omit<ExecuteOptions, 'complete'> {
  /** The size of the simulated cache, 4096 by default. */
  readonly cacheBytes?: number;
}

export interface LineCounts extends Counts {
  /** From 1. */
  readonly line: number;
}

export interface Cost {
  readonly total: Counts;
  /** The lines that cost anything, in order. What a linked file does is in the total alone. */
  readonly lines: readonly LineCounts[];
  /** Whether the module has tensors, so that it was its bufferized form that ran. */
  readonly isBufferized: boolean;
}

export interface CountResult extends ExecuteResult {
  /** Absent where there are errors. */
  readonly cost: Cost | undefined;
}

export interface CountedRun {
  readonly execution: Execution;
  readonly meter: Meter;
  readonly isBufferized: boolean;
}

/** As `execute`, with what the run costs. */
export function count(text: string, options: CountOptions): CountResult {
  const { cacheBytes = DEFAULT_CACHE_BYTES } = options;
  let run: CountedRun | undefined;
  const result = executeWith(text, options, (environment, module, request, diagnostics) => {
    if (isCacheSize(cacheBytes)) run = startCounted(environment, module, request, new Meter(cacheBytes), diagnostics);
    else diagnostics.error('bad-argument', NO_SPAN, `the size of the cache is ${CACHE_SIZES}, not ${cacheBytes}`);
    return run?.execution;
  });
  if (!run || !result.ending) return { ...result, cost: undefined };
  // The buffers that stand for tensors are not the program's to free.
  const ending = run.isBufferized ? { ...result.ending, leaks: [] } : result.ending;
  return { ...result, ending, cost: costOf(run, new LineIndex(text)) };
}

/** A tensor has no place in memory, and so no cost, until it is given a buffer. */
export function startCounted(
  environment: Environment,
  module: Operation,
  request: RunRequest,
  meter: Meter,
  diagnostics: Diagnostics,
): CountedRun | undefined {
  const found = new Diagnostics();
  const program = bufferized(environment, module, found);
  if (program) {
    const execution = new Execution(program, { ...request, instrumentation: meter });
    return { execution, meter, isBufferized: program !== module };
  }
  const { code, span, message, notes } = found.list().find(({ severity }) => severity === 'error')!;
  diagnostics.error(code, span, `tensors are counted in their buffers, but bufferizing fails: ${message}`, { notes });
  return undefined;
}

export function costOf({ meter, isBufferized }: CountedRun, lines: Pick<LineIndex, 'position'>): Cost {
  const byLine = new Map<number, Counts>();
  for (const [op, counts] of meter.byOperation) {
    const span = writtenSpan(op);
    if (!span || span.file !== undefined || Object.values(counts).every((value) => value === 0)) continue;
    const { line } = lines.position(span.start);
    byLine.set(line, addCounts(byLine.get(line) ?? noCounts(), counts));
  }
  const sorted = [...byLine].sort(([left], [right]) => left - right);
  return { total: meter.total, lines: sorted.map(([line, counts]) => ({ line, ...counts })), isBufferized };
}

/** What the text leaves out, such as the body of a `linalg.matmul`, counts as the operation around it. */
function writtenSpan(op: Operation | undefined): Span | undefined {
  return op && (op.span.end > 0 ? op.span : writtenSpan(op.parentOp));
}
