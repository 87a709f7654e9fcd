// What `-o` names may be the input, so it holds either all of the old text or all of the new.
import { constants, fstatSync, writeFileSync, type Stats } from 'node:fs';
import { access, open, readlink, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';

/** These may lead to a file, but whoever holds that open would not see a new one in its place. */
const OPEN_DESCRIPTOR = /^\/dev\/(stdout|stderr|fd\/\d+)$/;

export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  try {
    const old = await stat(path).catch(unlessMissing);
    // A device or a pipe has nothing to lose, and must stay what it is.
    if (old && (!old.isFile() || OPEN_DESCRIPTOR.test(path))) return await writeFile(path, content);
    if (old) await access(path, constants.W_OK);
    await replaceFile(await behindLinks(path), content, old);
  } catch (error) {
    throw new Error(`cannot write '${path}': ${reasonOf(error as NodeJS.ErrnoException)}`, { cause: error });
  }
}

/** A failure comes as an `error` event of `process.stdout`. */
export function writeStandardOutput(content: string | Uint8Array): void {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile()) return void stdout.write(content);
  try {
    // Node's own stream takes a write for done when a full disk has cut it short.
    writeFileSync(stdout.fd, content);
  } catch (error) {
    stdout.emit('error', error);
  }
}

/** In the system's words, such as "no space left on device". */
export function reasonOf({ errno = 0, message }: NodeJS.ErrnoException): string {
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Unlike `realpath`, it also follows a link to a file that is still to be made. */
async function behindLinks(path: string): Promise<string> {
  const target = await readlink(path).catch(() => undefined);
  return target === undefined ? path : behindLinks(resolve(await realpath(dirname(path)), target));
}

async function replaceFile(path: string, content: string | Uint8Array, old: Stats | undefined): Promise<void> {
  const draft = join(dirname(path), `.lowerdeck-${crypto.randomUUID()}`);
  const file = await open(draft, 'wx', old?.mode);
  try {
    await file.writeFile(content);
    if (old) {
      // Only a privileged user can give a file away.
      await file.chown(old.uid, old.gid).catch(() => {});
      await file.chmod(old.mode);
    }
    await file.sync();
    await file.close();
    await rename(draft, path);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
