import { readFileSync } from 'node:fs';

/** The kinds in the table of docs/differences.md. */
export function documentedDepartures(): string[] {
  const page = readFileSync(new URL('../../../docs/differences.md', import.meta.url), 'utf8');
  return [...page.matchAll(/^\| `([a-z\d-]+)` +\|/gm)].map(([, kind]) => kind);
}
