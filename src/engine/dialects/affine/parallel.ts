// The nest of affine loops whose iterations do not depend on each other.
import { inputCount, type AffineMap } from '../../ir/affine/maps.ts';
import { denseAttr } from '../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import { AnyType, Index, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { commaList } from '../../ir/text/names.ts';
import { I32, INDEX, tensorType } from '../../ir/types/builtin-types.ts';
import { elementCount, isIntegerOrIndex } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { sumOf } from '../../support/lists.ts';
import { arrayProperty, enumProperty, i64Property, property } from '../../syntax/declare/properties.ts';
import type { OpParser } from '../../syntax/parser/op-parser.ts';
import type { OperandName } from '../../syntax/parser/scopes.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import { AtomicRmwKind, combinesFloats, type RmwKind } from '../arith/reductions.ts';
import { loopBodyText, parseOptionalArrowTypes, verifyYield } from '../shared/structured.ts';
import { withResults, type Application } from './application.ts';
import { InlineMapParser, inlineMapText, verifyMapOperands } from './operands.ts';
import { mapProperty, Yield } from './operations.ts';

/** How many results of a bound's map belong to each loop. */
const groupsProperty = property('32-bit signless integer elements attribute', 'dense', {
  accepts: ({ type }) => type.element === I32,
  read: (groups): readonly number[] =>
    Array.from({ length: elementCount(groups.type) }, (_, i) => Number(denseElementAt(groups, i))),
  write: (context, sizes: readonly number[]) =>
    denseAttr(context, tensorType(context, [sizes.length], I32), sizes.map(BigInt)),
});

const EXTREMA = { lower: 'max', upper: 'min' } as const;
export type Side = keyof typeof EXTREMA;

function parseBounds(parser: OpParser, side: Side): { map: AffineMap; operands: OperandName[]; groups: number[] } {
  const bounds = new InlineMapParser(parser);
  const groups = parser.list('()', () => bounds.read(parser.accept(EXTREMA[side]) ? '()' : undefined));
  return { ...bounds.finish(), groups };
}

function boundsText(loop: ParallelLoop, side: Side, printer: OpPrinter): string {
  return commaList(boundsByLoop(loop, side), ({ map, operands }) => {
    const text = inlineMapText(map, operands, printer);
    return map.results.length === 1 ? text : `${EXTREMA[side]}(${text})`;
  });
}

function verifyBounds(loop: ParallelLoop, side: Side): Problem | undefined {
  const [groups, { map, operands }] = [loop[`${side}BoundsGroups`], allBounds(loop, side)];
  if (groups.some((size) => size < 1)) return `expected ${side} bound map to have at least one result`;
  const expected = sumOf(groups);
  if (expected !== map.results.length) return `expected ${side} bounds map to have ${expected} results`;
  return verifyMapOperands(map, operands);
}

function canCombine(kind: RmwKind, type: Type): boolean {
  const scalar = type.kind === 'vector' ? type.element : type;
  return scalar.kind === 'float'
    ? kind === 'assign' || combinesFloats(kind)
    : isIntegerOrIndex(scalar) && !combinesFloats(kind);
}

const SPELLED = ['reductions', 'lowerBoundsMap', 'lowerBoundsGroups', 'upperBoundsMap', 'upperBoundsGroups', 'steps'];

export const Parallel = defineOp({
  name: 'affine.parallel',
  summary:
    'A nest of affine loops whose iterations may run in any order, or at once. Each result combines what all of them yield.',
  operands: { inputs: variadic(Index) },
  results: { results: variadic(AnyType) },
  properties: {
    reductions: arrayProperty(enumProperty(AtomicRmwKind)),
    lowerBoundsMap: mapProperty,
    lowerBoundsGroups: groupsProperty,
    upperBoundsMap: mapProperty,
    upperBoundsGroups: groupsProperty,
    steps: arrayProperty(i64Property),
  },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  isSpeculatable: () => true,
  syntax: {
    parse(parser, draft) {
      const counters = parser.list('()', () => ({ ...parser.argumentName(), type: INDEX }));
      const operands = (['lower', 'upper'] as const).flatMap((side) => {
        parser.expect(side === 'lower' ? '=' : 'to');
        const bounds = parseBounds(parser, side);
        draft.setProperty(`${side}BoundsMap`, bounds.map);
        draft.setProperty(`${side}BoundsGroups`, bounds.groups);
        return bounds.operands;
      });
      draft.setOperands('inputs', operands);
      draft.setProperty(
        'steps',
        parser.accept('step') ? parser.list('()', () => parser.integer()) : counters.map(() => 1),
      );
      draft.setProperty(
        'reductions',
        parser.accept('reduce') ? parser.list('()', () => AtomicRmwKind.parse(parser)) : [],
      );
      draft.setTypes('results', parseOptionalArrowTypes(parser));
      draft.setRegions('body', [parser.region({ arguments: counters, terminator: Yield })]);
      draft.readAttributes();
    },
    print(op, printer): string {
      const { operation, steps, reductions, results, body } = op;
      const kinds = commaList(reductions, (kind) => `"${kind}"`);
      return (
        ` (${printer.values(body.first!.arguments)}) = (${boundsText(op, 'lower', printer)}) to (${boundsText(op, 'upper', printer)})` +
        (steps.every((step) => step === 1) ? '' : ` step (${steps.join(', ')})`) +
        (results.length > 0 ? ` reduce (${kinds}) -> (${printer.typesOf(results)})` : '') +
        ` ${loopBodyText(body, results.length > 0, printer)}${printer.attributesOf(operation, SPELLED)}`
      );
    },
  },
  verify(op): Problem | undefined {
    const { steps, reductions, results } = op;
    const [counters, lower, upper] = [op.body.first!.arguments, op.lowerBoundsGroups, op.upperBoundsGroups];
    if ([counters, lower, upper].some(({ length }) => length !== steps.length))
      return `has ${counters.length} counters, ${lower.length} lower bounds, ${upper.length} upper bounds and ${steps.length} steps, which must all match`;
    if (counters.some(({ type }) => type !== INDEX)) return 'expects its counters to be of type index';
    if (reductions.length !== results.length) return 'a reduction must be specified for each output';
    if (reductions.some((kind, i) => !canCombine(kind, results[i].type)))
      return 'result type cannot match reduction attribute';
    return verifyBounds(op, 'lower') ?? verifyBounds(op, 'upper');
  },
  verifyRegions: ({ body, results }) => verifyYield(body, Yield, results),
});

type ParallelLoop = { readonly inputs: readonly Value[] } & Readonly<
  Record<`${Side}BoundsMap`, AffineMap> & Record<`${Side}BoundsGroups`, readonly number[]>
>;

export function allBounds({ inputs, lowerBoundsMap, upperBoundsMap }: ParallelLoop, side: Side): Application {
  const count = inputCount(lowerBoundsMap);
  return side === 'lower'
    ? { map: lowerBoundsMap, operands: inputs.slice(0, count) }
    : { map: upperBoundsMap, operands: inputs.slice(count) };
}

/** For each loop of the nest, the candidates for one of its bounds. */
export function boundsByLoop(loop: ParallelLoop, side: Side): Application[] {
  const all = allBounds(loop, side);
  const rest = [...all.map.results];
  return loop[`${side}BoundsGroups`].map((size) => withResults(all, rest.splice(0, size)));
}
