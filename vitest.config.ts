import { defineConfig } from 'vitest/config';
import { precompile } from './scripts/precompile.ts';

export default defineConfig({
  plugins: [precompile()],
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    // The engine keeps no state between contexts, so files can share one loaded copy of it.
    isolate: false,
    // Most of what the interpreter allocates dies young, and is cheaper to collect from a larger nursery.
    execArgv: ['--min-semi-space-size=64'],
    testTimeout: 60_000,
  },
});
