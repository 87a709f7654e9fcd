// Records digests of what mlir-opt-22 folds, reads and prints, for the float tests. Run: npx tsx scripts/record-floats.ts
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import type { FloatFormat } from '../src/engine/support/float/formats.ts';
import { answerText, FLOAT_TABLES, type FloatCase } from '../src/engine/support/float/recorded-cases.ts';

function mlirOpt(input: string, ...flags: string[]): string {
  return execFileSync('mlir-opt-22', flags, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

function askToPrint(format: FloatFormat, cases: FloatCase[]): string[] {
  const lines = cases.map(({ operands }, index) => `%${index} = arith.constant ${operands[0]} : ${format.name}`);
  return mlirOpt(lines.join('\n')).match(/(?<=arith.constant )\S+/g) ?? [];
}

/** Folds all the cases as one vector, and has the result cast to integers so that it shows its bits. */
function askToFold(format: FloatFormat, cases: FloatCase[]): string[] {
  const floats = `vector<${cases.length}x${format.name}>`;
  const integers = `vector<${cases.length}xi${format.width}>`;
  const operand = (index: number): string => cases.map(({ operands }) => operands[index]).join();
  const input = `func.func @fold() -> ${integers} {
    %left = arith.constant dense<[${operand(0)}]> : ${floats}
    %right = arith.constant dense<[${operand(1)}]> : ${floats}
    %result = arith.${cases[0].operation} %left, %right : ${floats}
    %bits = arith.bitcast %result : ${floats} to ${integers}
    return %bits : ${integers}
  }`;
  const output = mlirOpt(input, '--canonicalize', '--mlir-print-elementsattrs-with-hex-if-larger=-1');
  const values = /dense<\[(.*)\]>/.exec(output)?.[1].split(', ') ?? [];
  return values.map((value) => `0x${BigInt.asUintN(format.width, BigInt(value)).toString(16)}`);
}

const digests: Record<string, string> = {};
for (const { name, format, cases: makeCases } of FLOAT_TABLES) {
  const cases = makeCases();
  const answers = (cases[0].operation === 'constant' ? askToPrint : askToFold)(format, cases);
  digests[name] = createHash('sha256').update(answers.join('\n')).digest('hex').slice(0, 16);

  // A digest cannot say where it differs, so this does.
  const wrong = cases.filter((each, index) => answerText(format, each) !== answers[index]);
  if (wrong.length > 0) console.log(`${name}: ${wrong.length} of ${cases.length} differ`);
  for (const each of wrong.slice(0, 3)) {
    console.log(`  ${each.operands.join(', ')}: ${answerText(format, each)}, not ${answers[cases.indexOf(each)]}`);
  }
}
const target = new URL('../src/engine/support/float/recorded-digests.json', import.meta.url);
writeFileSync(target, `${JSON.stringify(digests, undefined, 2)}\n`);
