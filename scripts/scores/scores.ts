// What the scorer prints, and how it compares with what has been reached before.

export interface Score {
  /** The share of cases that pass, as the scorer prints it. */
  readonly percent: number;
  /** How many cases fail. In a large suite, one more may not show in the rounded share. */
  readonly failing: number;
  /** Where given, every failing case has one of these in its name, so that no new failure can take an old one's place. */
  readonly onlyIn?: readonly string[];
}

export type Scores = Readonly<Record<string, Score>>;

export interface SuiteResult extends Score {
  /** The folder in which the scorer has left the cases that fail or differ on purpose. */
  readonly folder?: string;
}

const SUITE_LINE = /^(\S+) +(\d+)\/(\d+) +([\d.]+)% +target [\d.]+%(?:, \d+ differ on purpose)?(?: {2}(.+))?$/gm;

export function readResults(output: string): Map<string, SuiteResult> {
  return new Map(
    [...output.matchAll(SUITE_LINE)].map(([, suite, passed, total, percent, folder]) => [
      suite,
      { percent: Number(percent), failing: Number(total) - Number(passed), folder },
    ]),
  );
}

/** A sentence for each way in which the run falls short. `casesIn` names the cases in a folder of failures. */
export function shortfalls(
  reached: Scores,
  results: ReadonlyMap<string, SuiteResult>,
  casesIn: (folder: string) => string[],
): string[] {
  return Object.entries(reached).flatMap(([suite, { percent, failing, onlyIn }]) => {
    const now = results.get(suite);
    if (!now) return `${suite} is missing from the scorer's output`;
    if (now.percent < percent || now.failing > failing)
      return `${suite} fell from ${percent}% (${failing} failing) to ${now.percent}% (${now.failing} failing)`;
    if (!onlyIn || !now.folder) return [];
    return casesIn(now.folder)
      .filter((name) => !onlyIn.some((part) => name.includes(part)))
      .map((name) => `${suite} has a new failure: ${name}`);
  });
}

/** The scores of the run. A suite that was not in it keeps its own. */
export function updated(reached: Scores, results: ReadonlyMap<string, SuiteResult>): Scores {
  const scores = { ...reached };
  for (const [suite, { percent, failing }] of results) scores[suite] = { ...reached[suite], percent, failing };
  return scores;
}
