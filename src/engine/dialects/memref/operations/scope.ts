import { AnyType, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { parseOptionalArrowTypes, verifyYield } from '../../shared/structured.ts';

export const AllocaScopeReturn = defineOp({
  name: 'memref.alloca_scope.return',
  summary: 'Ends a memref.alloca_scope, with its results.',
  operands: { values: variadic(AnyType) },
  traits: ['pure', 'terminator', 'returnLike'],
  parents: ['memref.alloca_scope'],
  format: `attr-dict ($values^ ':' type($values))?`,
});

export const AllocaScope = defineOp({
  name: 'memref.alloca_scope',
  summary: 'Runs its body once, and then frees what memref.alloca made in it.',
  results: { results: variadic(AnyType) },
  regions: { body: 'one-block' },
  traits: ['recursiveEffects'],
  syntax: {
    parse(parser, draft) {
      draft.setTypes('results', parseOptionalArrowTypes(parser));
      draft.setRegions('body', [parser.region({ terminator: AllocaScopeReturn })]);
      draft.readAttributes();
    },
    print({ operation, results, body }, printer) {
      const types = results.length > 0 ? ` -> (${printer.typesOf(results)})` : '';
      const region = printer.region(body, { terminator: results.length > 0 ? 'shown' : 'unless-bare' });
      return ` ${types} ${region}${printer.attributesOf(operation)}`;
    },
  },
  verifyRegions: ({ body, results }) => verifyYield(body, AllocaScopeReturn, results),
});
