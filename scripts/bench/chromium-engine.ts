// The built engine in a Web Worker, which is where the playground runs it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import type * as Engine from '../../src/engine/index.ts';
import { chromiumOptions } from '../browser.ts';
import { BUILT_ENGINE } from './measure.ts';

export interface ChromiumEngine {
  /** In milliseconds, by the worker's own clock. */
  time(text: string, options: Engine.TransformOptions): Promise<number>;
  stop(): Promise<void>;
}

export async function startInChromium(): Promise<ChromiumEngine> {
  const server = createServer(sirv(fileURLToPath(new URL('.', BUILT_ENGINE)))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/engine.js`;
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage();
  await page.goto(url);
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    page.evaluateHandle(() => new Worker(location.href, { type: 'module' })),
  ]);
  const engine = await worker.evaluateHandle<typeof Engine>('import(location.href)');
  return {
    time: (text, options) =>
      engine.evaluate(
        ({ transform }, job) => {
          const start = performance.now();
          if (transform(job.text, job.options).output === undefined) throw new Error('the engine refuses the input');
          return performance.now() - start;
        },
        { text, options },
      ),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}
