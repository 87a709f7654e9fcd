// Hoisting is right only if what is called speculatable can never be undefined behaviour, or says when it is.
import { expect, test } from 'vitest';
import { planOf } from '../driver/pipeline.ts';
import { cloneOperation } from '../ir/clone.ts';
import { runPlan } from '../passes/pipeline.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { STOCK, validModule } from '../testing/mlir.ts';
import { choices } from '../testing/refinement/choices.ts';
import { formsOf, operationText, type Form } from '../testing/refinement/forms.ts';
import { checkRefinement } from '../testing/refinement/refinement.ts';

/** Runs the operation in a loop of no iterations. */
function inIdleLoop(form: Form): string {
  const names = form.operandTypes.map((_, index) => `%a${index}`);
  const parameters = names.map((name, index) => `${name}: ${form.operandTypes[index]}`);
  return `func.func @f(${parameters.join(', ')}) {
    %one = arith.constant 1 : index
    scf.for %i = %one to %one step %one {
      ${operationText(form, '%r', names)}
    }
    return
  }`;
}

test('no operation on plain numbers brings undefined behaviour out of a loop', () => {
  const forms = [...STOCK.registry(22).operations.values()].flatMap((definition) => {
    const all = formsOf(definition);
    return all.length > 0 ? choices((pick) => pick(all), 6, 1) : [];
  });
  const faults = forms.flatMap((form) => {
    const source = validModule(inIdleLoop(form));
    const result = cloneOperation(source);
    runPlan(result, planOf(STOCK, ['--loop-invariant-code-motion']), new Diagnostics());
    const { counterexample } = checkRefinement(source, result, { mostInputs: 100, seed: 1 });
    return counterexample?.includes('undefined behaviour') ? `${form.definition.name}: ${counterexample}` : [];
  });
  expect(forms.length).toBeGreaterThan(1000);
  expect(faults).toEqual([]);
});

test.each([
  ['%b', 'scf.for'],
  ['%two', 'func.func'],
])('a predicated division by %s ends up in %s', (divisor, parent) => {
  const module = validModule(`func.func @f(%a: vector<2xi8>, %b: vector<2xi8>, %mask: vector<2xi1>, %n: i32) {
    %one = arith.constant 1 : index
    %two = arith.constant dense<2> : vector<2xi8>
    scf.for %i = %one to %one step %one {
      %r = "llvm.intr.vp.sdiv"(%a, ${divisor}, %mask, %n) : (vector<2xi8>, vector<2xi8>, vector<2xi1>, i32) -> vector<2xi8>
    }
    return
  }`);
  runPlan(module, planOf(STOCK, ['--loop-invariant-code-motion']), new Diagnostics());
  const parents: unknown[] = [];
  module.walk((op) => {
    if (op.name === 'llvm.intr.vp.sdiv') parents.push(op.parentOp?.name);
  });
  expect(parents).toEqual([parent]);
});
