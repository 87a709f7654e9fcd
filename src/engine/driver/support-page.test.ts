import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { supportPage } from './support-page.ts';

test('docs/operations.md is what `npm run docs` writes', () => {
  expect(readFileSync(new URL('../../../docs/operations.md', import.meta.url), 'utf8')).toBe(supportPage());
});
