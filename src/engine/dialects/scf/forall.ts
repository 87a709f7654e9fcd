// The loop whose iterations each write their own part of shared tensors.
import type { ArrayAttr } from '../../ir/attributes/attributes.ts';
import { Block } from '../../ir/block.ts';
import type { Builder } from '../../ir/builder.ts';
import { AnyType, Index, typeOfKind, variadic } from '../../ir/definition/constraints.ts';
import { defineOp, type ViewOf } from '../../ir/definition/op-definition.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { omittable } from '../../ir/definition/property.ts';
import type { Operation } from '../../ir/operation.ts';
import { attributeText } from '../../ir/text/style.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { attributeOfKind } from '../../syntax/declare/properties.ts';
import {
  dynamicPart,
  knownNumber,
  mixedList,
  parseMixedList,
  printMixedList,
  staticListProperty,
  staticPart,
  verifyMixedList,
  type Mixed,
  type StaticList,
} from '../shared/mixed-values.ts';
import {
  assignmentsText,
  loopBodyText,
  NO_ASSIGNMENTS,
  parseAssignments,
  parseOptionalArrowTypes,
  typedTargets,
  verifyFlow,
} from '../shared/structured.ts';

export const InParallel = defineOp({
  name: 'scf.forall.in_parallel',
  summary: 'Ends an iteration of an scf.forall, and says which part of each shared tensor that has computed.',
  regions: { body: 'one-block' },
  traits: ['pure', 'terminator', 'noTerminator'],
  parents: ['scf.forall'],
  syntax: {
    parse(parser, draft) {
      const body = parser.region();
      if (body.isEmpty) body.insert(new Block());
      draft.setRegions('body', [body]);
      draft.readAttributes();
    },
    print: ({ operation, body }, printer) =>
      ` ${printer.region(body, { entryArguments: false })}${printer.attributesOf(operation)}`,
  },
  verifyRegions({ operation, body }) {
    for (const at of body.first!.operations()) {
      if (at.has('unregistered') || at.has('broken')) continue;
      if (at.name !== 'tensor.parallel_insert_slice')
        return `expected only tensor.parallel_insert_slice, found '${at.name}'`;
      if (at.operand(1).argumentOf !== operation.block)
        return { at, message: 'may only insert into an output block argument' };
    }
    return undefined;
  },
});

const BOUNDS = ['LowerBound', 'UpperBound', 'Step'] as const;
type Bound = (typeof BOUNDS)[number];

type StoredBounds = Readonly<Record<`dynamic${Bound}`, readonly Value[]> & Record<`static${Bound}`, StaticList>>;

/** One entry for each loop of the nest. */
export type ForallBounds = Readonly<Record<'lowerBounds' | 'upperBounds' | 'steps', readonly Mixed[]>>;

export function forallBounds(loop: StoredBounds): ForallBounds {
  const [lowerBounds, upperBounds, steps] = BOUNDS.map((bound) =>
    mixedList(loop[`static${bound}`], loop[`dynamic${bound}`]),
  );
  return { lowerBounds, upperBounds, steps };
}

/** The operands and properties that hold these bounds. */
export function storedBounds({ lowerBounds, upperBounds, steps }: ForallBounds): StoredBounds {
  return {
    dynamicLowerBound: dynamicPart(lowerBounds),
    dynamicUpperBound: dynamicPart(upperBounds),
    dynamicStep: dynamicPart(steps),
    staticLowerBound: staticPart(lowerBounds),
    staticUpperBound: staticPart(upperBounds),
    staticStep: staticPart(steps),
  };
}

