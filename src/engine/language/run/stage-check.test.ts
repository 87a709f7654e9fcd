import { describe, expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import { Environment } from '../../driver/environment.ts';
import { readSource } from '../../driver/source.ts';
import { Stages } from '../../driver/stages.ts';
import { definePass } from '../../passes/pass.ts';
import { Pipeline } from '../../passes/pipeline.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { StageCheck, type CheckedPipeline } from './stage-check.ts';

const commuteEverything = definePass({
  name: 'commute-everything',
  summary: 'Swaps the operands of binary operations, which is wrong for most.',
  run(root) {
    root.walk((op) => op.operands.length === 2 && op.setOperands(op.operands.toReversed()));
    return true;
  },
});

function withWrongPass(text: string, ...flags: string[]): CheckedPipeline {
  const diagnostics = new Diagnostics();
  const environment = new Environment({ packages: [{ dialects: [], passes: [commuteEverything] }] });
  const { module } = readSource(
    { environment, text, language: 'mlir', version: 22, allowUnregistered: false },
    diagnostics,
  );
  const steps = new Pipeline(environment.catalog, flags).steps();
  const stages = new Stages(module!, () => steps.shift(), diagnostics);
  const { request, summary } = lowered(text, []);
  return {
    environment,
    request,
    summary: { ...summary, stages: stages.list },
    module: (stage) => stages.moduleAt(stage),
    llvm: () => undefined,
  };
}

function lowered(text: string, pipeline: string[] | 'auto' = 'auto'): CheckedPipeline {
  return convert({ text, language: 'mlir', version: 22, view: 'exact', pipeline });
}

function check(pipeline: CheckedPipeline, ...args: string[]) {
  const rows = new StageCheck(pipeline, { entry: 'f', arguments: args }).advance(60_000);
  return rows.map(({ judgement }) => `${judgement?.verdict}: ${judgement?.detail}`);
}

const binary = (name: string) =>
  `func.func @f(%a: i32, %b: i32) -> i32 { %c = arith.${name} %a, %b : i32\n return %c : i32 }`;

test('a wrong pass is caught at its stage', () => {
  const pipeline = withWrongPass(binary('subi'), '--cse', '--commute-everything', '--convert-arith-to-llvm');
  expect(check(pipeline, '7', '2').slice(0, 4)).toEqual([
    'reference: returns 5',
    'agrees: returns 5',
    'differs: returns -5 instead of 5',
    'differs: returns -5 instead of 5',
  ]);
});

test('a pass that brings in undefined behaviour is caught, and one that removes it is not blamed', () => {
  const pipeline = withWrongPass(binary('divsi'), '--commute-everything');
  expect(check(pipeline, '0', '2')[1]).toMatch(/^differs: undefined behaviour.*before: returns 0/);
  expect(check(pipeline, '2', '0')[1]).toBe('unknown: returns 0, which the undefined behaviour before it allows');
});

test('a difference at the far end of a large buffer is caught', () => {
  const text = `func.func @f(%m: memref<5000xi32>, %a: i32, %b: i32) {
    %c = arith.subi %a, %b : i32
    %last = arith.constant 4999 : index
    memref.store %c, %m[%last] : memref<5000xi32>
    return
  }`;
  expect(check(withWrongPass(text, '--commute-everything'), '0', '7', '2')[1]).toMatch(
    /^differs: leaves ….*0, -5] instead of ….*0, 5] in argument 1$/,
  );
});

test.each([
  [
    'several results and Float8',
    `func.func @f(%x: f8E4M3FN, %i: index) -> (f8E4M3FN, index) {
       %y = arith.addf %x, %x : f8E4M3FN
       return %y, %i : f8E4M3FN, index
     }`,
    ['1.5', '-4'],
    'returns 3.0, -4',
  ],
  [
    'memrefs',
    'func.func @f(%m: memref<?x2xi32>, %k: i8) -> memref<?x2xi32> { return %m : memref<?x2xi32> }',
    ['[[1, 2], [3, 4]]', '0'],
    'returns [[1, 2], [3, 4]]',
  ],
  ...['[5, 2], offset: 3', '[?, ?], offset: ?', '[1, ?]'].map((layout): [string, string, string[], string] => [
    `strided<${layout}>`,
    `func.func @f(%m: memref<2x2xi32, strided<${layout}>>, %i: index, %j: index) {
         %v = memref.load %m[%i, %j] : memref<2x2xi32, strided<${layout}>>
         memref.store %v, %m[%j, %j] : memref<2x2xi32, strided<${layout}>>
         return
       }`,
    ['[[1, 2], [3, 4]]', '1', '0'],
    'leaves [[3, 2], [3, 4]] in argument 1',
  ]),
])('the same arguments go to every stage, though lowering changes the signature: %s', (_, text, args, detail) => {
  const [reference, ...others] = check(lowered(text), ...args);
  expect(reference).toBe(`reference: ${detail}`);
  expect(new Set(others)).toEqual(new Set([`agrees: ${detail}`]));
});

