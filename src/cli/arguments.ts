// Flags are spelled as upstream spells them, with one dash or two. Under `opt`, any other flag is a pass.
import { isToolFlag, type VersionChoice } from '../engine/index.ts';

export class UsageError extends Error {}

const COMMON = ['o', 'mlir-version', 'help', 'version'] as const;
const CONVERTING = [
  ...COMMON,
  ...(['readable', 'mlir-print-op-generic', 'mlir-print-debuginfo', 'mlir-print-local-scope'] as const),
  ...(['allow-unregistered-dialect', 'complete', 'split-input-file', 'verify-diagnostics'] as const),
] as const;
const DEFINING = ['irdl-file', 'pdll-file'] as const;
const WATCHING = [
  'mlir-print-ir-before',
  'mlir-print-ir-before-all',
  'mlir-print-ir-after',
  'mlir-print-ir-after-all',
  'mlir-print-ir-after-change',
  'mlir-print-ir-after-failure',
  'mlir-print-ir-module-scope',
  'mlir-timing',
] as const;

const FLAGS_OF = {
  serve: ['port', 'help', 'version'],
  translate: [...CONVERTING, 'import-llvm', 'mlir-to-llvmir'],
  opt: [...CONVERTING, ...WATCHING, ...DEFINING, 'S'],
  run: [...COMMON, ...DEFINING, 'allow-unregistered-dialect', 'complete', 'entry', 'arg', 'link'],
  cost: [...COMMON, ...DEFINING, 'allow-unregistered-dialect', 'entry', 'arg', 'link', 'cache', 'format'],
  compare: [...COMMON, 'allow-unregistered-dialect', 'complete', 'src-fn', 'tgt-fn', 'link'],
  check: [...COMMON, 'tests', 'lesson', 'step', 'format', 'seconds', 'link'],
  link: [...COMMON, ...DEFINING, 'base'],
} as const;

/** Upstream's flags that ask for what is always so here, or only for a terser or a livelier report. */
const WITHOUT_EFFECT =
  /^(mlir-(disable-threading|elide-.*|pass-statistics.*|timing-display|pretty-debuginfo|print-\w+-on-diagnostic)|verify-each|color)$/;
/** Likewise those of `mlir-runner`: the interpreter has its libraries built in, and knows the type of a result. */
const WITHOUT_EFFECT_ON_RUN = /^(entry-point-result|shared-libs|O[0-3])$/;

export type Command = keyof typeof FLAGS_OF;
type Flag = (typeof FLAGS_OF)[Command][number];

const TAKES_VALUE =
  /^(o|mlir-version|port|base|cache|entry|arg|link|irdl-file|pdll-file|src-fn|tgt-fn|tests|lesson|step|format|seconds|pass-pipeline|passes|entry-point-result|shared-libs|mlir-(print-ir-(before|after)|elide-.*|.*-display))$/;
const SHORT_NAMES = new Map([
  ['h', 'help'],
  ['p', 'pass-pipeline'],
  ['e', 'entry'],
]);
const TAKES_PASSES = new Set<Command>(['opt', 'run', 'cost', 'link']);

export interface Arguments {
  readonly command: Command;
  /** A switch that is on has the empty string. Passes to dump are joined with commas. */
  readonly flags: ReadonlyMap<Flag, string>;
  readonly passes: readonly string[];
  /** Each `--arg`, in order. */
  readonly entryArguments: readonly string[];
  /** Each `--link`, in order. */
  readonly linkedFiles: readonly string[];
  /** Each `--irdl-file`, in order. */
  readonly dialectFiles: readonly string[];
  /** Each `--pdll-file`, in order. */
  readonly ruleFiles: readonly string[];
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
  const linkedFiles: string[] = [];
  const dialectFiles: string[] = [];
  const ruleFiles: string[] = [];
  const files: string[] = [];

  for (let word; (word = rest.shift()) !== undefined;) {
    const [, written, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (written === undefined) {
      files.push(word);
      continue;
    }
    // Tutorials from before 2022 leave out the prefix of the flags that dump.
    const name = SHORT_NAMES.get(written) ?? written.replace(/^print-ir-/, 'mlir-$&');
    const takesValue = TAKES_VALUE.test(name);
    const value = attached ?? (takesValue ? rest.shift() : undefined);
    if (takesValue && !value) throw new UsageError(`'${word}' needs a value`);
    if (known.includes(name)) {
      const flag = name as Flag;
      if (flag === 'arg') entryArguments.push(value!);
      else if (flag === 'link') linkedFiles.push(value!);
      else if (flag === 'irdl-file') dialectFiles.push(value!);
      else if (flag === 'pdll-file') ruleFiles.push(value!);
      else if (flag.startsWith('mlir-print-ir-') && takesValue && flags.has(flag))
        flags.set(flag, `${flags.get(flag)},${value}`);
      else if (takesValue || isOn(name, value)) flags.set(flag, takesValue ? value! : '');
      else flags.delete(flag);
    } else if (isWithoutEffect(name, command)) continue;
    else if (!TAKES_PASSES.has(command)) throw new UsageError(`unknown flag '${word}'`);
    else if (isToolFlag(name)) throw new UsageError(`'${command}' does not support '--${name}'`);
    else passes.push(value === undefined ? `--${name}` : `--${name}=${value}`);
  }
  if (files.length > (command === 'serve' ? 0 : 1)) throw new UsageError(`one argument too many: '${files.at(-1)}'`);
  const file = files[0] === '-' ? undefined : files[0];
  return {
    command,
    flags,
    passes,
    entryArguments,
    linkedFiles,
    dialectFiles,
    ruleFiles,
    file,
    version: versionNamed(flags.get('mlir-version') ?? 'auto'),
  };
}

function isOn(name: string, value: string = 'true'): boolean {
  if (!/^(true|false|1|0)$/i.test(value)) throw new UsageError(`'--${name}' is true or false, not '${value}'`);
  return /^(true|1)$/i.test(value);
}

function isWithoutEffect(name: string, command: Command): boolean {
  return command !== 'serve' && (WITHOUT_EFFECT.test(name) || (command === 'run' && WITHOUT_EFFECT_ON_RUN.test(name)));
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
