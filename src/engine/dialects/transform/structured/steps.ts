// What the steps that generalize, interchange, pad and vectorize do with their handles.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { typeOfAttribute } from '../../../ir/attributes/queries.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { isNumberType } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import type { Pattern } from '../../../rewrite/pattern.ts';
import { lanesAttr } from '../../arith/lanes.ts';
import { MaterializeInDestination } from '../../bufferization/operations.ts';
import { createNamed } from '../../linalg/builders.ts';
import { generalize } from '../../linalg/generalize.ts';
import { interchange } from '../../linalg/interchange.ts';
import { Generic } from '../../linalg/operations.ts';
import { pad } from '../../linalg/pad.ts';
import { elementOf, LinalgOp, type Structured } from '../../linalg/structured.ts';
import { decomposePad } from '../../linalg/to-linalg.ts';
import { VECTORIZATION } from '../../linalg/vectorization/patterns.ts';
import { unsupportedPartOf, whyNotVectorizable } from '../../linalg/vectorization/precondition.ts';
import { vectorize } from '../../linalg/vectorization/vectorize.ts';
import { knownNumber, mixedList, type Mixed } from '../../shared/mixed-values.ts';
import { PoisonAttr } from '../../ub/operations.ts';
import { MAP_PATTERNS } from '../../vector/lowering/transfer-maps.ts';
import { stepAsConstant } from '../../vector/lowering/unroll.ts';
import { TRANSFER_PATTERNS } from '../../vector/simplify/transfers.ts';
import { SINKING } from '../../vector/transforms/sink.ts';
import { THROUGH_PADS, THROUGH_SLICES } from '../../vector/transforms/through-slices.ts';
import { EXTENSIONS_INTO_CONTRACTION, TO_CONTRACTION } from '../../vector/transforms/to-contraction.ts';
import { definite, noteAt, silenceable } from '../failure.ts';
import { applyToEach, transformOf, type TransformState } from '../interfaces.ts';
import { commonSizes } from '../sizes.ts';
import { checkApartFromScript } from '../steps/rewrites.ts';
import { Generalize, Interchange, Pad, Vectorize, VectorizeChildren } from './operations.ts';

function structured(target: Operation): Structured {
  const op = LinalgOp.of(target);
  if (op) return op;
  throw silenceable(
    `transform applied to the wrong op kind: '${target.name}' is no structured operation`,
    noteAt(target),
  );
}

function constantSizes(state: TransformState, entries: readonly Mixed[]): number[] {
  const sizes = commonSizes(state, entries).map(knownNumber);
  if (sizes.every((size) => size !== undefined && size > 0)) return sizes as number[];
  throw silenceable('expected each size to be a positive constant');
}

/** `options` says for each whether the step has it. */
function refuseOptions(options: Readonly<Record<string, boolean>>): void {
  const name = Object.keys(options).find((option) => options[option]);
  if (name) throw definite(`'${name}' is not supported yet`);
}

/** Zero where the script gives none. */
function paddingValues({ padding_values }: ViewOf<typeof Pad>, target: Operation): Attribute[] {
  return target.operands.map(({ type }, i) => {
    const element = elementOf(type);
    const value =
      padding_values.at(i) ?? (isNumberType(element) ? lanesAttr(target.context, element, [0n]) : undefined);
    if (value && (typeOfAttribute(value) === element || PoisonAttr.is(value))) return value;
    throw definite(`expects a padding value of type ${quotedType(element)} for operand ${i}`, noteAt(target));
  });
}

function applyPad(step: ViewOf<typeof Pad>, state: TransformState): void {
  const { operation, target, padding_dimensions, copy_back_op, use_prescribed_tensor_shapes } = step;
  const { rewriter } = state;
  const transposes = step.transpose_paddings.some((order) => order.some((from, to) => from !== to));
  refuseOptions({ transpose_paddings: transposes, use_prescribed_tensor_shapes });
  const sizes = constantSizes(state, mixedList(step.static_pad_to_multiple_of, step.pad_to_multiple_of));
  const multiples = new Map(padding_dimensions.map((loop, i) => [loop, sizes.at(i) ?? 1]));
  const copyBack = (source: Value, dest: Value): Operation =>
    copy_back_op === 'linalg.copy'
      ? createNamed(rewriter, copy_back_op, { inputs: [source], inits: [dest] })
      : rewriter.create(MaterializeInDestination, { source, dest }, [dest.type]);

  applyToEach(state, operation, target, (each) => {
    const op = structured(each);
    const options = { multiples, values: paddingValues(step, each), nofold: step.nofold_flags.map(Boolean) };
    const padded = pad(op, options, rewriter);
    if (typeof padded === 'string') throw silenceable(`failed to pad op: ${padded}`, noteAt(each));
    const copies =
      copy_back_op === 'none' ? undefined : padded.results.map((result, i) => copyBack(result, op.inits[i]));
    rewriter.replace(each, copies?.map(({ results }) => results[0]) ?? padded.results);
    return [padded.op, padded.pads, copies ?? []];
  });
}

