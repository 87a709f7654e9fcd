// What LLVM's attributes promise of an argument or a result. A value that breaks `range`, `nonnull`, `align` or
// `nofpclass` becomes poison. To break `noundef` or `dereferenceable` is undefined behaviour at once.
import type { Machine } from '../../../interpreter/machine/machine.ts';
import type { PassedObject } from '../../../interpreter/machine/routine.ts';
import { bytesText, isAligned } from '../../../interpreter/memory/faults.ts';
import { classBitOf } from '../../../interpreter/scalars/float-ops.ts';
import { undefinedBehaviour } from '../../../interpreter/stops.ts';
import type { ArgumentCheck, Check } from '../../../interpreter/toolkit/checks.ts';
import {
  lanesOf,
  mapLanes,
  Poison,
  worstOf,
  type Datum,
  type Lane,
  type Scalar,
} from '../../../interpreter/values/datum.ts';
import { compact } from '../../../interpreter/values/integers.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Operation } from '../../../ir/operation.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Span } from '../../../support/span.ts';
import { ConstantRange } from '../attributes.ts';

export type Promises = ReadonlyMap<string, Attribute>;

/** Holds the promises about an operation's result that an import drops, where they were put back for a run. */
export const RESTORED_PROMISES = 'lowerdeck.promises';

export function promisesOn(op: Operation, list: 'arg_attrs' | 'res_attrs', index: number = 0): Promises {
  const attributes = op.attribute(list);
  return entriesOf(attributes?.kind === 'array' ? attributes.elements[index] : undefined);
}

export function isNoAlias({ operation }: { readonly operation: Operation }, index: number): boolean {
  return promisesOn(operation, 'arg_attrs', index).has('llvm.noalias');
}

export function restoredPromises(op: Operation): Promises {
  return entriesOf(op.attribute(RESTORED_PROMISES));
}

const NO_PROMISES: Promises = new Map();

function entriesOf(dictionary: Attribute | undefined): Promises {
  return dictionary?.kind === 'dictionary' ? dictionary.entries : NO_PROMISES;
}

function numberIn(promises: Promises, name: string): number | undefined {
  const attribute = promises.get(`llvm.${name}`);
  return attribute?.kind === 'integer' ? Number(attribute.value) : undefined;
}

const VALUE_PROMISES = ['range', 'nonnull', 'align', 'nofpclass', 'dereferenceable', 'dereferenceable_or_null'];

/** Says how a value breaks one promise, if it does. */
type Test = (value: Scalar) => string | false;

function rangeTest(attribute: Attribute): Test {
  const ranges = (attribute.kind === 'array' ? attribute.elements : [attribute]).flatMap((element) => {
    const range = ConstantRange.match(element);
    return range ? [[compact(range.lower), compact(range.upper)]] : [];
  });
  const text = ranges.map(([lower, upper]) => `[${lower}, ${upper})`).join(' or ');
  return (value) =>
    !ranges.some(([lower, upper]) =>
      lower <= upper ? value >= lower && value < upper : value >= lower || value < upper,
    ) && `${value} is outside the 'range' ${text}`;
}

function testsOf(promises: Promises, type: Type): Test[] {
  const tests: Test[] = [];
  const [range, alignment, classes] = [
    promises.get('llvm.range'),
    numberIn(promises, 'align'),
    numberIn(promises, 'nofpclass'),
  ];
  if (range) tests.push(rangeTest(range));
  if (promises.has('llvm.nonnull'))
    tests.push((value) => value === 0 && "the pointer is null, which 'nonnull' rules out");
  if (alignment && alignment > 1 && !promises.has('llvm.byval'))
    tests.push(
      (value) =>
        typeof value === 'number' &&
        !isAligned(value, alignment) &&
        `the pointer is misaligned, which 'align ${alignment}' rules out`,
    );
  if (classes && type.kind === 'float')
    tests.push(
      (value) =>
        (classBitOf(type.format, value) & classes) !== 0 && "the value is of a class that 'nofpclass' rules out",
    );
  return tests;
}

function poisoning(tests: readonly Test[], at: Span): Check {
  const tested = (lane: Lane): Lane => {
    if (typeof lane === 'object') return lane;
    for (const test of tests) {
      const cause = test(lane);
      if (cause) return new Poison(lane, cause, at);
    }
    return lane;
  };
  return (datum) => mapLanes(datum, tested);
}

function checkDefined(datum: Datum, subject: string, promise: string): void {
  const worst = worstOf(lanesOf(datum));
  if (worst) throw undefinedBehaviour(`${subject} is ${worst.noun}, which '${promise}' rules out`, worst.note);
}

/** `subject` is such as "argument 2". Nothing where there is nothing to check. */
export function promiseCheck(
  { memory }: Machine,
  promises: Promises,
  type: Type,
  subject: string,
  at: Span,
): Check | undefined {
  const tests = testsOf(promises, scalarOf(type));
  const reach = ['dereferenceable', 'dereferenceable_or_null'].find((name) => numberIn(promises, name));
  const strict = promises.has('llvm.noundef') ? 'noundef' : reach;
  const weaken = tests.length > 0 ? poisoning(tests, at) : undefined;
  if (!strict) return weaken;
  const size = reach ? numberIn(promises, reach)! : 0;
  const isReachable = (address: Datum): boolean =>
    address === 0
      ? reach === 'dereferenceable_or_null'
      : typeof address === 'number' &&
        memory.spans(address, address + size) &&
        memory.objectAt(address)!.liveness !== 'released';
  return (given) => {
    const datum = weaken ? weaken(given) : given;
    if (typeof datum === 'object') checkDefined(datum, subject, strict);
    if (reach && !isReachable(datum))
      throw undefinedBehaviour(`${subject} does not point to ${bytesText(size)} of an object, as '${reach}' promises`);
    return datum;
  };
}

/** Checks what the `arg_attrs` of a function, a call or an intrinsic promise. Nothing where they promise nothing. */
export function argumentCheck(machine: Machine, op: Operation, types: readonly Type[]): ArgumentCheck | undefined {
  const checks = types.map((type, i) =>
    promiseCheck(machine, promisesOn(op, 'arg_attrs', i), type, `argument ${i + 1}`, op.span),
  );
  if (!checks.some(Boolean)) return undefined;
  // Most promise only `noundef`, which any plain number keeps.
  const testsNumbers = types.map((_, i) =>
    VALUE_PROMISES.some((name) => promisesOn(op, 'arg_attrs', i).has(`llvm.${name}`)),
  );
  return (given) => {
    let args = given;
    for (let i = 0; i < checks.length && i < given.length; i++) {
      if (typeof given[i] !== 'object' && !testsNumbers[i]) continue;
      const datum = checks[i]?.(given[i]);
      if (typeof datum === 'object') args = args.with(i, datum);
    }
    return args;
  };
}

/** What `byval` says of the arguments of a function or a call. Nothing where none has it. */
export function passedObjects({ codecs }: Machine, op: Operation): (PassedObject | undefined)[] | undefined {
  const attributes = op.attribute('arg_attrs');
  const objects = (attributes?.kind === 'array' ? attributes.elements : []).map(entriesOf).map((promises) => {
    const type = promises.get('llvm.byval');
    if (type?.kind !== 'type') return undefined;
    return { type: type.value, alignment: numberIn(promises, 'align') ?? codecs.layout.abiAlignment(type.value) };
  });
  return objects.some(Boolean) ? objects : undefined;
}
