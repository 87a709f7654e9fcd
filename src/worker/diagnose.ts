// The conversion's diagnostics, with what an editor can add to them.
import { completeFixes, findMisplaced, isAboutModuleName, offerRunLines, type Diagnostic } from '../engine/index.ts';
import { withCompletionFix } from './fragments.ts';
import { sourceOf } from './printed-documents.ts';
import type { Session } from './session.ts';
import { diagnoseSideFiles, withOffersOfSideFiles } from './side-files.ts';

const WHOLE_MODULE_FLAGS = { llvm: '-print-module-scope', mlir: '--mlir-print-ir-module-scope' };

export function diagnose(session: Session): readonly Diagnostic[] {
  const { diagnostics } = session.shown.summary;
  const inSource = diagnostics.filter(({ span }) => span.file === undefined);
  const inSideFiles = diagnostics.filter(({ span }) => span.file !== undefined);
  return [...diagnoseSideFiles(session, inSideFiles), ...diagnoseSource(session, inSource)];
}

function diagnoseSource(session: Session, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const { stages, pipeline } = session.shown.summary;
  const { language } = session.request;
  if (stages.length > 0)
    return [
      ...withOffersOfSideFiles(session, withOptnoneFix(session, diagnostics)),
      ...(language === 'mlir' ? offerRunLines(session.wholeText, pipeline) : []),
    ];
  if (diagnostics.every(({ severity }) => severity !== 'error')) return diagnostics;
  const misplaced = findMisplaced(session.wholeText, language);
  if (misplaced) return [misplaced];

  const completed = withCompletionFix(
    session,
    completeFixes({ ...sourceOf(session), text: session.faultyText }, diagnostics),
  );
  const lacking = completed.findIndex(isAboutModuleName);
  if (lacking < 0 || !session.pieces[session.piece]?.isDump) return completed;
  const message = `a dump of one function leaves out the rest of its module: ${WHOLE_MODULE_FLAGS[language]} dumps all of it`;
  return completed.with(lacking, { ...completed[lacking], notes: [...completed[lacking].notes, { message }] });
}

/** One fix serves every function. */
function withOptnoneFix(session: Session, diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const first = diagnostics.find(({ code }) => code === 'optnone');
  if (!first) return diagnostics;
  const [{ fixes }] = completeFixes(sourceOf(session), [first]);
  return diagnostics.map((diagnostic) => (diagnostic.code === 'optnone' ? { ...diagnostic, fixes } : diagnostic));
}
