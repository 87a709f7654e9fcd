// The commands `translate` and `opt`.
import {
  renderDiagnostics,
  splitAtMarkers,
  transform,
  verifyDiagnostics,
  type Language,
  type TransformOptions,
} from '../engine/index.ts';
import { UsageError, type Arguments } from './arguments.ts';
import { diagnose, languageOf } from './diagnose.ts';
import type { Input, Outcome } from './outcome.ts';
import { PassReports } from './pass-reports.ts';
import { filesOf, readDefinitions } from './read-input.ts';

export function translate(args: Arguments, input: Input): Promise<Outcome> {
  const imports = args.flags.has('import-llvm');
  if (imports === args.flags.has('mlir-to-llvmir')) {
    throw new UsageError('translate needs either --import-llvm or --mlir-to-llvmir');
  }
  return imports ? convert(args, input, 'llvm', 'mlir', '') : convert(args, input, 'mlir', 'llvm', '');
}

export function opt(args: Arguments, input: Input): Promise<Outcome> {
  const from = languageOf(input, 'mlir');
  if (args.flags.has('S')) return convert(args, input, from, 'llvm', '');
  // As mlir-opt, which ends its output with an empty line.
  return convert(args, input, from, 'mlir', args.flags.has('mlir-print-local-scope') ? '' : '\n');
}

async function convert(args: Arguments, input: Input, from: Language, to: Language, ending: string): Promise<Outcome> {
  const { flags, passes, version } = args;
  const definitions = await readDefinitions(args);
  const reports = new PassReports(flags);
  const options: TransformOptions = {
    ...definitions,
    from,
    to,
    version,
    pipeline: passes,
    view: flags.has('readable') || flags.has('S') ? 'readable' : 'exact',
    allowUnregistered: flags.has('allow-unregistered-dialect'),
    complete: flags.has('complete'),
    printGeneric: flags.has('mlir-print-op-generic'),
    printLocations: flags.has('mlir-print-debuginfo'),
    printLocalScope: flags.has('mlir-print-local-scope'),
    fileName: input.name,
    onPass: reports.isWanted ? reports.onPass : undefined,
  };
  const pieces = flags.has('split-input-file') ? splitAtMarkers(input.text) : [{ text: input.text, firstLine: 1 }];
  const outputs: string[] = [];
  let stderr = '';
  let hasFailed = false;
  for (const { text, firstLine } of pieces) {
    const { output, diagnostics } = transform(text, options);
    const left = flags.has('verify-diagnostics')
      ? verifyDiagnostics(text, diagnostics)
      : diagnose(text, from, diagnostics);
    const isGood = left.every(({ severity }) => severity !== 'error');
    hasFailed ||= !isGood;
    outputs.push(isGood && output !== undefined ? output + ending : '');
    stderr += reports.takeDumps() + renderDiagnostics(left, text, input.name, firstLine, filesOf(definitions));
  }
  return { code: hasFailed ? 1 : 0, stdout: outputs.join('// -----\n'), stderr: stderr + reports.timingReport() };
}
