// The worker's entry point.
import type { Question, Reply } from './protocol.ts';
import { queries } from './queries.ts';
import { Session } from './session.ts';

let session: Session;

function answer({ id, name, input, request }: Question): Reply {
  if (request) session = new Session(request, session);
  try {
    return { kind: 'answer', id, output: queries[name](session, input as never) };
  } catch (error) {
    return { kind: 'failure', id, message: String(error) };
  }
}

addEventListener('message', (event: MessageEvent<Question>) => postMessage(answer(event.data)));
postMessage({ kind: 'ready' } satisfies Reply);
