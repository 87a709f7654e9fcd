// From a text or a stage to something that the interpreter takes.
import type { Conversion } from '../../driver/conversion.ts';
import { sourceSignature } from '../../driver/entry-signature.ts';
import type { Environment } from '../../driver/environment.ts';
import { readLinked } from '../../driver/linked-files.ts';
import { runnable } from '../../driver/pipeline.ts';
import { readProgram } from '../../driver/program-source.ts';
import type { SourceRequest } from '../../driver/source.ts';
import type { Signature } from '../../interpreter/entry-call.ts';
import { entryPoints, type EntryPoint } from '../../interpreter/entry-points.ts';
import type { Operation } from '../../ir/operation.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import type { SourceFile } from '../../support/span.ts';

/** The function to start at, and its arguments as a person types them. */
export interface Call {
  readonly entry: string;
  readonly arguments: readonly string[];
  readonly link?: readonly SourceFile[];
  /** Standard input. */
  readonly input?: string;
}

/** Some runtimes hold `main`, and call the program from there. */
export function linkedMain(environment: Environment, link: Call['link']): EntryPoint[] {
  const modules = readLinked(environment, link, new Diagnostics()) ?? [];
  return modules.flatMap((module) => entryPoints(module, 'llvm')).filter(({ name }) => name === 'main');
}

/** Its spans point into the text. */
export function programIn(
  environment: Environment,
  source: Pick<SourceRequest, 'text' | 'language' | 'version'>,
  diagnostics: Diagnostics,
): Operation | undefined {
  const module = readProgram({ ...source, environment, allowUnregistered: true }, diagnostics, true);
  return module && runnable(environment, module, diagnostics);
}

/** The types at which a stage is given its arguments and read its results: those of the source. */
export function signatureAt(
  conversion: Pick<Conversion, 'summary' | 'module'>,
  stage: number | 'export',
  { entry }: Call,
): Signature | undefined {
  const source = conversion.module(0);
  const { stages } = conversion.summary;
  const passed = stage === 'export' ? stages : stages.slice(0, stage + 1);
  const flags = passed.flatMap(({ changed, flag }) => (changed && flag) || []);
  return source && sourceSignature(source, entry, flags);
}
