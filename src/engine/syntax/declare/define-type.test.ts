import { describe, expect, test } from 'vitest';
import { Environment } from '../../driver/environment.ts';
import { transform } from '../../driver/transform.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { Context } from '../../ir/context.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { typeText } from '../../ir/text/style.ts';
import { F32, I32, I64, I8, INDEX } from '../../ir/types/builtin-types.ts';
import { arrayType, literalStructType } from '../../ir/types/llvm-types.ts';
import { partsOf } from '../../ir/types/queries.ts';
import { withParts } from '../../ir/types/rebuild.ts';
import { complete } from '../../language/editing/completion.ts';
import { hover } from '../../language/hover/hover.ts';
import { inspectType } from '../../language/types/inspect-type.ts';
import { applyEdits } from '../../support/span.ts';
import { withCursor } from '../../testing/cursor.ts';
import { readersIn } from '../../testing/mlir.ts';
import { run } from '../../testing/run.ts';
import { fieldsSpelling } from './define-attribute.ts';
import { defineType } from './define-type.ts';
import { attributeSpelling, bracketedSpelling, integerSpelling, typeSpelling } from './spelling.ts';

const Row = defineType({
  name: 'toy.row',
  summary: 'A fixed number of elements.',
  body: fieldsSpelling({ length: integerSpelling, element: typeSpelling }),
  elementOf: ['memref'],
  verify: ({ length }) => (length > 0 ? undefined : 'a row needs an element'),
  toLlvm: ({ length, element }, context) =>
    literalStructType(context, [INDEX, arrayType(context, BigInt(length), element)]),
});
const Handle = defineType({ name: 'toy.handle', summary: 'Names a thing.', elementOf: ['tensor'], toLlvm: () => I32 });
const Box = defineType({
  name: 'toy.box',
  summary: 'Holds any attributes.',
  body: bracketedSpelling(
    '<>',
    attributeSpelling('an attribute', (given): given is Attribute => !!given),
  ),
});
const First = defineOp({
  name: 'toy.first',
  summary: 'Names the first element of a row.',
  operands: { row: Row.constraint },
  results: { result: Handle.constraint },
  format: `$row attr-dict ':' type($row)`,
  verify: ({ row }) => (row.type.params.length > 8 ? 'takes a short row' : undefined),
});

const packages = [{ dialects: [{ name: 'toy', operations: [First], types: [Row, Handle, Box] }] }];
const { problemsIn, readMlir, reprint, validModule } = readersIn(new Environment({ packages }));
const atCursor = (marked: string) => {
  const [pane, offset] = withCursor(marked, 'mlir');
  return [{ ...pane, packages }, offset] as const;
};

const ROW = '!toy.row<length = 2, element = i8>';
const taking = (types: string) => `func.func private @f(${types})`;
const typesIn = (types: string) => validModule(`"t.op"() : () -> (${types})`).regions[0].first!.first!.results;

describe('text', () => {
  test.each([{}, { isGeneric: true }, { isReadable: true }])('comes back in the view %o', (options) => {
    const types = `${ROW}, !toy.handle, memref<4x${ROW}>, tensor<?x!toy.handle>, !toy.box<i1, [f32], "a">`;
    expect(reprint(taking(types), options)).toContain(`(${types})`);
  });

  test('every spelling of a type is the same object', () => {
    const [a, b, c] = typesIn(`${ROW}, !toy<row< element = i8, length = 2 >>, !toy.row<length = 3, element = i8>`);
    expect([a.type === b.type, a.type === c.type]).toEqual([true, false]);
    const [flat, nested] = typesIn('!toy.box<i1, i1>, !toy.box<[i1, i1]>');
    expect(flat.type).not.toBe(nested.type);
  });

  test('a parameter gets its alias', () => {
    expect(reprint(taking('!toy.box<affine_map<(i) -> (i + 1)>>'))).toBe(
      `#map = affine_map<(d0) -> (d0 + 1)>\n${taking('!toy.box<#map>')}`,
    );
  });

  test.each([
    ['!toy.row<length = 0, element = i8>', '[!toy.row<length = 0, element = i8>] a row needs an element'],
    ['!toy.row<length = 0, element = !gone>', "[!gone] undefined symbol alias id 'gone'"],
    ['memref<!toy.handle>', "[memref<!toy.handle>] invalid memref element type: '!toy.handle'"],
    ['tensor<!toy.box<>>', "[tensor<!toy.box<>>] invalid tensor element type: '!toy.box<>'"],
    ['!arith.row', "[!arith.row] dialect 'arith' has no types"],
  ])('%s is one error', (type, problem) => {
    expect(problemsIn(taking(type))).toEqual([problem]);
  });

  test('a near miss is mended', () => {
    const text = taking('!toy.handel');
    const [{ message, fixes }] = readMlir(text).diagnostics.list();
    expect(message).toBe("unknown type 'handel' in dialect 'toy'");
    expect(applyEdits(text, fixes[0].edits)).toBe(taking('!toy.handle'));
  });
});