test.each(['[-2, 1], offset: ?', '[-2, -1]'])('a buffer can run backwards: strided<%s>', (layout) => {
  const type = `memref<2x2xi32, strided<${layout}>>`;
  const text = `func.func @f(%m: ${type}) -> ${type} { return %m : ${type} }`;
  expect(check(lowered(text), '[[1, 2], [3, 4]]').at(-1)).toBe('agrees: returns [[1, 2], [3, 4]]');
});

const SECOND_INDEX = `func.func @f(%m: memref<2xindex>, %i: index, %j: index) -> index {
  %v = memref.load %m[%i] : memref<2xindex>
  memref.store %v, %m[%j] : memref<2xindex>
  return %v : index
}`;
const NARROW = ['--finalize-memref-to-llvm=index-bitwidth=32', '--convert-func-to-llvm=index-bitwidth=32'];

test.each([
  [SECOND_INDEX, NARROW],
  [SECOND_INDEX, NARROW.toReversed()],
  [`module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} { ${SECOND_INDEX} }`, ['--convert-to-llvm=dynamic']],
  [`module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} { ${SECOND_INDEX} }`, ['--convert-to-llvm']],
])('a buffer of index is laid out as each stage expects it (%#)', (text, flags) => {
  const [, ...others] = check(lowered(text, [...flags, '--reconcile-unrealized-casts']), '[5, -7]', '1', '0');
  expect(new Set(others)).toEqual(new Set(['agrees: returns -7']));
});

test('stages that were never made are listed, with the reason', () => {
  expect(check(lowered(binary('subi'), ['--cse', '--nonsense', '--cse']), '7', '2').slice(2)).toEqual([
    "missing: unknown pass '--nonsense'",
    'missing: ',
    'missing: ',
  ]);
  expect(check(lowered(binary('subi'), ['--cse']), '7', '2')[2]).toMatch(/^missing: .* cannot be exported/);
});

test('stages that all crash do not agree', () => {
  const [, ...others] = check(lowered(binary('divsi')), '7', '0');
  expect(new Set(others.map((row) => row.split(':')[0]))).toEqual(new Set(['crashes']));
});

test('a function on tensors is checked through bufferization, with a slice printed and another returned', () => {
  const text = `func.func private @printMemrefI32(tensor<*xi32>)
    func.func @f(%t: tensor<?x3xi32>, %x: tensor<i32>) -> (tensor<2xi32>, tensor<?x3xi32>) {
      %one = arith.constant 1 : index
      %e = tensor.extract %x[] : tensor<i32>
      %put = tensor.insert %e into %t[%one, %one] : tensor<?x3xi32>
      %column = tensor.extract_slice %put[0, 1] [2, 1] [1, 1] : tensor<?x3xi32> to tensor<2xi32>
      %shown = tensor.cast %column : tensor<2xi32> to tensor<*xi32>
      call @printMemrefI32(%shown) : (tensor<*xi32>) -> ()
      return %column, %t : tensor<2xi32>, tensor<?x3xi32>
    }`;
  const [reference, ...later] = check(lowered(text), '[[1, 2, 3], [4, 5, 6]]', '9');
  const outcome = 'prints 2 lines, returns [2, 9], [[1, 2, 3], [4, 5, 6]]';
  expect(reference).toBe(`reference: ${outcome}`);
  expect(new Set(later)).toEqual(new Set([`agrees: ${outcome}`]));
});

describe('LLVM IR is checked as a run of its pane reads it', () => {
  const imported = (text: string) =>
    convert({ text, language: 'llvm', version: 'auto', view: 'exact', pipeline: ['--cse', '--canonicalize'] });

  test("MLIR's helpers are bound only in an export, at every stage", () => {
    const text = `@s = constant [3 x i8] c"hi\\00"
      declare void @printString(ptr)
      define void @f() {
        %dead = add i32 1, 2
        call void @printString(ptr @s)
        ret void
      }`;
    expect(new Set(check(imported(text)))).toEqual(
      new Set(["unknown: 'printString' has no body, and is not in the interpreter's runtime"]),
    );
    expect(check(imported(`source_filename = "LLVMDialectModule"\n${text}`)).at(-1)).toBe(
      'agrees: prints 1 line, finishes',
    );
  });

  test.each([
    ['nsw beside typed pointers', 'i32* %p', 'add nsw i32 %a, 1', 'i32', '-2147483648'],
    ['samesign', 'ptr %p', 'icmp samesign ult i32 %a, -1', 'i1', 'true'],
  ])('the reference keeps %s, and the passes are not blamed for losing it', (_, pointer, instruction, type, bits) => {
    const text = `define ${type} @f(i32 %a, ${pointer}) {\n%dead = add i32 1, 2\n%b = ${instruction}\nret ${type} %b\n}`;
    const rows = check(imported(text), '2147483647', 'null');
    expect(rows[0]).toMatch(/^reference: returns poison/);
    expect(rows.at(-1)).toBe(`unknown: returns ${bits}, which the poison before it allows`);
  });
});
