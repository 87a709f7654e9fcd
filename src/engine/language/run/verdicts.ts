// Whether two runs of one function behaved alike.
import type { Ending, Execution } from '../../interpreter/execution.ts';
import { withoutPlacement } from '../../interpreter/refinement/difference.ts';
import type { Diagnostic } from '../../support/diagnostics.ts';

export type Verdict =
  /** The first stage that could be run, with which the others are compared. */
  | 'reference'
  | 'agrees'
  | 'differs'
  /** It crashes as the reference does, which shows nothing of what it would compute. */
  | 'crashes'
  /** It could not be run, or the reference leaves it free to do anything. */
  | 'unknown'
  /** There is no such stage: its pass or the export failed, or a pass before it. */
  | 'missing';

export interface Judgement {
  readonly verdict: Verdict;
  /** What it did, or how that differs. */
  readonly detail: string;
}

/** All that can be seen of a run from outside. */
export interface Behaviour {
  readonly output: string;
  readonly ending: Ending | undefined;
  readonly error: Diagnostic | undefined;
  readonly showsPoison: boolean;
}

const LONGEST_QUOTE = 60;

export function behaviourOf({ output, ending, diagnostics }: Execution): Behaviour {
  const shown = [...(ending?.results ?? []), ...(ending?.buffers ?? [])];
  return {
    output: withoutPlacement(output.map(({ text }) => text).join('')),
    ending,
    error: diagnostics.find(({ severity }) => severity === 'error'),
    showsPoison:
      diagnostics.some(({ code }) => code === 'poison') || shown.some((text) => /poison|undef/.test(text ?? '')),
  };
}

/** Whether it got to an end of its own, and not to one of the interpreter's making. */
function isConclusive({ error }: Behaviour): boolean {
  return !error || error.code === 'undefined-behaviour' || error.code === 'abort';
}

export function judge(run: Behaviour, reference: Behaviour | undefined): Judgement {
  if (!isConclusive(run)) return { verdict: 'unknown', detail: run.error!.message };
  if (!reference) return { verdict: 'reference', detail: describe(run) };
  const difference = differenceBetween(run, reference);
  if (difference === undefined) return { verdict: run.error ? 'crashes' : 'agrees', detail: describe(run) };
  const excuse =
    reference.error?.code === 'undefined-behaviour' ? 'undefined behaviour' : reference.showsPoison && 'poison';
  if (!excuse) return { verdict: 'differs', detail: difference };
  return { verdict: 'unknown', detail: `${describe(run)}, which the ${excuse} before it allows` };
}

function describe({ output, ending, error }: Behaviour): string {
  if (!ending) return error!.message;
  const lines = output.replace(/\n$/, '').split('\n').length;
  const printing = output === '' ? '' : `prints ${lines} ${lines === 1 ? 'line' : 'lines'}, `;
  if (ending.results.length > 0) return `${printing}returns ${excerpt(ending.results.join(', '))}`;
  if (ending.exitCode !== 0) return `${printing}exits with ${ending.exitCode}`;
  // By custom, a function writes to the last of its buffers.
  const last = ending.buffers.findLastIndex((contents) => contents !== undefined);
  return printing + (last < 0 ? 'finishes' : `leaves ${excerpt(ending.buffers[last]!)} in argument ${last + 1}`);
}

function differenceBetween(run: Behaviour, reference: Behaviour): string | undefined {
  // A lowered assertion prints its own message, so of two failures only the kind counts.
  if (run.error || reference.error)
    return run.error?.code === reference.error?.code ? undefined : `${describe(run)}; before: ${describe(reference)}`;
  const [ending, expected] = [run.ending!, reference.ending!];
  if (run.output !== reference.output) {
    const [lines, expectedLines] = [run.output.split('\n'), reference.output.split('\n')];
    let line = 0;
    while (lines[line] === expectedLines[line]) line++;
    return `prints ${contrast(lines[line] ?? '', expectedLines[line] ?? '', '"')} in line ${line + 1}`;
  }
  const [results, expectedResults] = [ending.results.join(', '), expected.results.join(', ')];
  if (results !== expectedResults) return `returns ${contrast(results, expectedResults)}`;
  if (ending.exitCode !== expected.exitCode) return `exits with ${ending.exitCode} instead of ${expected.exitCode}`;
  const changed = ending.buffers.findIndex((contents, index) => contents !== expected.buffers[index]);
  if (changed < 0) return undefined;
  return `leaves ${contrast(ending.buffers[changed] ?? '', expected.buffers[changed] ?? '')} in argument ${changed + 1}`;
}

/** Long texts are shown from a little before where they part. */
function contrast(actual: string, expected: string, quote: string = ''): string {
  let same = 0;
  while (same < actual.length && actual[same] === expected[same]) same++;
  const from = same < LONGEST_QUOTE / 2 ? 0 : same - LONGEST_QUOTE / 4;
  return [actual, expected].map((text) => quote + excerpt(text, from) + quote).join(' instead of ');
}

function excerpt(text: string, from: number = 0): string {
  return (
    (from > 0 ? '…' : '') + text.slice(from, from + LONGEST_QUOTE) + (text.length > from + LONGEST_QUOTE ? '…' : '')
  );
}
