// Rewrites docs/operations.md from the declarations. Run: npm run docs
import { writeFileSync } from 'node:fs';
import { supportPage } from '../src/engine/driver/support-page.ts';

writeFileSync(new URL('../docs/operations.md', import.meta.url), supportPage());
