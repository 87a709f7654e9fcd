import { defineConfig, type Plugin } from 'vitest/config';

/** A glob's result depends on other files. Vitest's cache knows that, but overlooks a glob that has a type argument. */
const uncachedGlobs: Plugin = {
  name: 'uncached-globs',
  configureVitest: ({ experimental_defineCacheKeyGenerator: defineKey }) =>
    defineKey(({ sourceCode }) => (sourceCode.includes('import.meta.glob<') ? false : undefined)),
};

export default defineConfig({
  plugins: [uncachedGlobs],
  test: {
    include: ['src/**/*.test.ts'],
    // The engine keeps no state between contexts, so files can share one loaded copy of it.
    isolate: false,
    // Most of what the interpreter allocates dies young, and is cheaper to collect from a larger nursery.
    execArgv: ['--min-semi-space-size=64'],
    testTimeout: 60_000,
    // Compiling the engine takes longer than most files' tests, so the next run takes it from disk.
    experimental: { fsModuleCache: true },
  },
});
