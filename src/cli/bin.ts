#!/usr/bin/env node
// The command line from its sources, as in `npx tsx src/cli/bin.ts`. The package starts it with launcher.ts.
import { main } from './executable.ts';

await main();
