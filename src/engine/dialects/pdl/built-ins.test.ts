import { expect, test } from 'vitest';
import { attributeText } from '../../ir/text/style.ts';
import type { ArrayAttr } from '../../ir/attributes/attributes.ts';
import { validModule } from '../../testing/mlir.ts';
import { BUILT_INS } from './built-ins.ts';

const CASES: [string, string | boolean | undefined][] = [
  ['IsZero(-0.0 : f32)', true],
  ['IsZero(1 : i8)', false],
  ['IsZero("0")', undefined],
  ['IsZero(dense<[0, 1]> : vector<2xi8>)', undefined],
  ['IsOne(true)', true],
  ['IsOne(-1.0 : f16)', false],
  ['IsAllOnes(255 : ui8)', true],
  ['IsAllOnes(127 : i8)', false],
  ['IsNegative(-0.0 : f32)', true],
  ['IsNegative(255 : ui8)', false],
  ['IsPowerOfTwo(-128 : i8)', true],
  ['IsPowerOfTwo(0 : i8)', false],
  ['IsEqual(0x7FC00000 : f32, 0x7FC00000 : f32)', false],
  ['IsEqual(1 : i8, 1 : i16)', undefined],
  ['IsLess(-1 : i8, 0 : i8)', true],
  ['IsLessOrEqual(2.0 : f32, 2.0 : f32)', true],
  ['IsLessUnsigned(-1 : i8, 0 : i8)', false],
  ['Add(127 : i8, 1 : i8)', '-128 : i8'],
  ['Subtract(0.5 : f32, 2.0 : f32)', '-1.500000e+00 : f32'],
  ['Multiply(dense<3> : vector<2xi8>, dense<5> : vector<2xi8>)', 'dense<15> : vector<2xi8>'],
  ['Divide(-7 : index, 2 : index)', '-3 : index'],
  ['Divide(1 : i8, 0 : i8)', undefined],
  ['Remainder(-7 : i8, 2 : i8)', '-1 : i8'],
  ['Negate(0.0 : f32)', '-0.000000e+00 : f32'],
  ['And(6 : i8, 3 : i8)', '2 : i8'],
  ['Or(6 : i8, 3 : i8)', '7 : i8'],
  ['Xor(6 : i8, 3 : i8)', '5 : i8'],
  ['PowerOfTwo(7 : i8)', '-128 : i8'],
  ['PowerOfTwo(8 : i8)', undefined],
  ['PowerOfTwo(-1 : i64)', undefined],
  ['Log2(-128 : i8)', '7 : i8'],
  ['Log2(0 : i8)', undefined],
  ['Convert(257, i8)', '1 : i8'],
  ['Convert(true, i8)', '1 : i8'],
  ['Convert(2, vector<2xf32>)', 'dense<2.000000e+00> : vector<2xf32>'],
  ['Convert(2, memref<2xi8>)', undefined],
  ['Convert(2.0, i8)', undefined],
];

test.each(CASES)('%s is %s', (call, wanted) => {
  const [, name, list] = /(\w+)\((.*)\)/.exec(call)!;
  const module = validModule(`module attributes {test.args = [${list}]} {}`);
  const args = (module.attribute('test.args') as ArrayAttr).elements.map((one) =>
    one.kind === 'type' ? one.value : one,
  );
  const result = BUILT_INS.get(name)!.apply(module.context, args);
  expect(typeof result === 'object' ? attributeText(result) : result).toBe(wanted);
});

test('each has a case', () => {
  expect(new Set(CASES.map(([call]) => call.split('(')[0]))).toEqual(new Set(BUILT_INS.keys()));
});
