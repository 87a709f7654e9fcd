// Checks that Float8 code, once expanded, gives under lli-22 the bits that Lowerdeck's folder and mlir-opt-22's give.
// Usage: npx tsx scripts/check-float8.ts
import { execFileSync } from 'node:child_process';
import { transform, type TransformOptions } from '../src/engine/driver/transform.ts';
import { isFinite } from '../src/engine/support/float/classify.ts';
import { floatFromNumber, floatToNumber } from '../src/engine/support/float/convert.ts';
import { FLOAT_FORMATS, type FloatFormat } from '../src/engine/support/float/formats.ts';

interface Float8 {
  readonly keyword: string;
  readonly format: FloatFormat;
}

/** One instruction, run on many inputs. */
interface Check {
  readonly title: string;
  readonly operand: { readonly keyword: string; readonly width: number };
  /** The bits of the inputs, a list for each operand. */
  readonly columns: readonly (readonly bigint[])[];
  /** Reads `%x0`, `%x1` and so on. */
  instruction(operandType: string, resultType: string): string;
  /** MLIR that defines `%result`, a tensor that folds to all the answers. */
  readonly reference: string;
}

const { bf16, f16, f32, f64, f8E4M3FN, f8E5M2 } = FLOAT_FORMATS;
const TYPES: readonly Float8[] = [
  { keyword: 'float8e4m3fn', format: f8E4M3FN },
  { keyword: 'float8e5m2', format: f8E5M2 },
];
const WIDER = { half: f16, bfloat: bf16, float: f32, double: f64 };
const LANES = 8;

const upTo = (count: number): bigint[] => Array.from({ length: count }, (_, index) => BigInt(index));

function run(tool: string, args: string[], input: string): Buffer {
  return execFileSync(tool, args, { input, maxBuffer: 2 ** 26 });
}

function lowerdeck(text: string, options: TransformOptions): string {
  const { output, diagnostics } = transform(text, options);
  if (output === undefined) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return output;
}

function arithmetic({ keyword, format }: Float8, name: string): Check {
  const columns = [upTo(65536).map((pair) => pair >> 8n), upTo(65536).map((pair) => pair & 255n)];
  const type = `tensor<65536x${format.name}>`;
  const [lhs, rhs] = columns.map((column) => `dense<"0x${Buffer.from(column.map(Number)).toString('hex')}">`);
  return {
    title: name,
    operand: { keyword, width: 8 },
    columns,
    instruction: (operandType) => `f${name} ${operandType} %x0, %x1`,
    reference: `%lhs = arith.constant ${lhs} : ${type}
      %rhs = arith.constant ${rhs} : ${type}
      %result = arith.${name}f %lhs, %rhs : ${type}`,
  };
}

/** Every value, every tie and their neighbours, on past the largest value. Of a 16-bit type, every finite value. */
function narrowingInputs(wide: FloatFormat, { precision, bias }: FloatFormat): bigint[] {
  const inputs = wide.width === 16 ? upTo(65536) : [];
  for (let exponent = -bias - precision - 2; exponent <= bias + 3; exponent++) {
    for (let halfSteps = 2 ** precision; halfSteps < 2 ** (precision + 1); halfSteps++) {
      for (const sign of [1, -1]) {
        const bits = floatFromNumber(wide, sign * halfSteps * 2 ** (exponent - precision));
        inputs.push(bits - 1n, bits, bits + 1n);
      }
    }
  }
  return inputs.filter((bits) => isFinite(wide, bits));
}

function narrowing({ format }: Float8, keyword: string, wide: FloatFormat): Check {
  const inputs = narrowingInputs(wide, format);
  while (inputs.length % LANES !== 0) inputs.push(0n);
  const literals = inputs
    .map((bits) => floatToNumber(wide, bits))
    .map((value) => (Object.is(value, -0) ? '-0.0' : value.toExponential(17)));
  return {
    title: `fptrunc from ${keyword}`,
    operand: { keyword, width: wide.width },
    columns: [inputs],
    instruction: (operandType, resultType) => `fptrunc ${operandType} %x0 to ${resultType}`,
    reference: `%result = arith.constant dense<[${literals.join(', ')}]> : tensor<${inputs.length}x${format.name}>`,
  };
}

