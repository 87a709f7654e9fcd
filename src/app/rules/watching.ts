// Keeps the report on the rules in step with the workspace, in a worker of its own and once typing has paused.
import { EngineClient, startEngineWorker } from '../../worker/client.ts';
import type { ConversionRequest } from '../../worker/protocol.ts';
import { currentRequest } from '../conversion/conversion.ts';
import { type State, store, useStore } from '../store/store.ts';
import { startLabels } from './labels.ts';
import { hasRules, NO_REPORT, useRules } from './rules-store.ts';

const PAUSE_MS = 300;

export const rulesClient = new EngineClient(startEngineWorker, (trouble) =>
  store().notify({ tone: 'problem', message: `The rules could not be followed. ${trouble}` }),
);

let timer: ReturnType<typeof setTimeout> | undefined;

function follow(state: State): void {
  clearTimeout(timer);
  if (hasRules(state)) timer = setTimeout(() => void report(currentRequest()), PAUSE_MS);
  else {
    rulesClient.abort();
    useRules.setState(NO_REPORT);
  }
}

async function report(request: ConversionRequest): Promise<void> {
  for (let isDone = false; !isDone;) {
    const answer = await rulesClient.ask('reportOnRules', request, undefined);
    if (!answer || request !== currentRequest()) return;
    useRules.setState(answer.report ? { ...answer, request, isBlocked: false } : { isBlocked: true });
    isDone = answer.report?.isChecked ?? true;
  }
}

startLabels();
follow(store());
useStore.subscribe((state, previous) => {
  const isOtherText = state.run === undefined && previous.run !== undefined;
  if (isOtherText) useRules.setState(NO_REPORT);
  if (state.result?.request !== previous.result?.request) follow(state);
});
