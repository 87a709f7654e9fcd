// What tells one draft from another: a name and a few lines, both from its content.
import type { Workspace } from '../../link/index.ts';
import { type Draft, SHARED_LINK } from './draft.ts';

const NAMED_SYMBOLS = 3;
const PREVIEW_LINES = 3;
const PREVIEW_WIDTH = 120;

const DEFINED_FUNCTION = /^[ \t]*(?:define\b[^@\n]*|(?:\w+\.)?func [^@\n]*)(@[\w$.]{1,60})[^\n]*\{[ \t]*$/gm;
const FIRST_SYMBOL_OF_LINE = /^(?![ \t]*(?:;|\/\/))[^@\n]*(@[\w$.]{1,60})/gm;
/** Lines that most modules start with. */
const PREAMBLE = /^\s*(?:$|; ModuleID|; Function Attrs|source_filename|target |module\b|#\w+ = |<!--)/;

/** The lesson being written, or else the first functions, symbols or words. */
export function nameOf(workspace: Workspace): string {
  const { lesson } = workspace;
  const text = textsOf(workspace).at(0) ?? '';
  if (lesson?.editing) return `Lesson: ${/^# +(.{1,60})/m.exec(lesson.markdown ?? '')?.[1] ?? 'untitled'}`;
  return (
    symbolsIn(text, DEFINED_FUNCTION) || symbolsIn(text, FIRST_SYMBOL_OF_LINE) || /\S.{0,59}/.exec(text)?.[0] || 'Empty'
  );
}

export function isBlank(workspace: Workspace): boolean {
  return textsOf(workspace).length === 0 && workspace.lesson?.markdown === undefined;
}

/** The source and the side files, as far as they hold anything. */
function textsOf({ text, sideFiles = {} }: Workspace): string[] {
  return [text, ...Object.values(sideFiles)].flatMap((each) => (each?.trim() ? each : []));
}

function symbolsIn(text: string, pattern: RegExp): string {
  const symbols = new Set<string>();
  for (const [, symbol] of text.matchAll(pattern)) {
    if (symbols.size === NAMED_SYMBOLS && !symbols.has(symbol)) return `${[...symbols].join(', ')}, …`;
    symbols.add(symbol);
  }
  return [...symbols].join(', ');
}

/** A file's name or an example's title says more to a stranger than the symbols do. */
export function titleToShare({ title, workspace }: Draft): string {
  return title === '' || title === SHARED_LINK || workspace.lesson?.editing ? nameOf(workspace) : title;
}

/** From the first line that a draft of the same name lacks, if there is one, since versions mostly start alike. */
export function previewOf(workspace: Workspace, namesake?: Workspace): string {
  const lines = linesOf(workspace);
  const shared = new Set(namesake && linesOf(namesake));
  const firstOwn = lines.findIndex((line) => !shared.has(line));
  const start = Math.max(0, Math.min(firstOwn, lines.length - PREVIEW_LINES));
  return lines
    .slice(start, start + PREVIEW_LINES)
    .map((line) => line.slice(0, PREVIEW_WIDTH))
    .join('\n');
}

function linesOf(workspace: Workspace): string[] {
  const { lesson } = workspace;
  return ((lesson?.editing && lesson.markdown) || textsOf(workspace).join('\n'))
    .split('\n')
    .filter((line) => !PREAMBLE.test(line));
}
