import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const PAIR = `@seen = global i1 false
define i1 @src(i1 %a, i1 %b) {
  store i1 true, ptr @seen
  %r = select i1 %a, i1 %b, i1 false
  ret i1 %r
}
define i1 @tgt(i1 %a, i1 %b) {
  store i1 true, ptr @seen
  %r = and i1 %a, %b
  ret i1 %r
}
`;

test('steps a counterexample', async ({ app, page }) => {
  const results = page.getByRole('region', { name: 'Results' });
  await app.visit({ language: 'llvm', text: PAIR, tab: 'run' });
  await app.button('Compare @src and @tgt').click();
  await expect(results).toContainText('@tgt does not refine @src');
  await expect(results.getByRole('row', { name: /^@tgt/ })).toContainText('returns poison');
  await expectNoViolations(page);

  await app.button('Step @tgt').click();
  await expect(page.getByRole('status', { name: 'Run status' })).toContainText('Paused at line 8');
  await expect(page.getByRole('textbox', { name: '%b' })).toHaveValue('poison');
  await expect(page.getByRole('textbox', { name: '@seen' })).toHaveValue('false');
  await app.button('Continue').click();
  await expect(results).toContainText('poison (false)');
});

test('compares through the linked runtime', async ({ app, page }) => {
  const text =
    'declare i8 @one()\ndefine i8 @src() {\n%r = call i8 @one()\nret i8 %r\n}\ndefine i8 @tgt() {\nret i8 2\n}';
  await app.visit({ language: 'llvm', text, sideFiles: { runtime: 'define i8 @one() {\nret i8 1\n}' }, tab: 'run' });
  await app.button('Compare @src and @tgt').click();
  await expect(page.getByRole('row', { name: /^@src/ })).toContainText('returns 1');
});

test('compares the stages on many inputs, where one input shows nothing', async ({ app, page }) => {
  const text = `func.func @square(%n: i64) -> i64 {
    %i = arith.index_cast %n : i64 to index
    %m = arith.index_cast %i : index to i64
    return %m : i64
  }`;
  const pipeline = [{ flag: '--convert-arith-to-llvm=index-bitwidth=32' }, { flag: '--convert-func-to-llvm' }];
  const status = page.getByRole('status', { name: 'Run status' });
  await app.visit({ language: 'mlir', text, pipeline, tab: 'run' });
  await app.button('Check every stage').click();
  await expect(status).toHaveText('All 4 stages agree');
  await expect(app.button('Compare @src and @tgt')).toBeHidden();
  await app.button('Try many inputs').click();
  await expect(status).toHaveText('The behaviour changes at convert-arith-to-llvm');
  await app.button('Use these arguments').first().click();
  await expect(page.getByRole('textbox', { name: '%n' })).toHaveValue('2147483648');
});
