// arith and the LLVM dialect have the same flags, under other names and bits.
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { OpAttributes } from '../../../ir/op-attributes.ts';
import type { Operation } from '../../../ir/operation.ts';
import { SideTable } from '../../../ir/side-table.ts';
import type { Flags } from '../../../syntax/declare/enums.ts';
import { FastMath, FastMathAttr, Overflow, OverflowAttr } from '../../arith/attributes.ts';
import { OverflowFlags } from '../enums.ts';
import { FastmathFlags } from '../properties.ts';

function translated<Flag extends string>(value: number, from: Flags<Flag>, to: Flags<Flag>): number {
  return from.namesOf(value).reduce((bits, name) => bits | to.bits[name], 0);
}

export function llvmFastmath(fastmath: number): number {
  return translated(fastmath, FastMath, FastmathFlags);
}

/** Sets are immutable and shared, so a module has few to translate. */
const translations = new SideTable<OpAttributes, Map<OpDefinition, OpAttributes>>(() => new Map());

/** The attributes of `op`, with its flags as `target` holds them. Those that `target` has no place for stay as they are. */
export function attributesFor(op: Operation, target: OpDefinition): OpAttributes {
  const byTarget = translations.get(op.context, op.attributes);
  let attributes = byTarget.get(target);
  if (!attributes) byTarget.set(target, (attributes = withFlagsMoved(op, target)));
  return attributes;
}

function withFlagsMoved(op: Operation, target: OpDefinition): OpAttributes {
  const attributes = new Map(op.attributes);
  const move = (from: string, to: string, bits: number): void => {
    const property = target.properties.get(to);
    if (property && attributes.delete(from)) attributes.set(to, property.write(op.context, bits)!);
  };
  move('fastmath', 'fastmathFlags', llvmFastmath(FastMathAttr.match(op.attribute('fastmath')) ?? 0));
  const overflow = OverflowAttr.match(op.attribute('overflowFlags')) ?? 0;
  move('overflowFlags', 'overflowFlags', translated(overflow, Overflow, OverflowFlags));
  return OpAttributes.of(op.context, target, attributes);
}
