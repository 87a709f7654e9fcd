import { once } from 'node:events';
import * as fs from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run } from './index.ts';
import { filesIn } from './serve.ts';

const GOOD = 'func.func private @f(i8)\n';

async function folderWith(name: string, content: string | Buffer) {
  const folder = await fs.mkdtemp(join(tmpdir(), 'lowerdeck-'));
  onTestFinished(() => fs.rm(folder, { recursive: true }));
  await fs.writeFile(join(folder, name), content);
  return { folder, file: join(folder, name) };
}

test('a write that fails halfway leaves the file as it was, and nothing beside it', async () => {
  const { folder, file } = await folderWith('in.mlir', GOOD);
  const handle = await fs.open(file);
  await handle.close();
  const fillDisk = vi.spyOn(Object.getPrototypeOf(handle) as fs.FileHandle, 'writeFile');
  onTestFinished(() => fillDisk.mockRestore());
  fillDisk.mockImplementation(async function (this: fs.FileHandle) {
    await this.write('modu');
    throw new Error('no space left on device');
  });
  expect(await run(['opt', file, '-o', file], '')).toEqual({
    code: 1,
    stdout: '',
    stderr: `lowerdeck: error: cannot write '${file}': no space left on device\n`,
  });
  expect(await fs.readFile(file, 'utf8')).toBe(GOOD);
  expect(await fs.readdir(folder)).toEqual(['in.mlir']);
});

test.each(['old.mlir', 'new.mlir'])('-o writes through a link to %s', async (name) => {
  const { folder } = await folderWith('old.mlir', '');
  await fs.symlink(name, join(folder, 'link'));
  await run(['opt', '-o', join(folder, 'link')], GOOD);
  expect(await fs.readlink(join(folder, 'link'))).toBe(name);
  expect(await fs.readFile(join(folder, name), 'utf8')).toContain(GOOD);
});

test("-o keeps a file's permissions", async () => {
  const { file } = await folderWith('in.mlir', GOOD);
  await fs.chmod(file, 0o660);
  await run(['opt', file, '-o', file], '');
  expect((await fs.stat(file)).mode & 0o777).toBe(0o660);
});

test('a Latin-1 byte is an error in a string, and none in a comment', async () => {
  const { file } = await folderWith('in.ll', Buffer.from('; café\n@s = constant [4 x i8] c"café"\n', 'latin1'));
  const { code, stderr } = await run(['translate', '--import-llvm', file], '');
  expect([code, stderr.match(/\d+:\d+: error.*UTF-8|error/g)]).toEqual([
    1,
    ['2:29: error: this string had a byte that is not UTF-8'],
  ]);
});

test('the server goes on while its files are replaced', async () => {
  const { folder, file } = await folderWith('old.js', 'old');
  const server = createServer(filesIn(folder)).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const get = (name: string) => fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${name}`);
  await fs.writeFile(file, 'longer');
  expect(await (await get('old.js')).text()).toBe('longer');
  await fs.rename(file, join(folder, 'new.js'));
  expect((await get('old.js')).status).toBe(404);
  expect(await (await get('new.js')).text()).toBe('longer');
});
