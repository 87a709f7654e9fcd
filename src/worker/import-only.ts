// Which questions the worker may answer before it has all packages. Any other waits for them, so that no answer
// depends on what has been asked before.
import type { QueryName } from './protocol.ts';
import type { PageRequest } from './request.ts';

/** They list no operations or passes, and suggest none. */
const ABOUT_THE_MODULE: ReadonlySet<QueryName> = new Set<QueryName>([
  'render',
  'links',
  'bands',
  'folds',
  'outline',
  'references',
  'graph',
  'functionsToRun',
  'completeFragment',
]);

export function needsOnlyImport(name: QueryName, request: PageRequest): boolean {
  if (name === 'detectLanguage') return true;
  const { language, pipeline, sideFiles } = request;
  if (sideFiles?.dialects || sideFiles?.rules || sideFiles?.runtime) return false;
  return language === 'llvm' && (pipeline === 'auto' || pipeline.length === 0) && ABOUT_THE_MODULE.has(name);
}
