import { shapedLike } from '../../dialects/arith/lanes.ts';
import { layoutIndexWidth } from '../../dialects/dlti/layout-around.ts';
import { LlvmWriter } from '../../dialects/llvm/conversion/llvm-writer.ts';
import { lowerToLlvm } from '../../dialects/llvm/conversion/lower-to-llvm.ts';
import { CallIntrinsic } from '../../dialects/llvm/intrinsics/call-intrinsic.ts';
import { KEPT_PREFIX } from '../../dialects/llvm/kept.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { I8 } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import type { PassContext } from '../../passes/pass.ts';
import { FORMULAS } from './formulas.ts';
import { isFloat8Arithmetic, NATIVE_FLOAT8 } from './native-lowering.ts';
import { storeAsBytes } from './storage.ts';
import { isLlvmOpOnFloat8, valueHoldsFloat8 } from './uses.ts';

/** The intrinsics that pass values on without looking at them. */
const MOVING_INTRINSIC =
  /^llvm\.(masked\.|dbg\.|ssa\.copy|is\.constant|vector\.(insert|extract|(de)?interleave)|matrix\.(column|transpose)|(experimental\.)?vp\.(strided|load|store|select|merge))/;

const FLOAT8_KEYWORD = /\bfloat8e(4m3fn|5m2)\b/;

/** Whether it reads the bits of a Float8 as a number, instead of only moving them. */
function interpretsFloat8(op: Operation): boolean {
  if (!op.operands.some(valueHoldsFloat8) && !op.results.some(valueHoldsFloat8)) return false;
  const intrinsic = op.definition.spec.intrinsic?.name;
  if (intrinsic !== undefined) return !MOVING_INTRINSIC.test(intrinsic);
  const update = llvm.AtomicRmw.match(op)?.bin_op ?? 'xchg';
  return FORMULAS.has(op.definition) || op.definition === CallIntrinsic || update !== 'xchg';
}

/** Puts the operation's formula in its place, between bitcasts that go once the types have changed. */
function expandOperation(op: Operation, rewriter: Rewriter): boolean {
  const formula = FORMULAS.get(op.definition);
  if (!formula) return false;
  const bitsOf = (value: Value): Value =>
    valueHoldsFloat8(value) ? rewriter.value(llvm.Bitcast, { value }, shapedLike(op.context, value.type, I8)) : value;
  const [result] = op.results;
  // What the flags promise of a Float8 result need not hold for the wider one.
  op.setAttribute('fastmathFlags', undefined);
  const value = formula(new LlvmWriter(rewriter, result.type), op.operands.map(bitsOf), op);
  if (!value) return false;
  rewriter.replace(op, [value.type === result.type ? value : rewriter.value(llvm.Bitcast, { value }, result.type)]);
  return true;
}

/** Stock lowerings leave Float8 arithmetic where it is, so it is taken down to the LLVM dialect here. */
function lowerArithmetic(module: Operation, context: PassContext): boolean {
  // By name, since importing them would put them in the app's first load.
  const lowerings = ['convert-arith-to-llvm', 'convert-math-to-llvm'].map((name) => context.catalog.passes.get(name)!);
  return lowerToLlvm(
    module,
    { ...context, switches: new Set([NATIVE_FLOAT8.name]), didFinish: () => {} },
    {
      patterns: lowerings.flatMap(({ lowering }) => lowering!.llvmPatterns!),
      indexWidth: layoutIndexWidth(module),
      legality: (op) => (isFloat8Arithmetic(op) ? 'unknown' : 'legal'),
    },
  );
}

function keptAttributeWithFloat8(op: Operation): string | undefined {
  for (const [name, attribute] of op.attributes) {
    if (name.startsWith(KEPT_PREFIX) && attribute.kind === 'string' && FLOAT8_KEYWORD.test(attribute.value))
      return name;
  }
  return undefined;
}

export function expandFloat8(module: Operation, context: PassContext): boolean {
  const { diagnostics } = context;
  const hasLowered = lowerArithmetic(module, context);
  const rewriter = new Rewriter(module.context);
  module.walk((op) => {
    const kept = keptAttributeWithFloat8(op);
    if (kept)
      diagnostics.error('cannot-expand', op.span, `'--expand-proposals' cannot rewrite the Float8 in '${kept}'`);
    if (op.definition.dialect !== 'llvm' || !interpretsFloat8(op) || expandOperation(op, rewriter.startAt(op))) return;
    const name = CallIntrinsic.match(op)?.intrin ?? op.name;
    diagnostics.error('cannot-expand', op.span, `'--expand-proposals' has no expansion for this '${name}' on Float8`, {
      notes: [{ message: 'extend its operands to float, compute there, and truncate the result' }],
    });
  });

  const ops: Operation[] = [];
  const blockArguments: Value[] = [];
  module.walk((op) => {
    if (isLlvmOpOnFloat8(op)) ops.push(op);
    if (op.definition.dialect !== 'llvm') return;
    for (const block of op.regions.flatMap((region) => region.blocks())) {
      for (const argument of block.arguments) if (valueHoldsFloat8(argument)) blockArguments.push(argument);
    }
  });
  storeAsBytes(module.context, ops, blockArguments);
  return hasLowered || ops.length > 0 || blockArguments.length > 0;
}