function applyVectorize(step: ViewOf<typeof Vectorize>, state: TransformState): void {
  const { operation, target, assume_dynamic_dims_match_vec_sizes, create_named_contraction } = step;
  const scalable_sizes = step.scalable_sizes.some(Boolean);
  refuseOptions({ scalable_sizes, assume_dynamic_dims_match_vec_sizes, create_named_contraction });
  const sizes = constantSizes(state, mixedList(step.static_vector_sizes, step.vector_sizes));
  applyToEach(state, operation, target, (each) => {
    const op = LinalgOp.of(each);
    const refusal = op ? whyNotVectorizable(op, sizes) : `only structured operations are supported, not '${each.name}'`;
    if (!op || refusal) throw silenceable(`Attempted to vectorize, but failed: ${refusal}`, noteAt(each));
    vectorize(op, sizes, state.rewriter);
  });
}

function patternsFor(step: ViewOf<typeof VectorizeChildren>): Pattern[] {
  return [
    ...VECTORIZATION,
    ...(step.disable_transfer_permutation_map_lowering_patterns ? [] : MAP_PATTERNS),
    ...(step.disable_multi_reduction_to_contract_patterns ? [] : TO_CONTRACTION),
    ...SINKING,
    ...TRANSFER_PATTERNS,
    ...THROUGH_SLICES,
    ...(step.fold_type_extensions_into_contract ? EXTENSIONS_INTO_CONTRACTION : []),
    ...(step.vectorize_padding ? [...THROUGH_PADS, decomposePad] : []),
    stepAsConstant,
  ];
}

function applyVectorizeChildren(step: ViewOf<typeof VectorizeChildren>, state: TransformState): void {
  applyToEach(state, step.operation, step.target, (root) => {
    if (!root.has('isolatedFromAbove'))
      throw definite('requires isolated-from-above targets, such as functions', noteAt(root, 'non-isolated target'));
    checkApartFromScript(root, step.operation);
    applyGreedily(root, { patterns: patternsFor(step) });
    root.walk((left) => {
      const op = LinalgOp.of(left);
      const part = op && unsupportedPartOf(op);
      if (part)
        state.pass.diagnostics.warning(
          'not-vectorized',
          left.span,
          `this is not vectorized: ${part} is not supported yet`,
        );
    });
    return [root];
  });
}

export const STRUCTURED_STEPS: readonly Model[] = [
  transformOf(Generalize, {
    consumes: ({ target }) => [target],
    apply: ({ operation, target }, state) =>
      applyToEach(state, operation, target, (each) => [
        Generic.match(each) ? each : generalize(structured(each), state.rewriter),
      ]),
  }),

  transformOf(Interchange, {
    consumes: ({ target }) => [target],
    apply: ({ operation, target, iterator_interchange: order }, state) =>
      applyToEach(state, operation, target, (each) => {
        if (!Generic.match(each))
          throw silenceable(
            "transform applied to the wrong op kind: generalize it to a 'linalg.generic' first",
            noteAt(each),
          );
        const op = structured(each);
        const { length } = op.iteratorTypes;
        if (order.length === 0) return [each];
        if (order.length !== length) {
          const message = `"iterator_interchange" has length (${order.length}) different from the number of loops in the target operation (${length})`;
          throw silenceable(message, noteAt(each));
        }
        interchange(op, order, state.rewriter);
        return [each];
      }),
  }),

  transformOf(Pad, { consumes: ({ target }) => [target], apply: applyPad }),
  transformOf(Vectorize, { consumes: ({ target }) => [target], apply: applyVectorize }),
  transformOf(VectorizeChildren, { consumes: ({ target }) => [target], apply: applyVectorizeChildren }),
];
