// A text as the checks of a lesson read it.
import type { Definitions } from '../lesson/lesson.ts';
import type { Workspace } from '../link/index.ts';

/** Comments and layout neither meet a check nor fail it. */
export function codeOf(text: string): string {
  return evenlySpaced(text.replace(/("[^"\n]*")|(?:;|\/\/).*/g, '$1'));
}

/** In PDLL a semicolon starts no comment. */
export function codeIn(file: Definitions, { sideFiles }: Pick<Workspace, 'sideFiles'>): string {
  return evenlySpaced((sideFiles?.[file] ?? '').replace(/("[^"\n]*")|\/\/.*/g, '$1'));
}

export function evenlySpaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** One spacing where the languages allow several: none beside punctuation, and `4 x i8` for `4xi8`. */
export function respaced(text: string): string {
  return evenlySpaced(text)
    .replace(/ ?([,:=*?()[\]{}<>]) ?/g, '$1')
    .replace(/((?:\b|(?<=x))\d+|[?*\]]) ?x ?(?=\S)/g, '$1 x ');
}
