// The switches that the page offers beside the pipeline.
import { Environment } from './environment.ts';
import type { ConversionRequest } from './request.ts';

export interface Toggle {
  readonly flag: string;
  readonly title: string;
  readonly hint: string;
  /** Whether the source has what it is for. */
  readonly applies: boolean;
}

export function togglesFor({ language, text, packages }: ConversionRequest): Toggle[] {
  return [...new Environment({ packages }).catalog.switches.values()].flatMap(({ name, toggle }) => {
    if (!toggle) return [];
    const { title, hint, textPattern } = toggle;
    return { flag: `--${name}`, title, hint, applies: language === 'mlir' && textPattern.test(text) };
  });
}
