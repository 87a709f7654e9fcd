// Flags are spelled as upstream spells them, with one dash or two. Under `opt`, any other flag is a pass.
import type { VersionChoice } from '../engine/index.ts';

export class UsageError extends Error {}

const COMMON = ['o', 'mlir-version', 'mlir-print-debuginfo', 'split-input-file', 'help', 'version'] as const;
const PRINTING = ['readable', 'mlir-print-op-generic', 'allow-unregistered-dialect'] as const;

const FLAGS_OF = {
  serve: ['port', 'help', 'version'],
  translate: [...COMMON, ...PRINTING, 'import-llvm', 'mlir-to-llvmir'],
  opt: [...COMMON, ...PRINTING],
  run: ['o', 'mlir-version', 'allow-unregistered-dialect', 'entry', 'arg', 'help', 'version'],
  link: ['o', 'mlir-version', 'base', 'help', 'version'],
} as const;

export type Command = keyof typeof FLAGS_OF;
type Flag = (typeof FLAGS_OF)[Command][number];

const TAKES_VALUE = new Set(['o', 'mlir-version', 'port', 'base', 'entry', 'arg', 'pass-pipeline']);
const TAKES_PASSES = new Set<Command>(['opt', 'run', 'link']);

export interface Arguments {
  readonly command: Command;
  /** A switch has the empty string. */
  readonly flags: ReadonlyMap<Flag, string>;
  readonly passes: readonly string[];
  /** Each `--arg`, in order. */
  readonly entryArguments: readonly string[];
  /** Absent for standard input. */
  readonly file: string | undefined;
  readonly version: VersionChoice;
}

export function parseArguments(args: readonly string[]): Arguments {
  const rest = [...args];
  const command = rest.length === 0 || rest[0].startsWith('-') ? 'serve' : commandNamed(rest.shift()!);
  const known: readonly string[] = FLAGS_OF[command];
  const flags = new Map<Flag, string>();
  const passes: string[] = [];
  const entryArguments: string[] = [];
  const files: string[] = [];

  for (let word; (word = rest.shift()) !== undefined;) {
    const [, written, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (written === undefined) {
      files.push(word);
      continue;
    }
    const name = written === 'h' ? 'help' : written;
    const value = attached ?? (TAKES_VALUE.has(name) ? rest.shift() : undefined);
    if (TAKES_VALUE.has(name) && !value) throw new UsageError(`'${word}' needs a value`);
    if (known.includes(name)) {
      if (value !== undefined && !TAKES_VALUE.has(name)) throw new UsageError(`'--${name}' takes no value`);
      if (name === 'arg') entryArguments.push(value!);
      else flags.set(name as Flag, value ?? '');
    } else if (TAKES_PASSES.has(command)) passes.push(value === undefined ? `--${name}` : `--${name}=${value}`);
    else throw new UsageError(`unknown flag '${word}'`);
  }
  if (files.length > (command === 'serve' ? 0 : 1)) throw new UsageError(`one argument too many: '${files.at(-1)}'`);
  const file = files[0] === '-' ? undefined : files[0];
  return { command, flags, passes, entryArguments, file, version: versionNamed(flags.get('mlir-version') ?? 'auto') };
}

function commandNamed(word: string): Command {
  if (Object.hasOwn(FLAGS_OF, word)) return word as Command;
  throw new UsageError(`unknown command '${word}': there are ${Object.keys(FLAGS_OF).join(', ')}`);
}

function versionNamed(word: string): VersionChoice {
  if (word === 'auto') return word;
  if (word === '22' || word === '15') return Number(word) as VersionChoice;
  throw new UsageError(`--mlir-version is auto, 22 or 15, not '${word}'`);
}
