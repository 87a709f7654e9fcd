/** `--cse` is `cse`, and `--canonicalize=top-down=false` is `canonicalize`. */
export function passName(flag: string): string {
  return flag.replace(/^-+/, '').split('=', 1)[0];
}

/** What follows the name, if anything does. */
export function passOptions(flag: string): string {
  return /=(.*)/s.exec(flag)?.[1] ?? '';
}

/** One word to a POSIX shell, whatever it holds. */
export function shellQuote(word: string): string {
  return /^[\w=.,:/+@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** The command that does the same with the real tools, to a file of the given name. */
export function commandFor(flags: readonly string[], file: string): string {
  const path = shellQuote(file.startsWith('-') ? `./${file}` : file);
  const opt = ['mlir-opt', ...flags.map(shellQuote)].join(' ');
  return file.endsWith('.ll') ? `mlir-translate --import-llvm ${path} | ${opt}` : `${opt} ${path}`;
}
