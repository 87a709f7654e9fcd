// The commands `translate` and `opt`.
import { renderDiagnostics, splitAtMarkers, transform, type Language, type TransformOptions } from '../engine/index.ts';
import { UsageError, type Arguments } from './arguments.ts';
import { failure, success, type Input, type Outcome } from './outcome.ts';

export function translate(args: Arguments, input: Input): Outcome {
  const imports = args.flags.has('import-llvm');
  if (imports === args.flags.has('mlir-to-llvmir')) {
    throw new UsageError('translate needs either --import-llvm or --mlir-to-llvmir');
  }
  return imports ? convert(args, input, 'llvm', 'mlir', '') : convert(args, input, 'mlir', 'llvm', '');
}

export function opt(args: Arguments, input: Input): Outcome {
  // As mlir-opt, which ends its output with an empty line.
  return convert(args, input, 'mlir', 'mlir', '\n');
}

function convert(
  { flags, passes, version }: Arguments,
  input: Input,
  from: Language,
  to: Language,
  ending: string,
): Outcome {
  const options: TransformOptions = {
    from,
    to,
    version,
    pipeline: passes,
    view: flags.has('readable') ? 'readable' : 'exact',
    allowUnregistered: flags.has('allow-unregistered-dialect'),
    printGeneric: flags.has('mlir-print-op-generic'),
    printLocations: flags.has('mlir-print-debuginfo'),
    fileName: input.name,
  };
  const pieces = flags.has('split-input-file') ? splitAtMarkers(input.text) : [{ text: input.text, firstLine: 1 }];
  const outputs: (string | undefined)[] = [];
  let stderr = '';
  for (const { text, firstLine } of pieces) {
    const { output, diagnostics } = transform(text, options);
    outputs.push(output === undefined ? undefined : output + ending);
    stderr += renderDiagnostics(diagnostics, text, input.name, firstLine);
  }
  return outputs.includes(undefined) ? failure(stderr) : success(outputs.join('// -----\n'), stderr);
}
