import { splitConstant, type AffineExpr } from '../affine/expressions.ts';
import type { AffineInputs, AffineMap, IntegerSet } from '../affine/maps.ts';
import { commaList } from './names.ts';

/** Spells a dimension or a symbol. */
export type InputNamer = (kind: 'dim' | 'symbol', position: number) => string;

const byPosition: InputNamer = (kind, position) => `${kind[0]}${position}`;

export function affineText(whole: AffineExpr, name: InputNamer = byPosition): string {
  const tight = (expr: AffineExpr): string => ('lhs' in expr ? `(${loose(expr)})` : loose(expr));
  const added = (term: AffineExpr): string => {
    const scaled = splitConstant(term, 'mul');
    if (scaled?.value === -1n) return ` - ${(scaled.rest.kind === 'add' ? tight : loose)(scaled.rest)}`;
    if (scaled && scaled.value < 0n) return ` - ${tight(scaled.rest)} * ${-scaled.value}`;
    return term.kind === 'constant' && term.value < 0n ? ` - ${-term.value}` : ` + ${loose(term)}`;
  };
  const loose = (expr: AffineExpr): string => {
    if (expr.kind === 'constant') return `${expr.value}`;
    if ('position' in expr) return name(expr.kind, expr.position);
    const { kind, lhs, rhs } = expr;
    if (splitConstant(expr, 'mul')?.value === -1n) return `-${tight(lhs)}`;
    if (kind !== 'add') return `${tight(lhs)} ${kind === 'mul' ? '*' : kind} ${tight(rhs)}`;
    let later = '';
    for (; expr.kind === 'add'; expr = expr.lhs) later = added(expr.rhs) + later;
    return loose(expr) + later;
  };
  return loose(whole);
}

function inputsText({ dimCount, symbolCount }: AffineInputs): string {
  const names = (prefix: string, length: number): string => Array.from({ length }, (_, i) => prefix + i).join(', ');
  return `(${names('d', dimCount)})${symbolCount > 0 ? `[${names('s', symbolCount)}]` : ''}`;
}

export function affineMapText(map: AffineMap): string {
  return `affine_map<${bareAffineMapText(map)}>`;
}

export function bareAffineMapText(map: AffineMap): string {
  return `${inputsText(map)} -> (${commaList(map.results, (expr) => affineText(expr))})`;
}

export function integerSetText(set: IntegerSet): string {
  const constraints = commaList(
    set.constraints,
    ({ expr, isEquality }) => `${affineText(expr)} ${isEquality ? '==' : '>='} 0`,
  );
  return `affine_set<${inputsText(set)} : (${constraints})>`;
}
