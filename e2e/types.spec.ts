import { SCREENS } from './support/axe.ts';
import type { Playground } from './support/playground.ts';
import { expect, test } from './support/test.ts';

const SAMPLE = `target datalayout = "e-i64:64"
%Sample = type { i8, i64, [3 x i16] }
define i16 @last(ptr %p) {
  %q = getelementptr %Sample, ptr %p, i64 0, i32 2
  %all = load [3 x i16], ptr %q
  %one = extractvalue [3 x i16] %all, 2
  ret i16 %one
}
`;

async function openTypes(app: Playground) {
  await app.visit({ language: 'llvm', text: SAMPLE });
  await app.page.getByRole('tab', { name: 'Types' }).click();
  const report = app.page.getByRole('region', { name: 'About the type' });
  await report.waitFor();
  return { report, field: app.page.getByRole('textbox', { name: 'Type', exact: true }) };
}

test('a struct shows both spellings, its parts and its bytes, under any layout', async ({ app, page }) => {
  const { report } = await openTypes(app);
  await expect(report).toContainText('%Sample = type { i8, i64, [3 x i16] }');
  await expect(report).toContainText('!llvm.struct<"Sample", (i8, i64, array<3 x i16>)>');
  await expect(report.getByRole('row', { name: '1 i64' }).getByRole('cell')).toHaveText(['8', '8', '8']);
  await expect(report.getByRole('img')).toHaveAccessibleName(/i8 \(0\), 1 byte at 0; padding, 7 bytes at 1; i64/);
  await expect(report).toContainText('24 bytes');

  await expect(report.getByRole('note')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Data layout' }).selectOption('Layout of i386');
  await expect(report.getByRole('note')).toContainText("layout of i386, and not C's sizeof there");
  await expect(report).toContainText('20 bytes');

  await report.getByRole('button', { name: '[3 x i16]' }).click();
  await expect(report).toContainText('written 3 times, the type of 1 value');
});

test('clicking a type or a value in either pane shows it, also while the text has errors', async ({ app }) => {
  const { report, field } = await openTypes(app);
  await app.mlir.code.getByText('!llvm.ptr').first().click();
  await expect(field).toHaveValue('!llvm.ptr');
  await expect(report).toContainText('Its one instance in the MLIR');

  await app.llvm.append('nonsense');
  await expect(app.mlir.root).toContainText('Out of date');
  await app.llvm.code.getByText('%all').first().click();
  await expect(field).toHaveValue('[3 x i16]');
  await expect(report).toContainText('!llvm.array<3 x i16>');
});

test('a typed type says where it may be used, and a wrong one says why it is wrong', async ({ app }) => {
  const { report, field } = await openTypes(app);
  await field.fill('!llvm.token');
  await expect(report.getByRole('list', { name: 'Allowed', exact: true })).toContainText('Argument');
  await expect(report.getByRole('list', { name: 'Not allowed' })).toContainText(/Pointee: a token must stay traceable/);

  await field.fill('memref<?xf32>');
  await expect(report).toContainText('{ ptr, ptr, i64, [1 x i64], [1 x i64] }');
  await expect(report.getByRole('rowheader', { name: /^strides/ })).toBeVisible();

  await field.fill('[2 x void]');
  await expect(report).toContainText('void means that there is no value at all');
});

test('a Float8 value is set bit by bit, or picked from all 256', async ({ app, page }) => {
  const { report, field } = await openTypes(app);
  await field.fill('f8E4M3FN');
  const value = report.getByRole('status', { name: 'Value' }).locator('strong');
  await expect(report.getByRole('option')).toHaveCount(256);
  await app.button('Mantissa bit 2').click();
  await app.button('Sign bit 0').press('Space');
  await expect(value).toHaveText('-1.5');

  await report.getByRole('option', { name: '448', exact: true }).click();
  await expect(report).toContainText('0xQ7E in LLVM IR');
  await page.keyboard.press('ArrowRight');
  await expect(value).toHaveText('NaN');
  await expect(app.button('Mantissa bit 0')).toHaveAttribute('aria-pressed', 'true');
});

for (const { width, themes, expectAccessible } of SCREENS) {
  test(`the Types tab fits ${width} px and passes axe in ${themes}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 800 });
    const { report, field } = await openTypes(app);
    for (const [type, sign] of [
      ['%Sample', 'padding'],
      ['f8E5M2', '256 values'],
      ['[2 x', 'expected'],
    ]) {
      await field.fill(type);
      await expect(report).toContainText(sign);
      expect(await report.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
      await expectAccessible(page);
    }
  });
}
