// Parallel loops are the ones that can be fused, so they go outside the others.
import type { Rewriter } from '../../../../ir/rewriter.ts';
import { AccessIndex, carriedAt, type Comparison, type Dependences } from '../../analysis/dependences.ts';
import { boundsOf } from '../../interfaces.ts';
import { bandFrom, counterOf, isRectangular, setBounds, type AffineLoop } from '../loops.ts';

/** Loops in which every dependence has the distance 0 come first. Those of each kind keep their order. */
export function sinkSequentialLoops(nest: AffineLoop, analysis: Dependences, rewriter: Rewriter): boolean {
  const band = bandFrom(nest);
  if (band.length < 2 || !isRectangular(band) || band.some(({ inits }) => inits.length > 0)) return false;
  const accesses = new AccessIndex(analysis.accessesIn(nest.operation));
  const loops = [...analysis.loopsDownTo(band.at(-1)!.operation).entries()].slice(-band.length);
  const isSequential = loops.map(([, { counter }], i) => {
    const differs: Comparison[] = [
      [counter, '<', counter],
      [counter, '>', counter],
    ];
    return loops.slice(0, i + 1).some(([level, carrier]) => {
      const { shared, comparisons } = carriedAt(level, carrier);
      return analysis.find(accesses, accesses, { shared, comparisons: [...comparisons, differs] });
    });
  });
  const order = [...band.keys()].sort((a, b) => Number(isSequential[a]) - Number(isSequential[b]));
  if (order.every((from, to) => from === to)) return false;
  permute(band, order, rewriter);
  return true;
}

/** The loop at each position takes the part of the one that `order` names there. */
function permute(band: readonly AffineLoop[], order: readonly number[], rewriter: Rewriter): void {
  const parts = band.map((loop) => {
    const [[lower, upper], counter] = [boundsOf(loop), counterOf(loop)];
    return { lower, upper, step: loop.step, name: counter.name, uses: counter.uses() };
  });
  for (const [to, from] of order.entries()) {
    const counter = counterOf(band[to]);
    setBounds(band[to], parts[from], rewriter);
    counter.name = parts[from].name;
    for (const { owner, index } of parts[from].uses) rewriter.modify(owner, () => owner.setOperand(index, counter));
  }
}
