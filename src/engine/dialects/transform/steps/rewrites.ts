import { UNIT } from '../../../ir/attributes/builtin-attributes.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { isTriviallyDead } from '../../../ir/effects.ts';
import { LoopLike } from '../../../ir/interfaces/loop-like.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { cse } from '../../../transforms/cse.ts';
import { hoistInvariants } from '../../../transforms/licm.ts';
import { definite, noteAt, silenceable } from '../failure.ts';
import { applyToEach, PatternDescriptor, transformOf, type TransformState } from '../interfaces.ts';
import {
  Annotate,
  ApplyCse,
  ApplyDce,
  ApplyLicm,
  ApplyPatterns,
  CanonicalizationPatterns,
  NO_LIMIT,
} from '../operations/rewrites.ts';
import { checkValid } from './debug.ts';

/** Of rounds of patterns, and of CSE between them, where the script sets no limit. */
const MOST_ROUNDS = 50;

export const REWRITE_STEPS = [
  transformOf(Annotate, {
    apply({ target, name, param }, state) {
      const [ops, values] = [state.ops(target), param ? state.params(param) : [UNIT]];
      if (values.length !== 1 && values.length !== ops.length)
        throw silenceable(`parameter and target have different payload lengths (${values.length} vs ${ops.length})`);
      ops.forEach((op, index) => op.setAttribute(name, values[values.length === 1 ? 0 : index]));
      ops.filter((op) => op.definition.owns(name)).forEach(checkValid);
    },
  }),
  insideEach(ApplyPatterns, applyPatterns),
  PatternDescriptor.attach(CanonicalizationPatterns, (_, catalog) => catalog.canonicalization),
  insideEach(ApplyCse, (_, target, { pass }) => cse.run(target, {}, pass)),
  insideEach(ApplyDce, (_, target, { rewriter }) => eraseUnused(target, rewriter)),
  insideEach(ApplyLicm, (_, target, { rewriter }) => {
    if (!LoopLike.isImplementedBy(target))
      throw silenceable('transform applied to the wrong op kind: it needs a loop', noteAt(target));
    hoistInvariants(target, rewriter);
  }),
];

/** A step that rewrites what is inside each operation of its handle, which stays valid. */
function insideEach<View extends AnyView & { readonly target: Value }>(
  definition: OpDefinition<View>,
  rewrite: (step: View, target: Operation, state: TransformState) => unknown,
): Model {
  return transformOf(definition, {
    apply: (step, state) =>
      applyToEach(state, step.operation, step.target, (target) => {
        checkApartFromScript(target, step.operation);
        rewrite(step, target, state);
      }),
  });
}

export function checkApartFromScript(target: Operation, step: Operation): void {
  if (!target.contains(step)) return;
  throw definite('cannot apply transform to itself (or one of its ancestors)', noteAt(target, 'target payload op'), {
    message: 'match the functions with ops{["func.func"]}, and apply it to those',
  });
}

function applyPatterns(step: ViewOf<typeof ApplyPatterns>, target: Operation, { pass }: TransformState): void {
  const patterns = (step.patterns.first?.operations() ?? []).flatMap((descriptor) => {
    const described = PatternDescriptor.of(descriptor, pass.catalog);
    if (described) return described;
    throw Object.assign(definite(`'${descriptor.name}' is not supported yet`), { step: descriptor });
  });
  const options = {
    patterns,
    maxIterations: step.max_iterations === NO_LIMIT ? MOST_ROUNDS : step.max_iterations,
    maxRewrites: step.max_num_rewrites === NO_LIMIT ? undefined : step.max_num_rewrites,
    isConfined: !target.has('isolatedFromAbove'),
  };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    applyGreedily(target, options);
    if (!step.apply_cse || !cse.run(target, {}, pass)) return;
  }
}

function eraseUnused(root: Operation, rewriter: Rewriter): void {
  const pending: Operation[] = [];
  root.forEachChild((child) => child.walk((op) => pending.push(op)));
  for (let op; (op = pending.pop());) {
    if (op.isErased || !isTriviallyDead(op)) continue;
    op.walk(({ operands }) => {
      for (const { definingOp } of operands) if (root.contains(definingOp?.parentOp)) pending.push(definingOp!);
    });
    rewriter.erase(op);
  }
}
