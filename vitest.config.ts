import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The engine keeps no state between contexts, so files can share one loaded copy of it.
  test: { include: ['src/**/*.test.ts'], isolate: false, testTimeout: 60_000 },
});
