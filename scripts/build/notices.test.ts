import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { thirdPartyNotices } from './notices.ts';

const PACKAGES = ['in-page', 'in-worker', '@fonts/serif', 'unused'];

/** Builds a page with a worker and a font, each from a package, and gives the folder of the build. */
async function built(unlicensed?: string) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'lowerdeck-notices-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const name of PACKAGES) {
    write(`node_modules/${name}/package.json`, JSON.stringify({ name, version: '1.0.0', license: 'MIT' }));
    write(`node_modules/${name}/index.js`, `console.log('${name}');`);
    if (name !== unlicensed) write(`node_modules/${name}/LICENSE`, `The terms of ${name}.`);
  }
  write('node_modules/@fonts/serif/serif.woff2', 'glyphs');
  write('index.html', '<script type="module" src="/page.js"></script>');
  write('page.js', "import 'in-page'; import './page.css'; new Worker(new URL('./worker.js', import.meta.url));");
  write('page.css', "@font-face { font-family: serif; src: url('@fonts/serif/serif.woff2'); }");
  write('worker.js', "import 'in-worker';");
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [thirdPartyNotices()],
    build: { assetsInlineLimit: 0 },
  });
  return join(root, 'dist');
}

test('a build has the notices of its page, its workers and its fonts, and no others', async () => {
  const folder = await built();
  expect(readdirSync(folder)).toEqual(['assets', 'index.html', 'third-party-notices.txt']);
  expect(readFileSync(join(folder, 'third-party-notices.txt'), 'utf8').match(/The terms.*/g)).toEqual([
    'The terms of @fonts/serif.',
    'The terms of in-page.',
    'The terms of in-worker.',
  ]);
});

test.each(['in-page', 'in-worker', '@fonts/serif'])('a build fails if %s has no licence file', async (name) => {
  await expect(built(name)).rejects.toThrow(`${name} 1.0.0 is bundled, but has no licence file`);
});
