// What people paste: a whole mlir-opt command, some of its flags, or a pipeline string.
import { PipelineSyntaxError, flagOf, parseFlag } from './pipeline-syntax.ts';

/** mlir-opt's flags that say how to read, print and debug. They name no pass. */
const TOOL_FLAG =
  /^(o|mlir-.*|print-ir-.*|debug.*|log-.*|load-.*|verify-.*|dump-.*|emit-bytecode.*|allow-unregistered-dialect|split-input-file|output-split-marker|no-implicit-module|readable|color|S)(=|$)/;
const OPTIMIZER = /(^|\/)(lowerdeck|[\w-]*-opt(-\d+)?|\$\{?\w*OPT\}?)$/;
const COMMAND_END = /^(\|\|?|&&|;)$/;

/** `name` is without the dashes. */
export function isToolFlag(name: string): boolean {
  return TOOL_FLAG.test(name);
}

/** One flag a pass. In a chain of commands, those of every `mlir-opt` in turn. */
export function readPastedPipeline(pasted: string): { flags: string[] } | { error: string } {
  const text = pasted
    .replace(/^\s*(\/\/\s*RUN:|\$ )/gm, '')
    .replace(/\\\s*$/gm, '')
    .trim();
  try {
    const flags = /^[\w.]+\s*\(/.test(text) ? [`--pass-pipeline=${text}`] : flagsAmong(shellWords(text));
    const passes = flags.flatMap((flag) => parseFlag(flag).map(flagOf));
    return passes.length === 0 && text !== '' ? { error: 'there is no pass in this text' } : { flags: passes };
  } catch (error) {
    if (error instanceof PipelineSyntaxError) return { error: error.message };
    throw error;
  }
}

function flagsAmong(words: readonly string[]): string[] {
  if (words.every((word) => /^[a-z][\w,-]*$/.test(word) && !OPTIMIZER.test(word))) {
    return words.flatMap((word) => word.split(',').filter(Boolean));
  }
  const flags: string[] = [];
  let isOptimizer = words[0].startsWith('-');
  for (const [index, word] of words.entries()) {
    const name = word.replace(/^--?p(?==|$)/, '-pass-pipeline').replace(/^--?/, '');
    if (COMMAND_END.test(word)) isOptimizer = false;
    else if (!word.startsWith('-')) isOptimizer ||= OPTIMIZER.test(word);
    else if (!isOptimizer || name === '' || TOOL_FLAG.test(name)) continue;
    else flags.push(name === 'pass-pipeline' ? `--${name}=${words[index + 1] ?? ''}` : `--${name}`);
  }
  return flags;
}

/** As a shell splits them, except that brackets hold a word together as quotes do. */
function shellWords(text: string): string[] {
  const words: string[] = [];
  let word = '';
  let depth = 0;
  for (const [piece] of text.matchAll(/"[^"]*"|'[^']*'|\|\|?|&&|[^]/g)) {
    if (piece === '"' || piece === "'") throw new PipelineSyntaxError(`a quote (${piece}) is never closed`);
    if (piece === '(' || piece === '{') depth++;
    else if (piece === ')' || piece === '}') depth--;
    if (depth <= 0 && (piece.trim() === '' || COMMAND_END.test(piece))) {
      words.push(word, piece.trim());
      word = '';
    } else word += /^["']/.test(piece) ? piece.slice(1, -1) : piece;
  }
  return [...words, word].filter(Boolean);
}
