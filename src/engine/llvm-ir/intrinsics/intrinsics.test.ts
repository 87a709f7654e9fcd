import { describe, expect, test } from 'vitest';
import { Context } from '../../ir/context.ts';
import { F32, FLOAT_TYPES, I1, I32, I64, I8, vectorType } from '../../ir/types/builtin-types.ts';
import * as llvm from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { memoryAccess } from '../model/attribute-values.ts';
import { ATTRIBUTE_RULES, integerAttribute } from '../model/attributes.ts';
import { llvmTypeText, numberedStructName } from '../type-text.ts';
import { intrinsicAttributes, intrinsicType } from './declare.ts';
import { findIntrinsic, intrinsicsOf, isImmediateArgument, isTargetIntrinsic, type LlvmVersion } from './lookup.ts';
import { intrinsicName, mangleType } from './mangle.ts';
import { matchIntrinsic } from './match.ts';

const { PTR, TOKEN, VOID } = llvm;
const context = new Context();
const vector = (lanes: number, element: Type, isScalable = false) =>
  vectorType(context, [lanes], element, [isScalable]);
const struct = (...fields: Type[]) => llvm.literalStructType(context, fields);
const pointerTo = (pointee: Type) => llvm.pointerType(context, 0, pointee);
const E5M2 = FLOAT_TYPES.get('f8E5M2')!;
const E4M3 = FLOAT_TYPES.get('f8E4M3FN')!;

/** The mangled name of a declaration, or what is wrong with it. */
function match(name: string, result: Type, parameters: Type[], version?: LlvmVersion) {
  const intrinsic = findIntrinsic(name, version)!;
  const found = matchIntrinsic(context, intrinsic, llvm.llvmFunctionType(context, result, parameters));
  return found.mismatch ? found.mismatch.message : intrinsicName(intrinsic, found.overloads);
}

function attributesOf(name: string, ...overloads: Type[]) {
  const intrinsic = findIntrinsic(name)!;
  return intrinsicAttributes(intrinsic, intrinsicType(context, intrinsic, overloads));
}

describe('lookup', () => {
  test.each([
    ['llvm.memcpy.p0.p0.i64', 'llvm.memcpy'],
    ['llvm.memcpy.inline.p0.p0.i64', 'llvm.memcpy.inline'],
    ['llvm.experimental.vector.extract.last.active.v4i32', 'llvm.experimental.vector.extract.last.active'],
    ['llvm.trap', 'llvm.trap'],
    ['llvm.trap.i32', undefined],
    ['llvm.constructor', undefined],
    ['memcpy', undefined],
  ])('%s is %s', (name, expected) => {
    expect(findIntrinsic(name)?.name).toBe(expected);
  });

  test('target intrinsics are known by their prefix', () => {
    expect(['llvm.x86.sse2.pause', 'llvm.vector.reverse'].map(isTargetIntrinsic)).toEqual([true, false]);
  });

  test('immediate arguments', () => {
    expect([0, 1, 2].map((index) => isImmediateArgument(findIntrinsic('llvm.abs')!, index))).toEqual([
      false,
      true,
      false,
    ]);
  });
});

