// From a text or a stage to something that the interpreter takes.
import { runnable } from '../../driver/pipeline.ts';
import { readSource } from '../../driver/source.ts';
import { signatureOf, type Signature } from '../../interpreter/entry-call.ts';
import { definedFunctions } from '../../interpreter/entry-points.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import type { PaneText } from '../parsed-text.ts';

/** The function to start at, and its arguments as a person types them. */
export interface Call {
  readonly entry: string;
  readonly arguments: readonly string[];
}

/** Its spans point into the pane's text. */
export function programIn(pane: PaneText, diagnostics: Diagnostics): Operation | undefined {
  const { module } = readSource({ ...pane, allowUnregistered: true }, diagnostics);
  return module && runnable(module, diagnostics);
}

export function declaredSignature(source: Operation | undefined, { entry }: Call): Signature | undefined {
  const declaration = source && definedFunctions(source).get(entry);
  return declaration && signatureOf(declaration);
}
