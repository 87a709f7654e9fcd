import { OPERATIONS } from '../../support/dwarf.ts';

export interface ExpressionStep {
  /** Such as `DW_OP_plus_uconst`. */
  readonly name: string;
  readonly operands: readonly bigint[];
}

const TWO_OPERANDS = /^DW_OP_(LLVM_(convert|fragment|extract_bits_[sz]ext)|bregx)$/;
const ONE_OPERAND = /^DW_OP_(const[us]|deref_size|plus_uconst|LLVM_(tag_offset|entry_value|arg)|regx|breg\d+)$/;

/** The operations of a `DIExpression`. Nothing if one is unknown or lacks operands. */
export function splitExpression(elements: readonly bigint[]): ExpressionStep[] | undefined {
  const steps: ExpressionStep[] = [];
  for (let at = 0; at < elements.length;) {
    const name = OPERATIONS.names.get(Number(elements[at++]));
    if (name === undefined) return undefined;
    const count = TWO_OPERANDS.test(name) ? 2 : Number(ONE_OPERAND.test(name));
    if (at + count > elements.length) return undefined;
    steps.push({ name, operands: elements.slice(at, at + count) });
    at += count;
  }
  return steps;
}
