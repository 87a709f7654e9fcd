// The decisions of the analysis in plain words.
import type { Value } from '../../../ir/value.ts';
import type { BufferDecision } from '../../../passes/buffer-decisions.ts';
import type { Conflict } from './conflicts.ts';
import type { Copy } from './copies.ts';
import type { Unit } from './plan.ts';
import type { Settings } from './settings.ts';

type Explanation = Pick<BufferDecision, 'reason' | 'causes'>;

export function explainUnit({ operands, copies }: Unit, settings: Settings): BufferDecision[] {
  const copyOf = new Map(copies.map((copy) => [copy.operand, copy]));
  return operands
    .filter(({ owner }) => settings.modelOf(owner))
    .map((operand) => {
      const copy = copyOf.get(operand);
      if (!copy) return { operand, outcome: 'in-place', causes: [] };
      const { reason, causes } = explain(copy);
      const ending = copy.keepsContents
        ? ''
        : ' Its old contents are not needed in the new buffer, so nothing is copied.';
      return { operand, outcome: copy.keepsContents ? 'copied' : 'new-buffer', reason: reason + ending, causes };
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
    case 'unanalysed':
      return {
        reason: 'The options skip the analysis here, so every tensor that is written to gets a new buffer.',
        causes: [],
      };
    case 'outside-function':
      return { reason: 'Only functions are analysed, so outside of one every operand gets a new buffer.', causes: [] };
    case 'carried': {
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
