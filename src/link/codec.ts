// A permalink's fragment is `v1.` and then the workspace as JSON, raw-deflated, in base64url.
import { fromUint8Array, toUint8Array } from 'js-base64';
import * as v from 'valibot';
import { checkInputLength, LimitExceeded } from '../engine/support/limits.ts';
import { createWorkspace, type Workspace, workspaceSchema } from './workspace.ts';

export const FORMAT_VERSION = 1;
const DAMAGED = 'This link is damaged or was cut off. Ask its sender for the whole link.';
const OLD_BROWSER = 'this browser is too old. Lowerdeck needs Chrome or Edge 111, Firefox 121 or Safari 16.4';
/** Firefox opens no address above 1 MiB. The rest is left for what stands before the fragment. */
const MAX_FRAGMENT_LENGTH = 1_000_000;

export type DecodedLink =
  | { readonly workspace: Workspace }
  | { readonly error: string; readonly needsNewerBrowser?: boolean };

/** The fragment, without its `#`. Throws instead of making a link that would not open. */
export async function encodeLink(workspace: Workspace): Promise<string> {
  if (!knowsRawDeflate()) throw new Error(OLD_BROWSER);
  const json = new Blob([JSON.stringify(withoutDefaults(workspace))]);
  checkInputLength(json.size);
  const deflated = await new Response(json.stream().pipeThrough(new CompressionStream('deflate-raw'))).arrayBuffer();
  const fragment = `v${FORMAT_VERSION}.${fromUint8Array(new Uint8Array(deflated), true)}`;
  if (fragment.length > MAX_FRAGMENT_LENGTH)
    throw new LimitExceeded(
      'the link would be too long, since Firefox opens none above 1 MB and Chromium none above 2 MB',
    );
  return fragment;
}

/** Takes the fragment, without its `#`. */
export async function decodeLink(fragment: string): Promise<DecodedLink> {
  const [, version, payload] = /^v([1-9]\d*)\.(.*)$/s.exec(fragment) ?? [];
  if (version === undefined) return { error: DAMAGED };
  if (Number(version) > FORMAT_VERSION) return { error: 'This link was made by a newer version of Lowerdeck.' };
  if (!knowsRawDeflate()) return { error: `This link cannot be opened: ${OLD_BROWSER}.`, needsNewerBrowser: true };
  try {
    return { workspace: v.parse(workspaceSchema, await inflateJson(toUint8Array(payload).slice())) };
  } catch (error) {
    return { error: error instanceof LimitExceeded ? `This link cannot be opened: ${error.message}.` : DAMAGED };
  }
}

export function withoutDefaults(workspace: Workspace): Partial<Workspace> {
  const { text, language } = workspace;
  const defaults = new Map<string, unknown>(Object.entries(createWorkspace({ text: '', language })));
  const changed = Object.entries(workspace).filter(([field, value]) => value !== defaults.get(field));
  return { text, language, ...Object.fromEntries(changed) };
}

/** Older browsers lack the class, or else this format. */
function knowsRawDeflate(): boolean {
  try {
    return Boolean(new DecompressionStream('deflate-raw'));
  } catch {
    return false;
  }
}

/** Feeds the inflater in small pieces, so that a short link to gigabytes stops near the limit. */
async function inflateJson(deflated: Uint8Array<ArrayBuffer>): Promise<unknown> {
  const PIECE_LENGTH = 4096;
  let fed = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) =>
      fed < deflated.length ? stream.enqueue(deflated.subarray(fed, (fed += PIECE_LENGTH))) : stream.close(),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const chunks: BlobPart[] = [];
  let length = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      checkInputLength((length += next.value.length));
      chunks.push(next.value);
    }
  } finally {
    await reader.cancel();
  }
  return JSON.parse(await new Blob(chunks).text());
}
