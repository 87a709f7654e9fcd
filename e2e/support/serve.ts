// Builds the app and serves it for the whole run.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { FullConfig } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';

const A_DAY = 24 * 60 * 60;

export default async function serve({ projects }: FullConfig) {
  const { hostname, port, pathname } = new URL(projects[0].use.baseURL!);
  await build({ logLevel: 'warn' });
  // No profile outlives the run, so none need ask twice for a file.
  const files = sirv('dist/app', { maxAge: A_DAY, immutable: true });
  const server = createServer((request, response) => {
    if (!request.url!.startsWith(pathname)) return void response.writeHead(404).end();
    request.url = request.url!.slice(pathname.length - 1);
    files(request, response);
  });
  await once(server.listen(Number(port), hostname), 'listening');
  return () => server.close().closeAllConnections();
}
