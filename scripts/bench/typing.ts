// Key presses inside a function of a large module, in the production build, beside a whole run of the native importer.
import type { Browser, Page } from 'playwright-core';
import { createWorkspace, encodeLink } from '../../src/link/index.ts';
import { runTool } from '../real-tools.ts';
import { lineCount, median, ratioRow, type Row, timed } from './measure.ts';
import { jsonLibrary } from './programs.ts';

export const MLIR_LINES = '[aria-label="MLIR"] .view-lines';
const HOVER = '.monaco-hover:not(.hidden)';
const TYPED_LINE = '  %typed = load volatile i32, ptr null\n';
const THREE_PASSES = ['--mem2reg', '--canonicalize', '--cse'];
const ROUNDS = 15;

/** Presses a key, and gives the milliseconds from its going down until an element of `selector` shows `wanted`. */
export async function timeUntilShown(page: Page, key: string, selector: string, wanted: string): Promise<number> {
  const pending = await page.evaluateHandle(
    ([place, text]) => ({
      elapsed: new Promise<number>((resolve) => {
        let start = 0;
        addEventListener('keydown', ({ timeStamp }) => (start = timeStamp), { capture: true });
        const observer = new MutationObserver(() => {
          if (![...document.querySelectorAll(place)].some(({ textContent }) => textContent.includes(text))) return;
          observer.disconnect();
          resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      }),
    }),
    [selector, wanted],
  );
  await page.keyboard.press(key);
  return pending.evaluate(({ elapsed }) => elapsed);
}

/** The offset of the first line of each function's body, from the shortest function to the longest. */
function bodiesByLength(module: string): number[] {
  const bodies = [...module.matchAll(/(?<=^define .*\n)[^]*?^\}/gm)];
  return bodies.sort((a, b) => a[0].length - b[0].length).map(({ index }) => index);
}

/** With the cursor at the end of the name in a line that is put in at `offset`. */
async function openAt(browser: Browser, url: string, module: string, offset: number, flags: string[]): Promise<Page> {
  const text = module.slice(0, offset) + TYPED_LINE + module.slice(offset);
  const workspace = createWorkspace({ text, language: 'llvm', pipeline: flags.map((flag) => ({ flag })) });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, serviceWorkers: 'block' });
  await page.goto(`${url}#${await encodeLink(workspace)}`);
  await page.locator(MLIR_LINES).getByText('module').first().waitFor({ timeout: 120_000 });
  await page.getByRole('region', { name: 'LLVM IR', exact: true }).getByRole('textbox').first().focus();
  await page.keyboard.press('Control+G');
  await page.keyboard.type(`${module.slice(0, offset).split('\n').length}:${TYPED_LINE.indexOf(' =') + 1}\n`);
  await page.locator(MLIR_LINES).getByText('%typed').waitFor();
  await page.waitForTimeout(3000);
  return page;
}

async function* typeInto(page: Page, module: string, work: string): AsyncIterable<Row> {
  let name = '%typed';
  const keyAndHover = async (): Promise<number[]> => {
    name += 'x';
    const key = await timeUntilShown(page, 'x', MLIR_LINES, name);
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('ControlOrMeta+K');
    const hover = await timeUntilShown(page, 'ControlOrMeta+I', HOVER, name);
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowRight');
    // What the editors ask after an edit would slow the native tool down.
    await page.waitForTimeout(1500);
    return [key, hover];
  };
  const native = timed(() => runTool('mlir-translate', ['--import-llvm'], module));
  const times: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) times.push([...(await keyAndHover()), await native(round)]);
  const [key, hover, peer] = [0, 1, 2].map((side) => median(times.map((round) => round[side])));
  yield ratioRow(`Key press ${work}`, [key, peer], 0.25);
  yield ratioRow('  and the first hover after it', [hover, peer], 0.25);
  await page.close();
}

export async function* typingInFunctions(browser: Browser, url: string): AsyncIterable<Row> {
  const module = jsonLibrary('-O2');
  const bodies = bodiesByLength(module);
  const cases = [
    ['in a median function', bodies[bodies.length >> 1], []],
    ['with three passes', bodies[bodies.length >> 1], THREE_PASSES],
    ['in the longest function', bodies.at(-1)!, []],
  ] as const;
  for (const [where, offset, flags] of cases)
    yield* typeInto(await openAt(browser, url, module, offset, [...flags]), module, `${where}, ${lineCount(module)}`);
}
