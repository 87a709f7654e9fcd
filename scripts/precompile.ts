// Vitest's module runner asks the main process for each file, and turns each use of an import into a call of a getter,
// which halves the speed of the engine. So what the tests import is compiled in one go and left to Node's own loader.
// The test files stay with Vitest. Each run compiles anew, so nothing can be stale.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import type { Vitest } from 'vitest/node';

/** The helpers of tests find their fixtures beside their source. */
const sourceUrls: Plugin = {
  name: 'source-urls',
  transform: {
    filter: { id: { exclude: /\.test\.ts$/ }, code: 'import.meta.url' },
    handler: (code, id) => ({ code: code.replaceAll('import.meta.url', `"${pathToFileURL(id).href}"`), map: null }),
  },
};

/** For each module that `tests` reach, the file in `outDir` that it has become. */
async function compile(tests: string[], outDir: string): Promise<Map<string, string>> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [sourceUrls],
    build: {
      ssr: true,
      outDir,
      sourcemap: true,
      rolldownOptions: {
        input: tests,
        treeshake: false,
        // An inlined constant is no longer exported, and a test that imports it would get `undefined`.
        optimization: { inlineConst: false },
        output: { preserveModules: true, entryFileNames: '[name].mjs' },
      },
    },
  })) as Rolldown.RolldownOutput;
  const imported = output.filter((file) => file.type === 'chunk').filter(({ isEntry }) => !isEntry);
  return new Map(imported.map(({ facadeModuleId, fileName }) => [facadeModuleId!, join(outDir, fileName)]));
}

export function precompile(): Plugin {
  let vitest: Vitest;
  let compiled: Promise<Map<string, string>> | undefined;

  function compileForRun(): Promise<Map<string, string>> {
    // Vitest hands whatever is in node_modules to Node.
    const folder = mkdtempSync(join(vitest.config.root, 'node_modules', '.precompiled-'));
    process.once('exit', () => rmSync(folder, { recursive: true }));
    return compile(vitest.state.getPaths(), folder);
  }

  return {
    name: 'precompile',
    enforce: 'pre',
    configureVitest: (context) => void (vitest = context.vitest),
    async resolveId(source, importer) {
      // Node could not load a changed module again.
      if (!importer?.endsWith('.test.ts') || vitest.config.watch) return undefined;
      const resolved = await this.resolve(source, importer);
      return resolved && (await (compiled ??= compileForRun())).get(resolved.id);
    },
  };
}
