// The playground as a person meets it.
import { writeFileSync } from 'node:fs';
import { type FrameLocator, type Locator, type Page, test } from '@playwright/test';
import { createWorkspace, encodeLink, type WorkspaceInput } from '../../src/link/index.ts';
import { Pane } from './pane.ts';

export class Playground {
  readonly page: Page;
  readonly llvm: Pane;
  readonly mlir: Pane;
  readonly problems: Locator;
  /** The names in the pipeline strip, from stage 0 on. */
  readonly stages: Locator;
  readonly lesson: Locator;
  readonly task: Locator;
  private readonly scope: Page | FrameLocator;

  /** An embed's scope is its frame. */
  constructor(page: Page, scope: Page | FrameLocator = page) {
    this.page = page;
    this.scope = scope;
    this.llvm = new Pane(page, scope, 'LLVM IR');
    this.mlir = new Pane(page, scope, 'MLIR');
    this.lesson = scope.getByRole('region', { name: 'Lesson' });
    this.task = scope.getByRole('region', { name: 'Task' });
    this.problems = scope.getByRole('list', { name: 'Problems' }).getByRole('listitem');
    this.stages = scope.locator('.chip-name');
  }

  /** As a first visit, or by a link to the given workspace. */
  async visit(workspace?: WorkspaceInput) {
    await this.page.goto(workspace ? `./#${await encodeLink(createWorkspace(workspace))}` : './');
    await this.untilEditorShows();
  }

  async reload() {
    await this.page.reload();
    await this.untilEditorShows();
  }

  /** An `expect` would wait too, but each time it finds no element, Playwright describes the whole page. */
  private untilEditorShows() {
    return this.page.locator('.view-lines').first().waitFor();
  }

  button(name: string | RegExp) {
    return this.scope.getByRole('button', { name, exact: true });
  }

  stage(name: string) {
    return this.button(new RegExp(`^${name}(,|$)`));
  }

  async openExample(title: string) {
    await this.button('Examples').click();
    await this.page.getByRole('menuitem', { name: title }).click();
  }

  async openLesson(title: string) {
    const item = this.page.getByRole('menuitem', { name: title });
    const courses = this.page.locator('[role=menuitem][aria-expanded]');
    await this.button('Lessons').click();
    await courses.first().waitFor();
    for (const course of await courses.all()) {
      if ((await item.count()) > 0) break;
      await course.click();
    }
    await item.click();
    await this.lesson.getByRole('heading').first().waitFor();
  }

  async openFile(name: string, content: string | Buffer) {
    // From a buffer, Playwright would build the file in the page, byte by byte.
    const path = test.info().outputPath(name);
    writeFileSync(path, content);
    const chooser = this.page.waitForEvent('filechooser');
    await this.button('Open').click();
    await (await chooser).setFiles(path);
  }

  /** Leaves the popover open. */
  async share() {
    await this.button('Share').click();
    return this.page.getByRole('textbox', { name: 'Link' }).inputValue();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
