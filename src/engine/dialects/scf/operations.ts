import { denseArrayAttr } from '../../ir/attributes/builtin-attributes.ts';
import { AnySignlessOrIndex, AnyType, Index, Int1, variadic } from '../../ir/definition/constraints.ts';
import { defineOp, type OpDefinition } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Region } from '../../ir/region.ts';
import { I64, INDEX } from '../../ir/types/builtin-types.ts';
import { typesOf } from '../../ir/value.ts';
import { attributeOfKind, flag } from '../../syntax/declare/properties.ts';
import {
  assignmentsText,
  branchesText,
  carriedValuesText,
  loopBodyText,
  NO_ASSIGNMENTS,
  parseAssignments,
  parseBranches,
  parseCarriedValues,
  parseOptionalArrowTypes,
  typedTargets,
  verifyBranches,
  verifyFlow,
  verifyLoopBody,
  verifyYield,
} from '../shared/structured.ts';
import { parseCaseKey } from '../shared/switch-cases.ts';

export { Forall, InParallel } from './forall.ts';
export { Parallel, Reduce, ReduceReturn } from './parallel.ts';

const RESULTS = { results: variadic(AnyType) };

export const Yield = defineOp({
  name: 'scf.yield',
  summary:
    'Ends a region. Its values go to the next iteration of a loop, or become the results of the operation around it.',
  operands: { values: variadic(AnyType) },
  traits: ['pure', 'terminator', 'returnLike'],
  parents: ['scf.execute_region', 'scf.for', 'scf.if', 'scf.index_switch', 'scf.while'],
  format: `attr-dict ($values^ ':' type($values))?`,
});

export const For = defineOp({
  name: 'scf.for',
  summary:
    'Runs its body for each value from the lower bound up to, but not including, the upper. Values in iter_args are carried from one iteration to the next.',
  operands: {
    lowerBound: AnySignlessOrIndex,
    upperBound: AnySignlessOrIndex,
    step: AnySignlessOrIndex,
    inits: variadic(AnyType),
  },
  results: RESULTS,
  properties: { unsignedCmp: flag },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  sameType: [['lowerBound', 'upperBound', 'step']],
  isSpeculatable: ({ step }) => constantIntegerOf(step) === 1n,
  syntax: {
    parse(parser, draft) {
      draft.setProperty('unsignedCmp', parser.accept('unsigned'));
      const induction = parser.argumentName();
      for (const [keyword, name] of [
        ['=', 'lowerBound'],
        ['to', 'upperBound'],
        ['step', 'step'],
      ] as const) {
        parser.expect(keyword);
        draft.setOperands(name, [parser.operand()]);
      }
      const carried = parseCarriedValues(parser);
      const type = parser.at(':') ? parser.colonType() : INDEX;
      draft.setTypes('lowerBound', [type]);
      draft.setOperands('inits', carried.values, carried.types);
      draft.setTypes('results', carried.types);
      draft.setRegions('body', [
        parser.region({ arguments: [{ ...induction, type }, ...carried.arguments], terminator: Yield }),
      ]);
      draft.readAttributes();
    },
    print({ operation, unsignedCmp, lowerBound, upperBound, step, inits, body }, printer) {
      const bounds = `${printer.value(lowerBound)} to ${printer.value(upperBound)} step ${printer.value(step)}`;
      return (
        `${unsignedCmp ? ' unsigned' : ''} ${printer.value(body.first!.arguments[0])} = ${bounds}${carriedValuesText(body, inits, printer)} ` +
        (step.type === INDEX ? '' : ` : ${printer.type(step.type)} `) +
        loopBodyText(body, inits.length > 0, printer) +
        printer.attributesOf(operation, ['unsignedCmp'])
      );
    },
  },
  verifyRegions: (op) => verifyLoopBody(op, op.step.type, Yield),
});

export const If = defineOp({
  name: 'scf.if',
  summary: 'Runs one of two regions, by a condition. What the region yields becomes the results.',
  operands: { condition: Int1 },
  results: RESULTS,
  regions: { thenRegion: 'one-block', elseRegion: 'at-most-one-block' },
  traits: ['recursiveEffects'],
  isSpeculatable: () => true,
  syntax: {
    parse(parser, draft) {
      draft.setOperands('condition', [parser.operand()]);
      parseBranches(parser, draft, Yield);
    },
    print: (op, printer) =>
      ` ${printer.value(op.condition)}${op.results.length > 0 ? ` -> (${printer.typesOf(op.results)})` : ''}` +
      branchesText(op, printer) +
      printer.attributesOf(op.operation),
  },
  verifyRegions: (op) => verifyBranches(op, Yield),
});

export const Condition = defineOp({
  name: 'scf.condition',
  summary:
    "Ends the first region of an scf.while. If true, its values go to the second region; if false, they are the loop's results.",
  operands: { condition: Int1, values: variadic(AnyType) },
  traits: ['pure', 'terminator'],
  parents: ['scf.while'],
  format: `'(' $condition ')' attr-dict ($values^ ':' type($values))?`,
});

