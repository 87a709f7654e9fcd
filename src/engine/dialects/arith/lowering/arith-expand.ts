import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { F32 } from '../../../ir/types/builtin-types.ts';
import { bitWidth, hasStaticShape, isShaped, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { booleanOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyConversion, type Legality } from '../../../rewrite/conversion/conversion-driver.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { laneWidth } from '../lanes.ts';
import { DivF, ExtF, MulF, NegF, ScalingExtF, ScalingTruncF, TruncF } from '../operations.ts';
import { ArithWriter } from './arith-writer.ts';
import { DIVISION_EXPANSIONS, EXTREME_EXPANSIONS } from './expansions.ts';
import { BFLOAT, FLOAT4, roundToOddF32, SCALE, type SmallFloat } from './small-floats.ts';

function resized(write: ArithWriter, input: Value, scalar: Type, fastmath: number | undefined): Value {
  if (scalarOf(input.type) === scalar) return input;
  const type = write.shaped(scalar);
  return laneWidth(input) < bitWidth(scalar)
    ? write.builder.value(ExtF, { input, fastmath }, type)
    : write.builder.value(TruncF, { input, fastmath }, type);
}

/** The scale's power of two, as a value of type `scalar`. Nothing for a scale that has no room for any exponent. */
function factorOf(
  write: ArithWriter,
  { operation, scale, fastmath }: ViewOf<typeof ScalingExtF>,
  scalar: Type,
): Value | undefined {
  const lane = scalarOf(scale.type);
  if (lane === SCALE.type) return resized(write, scale, scalar, fastmath);
  if (laneWidth(scale) < 16) return undefined;
  const fault =
    "narrows the scale with a plain 'arith.truncf', which makes 2 of 1.75 although only the exponent counts";
  remarkOnDeparture(operation, 'scale-exponent', fault);
  const negated = write.builder.value(NegF, { operand: scale });
  const input = write.select(write.compareFloats(scale, 'olt', negated), negated, scale);
  const power = write.builder.value(TruncF, { input, roundingmode: 'toward_zero', fastmath }, write.shaped(SCALE.type));
  return resized(write, power, scalar, fastmath);
}

const SCALING_EXPANSIONS = [
  pattern(ScalingExtF, 'expand', (op, rewriter) => {
    const { operation, input, result, fastmath } = op;
    const write = new ArithWriter(rewriter, input.type);
    const rhs = factorOf(write, op, scalarOf(result.type));
    if (!rhs) return false;
    rewriter.replaceWith(operation, MulF, {
      lhs: resized(write, input, scalarOf(result.type), fastmath),
      rhs,
      fastmath,
    });
    return true;
  }),
  pattern(ScalingTruncF, 'expand', (op, rewriter) => {
    const { operation, input, roundingmode, fastmath } = op;
    const rhs = factorOf(new ArithWriter(rewriter, input.type), op, scalarOf(input.type));
    if (!rhs) return false;
    const scaled = rewriter.value(DivF, { lhs: input, rhs, fastmath });
    rewriter.replaceWith(operation, TruncF, { input: scaled, roundingmode, fastmath });
    return true;
  }),
];

/** Which of these types the operation extends from or truncates to. */
function smallSideOf(op: Operation, candidates: readonly SmallFloat[]): SmallFloat | undefined {
  if (op.definition !== ExtF && op.definition !== TruncF) return undefined;
  const sides = [op.operands[0], op.results[0]].map(({ type }) => scalarOf(type));
  const [narrow, wide] = op.definition === ExtF ? sides : sides.reverse();
  return candidates.find(({ type, servesAnyType }) => type === narrow && (servesAnyType || wide === F32));
}

function conversionExpansions(candidates: readonly SmallFloat[]): Pattern[] {
  return [ExtF, TruncF].map((definition: typeof ExtF) =>
    pattern(definition, 'expand', ({ operation, input, result, fastmath }, rewriter) => {
      const small = smallSideOf(operation, candidates);
      const hasConstants = !isShaped(input.type) || hasStaticShape(input.type);
      const mode = TruncF.match(operation)?.roundingmode;
      if (!small || !hasConstants || (mode && !(mode === 'toward_zero' && small.cutsOff))) return false;
      const write = new ArithWriter(rewriter, input.type);
      const flags = small.passesFlagsOn ? fastmath : undefined;
      const replacement =
        definition === ExtF
          ? resized(write, small.toF32(write, input, operation), scalarOf(result.type), flags)
          : small.fromF32(
              write,
              laneWidth(input) > 32 ? roundToOddF32(write, input) : resized(write, input, F32, flags),
              operation,
            );
      rewriter.replace(operation, [replacement]);
      return true;
    }),
  );
}

const EXPANSIONS = [...DIVISION_EXPANSIONS, ...EXTREME_EXPANSIONS, ...SCALING_EXPANSIONS];
const EXPANDED = new Set(EXPANSIONS.map(({ root }) => root));

export const arithExpand = definePass({
  name: 'arith-expand',
  className: 'ArithExpandOpsPass',
  summary: 'Rewrites rounded divisions, minima, maxima and scaling conversions with simpler arith operations.',
  isFunctionLocal: true,
  options: {
    'include-bf16': booleanOption('Also rewrite conversions between bf16 and f32 with integer operations.'),
    'include-f8e8m0': booleanOption('Also rewrite conversions to and from f8E8M0FNU with integer operations.'),
    'include-f4e2m1': booleanOption('Also rewrite conversions to and from f4E2M1FN with integer operations.'),
  },
  patterns: [...EXPANSIONS, ...conversionExpansions([])],
  lowering: {
    dialect: 'arith',
    produces: ['arith'],
    isNeededFor: ({ definition }) => SCALING_EXPANSIONS.some(({ root }) => root === definition),
  },
  run(root, options, context) {
    const included = [
      ...(options['include-bf16'] ? [BFLOAT] : []),
      ...(options['include-f8e8m0'] ? [SCALE] : []),
      ...(options['include-f4e2m1'] ? [FLOAT4] : []),
    ];
    const legality = (op: Operation): Legality => {
      if (EXPANDED.has(op.definition) || smallSideOf(op, included)) return 'illegal';
      return ['arith', 'vector'].includes(op.definition.dialect) ? 'legal' : 'unknown';
    };
    const patterns = [...EXPANSIONS, ...conversionExpansions(included)];
    return applyConversion(root, { patterns, types: undefined, legality }, context);
  },
});
