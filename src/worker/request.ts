import type { Call, ConversionRequest } from '../engine/index.ts';
import type { SideFiles, Workspace } from '../link/index.ts';

// oxlint-disable-next-line no-restricted-imports
export { MOST_DRAWN_BLOCKS } from '../engine/support/limits.ts';

export interface PageRequest extends ConversionRequest {
  /** Which module to work on, where the text holds several. */
  readonly piece?: number;
  readonly sideFiles?: SideFiles;
}

/** The part of a workspace that the engine needs. */
export function requestFor({ text, language, version, view, pipeline, piece, sideFiles }: Workspace): PageRequest {
  const flags = pipeline === 'auto' ? pipeline : pipeline.filter(({ enabled }) => enabled).map(({ flag }) => flag);
  return { text, language, version, view, pipeline: flags, piece, sideFiles, ...definitionsIn(sideFiles) };
}

/** What the source is read and transformed with. A file is named by its kind. */
function definitionsIn({ dialects, rules }: SideFiles = {}): Pick<ConversionRequest, 'dialectFiles' | 'ruleFiles'> {
  return {
    dialectFiles: dialects ? [{ name: 'dialects', text: dialects }] : undefined,
    ruleFiles: rules ? [{ name: 'rules', text: rules }] : undefined,
  };
}

/** What a run takes from them. A linked file is named by its kind. */
export function runOptionsFor({ runtime, input }: SideFiles = {}): Pick<Call, 'link' | 'input'> {
  return { link: runtime ? [{ name: 'runtime', text: runtime }] : [], input };
}

/** The stage on view, where `last` is the last that the pipeline has now. */
export function stageUpTo(last: number, chosen: Workspace['stage']): number {
  return chosen === 'last' ? last : Math.min(chosen, last);
}
