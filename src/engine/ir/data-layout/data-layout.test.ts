import { describe, expect, test } from 'vitest';
import { Context } from '../context.ts';
import { F64, F80, I1, I32, I64, I8, integerType, vectorType } from '../types/builtin-types.ts';
import * as llvm from '../types/llvm-types.ts';
import type { Type } from '../types/types.ts';
import { DEFAULT_LAYOUT, isSized } from './data-layout.ts';
import { parseDataLayout } from './parse.ts';
import { layoutOfTriple } from './target-layouts.ts';

const context = new Context();
const struct = (...fields: Type[]) => llvm.literalStructType(context, fields);

function named(fields: (self: Type) => Type[]) {
  const type = llvm.namedStructType(context, `s${context.namedStructs.size}`);
  llvm.setStructBody(type, fields(type));
  return type;
}

describe('parsing', () => {
  test.each([
    ['e-', '', 'empty specification is not allowed'],
    ['e-x-S128', 'x', "unknown specifier 'x'"],
    ['i8:16', 'i8:16', 'i8 must be 8-bit aligned'],
    ['E-i32:24', 'i32:24', 'ABI alignment must be a power of two times the byte width'],
    ['i32:64:32', 'i32:64:32', 'preferred alignment cannot be less than the ABI alignment'],
    ['p:8:8:8:16', 'p:8:8:8:16', 'index size cannot be larger than the pointer size'],
    ['p1(a):8:8-p2(a):8:8', 'p2(a):8:8', 'address space name `a` already used'],
    ['ni:0', 'ni:0', 'address space 0 cannot be non-integral'],
    ['m:', 'm:', 'malformed specification, must be of the form "m:<mangling>"'],
  ])('%s is refused at "%s"', (text, component, message) => {
    const { errors } = parseDataLayout(text);
    expect(errors.map((error) => [text.slice(error.start, error.end), error.message])).toEqual([[component, message]]);
  });

  test('address spaces', () => {
    const { layout, errors } = parseDataLayout('E-p:32:32-p7:160:256:256:32-A5-G1-P2-a0:0:64-s0:64');
    expect(errors).toEqual([]);
    expect(layout.specification).toMatchObject({
      allocaAddressSpace: 5,
      globalAddressSpace: 1,
      programAddressSpace: 2,
    });
    expect(layout.pointer(7)).toEqual({ width: 160, indexWidth: 32, abi: 32, preferred: 32 });
    expect(layout.pointer(3).width).toBe(32);
  });
});

describe('sizes', () => {
  const x86 = parseDataLayout(layoutOfTriple('x86_64-unknown-linux-gnu')!).layout;

  test.each<[Type, number[], number[]]>([
    [I64, [8, 8, 4, 8], [8, 8, 8, 8]],
    [integerType(65), [9, 12, 4, 8], [9, 16, 16, 16]],
    [F80, [10, 16, 16, 16], [10, 16, 16, 16]],
    [vectorType(context, [9], I1), [2, 2, 2, 2], [2, 2, 2, 2]],
    [vectorType(context, [3], F64), [24, 32, 32, 32], [24, 32, 32, 32]],
    [struct(I8, I64), [12, 12, 4, 8], [16, 16, 8, 8]],
    [llvm.literalStructType(context, [I8, I64], true), [9, 9, 1, 8], [9, 9, 1, 8]],
  ])('store size, alloc size and alignments %#', (type, ...expected) => {
    const measures = [DEFAULT_LAYOUT, x86].map((layout) =>
      [layout.storeSize(type), layout.allocSize(type), layout.abiAlignment(type), layout.preferredAlignment(type)].map(
        Number,
      ),
    );
    expect(measures).toEqual(expected);
  });

  test('field offsets', () => {
    expect(x86.fieldOffsets(struct(I8, I32, I8, llvm.PTR))).toEqual([0n, 4n, 8n, 16n]);
  });

  test('structs may double and nest without limit', () => {
    const chain: Type[] = [I8];
    for (let depth = 0; depth < 20_000; depth++) chain.push(named(() => [chain[depth], chain[depth]]));
    expect(isSized(chain.at(-1)!)).toBe(true);
    expect(x86.allocSize(chain[50])).toBe(2n ** 50n);
  });

  test('a struct has no size if it holds itself, or until it has a body', () => {
    expect(isSized(named((self) => [I32, llvm.arrayType(context, 2, self)]))).toBe(false);
    expect(isSized(named((self) => [llvm.pointerType(context, 0, self)]))).toBe(true);
    const late = llvm.namedStructType(context, 'late');
    expect(isSized(struct(late))).toBe(false);
    llvm.setStructBody(late, [I32]);
    expect(isSized(struct(late))).toBe(true);
  });

  test('scalable vectors make a sized struct only if all its fields are the same', () => {
    const scalable = vectorType(context, [4], I32, [true]);
    expect([struct(scalable, scalable), struct(scalable, I32)].map(isSized)).toEqual([true, false]);
  });
});
