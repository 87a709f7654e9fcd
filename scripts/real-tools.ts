// Runs an installed LLVM and MLIR 22.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const VERSION = 22;
const ALLOW_UNREGISTERED = '--allow-unregistered-dialect';
const commands = new Map<string, string>();

/** Debian puts the version in a tool's name. A build from source does not. */
export function commandOf(tool: string): string {
  const isRight = (command: string): boolean =>
    spawnSync(command, ['--version'], { encoding: 'utf8' }).stdout?.includes(`version ${VERSION}.`);
  const command = commands.get(tool) ?? [`${tool}-${VERSION}`, tool].find(isRight);
  if (command === undefined) {
    console.error(`Neither ${tool}-${VERSION} nor a ${tool} of version ${VERSION} is on the PATH.`);
    process.exit(2);
  }
  commands.set(tool, command);
  return command;
}

/** What the tool prints for `input`. Nothing where it fails. */
export function runTool(tool: string, flags: readonly string[], input: string): string | undefined {
  const { status, stdout } = spawnSync(commandOf(tool), flags, { input, encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}

/** The first error of `mlir-opt`, with its line. Nothing where there is none. */
function firstError(mlir: string, ...flags: string[]): string | undefined {
  const { stderr } = spawnSync(commandOf('mlir-opt'), [ALLOW_UNREGISTERED, ...flags], {
    input: mlir,
    encoding: 'utf8',
  });
  const match = /^<stdin>:(\d+):\d+: error: (.+)/m.exec(stderr);
  return match ? `line ${match[1]}: ${match[2].trimEnd()}` : undefined;
}

/** What a C program prints on this computer. Nothing where it fails. */
function runNatively(c: string, flags: readonly string[], input?: string): string | undefined {
  const folder = mkdtempSync(join(tmpdir(), 'lowerdeck-'));
  try {
    const program = join(folder, 'program');
    runTool('clang', ['-xc', '-w', ...flags, '-o', program, '-', '-lm'], c);
    const { status, stdout } = spawnSync(program, { encoding: 'utf8', input });
    return status === 0 ? stdout : undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const real = {
  import: (llvm: string) => runTool('mlir-translate', ['--import-llvm'], llvm),
  export: (mlir: string) => runTool('mlir-translate', ['--mlir-to-llvmir'], mlir),
  reprint: (mlir: string, ...flags: string[]) => runTool('mlir-opt', [ALLOW_UNREGISTERED, ...flags], mlir),
  compile: (c: string, flags: readonly string[]) =>
    runTool('clang', ['-xc', '-w', ...flags, '-S', '-emit-llvm', '-o', '-', '-'], c),
  firstError,
  runNatively,
  reprintLlvm: (llvm: string) => runTool('opt', ['-S'], llvm),
};
