import { defineConfig } from 'vite';
import { thirdPartyNotices } from './scripts/build/notices.ts';

/** The library and the `./cli` export, bundled so that the package has no dependencies to install. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [thirdPartyNotices()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { engine: 'src/engine/index.ts', cli: 'src/cli/index.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
