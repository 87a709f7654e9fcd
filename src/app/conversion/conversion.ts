// Keeps the engine's answer in step with the workspace, and lets features put their own queries to it.
import type { Workspace } from '../../link/index.ts';
import { EngineClient, startEngineWorker } from '../../worker/client.ts';
import type { QueryInput, QueryName, QueryOutput } from '../../worker/protocol.ts';
import { type PageRequest, requestFor } from '../../worker/request.ts';
import { NO_CONVERSION } from '../store/conversion-slice.ts';
import { type State, store, useStore } from '../store/store.ts';

const client = new EngineClient(startEngineWorker, (trouble) =>
  store().notify({
    tone: 'problem',
    message: `${trouble} Your text is safe.`,
    action: { label: 'Try again', run: () => void render() },
  }),
);

let latest: { readonly workspace: Workspace; readonly request: PageRequest } | undefined;
let renderCount = 0;

/** Asks about the workspace as it is now. The answer is undefined if the same query is asked again first. */
export function askEngine<Name extends QueryName>(
  name: Name,
  input: QueryInput<Name>,
): Promise<QueryOutput<Name> | undefined> {
  return client.ask(name, currentRequest(), input);
}

export function startConverting(): void {
  useStore.subscribe((state, previous) => {
    if (needsRendering(state, previous)) void render();
  });
  // A question that costs nothing goes first, so that the editors need not wait for a long conversion.
  void askEngine('detectLanguage', '').then(() => useStore.setState({ awaitsEngine: false }));
  void render();
}

function needsRendering({ workspace, followers }: State, previous: State): boolean {
  const wasCleared = followers === NO_CONVERSION.followers && followers !== previous.followers;
  const looksAlike = (['stage', 'stageAs', 'diff'] as const).every(
    (field) => workspace[field] === previous.workspace[field],
  );
  return wasCleared || !convertAlike(workspace, previous.workspace) || !looksAlike;
}

function convertAlike(a: Workspace, b: Workspace): boolean {
  return (['text', 'language', 'version', 'view', 'pipeline', 'piece', 'sideFiles'] as const).every(
    (field) => a[field] === b[field],
  );
}

/** The same object for as long as the conversion is the same, which is how the worker comes to reuse it. */
export function currentRequest(): PageRequest {
  const { workspace } = store();
  if (!latest || !convertAlike(latest.workspace, workspace)) latest = { workspace, request: requestFor(workspace) };
  return latest.request;
}

async function render(): Promise<void> {
  const thisRender = ++renderCount;
  const request = currentRequest();
  const { workspace, followers } = store();
  const shown = Object.fromEntries(Object.entries(followers).map(([id, { text }]) => [id, text]));
  useStore.setState({ converting: true });
  const { stage, stageAs, diff } = workspace;
  const rendering = await client.ask('render', request, { stage, stageAs, diff, shown });
  if (thisRender !== renderCount) return;
  if (rendering) store().receive(request, rendering);
  else store().giveUp();
}
