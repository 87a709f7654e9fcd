// Judges a lesson's task against the module that the page is showing.
import { execute } from '../engine/index.ts';
import type { Call, Check } from '../lesson/lesson.ts';
import type { Session } from './session.ts';

/** Checks run as the student types, and a loop that is half written may never end. */
const SECONDS_PER_RUN = 1;

export interface Verdict {
  /** A check is `waiting` while an earlier one keeps it from being tried. */
  readonly state: 'passed' | 'failed' | 'waiting';
  /** What was found instead. */
  readonly reason?: string;
}

/** One verdict for each check. */
export function checkTask(session: Session, checks: readonly Check[]): Verdict[] {
  const { request, conversion } = session;
  const { diagnostics, stages } = conversion.summary;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  let mayRun = stages.length > 0;

  const judgeRun = (kind: 'returns' | 'prints', call: Call, expected: string): Verdict => {
    if (!mayRun) return { state: 'waiting' };
    const run = execute(request.text, {
      from: request.language,
      version: request.version,
      ...call,
      seconds: SECONDS_PER_RUN,
    });
    if (!run.ending) {
      mayRun = false;
      return verdict(false, run.diagnostics.find(({ severity }) => severity === 'error')?.message);
    }
    const printed = run.output.map(({ stream, text }) => (stream === 'stdout' ? text : '')).join('');
    const found = evenlySpaced(kind === 'returns' ? run.ending.results.join(', ') : printed);
    return verdict(found === evenlySpaced(expected), `it ${kind} ${found.slice(0, 200) || 'nothing'}`);
  };

  return checks.map((check) => {
    switch (check.kind) {
      case 'verifies':
        return verdict(errors === 0, errors === 1 ? 'there is 1' : `there are ${errors}`);
      case 'keeps-source':
        return verdict(codeOf(request.text) === codeOf(check.text));
      case 'returns':
      case 'prints':
        return judgeRun(check.kind, check.call, check.expected);
      case 'has':
      case 'lacks': {
        const result = (): string | undefined => (errors === 0 ? session.printed(stages.length - 1)?.text : undefined);
        const text = check.place === 'source' ? request.text : result();
        if (text === undefined) return { state: 'waiting' };
        return verdict(codeOf(text).includes(evenlySpaced(check.text)) === (check.kind === 'has'));
      }
    }
  });
}

function verdict(hasPassed: boolean, reason?: string): Verdict {
  return hasPassed ? { state: 'passed' } : { state: 'failed', reason };
}

/** Comments and layout neither meet a check nor fail it. */
function codeOf(text: string): string {
  return evenlySpaced(text.replace(/("[^"\n]*")|(?:;|\/\/).*/g, '$1'));
}

function evenlySpaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