export const While = defineOp({
  name: 'scf.while',
  summary:
    'A general loop. The first region decides whether to go on, and the second computes the values for the next iteration.',
  operands: { inits: variadic(AnyType) },
  results: RESULTS,
  regions: { before: 'one-block', after: 'one-block' },
  traits: ['recursiveEffects'],
  syntax: {
    parse(parser, draft) {
      const { start } = parser;
      const assignments = parser.at('(') ? parseAssignments(parser) : NO_ASSIGNMENTS;
      parser.expect(':');
      const { inputs, results } = parser.typeOfKind('function');
      draft.setOperands('inits', assignments.values, inputs);
      draft.setTypes('results', results);
      draft.setRegions('before', [parser.region({ arguments: typedTargets(parser, assignments, inputs, start) })]);
      parser.expect('do');
      draft.setRegions('after', [parser.region()]);
      draft.readAttributes('attributes');
    },
    print: ({ operation, inits, results, before, after }, printer) =>
      (inits.length > 0 ? ` ${assignmentsText(before.first!.arguments, inits, printer)}` : '') +
      ` : ${printer.functionalType(typesOf(inits), typesOf(results))} ${printer.region(before, { entryArguments: false })}` +
      ` do ${printer.region(after)}${printer.attributesOf(operation, [], 'attributes')}`,
  },
  verifyRegions({ inits, results, before, after }) {
    const test = Condition.match(before.first!.last);
    if (!test) return "expects the 'before' region to terminate with 'scf.condition'";
    return (
      verifyFlow('starts with', inits, before.first!.arguments) ??
      verifyFlow('passes', test.values, results, test.operation.span) ??
      verifyFlow('passes', test.values, after.first!.arguments, test.operation.span) ??
      verifyYield(after, Yield, inits)
    );
  },
});

export const ExecuteRegion = defineOp({
  name: 'scf.execute_region',
  summary:
    'Runs its region once. That may have many blocks, so it lets branches stand where only one block is allowed.',
  results: RESULTS,
  properties: { no_inline: flag },
  regions: { body: 'any' },
  traits: ['recursiveEffects'],
  syntax: {
    parse(parser, draft) {
      draft.setTypes('results', parseOptionalArrowTypes(parser));
      draft.setProperty('no_inline', parser.accept('no_inline'));
      draft.setRegions('body', [parser.region()]);
      draft.readAttributes();
    },
    print: ({ operation, results, no_inline, body }, printer) =>
      `${printer.optionalArrowTypes(typesOf(results))} ${no_inline ? 'no_inline ' : ''}${printer.region(body)}${printer.attributesOf(operation, ['no_inline'])}`,
  },
  verifyRegions({ body, results }) {
    if (!body.first) return 'region needs to have at least one block';
    if (body.first.arguments.length > 0) return 'region cannot have any arguments';
    const exits = body.blocks().flatMap((block) => Yield.match(block.last) ?? []);
    return exits.map(({ values, operation }) => verifyFlow('yields', values, results, operation.span)).find(Boolean);
  },
});

export const IndexSwitch = defineOp({
  name: 'scf.index_switch',
  summary: 'Runs the region of the case that equals an index, or the default region where none does.',
  operands: { flag: Index },
  results: RESULTS,
  properties: { cases: attributeOfKind('i64 dense array attribute', 'dense-array') },
  regions: { defaultRegion: 'one-block', caseRegions: 'variadic-one-block' },
  traits: ['recursiveEffects'],
  implicitTerminator: (): OpDefinition => Yield,
  format: `$flag attr-dict ('->' type($results)^)? custom<Cases>($cases, $caseRegions) '\n' '' 'default' $defaultRegion`,
  directives: {
    Cases: {
      parse(parser, draft) {
        const [keys, regions]: [bigint[], Region[]] = [[], []];
        while (parser.accept('case')) {
          keys.push(parseCaseKey(parser, 64));
          regions.push(parser.region({ terminator: Yield }));
        }
        draft.setProperty('cases', denseArrayAttr(parser.context, I64, keys));
        draft.setRegions('caseRegions', regions);
      },
      print: ({ cases, caseRegions }, printer) =>
        caseRegions.map((region, i) => `${printer.newline}case ${cases.values[i]} ${printer.region(region)}`).join(''),
    },
  },
  verifyRegions({ operation, cases: { values: keys }, caseRegions, results }) {
    if (keys.length !== caseRegions.length)
      return `has ${caseRegions.length} case regions but ${keys.length} case values`;
    if (new Set(keys).size < keys.length)
      return `has duplicate case value: ${keys.find((key, i) => keys.indexOf(key) < i)}`;
    return operation.regions.map((region) => verifyYield(region, Yield, results)).find(Boolean);
  },
});
