// A workspace as a file, for when its link is too long to send.
import * as v from 'valibot';
import { type DecodedLink, FORMAT_VERSION, withoutDefaults } from './codec.ts';
import { type Workspace, workspaceSchema } from './workspace.ts';

export const FILE_EXTENSION = '.lowerdeck.json';

export function encodeFile(workspace: Workspace): string {
  return `${JSON.stringify({ lowerdeck: FORMAT_VERSION, workspace: withoutDefaults(workspace) }, undefined, 2)}\n`;
}

/** Undefined for text of another kind. It goes by the content, because chat tools rename files. */
export function decodeFile(text: string): DecodedLink | undefined {
  const version = /^\s*\{\s*"lowerdeck":\s*(\d+)/.exec(text)?.[1];
  if (version === undefined) return undefined;
  if (Number(version) > FORMAT_VERSION) return { error: 'it was made by a newer version of Lowerdeck' };
  try {
    return v.parse(v.object({ workspace: workspaceSchema }), JSON.parse(text.trim()));
  } catch {
    return { error: 'it is damaged or was cut off' };
  }
}
