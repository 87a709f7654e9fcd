// Atomic updates: one instruction where LLVM has it, and otherwise a loop that tries until no other thread interferes.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import { bitWidth } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { RmwKind } from '../../arith/reductions.ts';
import { elementAddress } from '../../llvm/conversion/element-address.ts';
import { extract } from '../../llvm/conversion/memref-descriptor.ts';
import { lowering } from '../../llvm/conversion/pattern.ts';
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

/** The loop around the body of a `generic_atomic_rmw` is made only once that body is in the LLVM dialect. */
export function awaitsItsBody(op: Operation): boolean {
  const inside = memref.GenericAtomicRmw.match(op)?.body.first!.operations().slice(0, -1);
  return !!inside?.some((each) => !isLowered(each) && each.definition !== UnrealizedCast);
}

export const ATOMIC_LOWERINGS = [
  lowering(
    memref.AtomicRmw,
    ({ operation, kind, memref: { type } }, { value, memref: descriptor, indices }, rewriter) => {
      const bin_op = INSTRUCTIONS[kind];
      if (!bin_op) return false;
      const address = elementAddress(rewriter, type, descriptor, indices);
      rewriter.replaceWith(operation, llvm.AtomicRmw, { bin_op, address, value, ordering: 'acq_rel' }, [value.type]);
      return true;
    },
  ),

  lowering(
    memref.GenericAtomicRmw,
    ({ operation, memref: { type }, body }, { memref: descriptor, indices }, rewriter) => {
      const element = rewriter.types.convert(type.element)!;
      // `cmpxchg` takes no floats.
      const bits = integerType(bitWidth(element));
      const as = (wanted: Type, value: Value): Value =>
        value.type === wanted ? value : rewriter.value(llvm.Bitcast, { value }, wanted);
      const address = elementAddress(rewriter, type, descriptor, indices);
      const initial = rewriter.value(llvm.Load, { address }, element);
      const start = rewriter.block!;
      const rest = rewriter.splitBlock(start, operation);
      const loop = rewriter.createBlock(start.region!, [element], rest);
      const [seen] = loop.arguments;
      rewriter.atEnd(start).create(llvm.Br, { values: [initial], target: loop });

      const block = body.first!;
      const copies = new Map([[block.arguments[0], seen]]);
      rewriter.atEnd(loop);
      for (const op of block.operations().slice(0, -1)) rewriter.clone(op, copies);
      const yielded = block.last!.operand(0);
      const exchange = rewriter.value(llvm.CmpXchg, {
        address,
        expected: as(bits, seen),
        value: as(bits, copies.get(yielded) ?? yielded),
        success_ordering: 'acq_rel',
        failure_ordering: 'monotonic',
      });
      const found = as(element, extract(rewriter, exchange, [0]));
      const condition = extract(rewriter, exchange, [1]);
      rewriter.create(llvm.CondBr, { condition, trueTarget: rest, falseTarget: loop, falseValues: [found] });
      rewriter.replace(operation, [found]);
      return true;
    },
  ),
];
