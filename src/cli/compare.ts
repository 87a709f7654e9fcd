// The command `compare`.
import { compare, renderDiagnostics, type Comparison } from '../engine/index.ts';
import type { Arguments } from './arguments.ts';
import { diagnose, languageOf } from './diagnose.ts';
import { failure, type Input, type Outcome } from './outcome.ts';
import { readFiles } from './read-input.ts';

export async function compareFunctions({ flags, linkedFiles, version }: Arguments, input: Input): Promise<Outcome> {
  const link = await readFiles(linkedFiles);
  const { text, name } = input;
  const from = languageOf(input, 'llvm');
  const { comparison, diagnostics } = compare(text, {
    from,
    version,
    allowUnregistered: flags.has('allow-unregistered-dialect'),
    complete: flags.has('complete'),
    link,
    source: flags.get('src-fn'),
    target: flags.get('tgt-fn'),
  });
  const stderr = renderDiagnostics(diagnose(text, from, diagnostics), text, name, 1, link);
  if (diagnostics.some(({ severity }) => severity === 'error')) return failure(stderr);
  const stdout = report(comparison, `@${flags.get('src-fn') ?? 'src'}`, `@${flags.get('tgt-fn') ?? 'tgt'}`);
  return { code: comparison.verdict === 'agrees' ? 0 : 1, stdout, stderr };
}

function report({ summary, details, counterexample }: Comparison, source: string, target: string): string {
  const example = counterexample && [
    ...counterexample.input.map(({ name, value }) => `${name} = ${value}`),
    `${source} ${counterexample.source}`,
    `${target} ${counterexample.target}`,
    ...counterexample.remarks.map((remark) => `note: ${remark}`),
  ];
  return [summary, ...details, ...(example ?? []).map((line) => `  ${line}`), ''].join('\n');
}
