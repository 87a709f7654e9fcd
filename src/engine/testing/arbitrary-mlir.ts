// Generators of MLIR text, for property tests.
import fc from 'fast-check';

const joined = (item: fc.Arbitrary<string>, minLength: number = 0): fc.Arbitrary<string> =>
  fc.array(item, { minLength, maxLength: 3 }).map((items) => items.join(', '));

const escaped = fc
  .uint8Array({ maxLength: 5 })
  .map((bytes) => `"${Array.from(bytes, (byte) => `\\${byte.toString(16).padStart(2, '0')}`).join('')}"`);
const name = fc.oneof(
  fc.stringMatching(/^[a-z_][a-z0-9_$]{0,5}$/),
  escaped.filter((text) => text !== '""'),
);

const integerType = fc.constantFrom('i1', 'i8', 'i32', 'i64', 'i129', 'si16', 'ui7', 'index');
const floatType = fc.constantFrom('f16', 'bf16', 'f32', 'f64', 'f80', 'f128', 'f8E5M2', 'f8E4M3FN');
const scalarType = fc.oneof(integerType, floatType);
const shape = (...sizes: string[]): fc.Arbitrary<string> =>
  fc
    .array(fc.constantFrom(...sizes), { maxLength: 3 })
    .map((dimensions) => dimensions.map((size) => `${size}x`).join(''));

const { type, attribute } = fc.letrec<{ type: string; llvmType: string; attribute: string }>((tie) => ({
  llvmType: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('i32', 'f64', '!llvm.ptr', '!llvm.ptr<3>', 'vector<4xi8>'),
    fc.tuple(fc.nat(9), tie('llvmType')).map(([length, element]) => `!llvm.array<${length} x ${element}>`),
    fc
      .tuple(fc.constantFrom('', 'packed '), joined(tie('llvmType')))
      .map(([packed, fields]) => `!llvm.struct<${packed}(${fields})>`),
  ),
  type: fc.oneof(
    { maxDepth: 3 },
    scalarType,
    tie('llvmType'),
    floatType.map((element) => `complex<${element}>`),
    fc.tuple(shape('1', '4', '[2]'), scalarType).map(([sizes, element]) => `vector<${sizes}${element}>`),
    fc
      .tuple(fc.constantFrom('tensor', 'memref'), shape('0', '3', '?'), scalarType)
      .map(([kind, sizes, element]) => `${kind}<${sizes}${element}>`),
    joined(tie('type')).map((members) => `tuple<${members}>`),
    fc.tuple(joined(tie('type')), joined(tie('type'))).map(([inputs, results]) => `(${inputs}) -> (${results})`),
  ),
  attribute: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('unit', 'true', 'false'),
    escaped,
    tie('type'),
    name.map((symbol) => `@${symbol}`),
    fc.bigInt(-(2n ** 128n), 2n ** 128n - 1n).map((value) => `${value} : i129`),
    ...Object.entries({ f16: 16n, bf16: 16n, f32: 32n, f64: 64n, f128: 128n }).map(([float, width]) =>
      fc.bigInt(0n, 2n ** width - 1n).map((bits) => `0x${bits.toString(16)} : ${float}`),
    ),
    fc
      .array(fc.integer(), { minLength: 1, maxLength: 4 })
      .map((values) => `dense<[${values.join()}]> : tensor<${values.length}xi32>`),
    joined(fc.integer().map(String), 1).map((values) => `array<i32: ${values}>`),
    joined(tie('attribute')).map((elements) => `[${elements}]`),
    fc.tuple(name, tie('attribute')).map(([key, value]) => `{${key} = ${value}}`),
  ),
}));

/** Each takes the two values that it is given and defines an `i32`. */
const STATEMENTS: readonly ((result: string, left: string, right: string) => string)[] = [
  (result, left, right) => `${result} = arith.addi ${left}, ${right} overflow<nsw> : i32`,
  (result, left, right) => `${result} = llvm.udiv exact ${left}, ${right} : i32`,
  (result, left, right) => `${result} = llvm.intr.smax(${left}, ${right}) : (i32, i32) -> i32`,
  (result, left, right) => `${result} = func.call @f(${left}, ${right}) : (i32, i32) -> i32`,
  (result, left) =>
    `${result} = "test.region"() ({ ^in(%x: i32): "test.use"(%x, ${left}) : (i32, i32) -> () }) : () -> i32`,
  (result, left, right) =>
    `cf.br ^to${result.slice(1)}(${left}, ${right} : i32, i32)\n^to${result.slice(1)}(${result}: i32, ${result}_: i32):`,
];

const statement = fc.tuple(fc.constantFrom(...STATEMENTS), fc.nat(), fc.nat());

/** A valid module, written otherwise than the printer would write it. */
export const arbitraryMlir: fc.Arbitrary<string> = fc
  .tuple(fc.array(statement, { maxLength: 8 }), name, attribute, type)
  .map(([statements, key, value, resultType]) => {
    const body = statements.map(([write, left, right], index) =>
      write(`%v${index + 2}`, `%v${left % (index + 2)}`, `%v${right % (index + 2)}`),
    );
    return `%any = "test.make"() {${key} = ${value}} : () -> (${resultType})
      func.func @f(%v0: i32, %v1: i32) -> i32 {
        ${body.join('\n')}
        return %v${statements.length + 1} : i32
      }`;
  });

/** The text after a few slips: tokens dropped, or swapped for punctuation, numbers or others from the same text. */
export function mutationsOf(text: string): fc.Arbitrary<string> {
  const tokens = text.match(/[%@#!^]?[\w.$]+|\s+|[^]/g)!;
  const position = fc.noBias(fc.nat(tokens.length - 1));
  const replacement = fc.oneof(
    fc.constantFrom('', '"', '-1', '0', '99999999999999999999', '{', '}', '(', ')', '<', '>', '[', ']', ',', ':', '\n'),
    position.map((index) => tokens[index]),
  );
  return fc.array(fc.tuple(position, replacement), { minLength: 1, maxLength: 3 }).map((slips) => {
    const mutated = [...tokens];
    for (const [index, token] of slips) mutated[index] = token;
    return mutated.join('');
  });
}
