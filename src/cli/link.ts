import { checkInputLength } from '../engine/index.ts';
import { createWorkspace, encodeLink } from '../link/index.ts';
import { UsageError, type Arguments } from './arguments.ts';
import { languageOf } from './diagnose.ts';
import { success, type Input, type Outcome } from './outcome.ts';
import { readDefinitions } from './read-input.ts';
import { DEFAULT_PORT, playgroundUrl } from './serve.ts';

export async function link(args: Arguments, input: Input): Promise<Outcome> {
  const { flags, passes, version } = args;
  const { text } = input;
  const url = URL.parse(flags.get('base') ?? playgroundUrl(DEFAULT_PORT));
  if (!url) throw new UsageError(`--base needs a whole URL, such as ${playgroundUrl(DEFAULT_PORT)}`);
  checkInputLength(text.length);
  const language = languageOf(input, 'llvm');
  const pipeline = passes.length > 0 ? passes.map((flag) => ({ flag })) : 'auto';
  const { dialectFiles, ruleFiles } = await readDefinitions(args);
  const [dialects, rules] = [dialectFiles, ruleFiles].map(
    (files) => files.map((file) => file.text).join('\n') || undefined,
  );
  const sideFiles = dialects || rules ? { dialects, rules } : undefined;
  url.hash = await encodeLink(createWorkspace({ text, language, version, pipeline, sideFiles }));
  return success(`${url.href}\n`);
}
