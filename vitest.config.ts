import { defineConfig } from 'vitest/config';
import { precompile } from './scripts/precompile.ts';

export default defineConfig({
  plugins: [precompile()],
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    // The engine keeps no state between contexts, so files can share one loaded copy of it.
    isolate: false,
    execArgv: [
      // Most of what the tests allocate dies young. One thread collects it most cheaply, from a large nursery.
      '--min-semi-space-size=64',
      '--max-semi-space-size=64',
      '--no-allocation-site-pretenuring',
      '--no-parallel-scavenge',
      // They run much code briefly, and a quarter of their time went into optimizing it.
      '--max-inlined-bytecode-size-cumulative=200',
      // Later versions of V8 refuse this flag.
      ...(process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : []),
    ],
    testTimeout: 60_000,
  },
});
