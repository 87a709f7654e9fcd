import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { EngineClient, type WorkerLike } from './client.ts';
import type { ConversionRequest, Question, Reply } from './protocol.ts';

class FakeWorker implements WorkerLike {
  onmessage: ((event: MessageEvent) => void) | null = null;
  onerror: ((event: ErrorEvent) => void) | null = null;
  readonly questions: Question[] = [];
  terminated = false;

  postMessage(question: Question) {
    this.questions.push(question);
  }
  terminate() {
    this.terminated = true;
  }
  reply(data: Reply) {
    this.onmessage?.({ data } as MessageEvent);
  }
  answer(output: unknown) {
    this.reply({ kind: 'answer', id: this.questions.at(-1)!.id, output });
  }
  crash() {
    this.onerror?.({} as ErrorEvent);
  }
}

const request: ConversionRequest = { text: '', language: 'llvm', version: 'auto', view: 'exact', pipeline: 'auto' };

function setUp() {
  const workers: FakeWorker[] = [];
  const troubles: string[] = [];
  const client = new EngineClient(
    () => workers[workers.push(new FakeWorker()) - 1],
    (message) => troubles.push(message),
  );
  return { workers, troubles, client, detect: (text: string) => client.ask('detectLanguage', request, text) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('sends one question at a time, keeps only the newest waiting and drops the stale reply', async () => {
  const { workers, detect } = setUp();
  const first = detect('a');
  workers[0].reply({ kind: 'ready' });
  const later = [detect('b'), detect('c')];
  workers[0].answer('llvm');
  workers[0].answer('mlir');
  expect(workers[0].questions.map(({ input }) => input)).toEqual(['a', 'c']);
  expect(await Promise.all([first, ...later])).toEqual([undefined, undefined, 'mlir']);
});

test('another query waits its turn, and an unchanged request is not sent again', async () => {
  const { workers, client, detect } = setUp();
  const answers = [detect('a'), client.ask('passes', request, undefined)];
  workers[0].reply({ kind: 'ready' });
  workers[0].answer('llvm');
  workers[0].answer([]);
  expect(await Promise.all(answers)).toEqual(['llvm', []]);
  expect(workers[0].questions.map((question) => question.request)).toEqual([request, undefined]);
});

test.each([
  ['hangs', () => vi.runOnlyPendingTimers(), 'The engine gave no answer in 15 seconds and was restarted.'],
  ['dies', (worker: FakeWorker) => worker.crash(), 'The engine stopped and was restarted.'],
])('replaces a worker that %s, and says so', async (_how, fail, message) => {
  const { workers, troubles, detect } = setUp();
  const lost = detect('a');
  workers[0].reply({ kind: 'ready' });
  const waiting = detect('b');
  fail(workers[0]);
  workers[1].reply({ kind: 'ready' });
  workers[1].answer('mlir');
  expect([await lost, await waiting]).toEqual([undefined, 'mlir']);
  expect(workers[0].terminated).toBe(true);
  expect(workers[1].questions[0].request).toEqual(request);
  expect(troubles).toEqual([message]);
});

test('waits for a slow download, and does not retry a failed one by itself', async () => {
  const { workers, troubles, detect } = setUp();
  const answer = detect('a');
  vi.advanceTimersByTime(600_000);
  expect(troubles).toEqual([]);
  workers[0].crash();
  expect(await answer).toBeUndefined();
  expect(troubles).toEqual(['The engine could not be loaded.']);
  expect(workers).toHaveLength(1);
});

test('aborting ends a busy worker without complaint, and the next question gets another', async () => {
  const { workers, troubles, client, detect } = setUp();
  const dropped = detect('a');
  workers[0].reply({ kind: 'ready' });
  client.abort();
  expect([await dropped, workers[0].terminated]).toEqual([undefined, true]);
  const next = detect('b');
  workers[1].reply({ kind: 'ready' });
  workers[1].answer('mlir');
  expect([await next, troubles]).toEqual(['mlir', []]);
});

test('waits for packages however slow the network, and tries again with a new worker where they fail', async () => {
  const { workers, troubles, detect } = setUp();
  const first = detect('a');
  workers[0].reply({ kind: 'ready' });
  workers[0].reply({ kind: 'loading' });
  vi.advanceTimersByTime(600_000);
  expect(troubles).toEqual([]);
  workers[0].reply({ kind: 'not-loaded' });
  expect(await first).toBeUndefined();
  expect(troubles).toEqual([expect.stringContaining('could not be downloaded')]);

  void detect('a');
  for (const kind of ['ready', 'loading', 'ready'] as const) workers[1].reply({ kind });
  vi.advanceTimersByTime(600_000);
  expect(troubles[1]).toContain('no answer');
});
