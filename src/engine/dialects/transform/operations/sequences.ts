// The operations that hold steps, and those that call them.
import { optional, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { I32 } from '../../../ir/types/builtin-types.ts';
import { typesOf } from '../../../ir/value.ts';
import { defineEnum } from '../../../syntax/declare/enums.ts';
import {
  arrayProperty,
  enumProperty,
  flag,
  stringProperty,
  symbolNameProperty,
  symbolProperty,
  typePropertyOfKind,
} from '../../../syntax/declare/properties.ts';
import { parameterAttributesProperty, verifySignature } from '../../shared/function-signature.ts';
import { functionSyntax, signatureOf } from '../../shared/function-syntax.ts';
import { unresolvedSymbol } from '../../shared/symbol-uses.ts';
import { AnyHandleOrParam, OpHandle } from '../types.ts';
import {
  verifyAction,
  verifyBody,
  verifyCall,
  verifyHasMarks,
  verifyMarksAreTrue,
  verifyMatcher,
  verifyPlacement,
} from './sequence-rules.ts';
import { matcherPairsSyntax, sequenceOperandsSyntax } from './sequence-syntax.ts';

export const failureModeProperty = enumProperty(defineEnum('a failure mode', { propagate: 1, suppress: 2 }), I32);

export const Yield = defineOp({
  name: 'transform.yield',
  summary: 'Ends a sequence of steps, and hands these handles to what ran it.',
  operands: { handles: variadic(AnyHandleOrParam) },
  traits: ['terminator'],
  format: `$handles attr-dict (':' type($handles)^)?`,
});

export const NamedSequence = defineOp({
  name: 'transform.named_sequence',
  summary:
    'A function of a script. `--transform-interpreter` runs the one called `@__transform_main`, with a handle to the module.',
  properties: {
    sym_name: symbolNameProperty,
    function_type: typePropertyOfKind('function'),
    sym_visibility: omittable(stringProperty),
    arg_attrs: parameterAttributesProperty,
    res_attrs: parameterAttributesProperty,
  },
  regions: { body: 'at-most-one-block' },
  traits: ['symbol', 'isolatedFromAbove', 'script'],
  syntax: functionSyntax,
  verify: (op) => verifySignature(signatureOf(op), op.body) ?? verifyPlacement(op.operation),
  verifyRegions: (op) =>
    op.body.first ? verifyBody(op.body.first, op.function_type.inputs, op.function_type.results) : verifyHasMarks(op),
  verifySymbols: verifyMarksAreTrue,
});

export const Sequence = defineOp({
  name: 'transform.sequence',
  summary: 'Runs its steps in order. With `failures(suppress)` it goes on after a step that does not apply.',
  operands: { root: optional(OpHandle), extraBindings: variadic(AnyHandleOrParam) },
  results: { outputs: variadic(OpHandle) },
  properties: { failure_propagation_mode: failureModeProperty },
  regions: { body: 'one-block' },
  defaultDialect: 'transform',
  implicitTerminator: () => Yield,
  format: `custom<Operands>($root, type($root), $extraBindings, type($extraBindings)) ('->' type($outputs)^)?
    'failures' '(' $failure_propagation_mode ')' attr-dict-with-keyword $body`,
  directives: { Operands: sequenceOperandsSyntax },
  verify({ operation, root, body }) {
    const [first] = body.first!.arguments;
    if (!first || !OpHandle.accepts(first.type))
      return 'expects the first entry block argument to be of type implementing TransformHandleTypeInterface';
    return !root && operation.enclosing(({ name }) => name === operation.name)
      ? 'expects operands to be provided for a nested op'
      : undefined;
  },
  verifyRegions: ({ operation, root, body, outputs }) =>
    verifyBody(body.first!, typesOf(root ? operation.operands : body.first!.arguments), typesOf(outputs)),
});

export const Include = defineOp({
  name: 'transform.include',
  summary: 'Runs a named sequence on these handles. It consumes those that the sequence marks `transform.consumed`.',
  operands: { inputs: variadic(AnyHandleOrParam) },
  results: { outputs: variadic(AnyHandleOrParam) },
  properties: {
    target: symbolProperty,
    failure_propagation_mode: failureModeProperty,
    arg_attrs: parameterAttributesProperty,
    res_attrs: parameterAttributesProperty,
  },
  format: `$target 'failures' '(' $failure_propagation_mode ')' '(' $inputs ')' attr-dict ':' functional-type($inputs, $outputs)`,
  verifySymbols({ operation, target, inputs, outputs }, symbols): Problem | undefined {
    const callee = NamedSequence.match(symbols.lookup(operation, target));
    if (!callee) return unresolvedSymbol(operation, target, 'named transform sequence', symbols);
    return verifyCall(callee, typesOf(inputs), typesOf(outputs));
  },
});

export const Foreach = defineOp({
  name: 'transform.foreach',
  summary: 'Runs its steps once for each entry of a handle, and gathers what they yield.',
  operands: { targets: variadic(AnyHandleOrParam) },
  results: { outputs: variadic(AnyHandleOrParam) },
  properties: { with_zip_shortest: flag },
  regions: { body: 'one-block' },
  implicitTerminator: () => Yield,
  format: `$targets oilist('with_zip_shortest' $with_zip_shortest) ':' type($targets) ('->' type($outputs)^)? $body attr-dict`,
  verify: ({ targets }) => (targets.length === 0 ? 'expects a handle to iterate over' : undefined),
  verifyRegions: ({ body, targets, outputs }) => verifyBody(body.first!, typesOf(targets), typesOf(outputs)),
});

export const Alternatives = defineOp({
  name: 'transform.alternatives',
  summary: 'Tries its regions in turn, each on a copy of the scope, and keeps the work of the first that succeeds.',
  operands: { scope: optional(OpHandle) },
  results: { outputs: variadic(OpHandle) },
  regions: { alternatives: 'variadic-one-block' },
  traits: ['isolatedFromAbove'],
  implicitTerminator: () => Yield,
  format: `($scope^ ':' type($scope))? ('->' type($outputs)^)? attr-dict-with-keyword $alternatives`,
  verify: ({ alternatives }) =>
    alternatives.every(({ first }) => first!.arguments.length === 1 && OpHandle.accepts(first!.arguments[0].type))
      ? undefined
      : 'expects each region to have one argument, a handle to the scope',
  verifyRegions: ({ alternatives, outputs }) =>
    alternatives.map(({ first }) => verifyBody(first!, typesOf(first!.arguments), typesOf(outputs))).find(Boolean),
});

export const CollectMatching = defineOp({
  name: 'transform.collect_matching',
  summary: 'Tries a named sequence on every operation in a handle, and gathers what it yields where it succeeds.',
  operands: { root: OpHandle },
  results: { outputs: variadic(AnyHandleOrParam) },
  properties: { matcher: symbolProperty },
  format: `$matcher 'in' $root attr-dict ':' functional-type($root, $outputs)`,
  verifySymbols({ operation, matcher, root, outputs }, symbols): Problem | undefined {
    const callee = NamedSequence.match(symbols.lookup(operation, matcher));
    if (!callee) return unresolvedSymbol(operation, matcher, 'named transform sequence', symbols);
    return verifyMatcher(callee, [root.type], typesOf(outputs));
  },
});

export const ForeachMatch = defineOp({
  name: 'transform.foreach_match',
  summary: 'For every operation in a handle, runs the action of the first matcher that succeeds on it.',
  operands: { root: OpHandle, forwardedInputs: variadic(AnyHandleOrParam) },
  results: { updated: OpHandle, forwardedOutputs: variadic(AnyHandleOrParam) },
  properties: {
    restrict_root: flag,
    flatten_results: flag,
    matchers: arrayProperty(symbolProperty),
    actions: arrayProperty(symbolProperty),
  },
  format: `oilist('restrict_root' $restrict_root | 'flatten_results' $flatten_results) 'in' $root (',' $forwardedInputs^)?
    custom<Pairs>($matchers, $actions) attr-dict ':' functional-type(operands, results)`,
  directives: { Pairs: matcherPairsSyntax },
  resultNames: ({ forwardedOutputs }) => ['updated_root', ...forwardedOutputs.map(() => 'yielded')],
  verify({ matchers, actions }) {
    if (matchers.length !== actions.length) return 'expected the same number of matchers and actions';
    return matchers.length === 0 ? 'expected at least one match/action pair' : undefined;
  },
  verifySymbols({ operation, matchers, actions, forwardedOutputs }, symbols): Problem | undefined {
    const problems = matchers.map((name, index) => {
      const [matcher, action] = [name, actions[index]].map((each) =>
        NamedSequence.match(symbols.lookup(operation, each)),
      );
      if (!matcher || !action)
        return unresolvedSymbol(operation, matcher ? actions[index] : name, 'named transform sequence', symbols);
      return (
        verifyMatcher(matcher, typesOf(operation.operands), action.function_type.inputs) ??
        verifyAction(action, typesOf(forwardedOutputs))
      );
    });
    return problems.find(Boolean);
  },
});
