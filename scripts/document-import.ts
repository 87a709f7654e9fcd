// Rewrites the generated tables of docs/import.md. Run with `npx tsx scripts/document-import.ts`.
import { readFileSync, writeFileSync } from 'node:fs';
import { withFateTables } from '../src/engine/import/fates/tables.ts';

const page = new URL('../docs/import.md', import.meta.url);
writeFileSync(page, withFateTables(readFileSync(page, 'utf8')));
