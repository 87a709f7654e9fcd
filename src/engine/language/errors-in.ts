import { Environment } from '../driver/environment.ts';
import { guarded } from '../driver/guard.ts';
import type { VersionChoice } from '../driver/request.ts';
import { readSource } from '../driver/source.ts';
import { Diagnostics, type Diagnostic } from '../support/diagnostics.ts';
import type { PaneText } from './parsed-text.ts';

/** Of reading the text, without any pass. */
export function errorsIn(pane: Omit<PaneText, 'version'> & { readonly version: VersionChoice }): Diagnostic[] {
  const diagnostics = new Diagnostics();
  guarded(diagnostics, () =>
    readSource({ ...pane, environment: new Environment(pane), allowUnregistered: true }, diagnostics),
  );
  return diagnostics.list().filter(({ severity }) => severity === 'error');
}
