// The page's side of the worker.
import type { ConversionRequest, QueryInput, QueryName, QueryOutput, Question, Reply } from './protocol.ts';
import { SharedTexts } from './shared-texts.ts';

const BASE_PATIENCE_MS = 15_000;
const PATIENCE_MS_PER_MEGABYTE = 10_000;

export type WorkerLike = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

interface Job extends Question {
  readonly request: ConversionRequest;
  readonly resolve: (output: unknown) => void;
}

export function startEngineWorker(): WorkerLike {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** Keeps one question in flight and, of each query, only the newest waiting. Replaces a worker that hangs or dies. */
export class EngineClient {
  private readonly startWorker: () => WorkerLike;
  private readonly onTrouble: (message: string) => void;
  private readonly waiting = new Map<QueryName, Job>();
  private worker: WorkerLike | undefined;
  private texts = new SharedTexts();
  private ready = false;
  private inFlight: Job | undefined;
  private lastSent: ConversionRequest | undefined;
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private nextId = 0;

  constructor(startWorker: () => WorkerLike, onTrouble: (message: string) => void) {
    this.startWorker = startWorker;
    this.onTrouble = onTrouble;
  }

  /** Resolves to undefined where the same query has been asked again since, or after trouble has been reported. */
  ask<Name extends QueryName>(
    name: Name,
    request: ConversionRequest,
    input: QueryInput<Name>,
  ): Promise<QueryOutput<Name> | undefined> {
    return new Promise((resolve) => {
      this.waiting.get(name)?.resolve(undefined);
      this.waiting.set(name, { id: this.nextId++, name, request, input, resolve: resolve as Job['resolve'] });
      this.sendNext();
    });
  }

  /** Starts the worker ahead of the first question. */
  warmUp(): void {
    this.worker ??= this.spawn();
  }

  /** Ends the worker at once, whatever it is doing. Open questions resolve to undefined, and the next starts another. */
  abort(): void {
    this.dropWaiting();
    this.endWorker();
    this.finish(undefined);
  }

  private sendNext(): void {
    const job = this.waiting.values().next().value;
    if (!job || this.inFlight) return;
    this.worker ??= this.spawn();
    // The watchdog must not count the time that a slow network takes to deliver the worker.
    if (!this.ready) return;

    const { id, name, input, request } = job;
    this.waiting.delete(name);
    this.inFlight = job;
    const question: Question = { id, name, input, request: request === this.lastSent ? undefined : request };
    this.worker.postMessage(this.texts.pack(question));
    this.lastSent = request;
    this.watch(job);
  }

  private watch({ request }: Job): void {
    const patience = BASE_PATIENCE_MS + (PATIENCE_MS_PER_MEGABYTE * request.text.length) / 2 ** 20;
    const message = `The engine gave no answer in ${Math.round(patience / 1000)} seconds and was restarted.`;
    this.watchdog = setTimeout(() => this.discardWorker(message), patience);
  }

  private spawn(): WorkerLike {
    const worker = this.startWorker();
    const texts = (this.texts = new SharedTexts());
    worker.onmessage = (event: MessageEvent<Reply>) => this.receive(texts.unpack(event.data));
    worker.onerror = () =>
      this.discardWorker(this.ready ? 'The engine stopped and was restarted.' : 'The engine could not be loaded.');
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'ready') {
      this.ready = true;
      if (this.inFlight) this.watch(this.inFlight);
      this.sendNext();
    } else if (reply.kind === 'loading') {
      clearTimeout(this.watchdog);
    } else if (reply.kind === 'not-loaded') {
      // A worker remembers that a module failed to load, so only a new one can try again.
      this.discardWorker('The dialects and passes could not be downloaded. Check the connection.');
    } else if (reply.id === this.inFlight?.id) {
      if (reply.kind === 'failure') this.onTrouble(`The engine failed: ${reply.message}.`);
      this.finish(reply.kind === 'answer' ? reply.output : undefined);
    }
  }

  private finish(output: unknown): void {
    clearTimeout(this.watchdog);
    const job = this.inFlight;
    this.inFlight = undefined;
    job?.resolve(this.waiting.has(job.name) ? undefined : output);
    this.sendNext();
  }

  private discardWorker(message: string): void {
    // Loading again at once would fail again at once, for ever. The next question tries anew.
    if (!this.ready) this.dropWaiting();
    this.endWorker();
    this.onTrouble(message);
    this.finish(undefined);
  }

  private dropWaiting(): void {
    for (const job of this.waiting.values()) job.resolve(undefined);
    this.waiting.clear();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = this.lastSent = undefined;
    this.ready = false;
  }
}
