// A choice among operands, results or loops: `all`, `0, -1` or `except(0)`.
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { denseArrayProperty, flag } from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { silenceable } from '../failure.ts';

/** Upstream has two names for the list. */
type ListName = 'raw_position_list' | 'raw_dim_list';

export interface Positions extends AnyView, Partial<Readonly<Record<ListName, readonly number[]>>> {
  readonly is_inverted: boolean;
  readonly is_all: boolean;
}

export const POSITION_FLAGS = { is_inverted: flag, is_all: flag };
export const POSITION_PROPERTIES = { raw_position_list: denseArrayProperty(I64), ...POSITION_FLAGS };
export const POSITIONS_FORMAT = `'[' custom<Positions>($raw_position_list, $is_inverted, $is_all) ']'`;

function listOf(op: Positions): readonly number[] {
  return op.raw_position_list ?? op.raw_dim_list!;
}

export function positionsSyntax(list: ListName = 'raw_position_list'): Syntax<Positions> {
  return {
    parse(parser, draft) {
      const readList = (): number[] => parser.commaSeparated(() => parser.integer());
      const isAll = parser.accept('all');
      const isInverted = !isAll && parser.accept('except');
      draft.setProperty('is_all', isAll);
      draft.setProperty('is_inverted', isInverted);
      draft.setProperty(list, isAll ? [] : isInverted ? parser.inside('()', readList) : readList());
    },
    print: (op) => (op.is_all ? 'all' : op.is_inverted ? `except(${listOf(op).join(', ')})` : listOf(op).join(', ')),
  };
}

export function verifyPositions(op: Positions): string | undefined {
  const list = listOf(op);
  if (op.is_all)
    return op.is_inverted || list.length > 0 ? "cannot both request 'all' and list specific values" : undefined;
  if (list.length === 0) return "must request specific values in the list if 'all' is not specified";
  return new Set(list).size < list.length ? 'expected the listed values to be unique' : undefined;
}

/** A negative one counts from the end. */
export function resolvePosition(written: number, count: number): number {
  const position = written < 0 ? count + written : written;
  if (position >= 0 && position < count) return position;
  throw silenceable(
    `position ${position < 0 ? 'underflow' : 'overflow'} ${position} (updated from ${written}) for maximum ${count}`,
  );
}

export function chosenAmong<T>(items: readonly T[], op: Positions): T[] {
  const positions = listOf(op).map((written) => resolvePosition(written, items.length));
  if (new Set(positions).size < positions.length) throw silenceable(`repeated position among ${positions.join(', ')}`);
  if (op.is_all || op.is_inverted) return items.filter((_, position) => !positions.includes(position));
  return positions.map((position) => items[position]);
}
