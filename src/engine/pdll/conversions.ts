// Where a term of one type may stand for another.
import type { Term } from './terms.ts';
import { isSameType, type PdllType, type TupleType } from './types.ts';

/** Nothing where there is no such conversion. Only a rewrite can join the elements of a tuple into a range. */
export function convert(term: Term, wanted: PdllType, isInRewrite: boolean): Term | undefined {
  const { type, span } = term;
  if (type.kind === 'invalid' || wanted.kind === 'invalid' || isSameType(type, wanted)) return term;
  if (type.kind === 'tuple') return convertTuple(term, type, wanted, isInRewrite);
  if (type.kind !== 'Op') return elementKind(type) === elementKind(wanted) ? term : undefined;
  if (wanted.kind === 'Op') return wanted.opName ? undefined : term;
  if (wanted.kind === 'Value') return { kind: 'result', op: term, index: 0, type: wanted, span };
  return wanted.kind === 'ValueRange' ? { kind: 'result', op: term, type: wanted, span } : undefined;
}

function elementKind({ kind }: PdllType): string {
  return kind.replace('Range', '');
}

function convertTuple(tuple: Term, type: TupleType, wanted: PdllType, isInRewrite: boolean): Term | undefined {
  const { span } = tuple;
  const operand: Term = { kind: 'operand', tuple, type, span };
  const given = type.elements.map(({ type }, index): Term => ({ kind: 'element', tuple: operand, index, type, span }));
  const conversion = (kind: 'tuple' | 'range', elements: readonly Term[]): Term => {
    return { kind: 'conversion', tuple, converted: { kind, elements, type: wanted, span }, type: wanted, span };
  };
  if (wanted.kind === 'tuple') {
    if (given.length !== wanted.elements.length) return undefined;
    const elements = given.map((element, index) => convert(element, wanted.elements[index].type, isInRewrite));
    return elements.every((element) => element !== undefined) ? conversion('tuple', elements) : undefined;
  }
  const fits = given.every(({ type }) => type.kind === 'invalid' || elementKind(type) === elementKind(wanted));
  return isInRewrite && wanted.kind.endsWith('Range') && fits ? conversion('range', given) : undefined;
}
