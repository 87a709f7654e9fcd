// What the text of two functions says about how to test them.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { FastMathLiberty } from '../../ir/interfaces/fast-math.ts';
import type { Operation } from '../../ir/operation.ts';
import { symbolNameOf, SymbolTables } from '../../ir/symbols.ts';
import { I8 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import { bitWidth, isNumberType } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { floatToNumber } from '../../support/float/convert.ts';
import { accessedTypes } from '../memory-inspector.ts';
import { MATH } from '../runtime/math.ts';
import { scalarTypesOf } from '../values/parts.ts';

/** Of a function, and of all that it names. */
export interface Survey {
  /** The functions and globals. */
  readonly symbols: ReadonlySet<Operation>;
  /** An integer is a bigint, and a float a number. */
  readonly constants: ReadonlySet<bigint | number>;
  /** Whether a call can leave something behind for the next: in a global, or in the runtime. */
  readonly hasState: boolean;
  readonly callsRuntime: boolean;
  readonly ignoresSignOfZero: boolean;
  readonly mayApproximate: boolean;
}

/** Of each table of data. */
const MOST_LISTED = 16;

export function survey(entry: Operation): Survey {
  const tables = new SymbolTables();
  const symbols = new Set([entry]);
  const constants = new Set<bigint | number>();
  let [ignoresSignOfZero, mayApproximate] = [false, false];
  const addConstants = (type: Type, values: readonly bigint[]): void => {
    for (const value of values.slice(0, MOST_LISTED))
      constants.add(type.kind === 'float' ? floatToNumber(type.format, value) : value);
  };
  const read = (op: Operation, attribute: Attribute): void => {
    if (attribute.kind === 'integer') addConstants(attribute.type, [attribute.value]);
    else if (attribute.kind === 'float') addConstants(attribute.type, [attribute.bits]);
    else if (attribute.kind === 'dense') addConstants(attribute.type.element, attribute.values);
    else if (attribute.kind === 'dense-array' && !op.has('function')) addConstants(attribute.element, attribute.values);
    else if (attribute.kind === 'symbol') symbols.add(tables.lookup(op, attribute.path) ?? entry);
  };
  // The set grows during the loop.
  for (const symbol of symbols)
    symbol.walk((op) => {
      for (const attribute of op.attributes.values()) read(op, attribute);
      const liberty = FastMathLiberty.of(op);
      ignoresSignOfZero ||= !!liberty?.ignoresSignOfZero;
      mayApproximate ||= !!liberty?.mayApproximate;
    });
  const [callsRuntime, hasState] = [[...symbols].some(isInRuntime), [...symbols].some(keepsState)];
  return { symbols, constants, hasState, callsRuntime, ignoresSignOfZero, mayApproximate };
}

function isInRuntime(symbol: Operation): boolean {
  return symbol.has('function') && symbol.regions[0].isEmpty;
}

/** All that <math.h> leaves behind is `errno`, and reading that takes another function of the runtime. */
function keepsState(symbol: Operation): boolean {
  return isInRuntime(symbol) ? !Object.hasOwn(MATH, symbolNameOf(symbol)!) : !symbol.has('function');
}

/** What to fill the memory behind these pointers with: the narrowest of what is read or written there, or else bytes. */
export function pointeeOf(pointers: readonly Value[]): Type {
  const derived = new Set(pointers);
  for (const pointer of derived)
    for (const { results } of pointer.users().filter((user) => user.has('pure')))
      for (const result of results) if (result.type.kind === 'pointer') derived.add(result);
  const scalars = [...derived].flatMap(accessedTypes).flatMap(scalarTypesOf);
  const numbers = scalars.filter(isNumberType).sort((a, b) => bitWidth(a) - bitWidth(b));
  if (numbers.length === 0) return scalars.length > 0 ? PTR : I8;
  return bitWidth(numbers[0]) % 8 === 0 ? numbers[0] : I8;
}
