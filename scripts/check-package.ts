// Installs the package into empty folders, from its tarball and from a git URL, and uses it as a newcomer would.
// Run: npm run check:package. The git URL gives the last commit, not the working tree.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SAMPLE = 'define i32 @answer() {\n  ret i32 42\n}\n';

/** It fails to compile if the types are missing or have decayed to `any`. */
const PROGRAM = `
import { transform, type Diagnostic } from 'lowerdeck';
import { run } from 'lowerdeck/cli';

const { output, diagnostics } = transform(${JSON.stringify(SAMPLE)}, { from: 'llvm', to: 'mlir' });
const problems: readonly Diagnostic[] = diagnostics;
// @ts-expect-error There is no such language.
const misuse = () => transform('', { from: 'cobol', to: 'mlir' });
console.log(output, problems.length, typeof misuse, (await run(['--version'], '')).stdout);
`;

function runIn(folder: string, command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

async function checkPlayground(folder: string): Promise<void> {
  const server = spawn(join(folder, 'node_modules/.bin/lowerdeck'), ['--port=0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = (await once(server.stdout.setEncoding('utf8'), 'data', {
      signal: AbortSignal.timeout(60_000),
    })) as [string];
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(greeting)![0];
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)![1], url));
    assert.match(page, /<title>Lowerdeck/);
    assert.match(script.headers.get('content-type') ?? '', /javascript/);
  } finally {
    server.kill();
  }
}

async function check(folder: string, source: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  runIn(folder, 'npm', 'install', '--no-audit', '--no-fund', source);

  await checkPlayground(folder);
  for (const [build, bundled] of Object.entries({ app: /^monaco-editor /m, node: /^sirv /m }))
    assert.match(
      readFileSync(join(folder, `node_modules/lowerdeck/dist/${build}/third-party-notices.txt`), 'utf8'),
      bundled,
    );

  writeFileSync(join(folder, 'answer.ll'), SAMPLE);
  assert.match(
    runIn(folder, 'npx', '--no', 'lowerdeck', 'translate', '--import-llvm', 'answer.ll'),
    /llvm\.func @answer\(\) -> i32/,
  );

  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  runIn(
    folder,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'program.ts',
  );
  assert.match(runIn(folder, 'node', 'program.js'), /llvm\.func @answer[^]* 0 function lowerdeck \d/);
}

const scratch = mkdtempSync(join(tmpdir(), 'lowerdeck-package-'));
try {
  runIn(ROOT, 'npm', 'pack', '--pack-destination', scratch);
  const sources = { tarball: join(scratch, readdirSync(scratch)[0]), git: `git+${pathToFileURL(ROOT).href}` };
  for (const [name, source] of Object.entries(sources)) {
    await check(join(scratch, name), source);
    console.log(
      `From ${name}: the playground is served, the command line converts, and the engine imports with its types.`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
