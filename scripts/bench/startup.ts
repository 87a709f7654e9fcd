// One cold call of the command line on a tiny file, against one of the native tool.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { commandOf } from '../real-tools.ts';
import { inTurns, ratioRow, timed, type Row, type Side } from './measure.ts';

const LOWERDECK = fileURLToPath(new URL('../../dist/node/lowerdeck.cjs', import.meta.url));
const LLVM_IR = 'define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n';
const MLIR = 'func.func @f(%x: i32) -> i32 {\n  %y = arith.addi %x, %x : i32\n  return %y : i32\n}\n';

const CALLS = [
  [LLVM_IR, 'translate', '--import-llvm'],
  [MLIR, 'opt'],
  [MLIR, 'opt', '--canonicalize'],
];

/** With this set, Node reads certificates before it starts any program, which can double its own start-up. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function calling(command: string, ...words: string[]): Side {
  return timed(() => execFileSync(command, words, { env }));
}

export async function* startup(): AsyncIterable<Row> {
  const folder = mkdtempSync(join(tmpdir(), 'lowerdeck-startup-'));
  const file = join(folder, 'input');
  try {
    for (const [text, command, ...flags] of CALLS) {
      writeFileSync(file, text);
      const ours = calling(process.execPath, LOWERDECK, command, ...flags, file);
      const theirs = calling(commandOf(`mlir-${command}`), ...flags, file);
      yield ratioRow(`One cold call of ${[command, ...flags].join(' ')}`, await inTurns(21, ours, theirs), 3);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
