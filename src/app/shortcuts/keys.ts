// The keys that belong to the whole page. The editors and the pipeline strip have their own.
import { chooseFile } from '../files/files.ts';
import { stepStage } from '../pipeline/actions.ts';
import { move, moveInLesson, setPresenting, toggleFullScreen, toggleHiding } from '../present/presenting.ts';
import { ALL_LINES, scrollByLines } from '../present/scrolling.ts';
import { share } from '../share/sharing.ts';
import { store, useStore } from '../store/store.ts';

type Bindings = Partial<Record<string, () => void>>;

const EVERYWHERE: Bindings = {
  'Alt+PageDown': () => moveInLesson(1),
  'Alt+PageUp': () => moveInLesson(-1),
};
const OUTSIDE_EMBEDS: Bindings = {
  'Ctrl+o': chooseFile,
  'Ctrl+s': () => void share(),
  'Ctrl+Shift+f': () => setPresenting(true),
};
/** A clicker has to work wherever the keyboard was left. */
const CLICKER: Bindings = { PageDown: () => move(1), PageUp: () => move(-1) };

/** These give way to typing, and to any control that has a use for them. */
const PLAIN: Bindings = { '?': () => useStore.setState({ listsShortcuts: true }) };
const PLAIN_WHILE_PRESENTING: Bindings = {
  ArrowRight: () => move(1),
  ArrowLeft: () => move(-1),
  'Shift+ArrowRight': () => stepStage(1),
  'Shift+ArrowLeft': () => stepStage(-1),
  ArrowDown: () => scrollByLines(0, 4),
  ArrowUp: () => scrollByLines(0, -4),
  'Ctrl+ArrowRight': () => scrollByLines(4, 0),
  'Ctrl+ArrowLeft': () => scrollByLines(-4, 0),
  End: () => scrollByLines(0, ALL_LINES),
  Home: () => scrollByLines(0, -ALL_LINES),
  '+': () => store().resizeType(1),
  '=': () => store().resizeType(1),
  '-': () => store().resizeType(-1),
  h: toggleHiding,
  // What a clicker's button for a blank screen sends.
  '.': toggleHiding,
  b: toggleHiding,
  f: toggleFullScreen,
  Escape: () => setPresenting(false),
};

export function startKeys(): void {
  addEventListener('keydown', beforeControls, { capture: true });
  addEventListener('keydown', afterControls);
}

function beforeControls(event: KeyboardEvent): void {
  const { embed, isPresenting } = store();
  run(event, { ...EVERYWHERE, ...(isPresenting ? CLICKER : embed ? {} : OUTSIDE_EMBEDS) });
}

function afterControls(event: KeyboardEvent): void {
  const { target } = event;
  const { embed, isPresenting } = store();
  if (embed || event.defaultPrevented || !(target instanceof HTMLElement)) return;
  if (target.closest('[role=dialog], [role=menu]')) return;
  if (!target.closest('input, textarea, select, .monaco-editor'))
    run(event, { ...PLAIN, ...(isPresenting && PLAIN_WHILE_PRESENTING) });
  else if (isPresenting && event.key === 'Escape') target.blur();
}

function run(event: KeyboardEvent, bindings: Bindings): void {
  // A form's autofill sends key events without a key.
  const { key = '', ctrlKey, metaKey, altKey, shiftKey } = event as Partial<KeyboardEvent>;
  const hasCtrl = ctrlKey || metaKey;
  const modifiers = [hasCtrl && 'Ctrl', altKey && 'Alt', shiftKey && (hasCtrl || key.length > 1) && 'Shift'];
  const action = bindings[[...modifiers.filter(Boolean), key.length === 1 ? key.toLowerCase() : key].join('+')];
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
