import type { Signature } from '../interpreter/entry-call.ts';
import { Execution, type Ending, type RunRequest } from '../interpreter/execution.ts';
import type { Stream } from '../interpreter/machine/console.ts';
import type { InputSource } from '../interpreter/machine/input.ts';
import { isDeparture } from '../ir/departures.ts';
import type { Operation } from '../ir/operation.ts';
import { runPlan } from '../passes/pipeline.ts';
import { Diagnostics, type Diagnostic } from '../support/diagnostics.ts';
import type { SourceFile } from '../support/span.ts';
import { sourceSignature } from './entry-signature.ts';
import { Environment, type EnvironmentRequest } from './environment.ts';
import { onCompleted } from './fragments/complete-fragment.ts';
import { refuseGuessedStructs } from './fragments/struct-guesses.ts';
import { guarded } from './guard.ts';
import { readLinked } from './linked-files.ts';
import { planOf, runnable } from './pipeline.ts';
import { hasMlirHelpers, readProgram } from './program-source.ts';
import type { TransformOptions } from './transform.ts';

export interface ExecuteOptions extends Pick<
  TransformOptions,
  'from' | 'version' | 'pipeline' | 'allowUnregistered' | 'complete' | keyof EnvironmentRequest
> {
  /** `main` by default. */
  readonly entry?: string;
  /** As a person types them: `42`, `1.5`, `[1, 2]`, `"text"`. */
  readonly arguments?: readonly string[];
  /** Standard input, which is empty by default. */
  readonly input?: InputSource;
  /** Modules in either language to link, each under a name of its own. The pipeline leaves them as they are. */
  readonly link?: readonly SourceFile[];
  /** The time limit, 10 by default. */
  readonly seconds?: number;
}

export interface ExecuteResult {
  /** What the program wrote, in order, also where it then failed. */
  readonly output: readonly { readonly stream: Stream; readonly text: string }[];
  /** The very bytes of each stream. In `output`, those that are not UTF-8 are replaced. */
  readonly bytes: Readonly<Record<Stream, Uint8Array>>;
  /** Absent where there are errors. */
  readonly ending: Ending | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** A function on tensors is called at the types of the source, whatever the passes make of them. */
function hasTensor(signature: Signature | undefined): boolean {
  return !!signature && [...signature.inputs, ...signature.results].some(({ kind }) => kind === 'tensor');
}

/** Runs a text in either language to its end. It never throws. */
export function execute(text: string, options: ExecuteOptions): ExecuteResult {
  if (options.complete) return onCompleted(text, options, (whole) => execute(whole, { ...options, complete: false }));
  return executeWith(
    text,
    options,
    (_environment, module, { signature, ...request }) =>
      new Execution(module, { ...request, signature: hasTensor(signature) ? signature : undefined }),
  );
}

/** `start` is given the module after the passes, and the signature of the source. */
export function executeWith(
  text: string,
  options: Omit<ExecuteOptions, 'complete'>,
  start: (environment: Environment, module: Operation, request: RunRequest, log: Diagnostics) => Execution | undefined,
): ExecuteResult {
  const { from, version = 'auto', pipeline = [], allowUnregistered = false } = options;
  const diagnostics = new Diagnostics();
  refuseGuessedStructs(text, diagnostics);
  let execution: Execution | undefined;
  guarded(diagnostics, () => {
    const environment = new Environment(options);
    if (!environment.checkSideFiles(diagnostics)) return;
    const request = { environment, text, language: from, version, allowUnregistered };
    const source = readProgram(request, diagnostics, pipeline.length === 0);
    const entry = options.entry ?? 'main';
    const signature = source && sourceSignature(source, entry, pipeline === 'auto' ? [] : pipeline);
    const transformed = source && runPlan(source, planOf(environment, pipeline), diagnostics).module;
    const module = transformed && runnable(environment, transformed, diagnostics);
    const call = { entry, arguments: options.arguments ?? [], signature };
    const linked = readLinked(environment, options.link, diagnostics);
    if (diagnostics.hasErrors) return;
    const run = { ...call, linked, input: options.input, hasMlirHelpers: hasMlirHelpers(request, options.link) };
    execution = module && start(environment, module, run, diagnostics);
    execution?.finish(options.seconds);
  });
  // Of the remarks, only a pass's departure bears on a run.
  const faults = diagnostics.list().filter((item) => item.severity !== 'remark' || isDeparture(item));
  const bytesOf = (stream: Stream): Uint8Array => execution?.bytesOf(stream) ?? new Uint8Array();
  return {
    output: execution?.output ?? [],
    bytes: { stdout: bytesOf('stdout'), stderr: bytesOf('stderr') },
    ending: execution?.ending,
    diagnostics: [...faults, ...(execution?.diagnostics ?? [])],
  };
}
