// Rules at work. But for `sourceOffset`, the page asks these of a worker of their own, so typing never waits for them.
import { followOffset, type RuleReport, type RuleTrace } from '../engine/index.ts';
import { mappedText, sourceOf } from './printed-documents.ts';
import type { DocumentId } from './render.ts';
import { SLICE_MS } from './run-queries.ts';
import type { Session } from './session.ts';

const traces = new WeakMap<Session, RuleTrace | undefined>();

async function traceOf(session: Session): Promise<RuleTrace | undefined> {
  // oxlint-disable-next-line no-restricted-imports
  const { RuleTrace } = await import('../engine/language/rules/rule-trace.ts');
  if (!traces.has(session)) traces.set(session, RuleTrace.of(session.conversion));
  return traces.get(session);
}

/** Each time, the checks get a little further. There is no report where errors keep the rules from being applied. */
async function reportOnRules(session: Session, _input: undefined): Promise<{ report: RuleReport | undefined }> {
  return { report: (await traceOf(session))?.report(SLICE_MS) };
}

/** Where that which a text on view has at `offset` came from. */
function sourceOffset(session: Session, { id, offset }: { id: DocumentId; offset: number }): number | undefined {
  if (id === session.request.language) return offset;
  const [source, shown] = [sourceOf(session), mappedText(session, id)];
  return shown && followOffset(source, [shown, source], offset)[1].at(0)?.span.start;
}

export const ruleQueries = {
  reportOnRules,
  sourceOffset,
  showRewrite: async (session: Session, index: number) => (await traceOf(session))?.rewrite(index),
  askRules: async (session: Session, { offset, rewrite }: { offset: number; rewrite: number }) =>
    (await traceOf(session))?.answersAt(offset, rewrite),
};
