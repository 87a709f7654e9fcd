// Looking at drafts and selections, for the tests of what is kept and what is shared.
import { readFileSync } from 'node:fs';
import type { Pane } from './pane.ts';
import type { Playground } from './playground.ts';

export const RESTORE = 'Restore replaced text';

/** Leaves the list open. */
export async function draftsOf(app: Playground) {
  await app.button('Drafts').click();
  return app.page.getByRole('dialog', { name: 'Drafts' }).getByRole('listitem');
}

export async function downloadBy(app: Playground, button: string) {
  const download = app.page.waitForEvent('download');
  await app.button(button).click();
  return readFileSync(await (await download).path());
}

export async function dragBetween(app: Playground, pane: Pane, from: string, to: string) {
  await pane.pointAt(from);
  await app.page.mouse.down();
  await pane.pointAt(to);
  await app.page.mouse.up();
}

/** The text of each selected line on screen, in the pane's own editor or in its diff. */
export function selectedIn(pane: Pane) {
  return pane.root.evaluate((root) =>
    [...root.querySelectorAll('.editor-layer:not([inert]) .view-overlays > div:has(.selected-text)')].map((row) => {
      const lines = [...row.closest('.lines-content')!.querySelectorAll(':scope > .view-lines > .view-line')];
      const line = lines.find((each) => each.getBoundingClientRect().top === row.getBoundingClientRect().top);
      return line?.textContent.replace(/\s+/g, ' ').trim();
    }),
  );
}

/** The app saves soon after an edit, and at once when its window loses the focus. No window has that here. */
export async function untilSaved({ page }: Playground, text: string) {
  await page.waitForFunction((text) => Object.values(localStorage).join().includes(text), text, { polling: 100 });
}
