// What the editors show of the side files' faults, and the fixes that start a side file.
import {
  completeFixes,
  detectLanguage,
  environmentOf,
  errorsIn,
  inFile,
  offerDefinitions,
  withOrigins,
  type Diagnostic,
  type Language,
  type PaneText,
} from '../engine/index.ts';
import type { SideFileKind } from '../link/index.ts';
import { sourceOf } from './printed-documents.ts';
import type { PageRequest } from './request.ts';
import type { Session } from './session.ts';

const START_OF_RULES = { start: 0, end: 0, file: 'rules' };

/** A key press in the source must not read the runtime again. */
let latestRuntime: { readonly text: string; readonly dialects?: string; readonly errors: Diagnostic[] } | undefined;

export function languageOfRuntime({ sideFiles }: PageRequest): Language {
  return detectLanguage(sideFiles?.runtime ?? '');
}

/** `found` are the conversion's diagnostics that lie in a side file. The conversion does not read the runtime. */
export function diagnoseSideFiles({ request }: Session, found: readonly Diagnostic[]): Diagnostic[] {
  const inDialects = found.filter(({ span }) => span.file === 'dialects');
  const dialects = { text: request.sideFiles?.dialects ?? '', language: 'mlir', version: 22 } as const;
  return [
    ...withFixesIn('dialects', dialects, inDialects),
    ...found.filter(({ span }) => span.file !== 'dialects'),
    ...errorsInRuntime(request),
  ];
}

function errorsInRuntime(request: PageRequest): Diagnostic[] {
  const { runtime: text, dialects } = request.sideFiles ?? {};
  if (!text) return [];
  if (latestRuntime?.text !== text || latestRuntime.dialects !== dialects) {
    const pane = { ...environmentOf(request), text, language: languageOfRuntime(request), version: 22 } as const;
    latestRuntime = { text, dialects, errors: withFixesIn('runtime', pane, errorsIn({ ...pane, version: 'auto' })) };
  }
  return latestRuntime.errors;
}

/** Fixes are worked out on a text by itself, whose spans name no file. */
function withFixesIn(kind: SideFileKind, pane: PaneText, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  const own = diagnostics.map((item) =>
    withOrigins(item, (span) => (span.file === kind ? { ...span, file: undefined } : span)),
  );
  return completeFixes(pane, own).map((item) => withOrigins(item, (span) => inFile(span, kind)));
}

/** Of a source that could be read. */
export function withOffersOfSideFiles(session: Session, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const startRules = { title: 'Write rules', edits: [{ span: START_OF_RULES, text: '' }] };
  const offered = diagnostics.map((item) =>
    item.code === 'no-rules' ? { ...item, fixes: [startRules, ...item.fixes] } : item,
  );
  const { foreignDialects, dialects, pipeline } = session.shown.summary;
  if (session.request.ruleFiles && !pipeline.some((flag) => flag.includes('apply-rules')))
    offered.push(remarkOnIdleRules(pipeline));
  if (foreignDialects.every((foreign) => dialects.some(({ name }) => name === foreign))) return offered;
  return offerDefinitions(sourceOf(session), offered, {
    name: 'dialects',
    text: session.request.sideFiles?.dialects ?? '',
  });
}

function remarkOnIdleRules(pipeline: readonly string[]): Diagnostic {
  const fixes = [{ title: 'Add --apply-rules', edits: [], pipeline: ['--apply-rules', ...pipeline] }];
  const message = 'no pass of the pipeline applies these rules';
  return { code: 'idle-rules', severity: 'remark', span: START_OF_RULES, message, notes: [], fixes };
}
