// What the check of every stage comes to, in one line.
import type { CheckedStage, Language } from '../../worker/protocol.ts';
import { passName } from '../pipeline/flags.ts';
import { counted } from '../ui/counted.ts';

export function titleOf({ stage, flag, scriptStep }: CheckedStage, source: Language): string {
  if (flag !== undefined) return scriptStep?.name ?? passName(flag);
  return stage === 'export' ? 'LLVM IR' : source === 'llvm' ? 'Imported' : 'Source';
}

export function summarizeCheck(
  stages: readonly CheckedStage[],
  source: Language,
  isOnManyInputs: boolean = false,
): string {
  const judged = (verdict: string): CheckedStage[] => stages.filter(({ judgement }) => judgement?.verdict === verdict);
  if (stages.length === 0) return 'The source has errors';
  const [culprit] = judged('differs');
  if (culprit) return `The behaviour changes at ${titleOf(culprit, source)}`;

  const [missing, unknown, crashes] = [judged('missing'), judged('unknown'), judged('crashes')];
  const findings: string[] = [];
  if (missing.length > 0) {
    const what = missing[0].stage === 'export' ? 'The export' : titleOf(missing[0], source);
    findings.push(`${what} failed, so ${counted(missing.length, 'stage')} of ${stages.length} never ran`);
  }
  if (unknown.length > 0) findings.push(`${counted(unknown.length, 'stage')} of ${stages.length} could not be judged`);
  else if (crashes.length > 0)
    findings.push(`Every stage${missing.length > 0 ? ' that ran' : ''} crashes, so nothing was compared`);
  if (findings.length > 0) return findings.join('. ');
  if (stages.length === 1) return 'There is only one stage. Add a pass to compare.';
  return `All ${stages.length} stages agree${isOnManyInputs ? ' on the inputs tried' : ''}`;
}
