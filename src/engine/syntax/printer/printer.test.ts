import { expect, test } from 'vitest';
import { lines, reprint, STOCK, validModule } from '../../testing/mlir.ts';
import { syntaxOf } from '../op-syntax.ts';
import { fileLocator } from './file-locations.ts';
import { printModule } from './print-module.ts';

const SAMPLE = lines`
  func.func @f(%in: i8) {
    %pair:2 = "t.pair"(%in) ({
    ^start(%x: i8):
      "t.go"(%x)[^end, ^end] : (i8) -> ()
    ^end:
      "t.stop"() : () -> ()
    }) : (i8) -> (i8, !llvm.struct<"struct.point", (i8)>)
    "t.use"(%pair#0) {t.note = "long enough to be moved out of the way of the code"} : (i8) -> ()
    return
  }`;

test('Exact numbers values and blocks', () => {
  expect(reprint(SAMPLE)).toBe(lines`
    func.func @f(%arg0: i8) {
      %0:2 = "t.pair"(%arg0) ({
      ^bb0(%arg1: i8):
        "t.go"(%arg1)[^bb1, ^bb1] : (i8) -> ()
      ^bb1:  // 2 preds: ^bb0, ^bb0
        "t.stop"() : () -> ()
      }) : (i8) -> (i8, !llvm.struct<"struct.point", (i8)>)
      "t.use"(%0#0) {t.note = "long enough to be moved out of the way of the code"} : (i8) -> ()
      return
    }`);
});

test('Readable keeps names, moves what is long aside, and loses nothing', () => {
  const readable = reprint(SAMPLE, { isReadable: true });
  expect(readable).toContain('!point = !llvm.struct<"struct.point", (i8)>\n#note = "long enough');
  expect(readable).toContain('"t.use"(%pair#0) {t.note = #note}');
  expect(readable).toContain('^end:  // 2 preds: ^start, ^start');
  expect(reprint(readable)).toBe(reprint(SAMPLE));
});

test('ranges lead from the printed operations back to the written ones', () => {
  const { text, ranges } = printModule(validModule(SAMPLE), { isReadable: true, withRanges: true });
  const pairs = ranges.map(({ output, origin }) => [
    text.slice(output.start, output.end),
    SAMPLE.slice(origin.start, origin.end),
  ]);
  expect(pairs).toContainEqual(['%x: i8', '%x']);
  expect(pairs).toContainEqual(['"t.stop"() : () -> ()', '"t.stop"() : () -> ()']);
});

test('locations that only operations use are defined after the module', () => {
  const source = 'func.func @f(%a: i8 loc("a.c":1:2)) {\n  return loc(#here)\n}\n#here = loc("inlined"("b.c":3:4))';
  const module = validModule(source);
  expect(printModule(module, { locate: fileLocator(module.context, '<stdin>', source) }).text.trimEnd()).toBe(lines`
    #loc2 = loc("a.c":1:2)
    module {
      func.func @f(%arg0: i8 loc("a.c":1:2)) {
        return loc(#loc4)
      } loc(#loc1)
    } loc(#loc)
    #loc = loc("<stdin>":0:0)
    #loc1 = loc("<stdin>":1:1)
    #loc3 = loc("b.c":3:4)
    #loc4 = loc("inlined"(#loc3))`);
});

test.each([22, 15] as const)('every operation of MLIR %i has a format that compiles, and a description', (version) => {
  for (const definition of STOCK.registry(version).operations.values()) {
    expect(() => syntaxOf(definition)).not.toThrow();
    expect(definition.spec.summary, `the summary of ${definition.name}`).toMatch(/\w+ .*[.)]$/s);
  }
});
