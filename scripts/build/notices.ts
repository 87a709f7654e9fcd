// Writes the licences of all that a build bundles into one file of that build, and fails the build where one is missing.
// Vite's own `build.license` sees neither workers nor fonts, nor the copies that a package carries in its own files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const NOTICES_FILE = 'third-party-notices.txt';
const LICENCE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;
const PACKAGE_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;

/** What comes with a package without being imported from a package of its own. */
const CARRIED: Readonly<Record<string, readonly string[]>> = {
  'monaco-editor': ['dompurify', 'marked', '@vscode/diff'],
  '@dagrejs/dagre': ['@dagrejs/graphlib'],
  // The service worker that it registers is bundled by Workbox, not by Vite.
  'workbox-window': ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'],
};

/** These are published without their licence file. Each has the author and the licence of the package beside it. */
const SAME_LICENCE_AS: Readonly<Record<string, string>> = { sirv: 'totalist', '@polka/url': 'totalist' };

const CODICONS = `The icon font codicon.ttf is Codicons, copyright Microsoft Corporation, used unchanged under the
Creative Commons Attribution 4.0 International licence: https://creativecommons.org/licenses/by/4.0/
Its source is https://github.com/microsoft/vscode-codicons`;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
}

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function noticeOf(root: string, folder: string): string {
  const { name, version, license } = manifestIn(folder);
  const source = name in SAME_LICENCE_AS ? join(root, 'node_modules', SAME_LICENCE_AS[name]) : folder;
  const texts = readdirSync(source)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(source, file), 'utf8').trim());
  if (!texts.some(Boolean))
    throw new Error(`${name} ${version} is bundled, but has no licence file: see scripts/build/notices.ts`);
  if (name === 'monaco-editor') texts.push(CODICONS);
  return [`${name} ${version}${license ? ` (${license})` : ''}`, ...texts].join('\n\n');
}

function noticesText(root: string, bundled: readonly string[]): string {
  const carried = [...new Set(bundled)]
    .flatMap((folder) => CARRIED[manifestIn(folder).name] ?? [])
    .map((name) => join(root, 'node_modules', name));
  const notices = [...new Set([...bundled, ...carried])].map((folder) => noticeOf(root, folder)).sort();
  // The byte order mark is for hosts that serve a text without naming its encoding.
  const heading = '\uFEFFThis build of Lowerdeck contains the following software and fonts.';
  return `${[heading, ...notices].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

function packageFolders(root: string, bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? [])
    .map((folder) => resolve(root, folder));
}

export function thirdPartyNotices(): Plugin {
  let root: string;
  const ofWorkers: string[] = [];
  const inWorker: Plugin = {
    name: 'third-party-notices-of-worker',
    generateBundle: (_, bundle) => void ofWorkers.push(...packageFolders(root, bundle)),
  };
  return {
    name: 'third-party-notices',
    apply: 'build',
    config: () => ({ worker: { plugins: () => [inWorker] } }),
    configResolved: (config) => void (root = config.root),
    generateBundle(_, bundle) {
      const source = noticesText(root, [...packageFolders(root, bundle), ...ofWorkers]);
      this.emitFile({ type: 'asset', fileName: NOTICES_FILE, source });
    },
  };
}
