// What the intrinsics on numbers, vectors and matrices ask beyond their signatures.
import { I1 } from '../../ir/types/builtin-types.ts';
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { FLOAT_CLASSES, unpackPair } from '../model/attribute-values.ts';
import { integerAttribute } from '../model/attributes.ts';
import { FLOAT_PREDICATES, INTEGER_PREDICATES, operandSpan, type CastOpcode } from '../model/instructions.ts';
import { stringIn } from '../model/metadata.ts';
import { haveSameLanes, isFloatLike, isIntegerLike, isScalable, isValidCast, lanesOf } from '../model/operand-rules.ts';
import type { Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import type { BodyVerifier } from './body-verifier.ts';
import { immediate, recentRule, rule, type IntrinsicRule, type IntrinsicUse } from './intrinsic-rules.ts';

const ROUNDING_MODE = /^round\.(tonearest|tonearestaway|downward|upward|towardzero)$/;
const EXCEPTION_BEHAVIOR = /^fpexcept\.(ignore|maytrap|strict)$/;

function laneWidth(type: Type): number {
  return bitWidth(scalarOf(type));
}

function textOf(value: Value): string {
  return (value.kind === 'metadata' && stringIn(value.metadata)) || '';
}

function checkConversion(verifier: BodyVerifier, { values: [source], result, name }: IntrinsicUse): void {
  const operation = name.slice(name.lastIndexOf('.') + 1);
  const opcode = /^ll?r(int|ound)$/.test(operation) ? 'fptosi' : (operation as CastOpcode);
  verifier.require(
    isValidCast(opcode, source.type, result),
    `${name} cannot convert ${quotedType(source.type)} to ${quotedType(result)}`,
  );
}

function checkPredicate(verifier: BodyVerifier, { call, values, name }: IntrinsicUse): void {
  const predicates: readonly string[] = name.endsWith('icmp') ? INTEGER_PREDICATES : FLOAT_PREDICATES.slice(1, -1);
  verifier.require(predicates.includes(textOf(values[2])), `invalid predicate for ${name}`, operandSpan(call, 2));
}

/** The lanes that a vector is sure to have in the current function. */
function leastLanes({ body }: BodyVerifier, type: Type): number {
  const range = isScalable(type) ? integerAttribute(body.owner.attributes.function, 'vscale_range') : undefined;
  return lanesOf(type) * (range === undefined ? 1 : unpackPair(range)[0]);
}

function checkSplice(verifier: BodyVerifier, { call, values, result, name }: IntrinsicUse): void {
  const lanes = leastLanes(verifier, result);
  const offset = values[2].kind === 'integer' ? values[2].value : 0n;
  const [least, most] = [name.endsWith('splice') ? -lanes : 0, name.endsWith('right') ? lanes : lanes - 1];
  verifier.require(
    offset >= least && offset <= most,
    `The splice index exceeds the range [${least}, ${most}]`,
    operandSpan(call, 2),
  );
}

function checkSubvector(verifier: BodyVerifier, name: string, whole: Type, part: Type, index: number): void {
  verifier.require(scalarOf(whole) === scalarOf(part), `${name} parameters must have the same element type.`);
  verifier.require(
    index % lanesOf(part) === 0,
    `${name} index must be a constant multiple of the subvector's known minimum vector length.`,
  );
  verifier.require(
    isScalable(whole) !== isScalable(part) || index + lanesOf(part) <= lanesOf(whole),
    `${name} would overrun the vector.`,
  );
}

function checkMatrix(verifier: BodyVerifier, { values, result, name }: IntrinsicUse): void {
  const isMultiply = name.endsWith('multiply');
  const matrix = name.endsWith('store') ? values[0].type : result;
  const [rows, columns] = [values.at(isMultiply ? -3 : -2)!, values.at(-1)!].map(immediate);
  verifier.require(
    isIntegerLike(matrix) || isFloatLike(matrix),
    'Result type must be an integer or floating-point type!',
  );
  verifier.require(
    lanesOf(matrix) === rows * columns,
    'Result of a matrix operation does not fit in the returned vector!',
  );
  if (isMultiply) {
    const inner = immediate(values[3]);
    const [{ type: left }, { type: right }] = values;
    verifier.require(
      lanesOf(left) === rows * inner,
      'First argument of a matrix operation does not match specified shape!',
    );
    verifier.require(
      lanesOf(right) === inner * columns,
      'Second argument of a matrix operation does not match specified shape!',
    );
    verifier.require(
      [left, right].every((type) => scalarOf(type) === scalarOf(matrix)),
      'Vector element type mismatch of the result and an operand!',
    );
  } else if (!name.endsWith('transpose')) {
    const stride = values.at(-4)!;
    verifier.require(bitWidth(stride.type) <= 64, 'Stride bitwidth cannot exceed 64!');
    verifier.require(
      stride.kind !== 'integer' || immediate(stride) >= rows,
      'Stride must be greater or equal than the number of rows!',
    );
  }
}

export const NUMERIC_RULES: readonly IntrinsicRule[] = [
  rule(/^bswap$/, (verifier: BodyVerifier, { result }) =>
    verifier.require(laneWidth(result) % 16 === 0, 'bswap must be an even number of bytes'),
  ),
  rule(/^[us]cmp$/, (verifier: BodyVerifier, { values, result }) => {
    verifier.require(laneWidth(result) >= 2, 'result type must be at least 2 bits wide');
    verifier.require(
      haveSameLanes(values[0].type, result),
      'return type and arguments must have the same number of elements',
    );
  }),
  rule(/^[us](mul|div)\.fix/, (verifier: BodyVerifier, { call, values, result, name }) => {
    const most = laneWidth(result) - (name.startsWith('llvm.s') ? 1 : 0);
    verifier.require(
      immediate(values[2]) <= most,
      `the scale of ${name} must be at most ${most}`,
      operandSpan(call, 2),
    );
  }),
  rule(/^(vp\.)?is\.fpclass$/, (verifier: BodyVerifier, { values, name }) => {
    verifier.require(immediate(values[1]) <= FLOAT_CLASSES.get('all')!, `unsupported bits for ${name} test mask`);
  }),
  rule(/^fptrunc\.round$/, (verifier: BodyVerifier, { values }) =>
    verifier.require(ROUNDING_MODE.test(textOf(values[1])), 'unsupported rounding mode argument'),
  ),
  rule(
    /^(vp\.|experimental\.constrained\.)?(ll?r(int|ound)|fpto[us]i|[us]itofp|fptrunc|fpext|trunc(?<=vp\.trunc)|[sz]ext|ptrtoint|inttoptr)$/,
    checkConversion,
  ),
  rule(/^experimental\.constrained\.ll?r(int|ound)$/, (verifier: BodyVerifier, { result }) => {
    verifier.require(result.kind !== 'vector', 'Intrinsic does not support vectors');
  }),
  rule(/^(vp\.[if]cmp|experimental\.constrained\.fcmps?)$/, checkPredicate),
  rule(/^experimental\.constrained\./, (verifier: BodyVerifier, { call, values, name }) => {
    const last = values.length - 1;
    verifier.require(
      EXCEPTION_BEHAVIOR.test(textOf(values[last])),
      'invalid exception behavior argument',
      operandSpan(call, last),
    );
    if (values[last - 1].kind !== 'metadata' || name.includes('fcmp')) return;
    const mode = textOf(values[last - 1]);
    verifier.require(
      mode === 'round.dynamic' || ROUNDING_MODE.test(mode),
      'invalid rounding mode argument',
      operandSpan(call, last - 1),
    );
  }),
  rule(/^vector\.reduce\./, (verifier: BodyVerifier, { values, name }) => {
    const { type } = values.at(-1)!;
    const fits = name.startsWith('llvm.vector.reduce.f') ? isFloatLike(type) : isIntegerLike(type);
    verifier.require(fits, `Intrinsic has incorrect argument type! ${name} cannot reduce ${quotedType(type)}`);
  }),
  rule(/^(experimental\.)?(vector|vp)\.splice/, checkSplice),
  rule(/^vector\.insert$/, (verifier, { values }) =>
    checkSubvector(verifier, 'vector_insert', values[0].type, values[1].type, immediate(values[2])),
  ),
  rule(/^vector\.extract$/, (verifier, { values, result }) =>
    checkSubvector(verifier, 'vector_extract', values[0].type, result, immediate(values[1])),
  ),
  rule(/^vector\.partial\.reduce\./, (verifier: BodyVerifier, { values: [accumulator, input] }) => {
    verifier.require(
      lanesOf(input.type) % lanesOf(accumulator.type) === 0,
      'Invalid vector widths for partial reduction. The width of the input vector must be a positive integer multiple of the width of the accumulator vector.',
    );
  }),
  rule(/stepvector$/, (verifier: BodyVerifier, { result }) => {
    verifier.require(
      isIntegerLike(result) && laneWidth(result) >= 8,
      'stepvector only supported for vectors of integers with a bitwidth of at least 8.',
    );
  }),
  rule(/^get\.active\.lane\.mask$/, (verifier: BodyVerifier, { result }) => {
    verifier.require(result.kind === 'vector', 'get_active_lane_mask: must return a vector');
    verifier.require(result.element === I1, 'get_active_lane_mask: element type is not i1');
  }),
  rule(/^experimental\.get\.vector\.length$/, (verifier: BodyVerifier, { values: [, factor] }) => {
    verifier.require(factor.kind === 'integer' && factor.value > 0n, 'get_vector_length: VF must be positive');
  }),
  recentRule(
    /^experimental\.vector\.match$/,
    (verifier: BodyVerifier, { values: [{ type: haystack }, { type: needles }] }) => {
      verifier.require(!isScalable(needles), 'Second operand must be a fixed length vector.');
      verifier.require(isIntegerLike(haystack), 'First operand must be a vector of integers.');
      verifier.require(scalarOf(haystack) === scalarOf(needles), 'First two operands must have the same element type.');
    },
  ),
  rule(/^matrix\./, checkMatrix),
];
