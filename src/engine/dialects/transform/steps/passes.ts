// The steps that run a pass on a part of the payload.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import { attributeText } from '../../../ir/text/style.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import type { Pass } from '../../../passes/pass.ts';
import { optionsFor } from '../../../passes/pipeline.ts';
import { isUpstreamPass } from '../../../passes/upstream-passes.ts';
import { Diagnostics } from '../../../support/diagnostics.ts';
import { nearestName } from '../../../support/near-miss.ts';
import { eliminateEmptyTensors } from '../../bufferization/empty-tensors.ts';
import { oneShotBufferize } from '../../bufferization/one-shot/one-shot-bufferize.ts';
import { AllocTensor } from '../../bufferization/operations.ts';
import { createNamed } from '../../linalg/builders.ts';
import * as tensor from '../../tensor/operations.ts';
import { ParamOperand } from '../attributes.ts';
import { definite, noteAt, silenceable } from '../failure.ts';
import { applyToEach, transformOf, type TransformState } from '../interfaces.ts';
import { EliminateEmptyTensors, EmptyTensorToAllocTensor, OneShotBufferize } from '../operations/bufferization.ts';
import { leavesOf } from '../operations/pass-options.ts';
import { ApplyRegisteredPass } from '../operations/rewrites.ts';
import { checkValid } from './debug.ts';
import { checkApartFromScript } from './rewrites.ts';

export const PASS_STEPS = [
  transformOf(ApplyRegisteredPass, {
    consumes: ({ target }) => [target],
    apply(step, state) {
      const pass = passNamed(step.pass_name, state);
      const options = optionsText(step, state);
      applyToEach(state, step.operation, step.target, (target) => {
        checkApartFromScript(target, step.operation);
        if (pass.needsModule ? target.name !== 'builtin.module' : !target.has('isolatedFromAbove')) {
          const wanted = pass.needsModule ? 'a module' : 'an operation that is isolated from above, such as a function';
          throw silenceable(`pass pipeline failed: '${pass.name}' runs on ${wanted}`, noteAt(target, 'target op'));
        }
        return [runPass(pass, options, target, state)];
      });
    },
  }),
  transformOf(OneShotBufferize, {
    consumes: ({ target }) => [target],
    apply: (step, state) =>
      applyToEach(state, step.operation, step.target, (target) => {
        const isModule = target.name === 'builtin.module';
        if (!isModule && !target.has('function'))
          throw silenceable('expected module or function target', noteAt(target));
        if (!isModule && step.bufferize_function_boundaries)
          throw silenceable('expected module target', noteAt(target));
        const earlierCopies = new Set(copiesIn(target));
        runPass(oneShotBufferize, bufferizeOptions(step), target, state);
        for (const copy of step.memcpy_op === 'linalg.copy' ? copiesIn(target) : []) {
          if (earlierCopies.has(copy)) continue;
          const [source, destination] = copy.operands;
          createNamed(state.rewriter.startAt(copy), 'linalg.copy', { inputs: [source], inits: [destination] });
          state.rewriter.erase(copy);
        }
        return [target];
      }),
  }),
  transformOf(EliminateEmptyTensors, {
    apply: ({ operation, target }, state) =>
      applyToEach(state, operation, target, (op) => void runPass(eliminateEmptyTensors, '', op, state)),
  }),
  transformOf(EmptyTensorToAllocTensor, {
    consumes: ({ target }) => [target],
    apply: ({ operation, target }, state) =>
      applyToEach(state, operation, target, (empty) => [
        state.rewriter.replaceWith(empty, AllocTensor, { dynamicSizes: tensor.Empty.view(empty).dynamicSizes }),
      ]),
  }),
];

function copiesIn(root: Operation): Operation[] {
  return root.findAll(({ name }) => name === 'memref.copy');
}

function passNamed(name: string, { pass: { catalog } }: TransformState): Pass {
  const pass = catalog.passes.get(name);
  if (pass) return pass;
  if (isUpstreamPass(name)) throw definite(`'${name}' is a pass of MLIR that is not supported yet`);
  const near = nearestName(name, catalog.passes.keys());
  throw definite(`unknown pass or pass pipeline: ${name}`, ...(near ? [{ message: `did you mean '${near}'?` }] : []));
}

/** Gives the target, or what the pass has put in its place. */
function runPass(pass: Pass, optionsText: string, target: Operation, state: TransformState): Operation {
  const { context } = target;
  const diagnostics = new Diagnostics();
  const options = optionsFor(pass, optionsText, diagnostics);
  // A later step may touch a function again, so none is finished.
  const outcome =
    options && pass.run(target, options, { ...state.pass, diagnostics, scriptWatcher: undefined, didFinish() {} });
  const errors = diagnostics.list().filter(({ severity }) => severity === 'error');
  if (errors.length > 0)
    throw definite(
      `'${pass.name}' failed: ${errors[0].message}`,
      ...errors.flatMap(({ message, span, notes }) => (span.end > 0 ? [{ message, span }, ...notes] : notes)),
    );
  state.pass.diagnostics.absorb(diagnostics);
  if (typeof outcome === 'object' && outcome !== target) {
    if (outcome.context !== context || !target.block) throw definite(`'${pass.name}' cannot run as a step of a script`);
    state.rewriter.before(target).insert(outcome);
    state.rewriter.erase(target);
    target = outcome;
  }
  checkValid(target);
  return target;
}

function optionsText({ options, dynamicOptions }: ViewOf<typeof ApplyRegisteredPass>, state: TransformState): string {
  const valueText = (value: Attribute): string => {
    if (value.kind === 'string') return value.value;
    return value.kind === 'integer' && value.type !== I1 ? String(value.value) : attributeText(value);
  };
  const resolve = (leaf: Attribute): Attribute[] =>
    ParamOperand.is(leaf) ? state.params(dynamicOptions[leaf.params]).flatMap(leavesOf) : [leaf];
  return [...options]
    .map(([key, value]) => `${key}={${leavesOf(value).flatMap(resolve).map(valueText).join(',')}}`)
    .join(' ');
}

function bufferizeOptions(step: ViewOf<typeof OneShotBufferize>): string {
  const { function_boundary_type_conversion: layout } = step;
  return [
    step.allow_return_allocs_from_loops && 'allow-return-allocs-from-loops',
    step.allow_unknown_ops && 'allow-unknown-ops',
    step.bufferize_function_boundaries && 'bufferize-function-boundaries',
    step.dump_alias_sets && 'dump-alias-sets',
    step.test_analysis_only && 'test-analysis-only',
    step.print_conflicts && 'print-conflicts',
    !step.check_parallel_regions && 'check-parallel-regions=false',
    layout && `function-boundary-type-conversion=${layout.replace(/\B[A-Z]/g, '-$&').toLowerCase()}`,
  ]
    .filter(Boolean)
    .join(' ');
}
