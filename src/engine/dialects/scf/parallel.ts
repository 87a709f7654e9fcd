// `scf.parallel`, and the reductions that end its iterations.
import { AnyType, Index, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Region } from '../../ir/region.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { typesOf } from '../../ir/value.ts';
import { loopBodyText, parseOptionalArrowTypes, verifyFlow, verifyYield } from '../shared/structured.ts';

export const ReduceReturn = defineOp({
  name: 'scf.reduce.return',
  summary: 'Gives the combination of the two values of a reduction.',
  operands: { value: AnyType },
  traits: ['pure', 'terminator'],
  parents: ['scf.reduce'],
  format: `$value attr-dict ':' type($value)`,
});

export const Reduce = defineOp({
  name: 'scf.reduce',
  summary:
    'Ends an iteration of an scf.parallel. Each of its values is combined with those of the other iterations, by its own region.',
  operands: { values: variadic(AnyType) },
  regions: { reductions: 'variadic-one-block' },
  traits: ['terminator', 'recursiveEffects'],
  parents: ['scf.parallel'],
  format: `('(' $values^ ':' type($values) ')')? $reductions attr-dict`,
  verifyRegions({ values, reductions }) {
    if (values.length !== reductions.length) return 'expects as many reduction regions as operands';
    const verifyOne = (region: Region, i: number): Problem | undefined =>
      verifyFlow('combines', region.first!.arguments, [values[i], values[i]]) ??
      verifyYield(region, ReduceReturn, [values[i]]);
    return reductions.map(verifyOne).find(Boolean);
  },
});

export const Parallel = defineOp({
  name: 'scf.parallel',
  summary: 'A nest of loops whose iterations may run in any order, or at once.',
  operands: {
    lowerBounds: variadic(Index),
    upperBounds: variadic(Index),
    steps: variadic(Index),
    inits: variadic(AnyType),
  },
  results: { results: variadic(AnyType) },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  syntax: {
    parse(parser, draft) {
      const inductions = parser.list('()', () => ({ ...parser.argumentName(), type: INDEX }));
      for (const [keyword, name] of [
        ['=', 'lowerBounds'],
        ['to', 'upperBounds'],
        ['step', 'steps'],
      ] as const) {
        parser.expect(keyword);
        draft.setOperands(
          name,
          parser.list('()', () => parser.operand()),
        );
      }
      const inits = parser.accept('init') ? parser.list('()', () => parser.operand()) : [];
      const types = parseOptionalArrowTypes(parser);
      draft.setOperands('inits', inits, types);
      draft.setTypes('results', types);
      draft.setRegions('body', [parser.region({ arguments: inductions, terminator: Reduce })]);
      draft.readAttributes();
    },
    print: ({ operation, lowerBounds, upperBounds, steps, inits, results, body }, printer) =>
      ` (${printer.values(body.first!.arguments)}) = (${printer.values(lowerBounds)}) to (${printer.values(upperBounds)})` +
      ` step (${printer.values(steps)})${inits.length > 0 ? ` init (${printer.values(inits)})` : ''}` +
      `${printer.optionalArrowTypes(typesOf(results))} ${loopBodyText(body, true, printer)}${printer.attributesOf(operation)}`,
  },
  verify({ lowerBounds, upperBounds, steps }) {
    if (steps.length === 0) return 'needs at least one tuple element for lowerBound, upperBound and step';
    if (lowerBounds.length < steps.length || upperBounds.length < steps.length) return 'needs as many bounds as steps';
    return steps.some((step) => (constantIntegerOf(step) ?? 1n) <= 0n)
      ? 'constant step operand must be positive'
      : undefined;
  },
  verifyRegions: ({ steps, inits, results, body }) =>
    verifyFlow('counts with', body.first!.arguments, steps) ??
    verifyFlow('starts with', inits, results) ??
    verifyYield(body, Reduce, results),
});
