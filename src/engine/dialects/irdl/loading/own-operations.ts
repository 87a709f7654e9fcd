// The operations of a dialect that is defined in IRDL. To the rest of the engine, their operands and results are flat.
import { AnyType, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp, type OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { DetailedProblem } from '../../../ir/definition/op-spec.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import { commaList } from '../../../ir/text/names.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import { holdsInvalid } from '../../../ir/uniqued.ts';
import type { Value } from '../../../ir/value.ts';
import { fromByteString } from '../../../support/byte-string.ts';
import { sumOf } from '../../../support/lists.ts';
import type { Span } from '../../../support/span.ts';
import type { Variadicity } from '../types.ts';
import { Bindings } from './bindings.ts';
import { inBackticks, type Constraint, type Part } from './constraint.ts';

export interface ValueGroup extends Part {
  readonly variadicity: Variadicity;
}

export interface RegionPart {
  readonly name: string;
  readonly span: Span;
  readonly blockCount: number | undefined;
  /** Of the entry block. Absent where any will do. */
  readonly arguments: readonly Constraint[] | undefined;
}

export interface DeclaredOperation {
  readonly name: string;
  readonly span: Span;
  readonly operands: readonly ValueGroup[];
  readonly results: readonly ValueGroup[];
  readonly attributes: readonly Part[];
  readonly regions: readonly RegionPart[];
}

type Side = 'operand' | 'result';

export function ownOperation(declared: DeclaredOperation): OpDefinition {
  return defineOp({
    name: declared.name,
    summary: summaryOf(declared),
    operands: { inputs: variadic(AnyType) },
    results: { outputs: variadic(AnyType) },
    // Numbered, since a person's names could clash with those that every view has.
    regions: Object.fromEntries(declared.regions.map((_, index) => [`region${index}`, 'any' as const])),
    refusesProperties: true,
    verify({ operation }) {
      const problem = checkOperation(operation, declared);
      return problem && { notes: [{ message: 'the operation is defined here', span: declared.span }], ...problem };
    },
  });
}

function summaryOf({ operands, results, attributes, regions }: DeclaredOperation): string {
  const spell = ({ name, constraint, variadicity = 'single' }: Part & Partial<ValueGroup>): string =>
    inBackticks(
      `${fromByteString(name)}: ${variadicity === 'single' ? '' : `${variadicity} `}${constraint.description}`,
    );
  const lists = {
    Operands: commaList(operands, spell),
    Results: commaList(results, spell),
    Attributes: commaList(attributes, spell),
    Regions: commaList(regions, ({ name }) => inBackticks(name)),
  };
  return [
    'Defined in IRDL.',
    ...Object.entries(lists).flatMap(([title, list]) => (list ? `${title}: ${list}.` : [])),
  ].join(' ');
}

/** In upstream's order, which decides what a constraint is bound to. */
function checkOperation(op: Operation, declared: DeclaredOperation): DetailedProblem | undefined {
  const operandSizes = groupSizes(op, 'operand', op.operandCount, declared.operands);
  if (typeof operandSizes === 'string') return { message: operandSizes };
  const resultSizes = groupSizes(op, 'result', op.results.length, declared.results);
  if (typeof resultSizes === 'string') return { message: resultSizes };

  const bindings = new Bindings();
  const checkValues = (
    side: Side,
    values: readonly Value[],
    groups: readonly ValueGroup[],
    sizes: readonly number[],
  ): DetailedProblem | undefined => {
    const groupOfValue = groups.flatMap((group, index) => Array<ValueGroup>(sizes[index]).fill(group));
    return firstProblem(groupOfValue, ({ name, constraint }, index) =>
      bindings.check(`${side} '${name}'`, values[index].type, constraint),
    );
  };
  return (
    firstProblem(declared.attributes, ({ name, constraint }) => {
      const [attribute, part] = [op.attribute(name), `attribute "${fromByteString(name)}"`];
      return attribute
        ? bindings.check(part, attribute, constraint)
        : { message: `${part} is expected but not provided` };
    }) ??
    checkValues('operand', op.operands, declared.operands, operandSizes) ??
    checkValues('result', op.results, declared.results, resultSizes) ??
    firstProblem(declared.regions, (part, index) => checkRegion(op.regions[index], part, bindings))
  );
}

function firstProblem<Item>(
  items: readonly Item[],
  check: (item: Item, index: number) => DetailedProblem | undefined,
): DetailedProblem | undefined {
  for (const [index, item] of items.entries()) {
    const problem = check(item, index);
    if (problem) return problem;
  }
  return undefined;
}

/** How many of the `count` values each group has, or why that cannot be told. */
function groupSizes(op: Operation, side: Side, count: number, groups: readonly ValueGroup[]): number[] | string {
  const varying = groups.filter(({ variadicity }) => variadicity !== 'single');
  if (varying.length > 1) return storedSizes(op, side, count, groups);
  const least = groups.length - varying.length;
  const expects = (bound: string, limit: number): string => `expects ${bound} ${limit} ${side}s, but got ${count}`;
  if (varying.length === 0 && count !== least) return expects('exactly', least);
  if (count < least) return expects('at least', least);
  if (varying[0]?.variadicity === 'optional' && count > groups.length) return expects('at most', groups.length);
  return groups.map(({ variadicity }) => (variadicity === 'single' ? 1 : count - least));
}

function storedSizes(op: Operation, side: Side, count: number, groups: readonly ValueGroup[]): number[] | string {
  const name = `${side}SegmentSizes`;
  const stored = op.attribute(name);
  const subject = `'${name}' attribute`;
  if (!stored) {
    const names = commaList(groups, (group) => group.name);
    return `${subject} is expected but not provided: give the number of values in each group, as {${name} = array<i32: ${names}>}`;
  }
  if (stored.kind !== 'dense-array' || stored.element !== I32) return `${subject} is expected to be a dense i32 array`;
  const sizes = stored.values.map(Number);
  if (sizes.length !== groups.length)
    return `${subject} for specifying ${side} segments must have ${groups.length} elements, but got ${sizes.length}`;
  for (const [index, { variadicity }] of groups.entries()) {
    if (sizes[index] < 0) return `${subject} for specifying ${side} segments must have non-negative values`;
    if (variadicity === 'single' && sizes[index] !== 1) return `element ${index} in ${subject} must be equal to 1`;
    if (variadicity === 'optional' && sizes[index] > 1) return `element ${index} in ${subject} must be equal to 0 or 1`;
  }
  const total = sumOf(sizes);
  return total === count ? sizes : `sum of elements in ${subject} must be equal to the number of ${side}s`;
}

function checkRegion(
  region: Region,
  { name, span, blockCount, arguments: constraints }: RegionPart,
  bindings: Bindings,
): DetailedProblem | undefined {
  const mismatch = (wanted: string, found: number): DetailedProblem => ({
    message: `expected region '${name}' to have ${wanted} but got ${found}`,
    notes: [{ message: 'the constraint is defined here', span }],
  });
  const blocks = region.blocks();
  if (blockCount !== undefined && blocks.length !== blockCount)
    return mismatch(`${blockCount} block(s)`, blocks.length);
  if (!constraints) return undefined;
  const values = region.first?.arguments ?? [];
  if (values.length !== constraints.length) return mismatch(`${constraints.length} arguments`, values.length);
  return firstProblem(values, ({ type, span }, index) => {
    if (holdsInvalid(type)) return undefined;
    const violation = bindings.check(`argument #${index} of region '${name}'`, type, constraints[index]);
    return violation && { ...violation, span };
  });
}
