// Whether the iterations of an affine loop depend on each other, and what hover says of that.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { Explainable, type OpExplanation, type ValueNamer } from '../../../ir/interfaces/explanation.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { affineText } from '../../../ir/text/affine-text.ts';
import { commaList } from '../../../ir/text/names.ts';
import { For } from '../operations.ts';
import { affineAccessOf, type Access } from './accesses.ts';
import { dependenceText, TRUST, trustsCallers } from './dependence-text.ts';
import { AccessIndex, carriedAt, Dependences, type Dependence } from './dependences.ts';

/** Between two iterations of the `affine.for`, within one run of it. */
export function carriedDependence(
  loop: Operation,
  analysis: Dependences,
  counts: (pair: Omit<Dependence, 'doubt'>) => boolean = () => true,
): Dependence | undefined {
  const [accesses, loops] = [new AccessIndex(analysis.accessesIn(loop)), analysis.loopsDownTo(loop)];
  const order = carriedAt(loops.length - 1, loops.at(-1)!);
  return analysis.find(accesses, accesses, order, (source, sink) => counts({ source, sink, order }));
}

function accessText({ op, memref, isWrite }: Access, nameOf: ValueNamer): string {
  const access = affineAccessOf(op);
  if (!access) return memref ? `${op.name} on ${nameOf(memref)}` : op.name;
  const { map, indices } = access;
  const subscripts = commaList(map.results, (expr) =>
    affineText(expr, (kind, position) => nameOf(indices[position + (kind === 'dim' ? 0 : map.dimCount)])),
  );
  return `${isWrite ? 'write' : 'read '} ${nameOf(access.memref)}[${subscripts}]`;
}

function explainLoop({ operation, inits }: ViewOf<typeof For>, nameOf: ValueNamer): OpExplanation {
  const analysis = new Dependences();
  const dependence = carriedDependence(operation, analysis);
  if (dependence) {
    const { source, sink, doubt } = dependence;
    return {
      figure: [`first ${accessText(source, nameOf)}`, `then  ${accessText(sink, nameOf)}`],
      prose: `This one is not ${doubt ? 'known to be ' : ''}parallel: ${dependenceText(dependence, analysis)}.`,
    };
  }
  if (inits.length > 0)
    return { figure: [], prose: 'This one is not parallel: each iteration hands its `iter_args` to the next.' };
  const proviso = trustsCallers(analysis.accessesIn(operation)) ? `, provided that ${TRUST}` : '';
  return { figure: [], prose: `This one is parallel: no iteration touches what another writes${proviso}.` };
}

export const LOOP_EXPLANATIONS: readonly Model[] = [Explainable.attach(For, explainLoop)];
