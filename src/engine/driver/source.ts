// From a text in either language to a verified module.
import { importModule } from '../import/import-module.ts';
import { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { verify } from '../ir/verifier/verifier.ts';
import { parseLlvm } from '../llvm-ir/parser/parse-llvm.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { checkInputLength } from '../support/limits.ts';
import { parseModule } from '../syntax/parser/module-parser.ts';
import { registryOf } from './registries.ts';
import type { Language, MlirVersion, VersionChoice } from './request.ts';

export interface SourceRequest {
  readonly text: string;
  readonly language: Language;
  readonly version: VersionChoice;
  readonly allowUnregistered: boolean;
}

export interface Source {
  readonly version: MlirVersion;
  readonly versionReason: string;
  /** Absent where the text has errors. */
  readonly module: Operation | undefined;
}

export function readSource(request: SourceRequest, diagnostics: Diagnostics): Source {
  checkInputLength(request.text.length);
  return request.language === 'llvm' ? readLlvm(request, diagnostics) : readMlir(request, diagnostics);
}

function readMlir({ text, version: choice, allowUnregistered }: SourceRequest, diagnostics: Diagnostics): Source {
  const version = choice === 'auto' ? 22 : choice;
  const module = parseModule(text, new Context(registryOf(version)), diagnostics, { allowUnregistered });
  verify(module, diagnostics);
  return {
    version,
    versionReason: 'The text has no typed pointers.',
    module: diagnostics.hasErrors ? undefined : module,
  };
}

function readLlvm({ text }: SourceRequest, diagnostics: Diagnostics): Source {
  const source = parseLlvm(text, diagnostics).module;
  const module = diagnostics.hasErrors ? undefined : importModule(source, new Context(registryOf(22)), diagnostics);
  if (module && !diagnostics.hasErrors) verify(module, diagnostics);
  return {
    version: 22,
    versionReason: 'The text has no typed pointers.',
    module: diagnostics.hasErrors ? undefined : module,
  };
}