test('as a constraint it checks, narrows and lets the format leave out a type without parameters', () => {
  const using = (type: string) => `func.func @f(%r: ${type}) {\n%h = toy.first %r : ${type}\nreturn\n}`;
  expect(reprint(using(ROW), { isGeneric: true })).toContain(`"toy.first"(%arg0) : (${ROW}) -> !toy.handle`);
  expect(problemsIn(using('i8'))[0]).toContain("operand #0 must be !toy.row, but got 'i8'");
  expect(problemsIn(using(ROW.replace('2', '9')))[0]).toContain('takes a short row');
});

test('the types among its parameters are its parts', () => {
  const [{ type: box }, { type: row }] = typesIn(`!toy.box<i32, 1 : i32, [{a = i64}]>, ${ROW}`);
  const context = new Context();
  expect(partsOf(box)).toEqual([I32, I64]);
  expect(typeText(withParts(context, box, [F32, I8]))).toBe('!toy.box<f32, 1 : i32, [{a = i8}]>');
  expect(withParts(context, row, [F32])).toBe(Row.create(context, { length: 2, element: F32 }));
});

describe('lowering', () => {
  const identity = (type: string) => `func.func @f(%a: ${type}) -> ${type} {\nreturn %a : ${type}\n}`;

  test('what the hook gives is converted in turn', () => {
    expect(
      transform(identity('!toy.row<length = 2, element = !toy.handle>'), {
        from: 'mlir',
        to: 'mlir',
        pipeline: ['--convert-func-to-llvm'],
        packages,
      }).output,
    ).toContain('llvm.func @f(%arg0: !llvm.struct<(i64, array<2 x i32>)>)');
  });

  test('export refuses a type that is left, at its line', () => {
    const text = 'llvm.func @g()\nllvm.func @f(!llvm.struct<(!toy.handle)>)';
    const [{ message, span }] = transform(text, { from: 'mlir', to: 'llvm', pipeline: [], packages }).diagnostics;
    expect(message).toContain("'!toy.handle' cannot be exported");
    expect(span.start).toBe(text.indexOf('\n') + 1);
  });

  test('a run takes, stores, loads and shows its values', () => {
    const stored = (type: string) => `func.func @f(%a: ${type}) -> ${type} {
      %m = memref.alloca() : memref<${type}>
      memref.store %a, %m[] : memref<${type}>
      %b = memref.load %m[] : memref<${type}>
      return %b : ${type}
    }`;
    const text = stored('!toy.row<length = 2, element = !toy.handle>');
    expect(run(text, { packages, entry: 'f', arguments: ['{7, [1, 2]}'] }).results).toEqual(['{7, [1, 2]}']);
    expect(run(identity('!toy.box<>'), { packages, entry: 'f', arguments: ['1'] }).problems[0]).toContain(
      'cannot be given',
    );
  });
});

describe('in the editor', () => {
  test.each(['!toy.r‸ow<length = 2, element = i8>', '!toy.r‸ow<length = >'])(
    'hover on %s gives its summary',
    (type) => {
      expect(hover(...atCursor(taking(type)))?.prose).toBe(Row.summary);
    },
  );

  test('completion offers it', () => {
    const { items } = complete(...atCursor(taking('!toy.‸')));
    expect(items).toContainEqual({ text: '!toy.row', kind: 'type', description: Row.summary });
  });

  test('the Types tab measures what it lowers to, and nothing where it does not lower', () => {
    const inspect = (type: string) =>
      inspectType({ pane: { text: '', language: 'mlir', version: 22, packages }, type }).outcome;
    expect(inspect('!toy.handle')).toMatchObject({ mlir: '!toy.handle', llvm: 'i32', measures: { size: 4n } });
    expect(inspect('!toy.box<i8>')).toMatchObject({ llvm: undefined, measures: undefined });
  });
});