/** A program that writes the bits of each result, computing `lanes` of them at a time. */
function programFor({ operand, columns, instruction }: Check, { keyword }: Float8, lanes: number): string {
  const count = columns[0].length;
  const shaped = (type: string): string => (lanes === 1 ? type : `<${lanes} x ${type}>`);
  const cell = `i${operand.width}`;
  const tables = columns.map(
    (column, n) => `@in${n} = constant [${count} x ${cell}] [${column.map((bits) => `${cell} ${bits}`).join(', ')}]`,
  );
  const loads = columns.map(
    (_, n) => `%at${n} = getelementptr ${cell}, ptr @in${n}, i64 %i
      %x${n} = load ${shaped(operand.keyword)}, ptr %at${n}, align 1`,
  );
  return `${tables.join('\n')}
    @out = global [${count} x ${keyword}] zeroinitializer
    declare i64 @write(i32, ptr, i64)
    define i32 @main() {
    entry:
      br label %loop
    loop:
      %i = phi i64 [0, %entry], [%next, %loop]
      ${loads.join('\n')}
      %result = ${instruction(shaped(operand.keyword), shaped(keyword))}
      %to = getelementptr ${keyword}, ptr @out, i64 %i
      store ${shaped(keyword)} %result, ptr %to, align 1
      %next = add i64 %i, ${lanes}
      %more = icmp ult i64 %next, ${count}
      br i1 %more, label %loop, label %done
    done:
      call i64 @write(i32 1, ptr @out, i64 ${count})
      ret i32 0
    }`;
}

function executed(check: Check, type: Float8, lanes: number): Buffer {
  const expanded = lowerdeck(programFor(check, type, lanes), {
    from: 'llvm',
    to: 'mlir',
    pipeline: ['--expand-proposals'],
  });
  return run('lli-22', [], run('mlir-translate-22', ['--mlir-to-llvmir'], expanded).toString());
}

function folded({ columns, reference }: Check, { format }: Float8, canonicalize: (text: string) => string): Buffer {
  const [floats, bytes] = [format.name, 'i8'].map((element) => `tensor<${columns[0].length}x${element}>`);
  const output = canonicalize(`func.func @f() -> ${bytes} {
    ${reference}
    %bits = arith.bitcast %result : ${floats} to ${bytes}
    return %bits : ${bytes}
  }`);
  return Buffer.from(/dense<"0x(\w+)"> : tensor<\d+xi8>/.exec(output)![1], 'hex');
}

for (const type of TYPES) {
  const checks = [
    ...['add', 'sub', 'mul', 'div'].map((name) => arithmetic(type, name)),
    ...Object.entries(WIDER).map(([keyword, wide]) => narrowing(type, keyword, wide)),
  ];
  for (const check of checks) {
    const wanted = folded(check, type, (text) => run('mlir-opt-22', ['--canonicalize'], text).toString());
    const candidates = {
      folder: folded(check, type, (text) =>
        lowerdeck(text, { from: 'mlir', to: 'mlir', pipeline: ['--canonicalize'] }),
      ),
      scalars: executed(check, type, 1),
      vectors: executed(check, type, LANES),
    };
    const faults = Object.entries(candidates).flatMap(([name, found]) => {
      const at = wanted.findIndex((bits, index) => bits !== found[index]);
      const inputs = check.columns.map((column) => `0x${column[at]?.toString(16)}`).join(', ');
      return at < 0 ? [] : `${name}: ${inputs} gives ${found[at]}, not ${wanted[at]}`;
    });
    console.log(`${type.keyword} ${check.title}, ${wanted.length} inputs: ${faults.join('; ') || 'all agree'}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
