import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { UsageError, type Arguments } from './arguments.ts';
import { success, type Outcome } from './outcome.ts';

/** Fixed, since the browser keeps drafts by origin, and `link` has to know where the playground is. */
export const DEFAULT_PORT = 4722;
const LOOPBACK = '127.0.0.1';

export function playgroundUrl(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

/** A rebuild or an update replaces the files while the server runs, so each is looked up when it is asked for. */
export function filesIn(folder: string): RequestListener {
  const send = sirv(folder, { etag: true, dev: true });
  return (request, response) => {
    // A file can also go between its lookup and its reading, which costs that request and no other.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    try {
      send(request, response);
    } catch {
      response.destroy();
    }
  };
}

/** Settles once the server listens. It then keeps the process alive. */
export async function serve({ flags }: Arguments): Promise<Outcome> {
  const port = Number(flags.get('port') ?? DEFAULT_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65535) throw new UsageError('--port is a number up to 65535');
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url));
  if (!existsSync(`${folder}/index.html`)) throw new Error("the playground is not built: run 'npm run build'");

  // In the executable, a plain import would be loaded for every command.
  const { createServer } = await import('node:http');
  const server = createServer(filesIn(folder)).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new UsageError(`port ${port} is in use: choose another with --port=N`) : error;
  });
  return success(`Lowerdeck is at ${playgroundUrl((server.address() as AddressInfo).port)} (Ctrl+C stops it)\n`);
}
