#!/usr/bin/env node
// The package's `lowerdeck`. It is built as CommonJS.
import { join } from 'node:path';
import { CachedScript, EXECUTABLE } from './cached-script.ts';

const [command, ...words] = process.argv.slice(2);
const runsNoPass = command === 'translate' || (command === 'opt' && !words.some((word) => /^-(?!o?$)/.test(word)));

void new CachedScript(join(__dirname, EXECUTABLE), runsNoPass ? 'small' : 'large').exports.main();
