// Lowers math to calls of C's math library, which takes one `float` or `double` at a time.
import { UNIT } from '../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import type { Operation } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import { nearestSymbolTable, SymbolTables } from '../../ir/symbols.ts';
import { BF16, F16, F32, F64, functionType } from '../../ir/types/builtin-types.ts';
import { isScalableVector, scalarOf } from '../../ir/types/queries.ts';
import type { FunctionType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { applyConversion, type Legality } from '../../rewrite/conversion/conversion-driver.ts';
import type { ConversionRewriter } from '../../rewrite/conversion/conversion-rewriter.ts';
import { pattern } from '../../rewrite/pattern.ts';
import * as arith from '../arith/operations.ts';
import { Call, Func } from '../func/operations.ts';
import { laneByLane } from './lane-by-lane.ts';
import * as math from './operations.ts';

// prettier-ignore
const NAMED_ALIKE: readonly OpDefinition[] = [
  math.Acos, math.Acosh, math.Asin, math.Asinh, math.Atan, math.Atan2, math.Atanh, math.Cbrt, math.Ceil, math.Cos,
  math.Cosh, math.Erf, math.Erfc, math.Exp, math.Exp2, math.ExpM1, math.Floor, math.Fma, math.Log, math.Log10,
  math.Log1p, math.Log2, math.Round, math.RoundEven, math.Rsqrt, math.Sin, math.Sinh, math.Sqrt, math.Tan, math.Tanh,
  math.Trunc,
];

/** The function for `double`. That for `float` has an `f` after it. */
const FUNCTIONS = new Map<OpDefinition, string>([
  ...NAMED_ALIKE.map((root) => [root, root.name.slice('math.'.length)] as const),
  [math.AbsF, 'fabs'],
  [math.PowF, 'pow'],
]);

interface Callee {
  readonly name: string;
  readonly type: FunctionType;
}

/** Nothing where the library has no function for it, or the module uses that name for something else. */
function libraryFunctionFor(op: Operation, symbols: SymbolTables): Callee | undefined {
  const stem = FUNCTIONS.get(op.definition);
  const type = op.soleResult?.type;
  if (stem === undefined || !type || type.kind === 'tensor' || isScalableVector(type)) return undefined;
  const lane = scalarOf(type);
  const scalar = lane === F16 || lane === BF16 ? F32 : lane;
  if (scalar !== F32 && scalar !== F64) return undefined;
  if (op.definition === math.Fma && scalar !== lane) {
    remarkOnDeparture(
      op,
      'widened-fma',
      "calls 'fmaf', and so rounds twice: in bf16, -1.5 * -5.03125 - 1.0e-38 becomes 7.5625",
    );
    return undefined;
  }

  const name = scalar === F32 ? `${stem}f` : stem;
  const signature = functionType(
    op.context,
    op.operands.map(() => scalar),
    [scalar],
  );
  const existing = symbols.lookup(op, name);
  const declaration = Func.match(existing);
  return !existing || (declaration?.body.isEmpty && declaration.function_type === signature)
    ? { name, type: signature }
    : undefined;
}

function declare({ name, type }: Callee, user: Operation, rewriter: ConversionRewriter): void {
  if (rewriter.symbols.lookup(user, name)) return;
  const attributes = new Map([['llvm.readnone', UNIT]]);
  const parts = { sym_name: name, function_type: type, sym_visibility: 'private', body: new Region(), attributes };
  rewriter.aside(() =>
    rewriter.symbols.add(rewriter.atStart(nearestSymbolTable(user)!.regions[0].first!).create(Func, parts)),
  );
}

function callOnScalars({ name, type }: Callee, operands: readonly Value[], builder: Builder): Value {
  const [written, [wide]] = [operands[0].type, type.results];
  const widened = operands.map((input) => (written === wide ? input : builder.value(arith.ExtF, { input }, wide)));
  const [input] = builder.create(Call, { callee: name, arguments: widened }, [wide]).results;
  return written === wide ? input : builder.value(arith.TruncF, { input }, written);
}

const PATTERNS = [...FUNCTIONS.keys()].map((root) =>
  pattern(root, 'to-libm', ({ operation }, rewriter: ConversionRewriter) => {
    const callee = libraryFunctionFor(operation, rewriter.symbols);
    if (!callee) return false;
    declare(callee, operation, rewriter);
    rewriter.replace(operation, [laneByLane(operation, rewriter, (lanes) => callOnScalars(callee, lanes, rewriter))]);
    return true;
  }),
);

const TARGET_DIALECTS = new Set(['arith', 'builtin', 'func', 'vector']);

export const convertMathToLibm = definePass({
  name: 'convert-math-to-libm',
  className: 'ConvertMathToLibmPass',
  summary: "Lowers math to calls of C's math library, which also has the functions that LLVM lacks, such as erf.",
  isFunctionLocal: true,
  needsModule: true,
  patterns: PATTERNS,
  lowering: { dialect: 'math', produces: ['func', 'arith', 'vector'], isNeededFor: needsLibm },
  run(root, _options, context) {
    const legality = ({ definition }: Operation): Legality =>
      TARGET_DIALECTS.has(definition.dialect) ? 'legal' : 'unknown';
    const hasChanged = applyConversion(root, { patterns: PATTERNS, types: undefined, legality }, context);
    root.walk((op) => {
      if (op.definition.dialect !== 'math' || op.definition === math.Fma) return;
      const message = `'${op.name}' stays, as there is no function of the library to call for it: MLIR 22 stops here with an error`;
      context.diagnostics.warning('no-lowering', op.span, message);
    });
    return hasChanged;
  },
});

const WITHOUT_INTRINSIC: readonly OpDefinition[] = [
  math.Acosh,
  math.Asinh,
  math.Atanh,
  math.Cbrt,
  math.Erf,
  math.Erfc,
  math.ExpM1,
  math.Log1p,
];

/** Whether the library is the way to lower it, as LLVM has no intrinsic for it. */
export function needsLibm(op: Operation): boolean {
  return WITHOUT_INTRINSIC.includes(op.definition) && libraryFunctionFor(op, new SymbolTables()) !== undefined;
}
