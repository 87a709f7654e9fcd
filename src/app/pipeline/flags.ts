/** One of LLVM's passes, whose name in the engine's list starts with `passes=`. */
const LLVM_PASS = /^-+(passes=[\w-]+)(?:<([^<>]*)>)?$/;

/** Flags of mlir-opt itself, which no `--pass-pipeline` can hold. */
const TOOL_FLAG = /^--(allow-unregistered-dialect|irdl-file=)/;

/** `--cse` is `cse`, `--canonicalize=top-down=false` is `canonicalize`, and `-passes=sroa<modify-cfg>` is `passes=sroa`. */
export function passName(flag: string): string {
  return LLVM_PASS.exec(flag)?.[1] ?? flag.replace(/^-+/, '').split('=', 1)[0];
}

/** What follows the name, if anything does. */
export function passOptions(flag: string): string {
  const ofLlvm = LLVM_PASS.exec(flag);
  return (ofLlvm ? ofLlvm[2] : /=(.*)/s.exec(flag)?.[1]) ?? '';
}

/** One word to a POSIX shell, whatever it holds. */
export function shellQuote(word: string): string {
  return /^[\w=.,:/+@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** mlir-opt takes either single passes or one `--pass-pipeline`, so a nested pass draws all the others in. */
function joinIfNested(flags: readonly string[]): readonly string[] {
  if (!flags.some((flag) => passName(flag) === 'pass-pipeline')) return flags;
  const elements = flags
    .filter((flag) => !TOOL_FLAG.test(flag))
    .map((flag) => {
      const [name, options] = [passName(flag), passOptions(flag)];
      if (name === 'pass-pipeline') return options.replace(/^[^(]*\((.*)\)\s*$/s, '$1');
      return options ? `${name}{${options}}` : name;
    });
  return [...flags.filter((flag) => TOOL_FLAG.test(flag)), `--pass-pipeline=builtin.module(${elements.join(',')})`];
}

/** The command that does the same with the real tools, to a file of the given name. */
export function commandFor(flags: readonly string[], file: string): string {
  const path = shellQuote(file.startsWith('-') ? `./${file}` : file);
  const opt = ['mlir-opt', ...joinIfNested(flags).map(shellQuote)].join(' ');
  return file.endsWith('.ll') ? `mlir-translate --import-llvm ${path} | ${opt}` : `${opt} ${path}`;
}
