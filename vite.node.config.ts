import { defineConfig } from 'vite';
import { thirdPartyNotices } from './scripts/build/notices.ts';

/** The library and the command line, bundled so that the package has no dependencies to install. */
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
      input: { engine: 'src/engine/index.ts', cli: 'src/cli/index.ts', bin: 'src/cli/bin.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
