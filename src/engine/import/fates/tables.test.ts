import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withFateTables } from './tables.ts';

test('docs/import.md is up to date: run `npx tsx scripts/document-import.ts`', () => {
  const page = readFileSync(new URL('../../../../docs/import.md', import.meta.url), 'utf8');
  expect(page).toContain('| `callbr` | refused |');
  expect(page).toBe(withFateTables(page));
});