describe('declarations', () => {
  test.each<[string, LlvmVersion, Type[], string]>([
    ['llvm.uadd.with.overflow', 22, [vector(4, I8)], '{ <4 x i8>, <4 x i1> } (<4 x i8>, <4 x i8>)'],
    ['llvm.vector.interleave2', 22, [vector(2, I8, true)], '<vscale x 2 x i8> (<vscale x 1 x i8>, <vscale x 1 x i8>)'],
    ['llvm.coro.end', 22, [], 'void (ptr, i1, token)'],
    ['llvm.coro.end', 15, [], 'i1 (i8*, i1)'],
    ['llvm.invariant.start', 15, [pointerTo(I8)], '{}* (i64, i8*)'],
    ['llvm.masked.compressstore', 15, [vector(2, F32)], 'void (<2 x float>, float*, <2 x i1>)'],
  ])('%s in LLVM %d', (name, version, overloads, expected) => {
    expect(llvmTypeText(intrinsicType(context, findIntrinsic(name, version)!, overloads))).toBe(expected);
  });

  test('attributes', () => {
    const { function: own, parameters } = attributesOf('llvm.memset', PTR, I64);
    const effects = integerAttribute(own, 'memory')!;
    expect([memoryAccess(effects, 'argmem'), memoryAccess(effects, 'other')]).toEqual(['write', 'none']);
    expect(parameters.map((set) => set.map(({ name }) => name))).toEqual([
      ['writeonly', 'captures'],
      [],
      [],
      ['immarg'],
    ]);
    expect(memoryAccess(integerAttribute(attributesOf('llvm.read_register', I64).function, 'memory')!, 'other')).toBe(
      'read',
    );
    expect(attributesOf('llvm.scmp', vector(2, I8), vector(2, I32)).result).toMatchObject([
      { type: I8, range: [-1n, 2n] },
    ]);
  });

  test('the tables use only attributes that exist', () => {
    const used = [...intrinsicsOf(22).keys()].flatMap((name) => {
      const list = attributesOf(name, I32, I32, I32);
      return [list.function, list.result, ...list.parameters].flat();
    });
    expect(used.filter(({ name, kind }) => ATTRIBUTE_RULES.get(name)?.kind !== kind)).toEqual([]);
  });
});

describe('matching', () => {
  test('finds the overloaded types, also where the result derives from a later one', () => {
    expect(match('llvm.vector.reduce.fadd', E5M2, [E5M2, vector(4, E5M2)])).toBe('llvm.vector.reduce.fadd.v4f8e5m2');
    expect(match('llvm.frexp', struct(E4M3, I32), [E4M3])).toBe('llvm.frexp.f8e4m3fn.i32');
  });

  test('LLVM 15 takes i8* or an opaque pointer', () => {
    expect(match('llvm.va_end', VOID, [pointerTo(I8)], 15)).toBe('llvm.va_end');
    expect(match('llvm.va_end', VOID, [PTR], 15)).toBe('llvm.va_end');
    expect(match('llvm.va_end', VOID, [pointerTo(I32)], 15)).toContain("is 'i8*', not 'i32*'");
  });

  test.each<[string, Type, Type[], string]>([
    ['llvm.fabs', E5M2, [E4M3], "argument 1 of 'llvm.fabs' is 'float8e5m2', not 'float8e4m3fn'"],
    ['llvm.ctpop', F32, [F32], "'llvm.ctpop' returns an integer or a vector of integers, not 'float'"],
    ['llvm.coro.end', VOID, [PTR, I1], "'llvm.coro.end' takes 3 arguments, not 2 arguments"],
    ['llvm.coro.end', I1, [PTR, I1, TOKEN], "returns 'void', not 'i1'"],
    ['llvm.sadd.with.overflow', I32, [I32, I32], "returns '{ i32, i1 }', not 'i32'"],
    ['llvm.modf', F32, [F32], "returns '{ float, float }', not 'float'"],
    ['llvm.vector.interleave2', vector(3, I8), [vector(1, I8), vector(1, I8)], "1/2 of the lanes of '<3 x i8>'"],
    ['llvm.vp.gather', vector(2, I8), [vector(4, PTR), vector(2, I1), I32], "pointers to the lanes of '<2 x i8>'"],
  ])('a wrong %s names the wanted and the found type', (name, result, parameters, expected) => {
    expect(match(name, result, parameters)).toContain(expected);
  });
});

test.each<[Type, string]>([
  [vector(4, llvm.pointerType(context, 3), true), 'nxv4p3'],
  [pointerTo(llvm.namedStructType(context, 'struct.S')), 'p0s_struct.Ss'],
  [llvm.namedStructType(context, numberedStructName(0)), 's_s'],
  [struct(I32, llvm.arrayType(context, 2, llvm.PPC_FP128)), 'sl_i32a2ppcf128s'],
  [pointerTo(llvm.llvmFunctionType(context, VOID, [I1], true)), 'p0f_isVoidi1varargf'],
  [llvm.targetType(context, 'spirv.Image', [F32], [1, 0]), 'tspirv.Image_f32_1_0t'],
])('mangling %#', (type, expected) => {
  expect(mangleType(type)).toBe(expected);
});
