import { describe, expect, test } from 'vitest';
import { Context } from '../context.ts';
import { typeText } from '../text/style.ts';
import {
  F32,
  FLOAT_TYPES,
  I32,
  I8,
  INDEX,
  functionType,
  integerType,
  memRefType,
  vectorType,
} from './builtin-types.ts';
import {
  LABEL,
  METADATA,
  PTR,
  TOKEN,
  VOID,
  X86_AMX,
  arrayType,
  freshStructType,
  llvmFunctionType,
  llvmVectorType,
  namedStructType,
  pointerType,
  setStructBody,
  setStructOpaque,
} from './llvm-types.ts';
import { bitWidth, isSigned, isSignless, isUnsigned } from './queries.ts';
import { checkDialectNamespace, checkIntegerWidth, checkPosition } from './rules.ts';
import { DYNAMIC } from './types.ts';

test('equal types are one object', () => {
  const context = new Context();
  const make = () => functionType(context, [vectorType(context, [4], F32)], [memRefType(context, [DYNAMIC], I8)]);
  expect(make()).toBe(make());
  expect(vectorType(context, [4], F32)).not.toBe(vectorType(context, [4], F32, [true]));
  expect(memRefType(context, [], I8)).not.toBe(memRefType(context, undefined, I8));
  expect(pointerType(context, 0)).toBe(PTR);
});

test('predicates', () => {
  const integers = [I32, integerType(32, 'signed'), integerType(32, 'unsigned')];
  expect(integers.map((type) => [isSignless(type), isSigned(type), isUnsigned(type)])).toEqual([
    [true, false, false],
    [false, true, false],
    [false, false, true],
  ]);
  expect([I8, INDEX, FLOAT_TYPES.get('tf32')!, FLOAT_TYPES.get('f80')!, PTR].map(bitWidth)).toEqual([8, 64, 19, 80, 0]);
});

describe('a named struct', () => {
  test('gets its body once', () => {
    const pair = namedStructType(new Context(), 'pair');
    expect([setStructBody(pair, [I32]), setStructBody(pair, [I32])]).toEqual([true, true]);
    expect([setStructBody(pair, [I8]), setStructBody(pair, [I32], true), setStructOpaque(pair)]).toEqual([
      false,
      false,
      false,
    ]);
    expect(pair.fields).toEqual([I32]);
  });

  test('takes a number where its name is in use', () => {
    const context = new Context();
    expect([1, 2, 3].map(() => freshStructType(context, 's').name)).toEqual(['s', 's.1', 's.2']);
  });

  test('is only its name inside itself', () => {
    const context = new Context();
    const [a, b] = [namedStructType(context, 'a'), namedStructType(context, 'b')];
    setStructBody(a, [pointerType(context, 0, b)]);
    setStructBody(b, [pointerType(context, 0, a), pointerType(context, 0, b)]);
    expect(typeText(a)).toBe('!llvm.struct<"a", (ptr<struct<"b", (ptr<struct<"a">>, ptr<struct<"b">>)>>)>');
    expect(typeText(b)).toBe('!llvm.struct<"b", (ptr<struct<"a", (ptr<struct<"b">>)>>, ptr<struct<"b">>)>');
  });

  test('that doubles at each level runs into the output limit, not out of time', () => {
    const context = new Context();
    let type = namedStructType(context, 'level0');
    setStructBody(type, [I8]);
    for (let level = 1; level < 60; level++) {
      const outer = namedStructType(context, `level${level}`);
      setStructBody(outer, [type, type]);
      type = outer;
    }
    expect(() => typeText(type)).toThrow('larger than the limit of 128 MB');
  });
});

describe('rules', () => {
  const context = new Context();
  const samples = [
    VOID,
    TOKEN,
    LABEL,
    METADATA,
    llvmFunctionType(context, VOID, []),
    PTR,
    I32,
    arrayType(context, 2, I8),
  ];

  test.each([
    ['pointee', ['void', 'token', 'label', 'metadata']],
    ['array-element', ['void', 'token', 'label', 'metadata', 'llvm-function']],
    ['struct-field', ['void', 'token', 'label', 'metadata', 'llvm-function']],
    ['argument', ['void', 'llvm-function']],
    ['result', ['label', 'metadata', 'llvm-function']],
    ['llvm-vector-element', ['void', 'token', 'label', 'metadata', 'llvm-function', 'array']],
  ] as const)('what may not be a %s', (position, refused) => {
    expect(samples.filter((type) => checkPosition(position, type, 'mlir-22')).map(({ kind }) => kind)).toEqual(refused);
  });

  test('the languages and versions disagree', () => {
    expect(checkPosition('array-element', llvmVectorType(context, 4, PTR, true), 'mlir-15')?.reason).toContain(
      'scalable',
    );
    expect(checkPosition('array-element', vectorType(context, [4], PTR, [true]), 'mlir-22')).toBeUndefined();
    expect(checkPosition('array-element', X86_AMX, 'llvm-ir')?.message).toBe('invalid array element type');
    const widths = [0, 1, 2 ** 23, 2 ** 23 + 1, 2 ** 24];
    expect(widths.filter((width) => !checkIntegerWidth(width, 'llvm-ir'))).toEqual([1, 2 ** 23]);
    expect(widths.filter((width) => !checkIntegerWidth(width, 'mlir-22'))).toEqual([0, 1, 2 ** 23, 2 ** 23 + 1]);
  });

  test('a namespace is a plain name', () => {
    expect(['toy', '_a$1', '1st', 'a-b', ''].filter((name) => !checkDialectNamespace(name))).toEqual(['toy', '_a$1']);
  });
});
