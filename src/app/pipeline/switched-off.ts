import type { PipelineEntry, Workspace } from '../../link/index.ts';

/**
 * The pipeline that runs `flags` in place of what `before` ran. The engine never hears of a pass that is switched off,
 * so each is put back here, behind the pass that it followed. One that `flags` adds counts as switched on again.
 */
export function keepingSwitchedOff(before: Workspace['pipeline'], flags: readonly string[]): PipelineEntry[] {
  const entries = before === 'auto' ? [] : before;
  const pipeline = flags.map((flag) => ({ flag, enabled: true }));
  const unmatched = new Set(pipeline);
  const match = (flag: string): PipelineEntry | undefined => {
    const found = [...unmatched].find((entry) => entry.flag === flag);
    if (found) unmatched.delete(found);
    return found;
  };
  const successors = entries.map(({ flag, enabled }) => (enabled ? match(flag) : undefined));

  let previous: PipelineEntry | undefined;
  for (const [at, entry] of entries.entries()) {
    if (entry.enabled) previous = successors[at] ?? previous;
    else if (!match(entry.flag)) {
      pipeline.splice(previous ? pipeline.indexOf(previous) + 1 : 0, 0, entry);
      previous = entry;
    }
  }
  return pipeline;
}
