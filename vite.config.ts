import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { thirdPartyNotices } from './scripts/build/notices.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // Monaco places its lines with inline styles.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. The development server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
};

/** Every file of the build is kept for offline use. src/app/offline registers the worker and offers updates. */
const serviceWorker = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ['**/*'],
    maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
    // The first visit must go on working if the network drops before any reload.
    clientsClaim: true,
    // An embed's address has a query.
    ignoreURLParametersMatching: [/.*/],
    // Other pages of a course may live in the same folder.
    navigateFallback: null,
    inlineWorkboxRuntime: true,
  },
});

/** The engine imports its list of packages outright, as a library has to. The app's workers load most of it on demand. */
const packagesOnDemand = {
  find: /^\.\/packages\.ts$/,
  replacement: fileURLToPath(new URL('src/worker/stock-packages.ts', import.meta.url)),
};

/** One character beyond Latin-1 would make the browser decode and keep a whole script at two bytes a character. */
const charset = 'ascii';

export default defineConfig({
  base: './',
  plugins: [react(), contentSecurityPolicy, thirdPartyNotices(), serviceWorker],
  resolve: { alias: [packagesOnDemand] },
  worker: {
    format: 'es',
    rolldownOptions: {
      // Or all that engine/index.ts exports would be in the first load, whichever query uses it.
      treeshake: { moduleSideEffects: (id) => !id.includes('/src/engine/') },
      output: { charset },
    },
  },
  build: {
    outDir: 'dist/app',
    // The policy allows no font from a data: URL.
    assetsInlineLimit: 0,
    // Monaco is one large chunk, which loads after the first paint.
    chunkSizeWarningLimit: 4500,
    reportCompressedSize: false,
    // What the page needs at once comes in one request, not in a piece for each lazy part that shares some of it.
    rolldownOptions: {
      output: {
        charset,
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'] },
            { name: 'monaco', test: /node_modules.monaco-editor/ },
          ],
        },
      },
    },
  },
});
