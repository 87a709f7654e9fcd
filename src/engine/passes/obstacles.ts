// Why a lowering that is in the pipeline could not do its work.
import { UnrealizedCast } from '../dialects/builtin/operations.ts';
import { Func } from '../dialects/func/operations.ts';
import { LlvmTypeConverter } from '../dialects/llvm/conversion/type-converter.ts';
import type { Operation } from '../ir/operation.ts';
import { quotedType } from '../ir/text/style.ts';
import { INDEX_WIDTH, partsOf } from '../ir/types/queries.ts';
import type { Type } from '../ir/types/types.ts';
import { typesOf } from '../ir/value.ts';
import { unreachableBlocks } from '../rewrite/greedy/dead-code.ts';
import { passThatLowers, rankOf, unloweredOperations } from './lowering-order.ts';

/** What made a pass leave an invalid module. */
export interface Obstacle {
  readonly op: Operation;
  readonly message: string;
  /** The pass that has to run first. */
  readonly cure: string;
}

/** The mistakes of order on which upstream's verifier fails with a message that does not name them. */
export function obstacleIn(broken: Operation, pass: string): Obstacle | undefined {
  if (rankOf(pass) < 0) return undefined;
  const pending = unloweredOperations(broken);
  const overgrown = pending.find(holdsBranchesWrongly);
  if (overgrown) {
    const cure = passThatLowers(overgrown)!;
    const message = `'${overgrown.name}' cannot hold the branches that '--${pass}' makes inside it: '--${cure}' has to run first`;
    return { op: overgrown, message, cure };
  }
  const stranded = firstUnreachable(pending);
  const message = `'--${pass}' does not lower this block, which cannot be reached: '--canonicalize' removes it`;
  return stranded && { op: stranded, message, cure: 'canonicalize' };
}

function holdsBranchesWrongly({ definition, regions }: Operation): boolean {
  return definition.regionSlots.some(
    ([, kind], index) => kind !== 'any' && regions[index]?.first !== regions[index]?.last,
  );
}

/** The lowerings pass over unreachable blocks. */
export function firstUnreachable(ops: readonly Operation[]): Operation | undefined {
  const regions = new Set(ops.map((op) => op.block!.region!));
  const unreachable = new Set([...regions].flatMap(unreachableBlocks));
  return ops.find((op) => unreachable.has(op.block!));
}

export interface Reason {
  /** Operations with the same cause share one message. */
  readonly cause: string;
  readonly message: string;
}

/** Why an operation is still there after every lowering has had its turn. */
export function whyStuck(op: Operation): Reason {
  const { name, definition } = op;
  if (definition === UnrealizedCast) {
    const [from, to] = [op.operands, op.results].map(
      (values) => typesOf(values).map(quotedType).join(', ') || 'nothing',
    );
    const message = `this unrealized_conversion_cast from ${from} to ${to} has no opposite, so '--reconcile-unrealized-casts' cannot remove it`;
    return { cause: `${from} ${to}`, message };
  }
  const pass = passThatLowers(op);
  if (pass === undefined) {
    return {
      cause: definition.dialect,
      message: `'${name}' cannot be exported to LLVM IR, and Lowerdeck has no pass that lowers it`,
    };
  }
  const type = typeWithoutEqual(op);
  if (type?.kind === 'tensor') {
    return {
      cause: 'tensor',
      message: `'${name}' cannot be lowered while it works on ${quotedType(type)}: tensors need bufferizing first, which turns them into memrefs`,
    };
  }
  if (type)
    return {
      cause: quotedType(type),
      message: `'${name}' cannot be lowered, since ${quotedType(type)} has no equal in LLVM IR`,
    };
  return { cause: name, message: `'--${pass}' has no lowering for this '${name}'` };
}

function typeWithoutEqual(op: Operation): Type | undefined {
  const converter = new LlvmTypeConverter(op.context, { indexWidth: INDEX_WIDTH });
  const signature = Func.match(op)?.function_type;
  const passed = op.successors.flatMap((block) => block.arguments);
  const types = signature ? partsOf(signature) : typesOf([...op.operands, ...op.results, ...passed]);
  return types.find((type) => !converter.convert(type));
}
