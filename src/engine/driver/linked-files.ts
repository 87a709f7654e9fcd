// The files that are linked to a program for a run. Their spans name the file, so that a fault is shown in the right text.
import type { Operation } from '../ir/operation.ts';
import { Diagnostics, withOrigins } from '../support/diagnostics.ts';
import { allPresent } from '../support/lists.ts';
import { inFile, type SourceFile } from '../support/span.ts';
import { detectLanguage } from './detect-language.ts';
import type { Environment } from './environment.ts';
import { guarded } from './guard.ts';
import { runnable } from './pipeline.ts';
import { readProgram } from './program-source.ts';

/** Each is in either language, and no pass changes it. Nothing where one has errors, which go to `diagnostics`. */
export function readLinked(
  environment: Environment,
  files: readonly SourceFile[] | undefined = [],
  diagnostics: Diagnostics,
): Operation[] | undefined {
  return allPresent(files.map((file) => readFile(environment, file, diagnostics)));
}

function readFile(
  environment: Environment,
  { name, text }: SourceFile,
  diagnostics: Diagnostics,
): Operation | undefined {
  const found = new Diagnostics();
  const language = detectLanguage(text, name.endsWith('.mlir') ? 'mlir' : 'llvm');
  const module = guarded(found, () => {
    const source = readProgram({ environment, text, language, version: 'auto', allowUnregistered: true }, found, true);
    return source && runnable(environment, source, found);
  });
  for (const error of found.list().filter(({ severity }) => severity === 'error')) {
    const { code, span, message, notes } = withOrigins(error, (place) => inFile(place, name));
    diagnostics.error(code, span, message, { notes });
  }
  module?.walk((op) => void (op.span = inFile(op.span, name)));
  return found.hasErrors ? undefined : module;
}
