// Monaco shows a hover as Markdown. A shared link is a stranger's text, and none of it may become markup.
import type { Hover } from '../../worker/protocol.ts';

/** One string for each of the hover's sections. */
export function hoverMarkdown({ language, code, prose, excerpt, counterpart, counterpartCode }: Hover): string[] {
  const sections = [`${fenced(code, language)}\n${escaped(prose)}`];
  if (excerpt !== undefined && excerpt !== code) sections.push(fenced(excerpt, language));
  if (counterpart !== undefined || counterpartCode !== undefined) {
    const [other, name] = language === 'llvm' ? (['mlir', 'MLIR'] as const) : (['llvm', 'LLVM IR'] as const);
    const lines = counterpartCode === undefined ? '' : `\n${fenced(counterpartCode, other)}`;
    sections.push(`**In ${name}:** ${escaped(counterpart ?? '')}${lines}`);
  }
  return sections;
}

/** The fence is longer than any run of backticks inside it. */
function fenced(code: string, language: Hover['language']): string {
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}${language}\n${code}\n${fence}`;
}

/** Keeps code spans, and nothing else. */
export function escaped(prose: string): string {
  return prose.replace(/(`[^`\n]+`)|[!-/:-@[-`{-~]/g, (mark, span?: string) => span ?? `\\${mark}`);
}
