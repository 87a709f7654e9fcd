// The decisions of the analysis in plain words. They are those of the automatic lowering.
import { BufferDecisions, type BufferDecision } from '../../../ir/interfaces/buffer-decisions.ts';
import { Bufferizable, isTensor, READS, updatedInto, type Bufferization } from '../../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { Module } from '../../builtin/operations.ts';
import type { Analysis } from './analysis.ts';
import type { Conflict } from './conflicts.ts';
import { checkAssumptions, plannedCopies, type Copy } from './copies.ts';
import { analyzeFunctions, callOrderOf, noCallees } from './functions.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

type Explanation = Pick<BufferDecision, 'reason' | 'causes'>;

const SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  modelOf: (op) => (op.has('elementwise') && op.operands.every(isTensor) ? asLinalg(op) : Bufferizable.of(op)),
};

export const DECISIONS_OF_MODULE: Model = BufferDecisions.attach(Module, ({ operation }) => {
  const callees = noCallees();
  return analyzeFunctions(callOrderOf(operation, callees.symbols), () => true, SETTINGS, callees).flatMap(decisionsOf);
});

/** What --convert-elementwise-to-linalg makes of it: the first operand of a result's type is also its destination. */
function asLinalg(op: Operation): Bufferization {
  const destinations = op.results.map((result) => op.operands.findIndex(({ type }) => type === result.type));
  return {
    access: (operand) =>
      destinations.includes(operand) ? updatedInto(op.results[destinations.indexOf(operand)]) : READS,
    isElementwise: () => true,
    bufferize() {},
  };
}

function decisionsOf(analysis: Analysis): BufferDecision[] {
  checkAssumptions(analysis);
  const copies = new Map(plannedCopies(analysis).map((copy) => [copy.operand, copy]));
  return analysis.graph.operands
    .filter(({ owner }) => analysis.graph.modelOf(owner))
    .map((operand) => {
      const copy = copies.get(operand);
      if (!copy) return { operand, outcome: 'in-place', causes: [] };
      const isCopied = copy.keepsContents && !(operand.owner.has('elementwise') && operand.access.writes);
      const { reason, causes } = explain(copy);
      const ending = isCopied ? '' : ' Its old contents are not needed in the new buffer, so nothing is copied.';
      return { operand, outcome: isCopied ? 'copied' : 'new-buffer', reason: reason + ending, causes };
    });
}

function explain({ operand, cause }: Copy): Explanation {
  const name = nameOf(operand.value);
  switch (cause.kind) {
    case 'conflict':
      return explainConflict(cause);
    case 'read-only': {
      const [{ value, reason }] = cause.tensors;
      return {
        reason: `In place, '${cause.write.owner.name}' would write to ${nameOf(value)}, whose buffer ${reason}.`,
        causes: [
          { role: 'read-only', at: value, message: `${nameOf(value)} must not be written to` },
          { role: 'write', at: cause.write, message: 'this would write to it' },
        ],
      };
    }
    case 'parallel':
      return {
        reason: `In place, the iterations of '${cause.loop.name}' would all write to the one buffer of ${name}, and may run at once.`,
        causes: [
          { role: 'loop', at: cause.loop, message: 'its iterations may run at once' },
          { role: 'write', at: cause.write, message: 'each of them writes here' },
        ],
      };
    default: {
      const loop = operand.owner.parentOp!;
      return {
        reason: `A loop must hand on a buffer of its own, since the next iteration may write to it. That of ${name} may be in use elsewhere.`,
        causes: [{ role: 'loop', at: loop, message: 'this loop carries the tensor' }],
      };
    }
  }
}

function explainConflict({ definition, write, read, isAcrossIterations }: Conflict): Explanation {
  const name = nameOf(read.value);
  const reader = read.owner === write.owner ? 'it' : `'${read.owner.name}'`;
  const when = isAcrossIterations ? 'in the next iteration' : read.owner === write.owner ? 'meanwhile' : 'afterwards';
  return {
    reason: `In place, '${write.owner.name}' would overwrite ${name}, which ${reader} still reads ${when}.`,
    causes: [
      { role: 'definition', at: definition, message: `${name} gets its contents here` },
      { role: 'write', at: write, message: 'this would overwrite them' },
      { role: 'read', at: read, message: `this still reads them ${when}` },
    ],
  };
}

function nameOf({ name }: Value): string {
  return name === undefined ? 'a tensor' : `%${name}`;
}
