// What the worker does, from the moment that this is loaded.
import { importQueries, needsOnlyImport } from './import-only.ts';
import type { Question, Reply } from './protocol.ts';
import type { PageRequest } from './request.ts';
import { Session } from './session.ts';
import { SharedTexts } from './shared-texts.ts';
import { hasAllPackages, loadAllPackages } from './stock-packages.ts';

const texts = new SharedTexts();
let queries: Readonly<Record<string, (session: Session, input: never) => unknown>> = importQueries;
let request: PageRequest;
let session: Session;

function reply(message: Reply): void {
  postMessage(texts.pack(message));
}

async function receive({ id, name, input, request: newer }: Question): Promise<void> {
  request = newer ?? request;
  const loads = !hasAllPackages() && !needsOnlyImport(name, request);
  if (loads) {
    reply({ kind: 'loading' });
    try {
      [{ queries }] = await Promise.all([import('./queries.ts'), loadAllPackages()]);
    } catch {
      return reply({ kind: 'not-loaded' });
    }
    reply({ kind: 'ready' });
  }
  try {
    if (newer || loads) session = new Session(request, session);
    reply({ kind: 'answer', id, output: await queries[name](session, input as never) });
  } catch (error) {
    reply({ kind: 'failure', id, message: String(error) });
  }
}

addEventListener('message', (event: MessageEvent<Question>) => void receive(texts.unpack(event.data)));
reply({ kind: 'ready' });
