// The visits by which liveness comes to its fixed point.
import { Liveness } from '../../analysis/liveness.ts';
import type { Block } from '../../ir/block.ts';
import { allSuccessorOperands, isKnownBranch } from '../../ir/branches.ts';
import type { Value } from '../../ir/value.ts';
import type { DrawnFunction } from './drawn-function.ts';
import { listed, sentences, Trace, type Fact, type Findings } from './findings.ts';

interface LiveNames {
  readonly into: readonly string[];
  readonly outOf: readonly string[];
}

export function traceLiveness(func: DrawnFunction): Findings {
  const trace = new Trace();
  const known = new Map<Block, LiveNames>();
  const hasPhis = func.pane.language === 'llvm';

  /** Takes the block's sets as they are now. */
  function factsOf(block: Block, liveness: Liveness): Fact[] {
    const into = func.namesOf(liveness.liveIn(block));
    // A phi reads its value after the branch, where a block argument gets it from the branch.
    const outOf = func.namesOf(new Set([...liveness.liveOut(block), ...(hasPhis ? passedBy(block) : [])]));
    known.set(block, { into, outOf });
    const fact = (key: string, place: Fact['place'], names: readonly string[]): Fact => ({
      key,
      block: func.blocks.get(block)!,
      place,
      text: `live ${key}: ${listed(names)}`,
      tone: names.length === 0 ? 'minor' : undefined,
    });
    return [fact('in', 'start', into), fact('out', 'end', outOf)];
  }

  function started(liveness: Liveness): void {
    trace.add({
      question: 'What does each block use that it does not define?',
      answer: sentences(
        'That much is live into it.',
        hasPhis && 'What a phi reads is live out of the block that it names.',
      ),
      blocks: [],
      facts: [...func.blocks.keys()].flatMap((block) => factsOf(block, liveness)),
    });
  }

  function visited(block: Block, liveness: Liveness): void {
    const before = known.get(block);
    if (!before) return;
    const facts = factsOf(block, liveness);
    const [into, outOf] = (['into', 'outOf'] as const).map((side) => {
      const old = new Set(before[side]);
      return known.get(block)![side].filter((name) => !old.has(name));
    });
    const waiting = func.labelsOf(block.predecessors());
    const answer = sentences(
      outOf.length > 0 && `Live out gains ${listed(outOf)} from ${listed(func.labelsOf(block.successors))}.`,
      into.length > 0 && `Live in gains ${listed(into)}, which it does not define.`,
      into.length > 0 && waiting.length > 0 && `That is news for ${listed(waiting)}.`,
    );
    trace.add({
      question: `Visit ${func.labelsOf([block])[0]}. What is live out of it, and into it?`,
      answer: answer || 'Nothing changes.',
      blocks: func.positionsOf([block]),
      facts,
    });
  }

  new Liveness(func.op, undefined, { started, visited });
  return trace.finish(
    'Which values are live into and out of each block?',
    'Those that some path still uses. No block is left to visit, so this is the fixed point.',
  );
}

function passedBy({ last }: Block): Value[] {
  return last && isKnownBranch(last) ? allSuccessorOperands(last).flat() : [];
}
