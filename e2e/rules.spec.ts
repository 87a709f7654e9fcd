import { expectNoViolations } from './support/axe.ts';
import { expect, test } from './support/test.ts';

const SOURCE = `define i8 @f(i8 %x, i8 %y) {
  %same = or i8 %x, %x
  %half = sdiv i8 %same, %y
  %both = or i8 %half, %y
  ret i8 %both
}`;

const RULES = `Pattern Same => replace op<llvm.or>(x: Value, x) with x;
Pattern Unsigned => replace op<llvm.sdiv>(x: Value, y: Value) with op<llvm.udiv>(x, y);`;

test('rules are counted, stepped and asked, and a wrong one has its counterexample', async ({ app, page }) => {
  const rules = page.getByRole('list', { name: 'Rules' }).getByRole('listitem');
  const rewrites = page.getByRole('group', { name: 'Rewrites' });
  await app.visit({ language: 'llvm', text: SOURCE, sideFiles: { rules: RULES }, tab: 'rules' });
  await expect(rules).toHaveText([/Same.*fired once.*is right/, /Unsigned.*is wrong: with %same = /]);

  await app.button('Add --apply-rules').click();
  await expect(app.stage('apply-rules')).toBeVisible();
  await expect(rewrites).toContainText('1 of 2: Unsigned at line 3');
  await expect(rewrites.locator('.modified .view-lines').last()).toContainText('llvm.udiv');
  await app.button('Next rewrite').click();
  await expect(rewrites).toContainText('2 of 2: Same at line 2');

  await app.llvm.clickAt('%bo‸th = or');
  await expect(rules.first()).toContainText('No match: it wants the same in two places');
  await expectNoViolations(page);

  await app.button('Unsigned').click();
  await expect(page.locator('.view-line', { hasText: 'Pattern Unsigned' })).toContainText(/is.wrong:.with/);
  await expect(page.locator('.view-line', { hasText: 'Pattern Same' })).toContainText(/fired.once/);
});

test('the tab comes and goes with the rules', async ({ app, page }) => {
  const tab = page.getByRole('tab', { name: /^Rewrites/ });
  await app.visit({ language: 'llvm', text: SOURCE, sideFiles: { rules: RULES } });
  await expect(tab).toContainText('1 wrong');
  await app.visit({ language: 'llvm', text: SOURCE, tab: 'rules' });
  await expect(page.getByRole('tab', { name: /^Problems/ })).toHaveAttribute('aria-selected', 'true');
  await expect(tab).toHaveCount(0);
});
