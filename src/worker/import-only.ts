// Which questions the worker may answer before it has all packages. Any other waits for them, so that no answer
// depends on what has been asked before.
import type { ConversionRequest, QueryName } from './protocol.ts';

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

export function needsOnlyImport(name: QueryName, request: ConversionRequest): boolean {
  if (name === 'detectLanguage') return true;
  const { language, pipeline, dialectFiles, ruleFiles } = request;
  if (dialectFiles || ruleFiles) return false;
  return language === 'llvm' && (pipeline === 'auto' || pipeline.length === 0) && ABOUT_THE_MODULE.has(name);
}
