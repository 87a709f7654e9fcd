// Atomic updates: one instruction where LLVM has it, and otherwise a loop that tries until no other thread interferes.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import { bitWidth } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { isLowered } from '../../../passes/lowering-order.ts';
import type { RmwKind } from '../../arith/reductions.ts';
import { elementAddress } from '../../llvm/conversion/element-address.ts';
import { LlvmWriter } from '../../llvm/conversion/llvm-writer.ts';
import { extract } from '../../llvm/conversion/memref-descriptor.ts';
import { lowering, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import * as llvm from '../../llvm/operations.ts';
import * as memref from '../operations.ts';

/** LLVM cannot multiply atomically. */
const INSTRUCTIONS: Partial<Record<RmwKind, ViewOf<typeof llvm.AtomicRmw>['bin_op']>> = {
  addf: 'fadd',
  addi: 'add',
  andi: '_and',
  assign: 'xchg',
  maximumf: 'fmaximum',
  maxnumf: 'fmax',
  maxs: 'max',
  maxu: 'umax',
  minimumf: 'fminimum',
  minnumf: 'fmin',
  mins: 'min',
  minu: 'umin',
  ori: '_or',
  xori: '_xor',
};

/** Replaces `op` with a loop that stores `update` of the element, until the element has not changed meanwhile. */
function retryLoop(op: Operation, address: Value, rewriter: LoweringRewriter, update: (seen: Value) => Value): void {
  const [{ type }] = op.results;
  // `cmpxchg` takes no floats.
  const bits = integerType(bitWidth(type));
  const as = (wanted: Type, value: Value): Value =>
    value.type === wanted ? value : rewriter.value(llvm.Bitcast, { value }, wanted);
  const initial = rewriter.value(llvm.Load, { address }, type);
  const start = rewriter.block!;
  const rest = rewriter.splitBlock(start, op);
  const loop = rewriter.createBlock(start.region!, [type], rest);
  const [seen] = loop.arguments;
  rewriter.atEnd(start).create(llvm.Br, { values: [initial], target: loop });

  rewriter.atEnd(loop);
  const exchange = rewriter.value(llvm.CmpXchg, {
    address,
    value: as(bits, update(seen)),
    expected: as(bits, seen),
    success_ordering: 'acq_rel',
    failure_ordering: 'monotonic',
  });
  const found = as(type, extract(rewriter, exchange, [0]));
  const condition = extract(rewriter, exchange, [1]);
  rewriter.create(llvm.CondBr, { condition, trueTarget: rest, falseTarget: loop, falseValues: [found] });
  rewriter.replace(op, [found]);
}

function remarkOnLoop(op: Operation): void {
  remarkOnDeparture(
    op,
    'atomic-loop',
    'makes no valid loop for an atomic update that multiplies, is on floats, or has a body yet to be lowered',
  );
}

export const ATOMIC_LOWERINGS = [
  lowering(
    memref.AtomicRmw,
    ({ operation, kind, memref: { type } }, { value, memref: descriptor, indices }, rewriter) => {
      if (kind !== 'assign' && value.type !== type.element) return false;
      const [bin_op, address] = [INSTRUCTIONS[kind], elementAddress(rewriter, type, descriptor, indices)];
      if (bin_op) {
        rewriter.replaceWith(operation, llvm.AtomicRmw, { bin_op, address, value, ordering: 'acq_rel' }, [value.type]);
        return true;
      }
      remarkOnLoop(operation);
      const multiply = kind === 'mulf' ? llvm.FMul : llvm.Mul;
      retryLoop(operation, address, rewriter, (seen) =>
        new LlvmWriter(rewriter, seen.type).apply(multiply, seen, value),
      );
      return true;
    },
  ),

  lowering(
    memref.GenericAtomicRmw,
    ({ operation, memref: { type }, body }, { memref: descriptor, indices }, rewriter) => {
      if (rewriter.types.convert(type.element) !== type.element) return false;
      const block = body.first!;
      const inside = block.operations().slice(0, -1);
      if (type.element.kind === 'float' || !inside.every(isLowered)) remarkOnLoop(operation);
      retryLoop(operation, elementAddress(rewriter, type, descriptor, indices), rewriter, (seen) => {
        // Moved behind the driver's back, so that what this pass cannot lower is left to a later one.
        for (const op of inside) rewriter.block!.insert(op);
        block.arguments[0].replaceAllUsesWith(seen);
        return block.last!.operand(0);
      });
      return true;
    },
  ),
];
