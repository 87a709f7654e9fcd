// What people paste: a whole mlir-opt or opt command, some of its flags, or a pipeline string.
import { PipelineSyntaxError } from './pipeline-reader.ts';
import { flagOf, parseFlag } from './pipeline-syntax.ts';
import { isLlvmPass } from './upstream-llvm-passes.ts';

/** mlir-opt's flags that say how to read, print and debug. They name no pass. */
const TOOL_FLAG =
  /^(o|mlir-.*|print-ir-.*|debug.*|log-.*|load-.*|verify-.*|dump-.*|emit-bytecode.*|allow-unregistered-dialect|split-input-file|output-split-marker|no-implicit-module|readable|color|S)(=|$)/;
const OPTIMIZER = /(^|\/)(lowerdeck|[\w-]*-opt(-\d+)?|\$\{?\w*OPT\}?)$/;
const LLVM_OPTIMIZER = /(^|\/)opt(-\d+)?$/;
/** The strings of opt start with an adaptor, and those of MLIR with an operation. */
const LLVM_PIPELINE = /^(module|cgscc|function|loop|loop-mssa)\s*[(<]/;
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
    const passes = flagsIn(text).flatMap((flag) => parseFlag(flag).map(flagOf));
    return passes.length === 0 && text !== '' ? { error: 'there is no pass in this text' } : { flags: passes };
  } catch (error) {
    if (error instanceof PipelineSyntaxError) return { error: error.message };
    throw error;
  }
}

function flagsIn(text: string): string[] {
  if (LLVM_PIPELINE.test(text)) return [`--passes=${text}`];
  return /^[\w.]+\s*\(/.test(text) ? [`--pass-pipeline=${text}`] : flagsAmong(shellWords(text));
}

/** `next` is the word after the flag. The rest of opt's flags say how to read and print. */
function llvmFlagsOf(flag: string, next: string = ''): string[] {
  const [, name, value] = /^--?([^=]*)(?:=(.*))?$/s.exec(flag)!;
  if (name === 'passes' || name === 'p') return [`--passes=${value ?? next}`];
  if (/^O[0-3sz]$/.test(name)) return [`--passes=default<${name}>`];
  // Older releases took each pass as a flag of its own.
  return value === undefined && isLlvmPass(name) ? [`--passes=${name}`] : [];
}

function flagsAmong(words: readonly string[]): string[] {
  if (words.every((word) => /^[a-z][\w,-]*$/.test(word) && !OPTIMIZER.test(word) && word !== 'opt')) {
    return words.flatMap((word) => word.split(',').filter(Boolean));
  }
  const flags: string[] = [];
  let isOptimizer = words[0].startsWith('-');
  let isLlvm = false;
  for (const [index, word] of words.entries()) {
    const name = word.replace(/^--?p(?==|$)/, '-pass-pipeline').replace(/^--?/, '');
    if (COMMAND_END.test(word)) isOptimizer = isLlvm = false;
    else if (!word.startsWith('-')) {
      // `lowerdeck opt` takes the flags of both.
      isLlvm ||= !isOptimizer && LLVM_OPTIMIZER.test(word);
      isOptimizer ||= OPTIMIZER.test(word);
    } else if (isLlvm) flags.push(...llvmFlagsOf(word, words[index + 1]));
    else if (!isOptimizer || name === '' || TOOL_FLAG.test(name)) continue;
    else flags.push(/^pass(-pipeline|es)$/.test(name) ? `--${name}=${words[index + 1] ?? ''}` : `--${name}`);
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