export const Forall = defineOp({
  name: 'scf.forall',
  summary:
    'A nest of loops whose iterations may all run at once. Each inserts its own slice into the shared tensors, which become the results.',
  operands: {
    dynamicLowerBound: variadic(Index),
    dynamicUpperBound: variadic(Index),
    dynamicStep: variadic(Index),
    outputs: variadic(typeOfKind('ranked tensor of any type values', 'tensor', ({ isRanked }) => isRanked)),
  },
  results: { results: variadic(AnyType) },
  properties: {
    staticLowerBound: staticListProperty,
    staticUpperBound: staticListProperty,
    staticStep: staticListProperty,
    mapping: omittable(attributeOfKind('Device Mapping array attribute', 'array')),
  },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  syntax: {
    parse(parser, draft) {
      const counters = parser.list('()', () => ({ ...parser.argumentName(), type: INDEX }));
      const parseBound = (keyword: string, bound: Bound): void => {
        parser.expect(keyword);
        const { statics, operands } = parseMixedList(parser, '()');
        draft.setProperty(`static${bound}`, statics);
        draft.setOperands(`dynamic${bound}`, operands);
      };
      if (parser.at('in')) {
        parseBound('in', 'UpperBound');
        draft.setProperty(
          'staticLowerBound',
          counters.map(() => 0),
        );
        draft.setProperty(
          'staticStep',
          counters.map(() => 1),
        );
      } else ['=', 'to', 'step'].forEach((keyword, i) => parseBound(keyword, BOUNDS[i]));
      const { start } = parser;
      const shared = parser.accept('shared_outs') ? parseAssignments(parser) : NO_ASSIGNMENTS;
      const types = parseOptionalArrowTypes(parser);
      const sharedArguments = typedTargets(parser, shared, types, start);
      draft.setOperands('outputs', shared.values, types);
      draft.setTypes('results', types);
      const body = parser.region({ arguments: [...counters, ...sharedArguments], terminator: InParallel });
      draft.setRegions('body', [body]);
      draft.readAttributes();
    },
    print(op, printer) {
      const { operation, outputs, results, body } = op;
      const { lowerBounds, upperBounds, steps } = forallBounds(op);
      const [lower, upper, step] = [lowerBounds, upperBounds, steps].map((list) => printMixedList(printer, list, '()'));
      const isNormalized =
        lowerBounds.every((item) => knownNumber(item) === 0) && steps.every((item) => knownNumber(item) === 1);
      const shared = assignmentsText(body.first!.arguments.slice(steps.length), outputs, printer);
      return (
        ` (${printer.values(body.first!.arguments.slice(0, steps.length))}) ` +
        (isNormalized ? `in ${upper} ` : `= ${lower} to ${upper} step ${step} `) +
        (outputs.length > 0 ? `shared_outs${shared} -> (${printer.typesOf(results)}) ` : '') +
        loopBodyText(body, results.length > 0, printer) +
        printer.attributesOf(
          operation,
          BOUNDS.map((bound) => `static${bound}`),
        )
      );
    },
  },
  verify(op): Problem | undefined {
    const rank = op.staticUpperBound.length;
    for (const bound of BOUNDS) {
      const problem = verifyMixedList(`static${bound}`, rank, op[`static${bound}`], op[`dynamic${bound}`]);
      if (problem) return problem;
    }
    const mapped = op.mapping?.elements.filter((item) => !attributeText(item).startsWith('#gpu.mask')).length;
    return mapped && mapped !== rank ? 'mapping attribute size must match op rank' : undefined;
  },
  verifyRegions({ staticUpperBound: { length: rank }, outputs, results, body }): Problem | undefined {
    const { arguments: all, last } = body.first!;
    if (all.length < rank || all.slice(0, rank).some(({ type }) => type !== INDEX))
      return `expects its first ${rank} block arguments to be indices`;
    if (last && last.definition !== InParallel)
      return `expects regions to end with '${InParallel.name}', found '${last.name}'`;
    return verifyFlow('starts with', outputs, results) ?? verifyFlow('shares', all.slice(rank), results);
  },
});

/** The arguments of the body that stand for the outputs. */
export function sharedTensorsOf({ body, staticStep }: ViewOf<typeof Forall>): Value[] {
  return body.first!.arguments.slice(staticStep.length);
}

/** The operations in its `in_parallel`. Each inserts into its second operand. */
export function insertionsOf({ body }: ViewOf<typeof Forall>): Operation[] {
  return body.first!.last!.regions[0].first!.operations();
}

/** The body has the counters and then the shared tensors as its arguments, and an empty `in_parallel`. */
export function createForall(
  builder: Builder,
  bounds: ForallBounds,
  outputs: readonly Value[],
  mapping?: ArrayAttr,
): Operation {
  const loop = builder.create(Forall, { ...storedBounds(bounds), outputs, mapping }, typesOf(outputs));
  builder.aside(() => {
    builder.createBlock(loop.regions[0], [...bounds.steps.map(() => INDEX), ...typesOf(outputs)]);
    builder.createBlock(builder.create(InParallel, {}).regions[0]);
  });
  return loop;
}
