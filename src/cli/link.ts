import { checkInputLength } from '../engine/index.ts';
import { createWorkspace, encodeLink } from '../link/index.ts';
import { UsageError, type Arguments } from './arguments.ts';
import { languageOf } from './diagnose.ts';
import { success, type Input, type Outcome } from './outcome.ts';
import { DEFAULT_PORT, playgroundUrl } from './serve.ts';

export async function link({ flags, passes, version }: Arguments, input: Input): Promise<Outcome> {
  const { text } = input;
  const url = URL.parse(flags.get('base') ?? playgroundUrl(DEFAULT_PORT));
  if (!url) throw new UsageError(`--base needs a whole URL, such as ${playgroundUrl(DEFAULT_PORT)}`);
  checkInputLength(text.length);
  const language = languageOf(input, 'llvm');
  const pipeline = passes.length > 0 ? passes.map((flag) => ({ flag })) : 'auto';
  url.hash = await encodeLink(createWorkspace({ text, language, version, pipeline }));
  return success(`${url.href}\n`);
}
