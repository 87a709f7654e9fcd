// Hoisting is right only if what is called speculatable can never be undefined behaviour, or says when it is.
import { expect, test } from 'vitest';
import { planOf } from '../driver/pipeline.ts';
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
    const [source, result] = [validModule(inIdleLoop(form)), validModule(inIdleLoop(form))];
    runPlan(result, planOf(STOCK, ['--loop-invariant-code-motion']), new Diagnostics());
    const { counterexample } = checkRefinement(source, result, { mostInputs: 100, seed: 1 });
    return counterexample?.includes('undefined behaviour') ? `${form.definition.name}: ${counterexample}` : [];
  });
  expect(forms.length).toBeGreaterThan(1000);
  expect(faults).toEqual([]);
});
