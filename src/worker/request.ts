import type { Workspace } from '../link/index.ts';
import type { ConversionRequest } from './protocol.ts';

/** The part of a workspace that the engine needs. */
export function requestFor({ text, language, version, view, pipeline }: Workspace): ConversionRequest {
  const flags = pipeline === 'auto' ? pipeline : pipeline.filter(({ enabled }) => enabled).map(({ flag }) => flag);
  return { text, language, version, view, pipeline: flags };
}
