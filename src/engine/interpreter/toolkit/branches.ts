// Jumps between blocks.
import { denseElementAt } from '../../ir/attributes/queries.ts';
import { allSuccessorOperands } from '../../ir/branches.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import type { Semantics } from '../interfaces.ts';
import type { Assembler } from '../machine/assembler.ts';
import type { Slots } from '../machine/routine.ts';
import { undefinedBehaviour } from '../stops.ts';
import { defined, type Datum } from '../values/datum.ts';
import { compact } from '../values/integers.ts';

/** Passes the block arguments, and gives the instruction to go on at. */
export type Edge = (slots: Slots) => number;

export function edgesOf(op: Operation, code: Assembler): Edge[] {
  return allSuccessorOperands(op).map((operands, index) => code.edge(op.successors[index], operands));
}

export function emitBranch(code: Assembler, condition: number, whenTrue: Edge, whenFalse: Edge): void {
  code.emit((slots) => (defined(slots[condition], 'branching on') === 0 ? whenFalse : whenTrue)(slots));
}

export function emitSwitch(code: Assembler, flag: Value, cases: ReadonlyMap<Datum, Edge>, otherwise: Edge): void {
  const from = code.slot(flag);
  code.emit((slots) => (cases.get(defined(slots[from], 'branching on')) ?? otherwise)(slots));
}

export const branch: Semantics = ({ operation }, code) => code.emit(edgesOf(operation, code)[0]);

/** The first operand is the condition. */
export const conditionalBranch: Semantics = ({ operation }, code) => {
  const [whenTrue, whenFalse] = edgesOf(operation, code);
  emitBranch(code, code.slot(operation.operands[0]), whenTrue, whenFalse);
};

/** The first operand is compared with the attribute `case_values`, and the first successor is the default. */
export const switchBranch: Semantics = ({ operation: op }, code) => {
  const [otherwise, ...edges] = edgesOf(op, code);
  const keys = op.attribute('case_values');
  const cases = keys?.kind === 'dense' ? edges.map((edge, i) => [compact(denseElementAt(keys, i)), edge] as const) : [];
  // Of two cases with one value, the first counts.
  emitSwitch(code, op.operands[0], new Map(cases.reverse()), otherwise);
};

export const unreachable: Semantics = (_, code) =>
  code.emit(() => {
    throw undefinedBehaviour("'unreachable' is reached");
  });
