import type { editor } from 'monaco-editor/editor';
import { CODE_FONT } from '../editors.ts';

export const EDITOR_OPTIONS = {
  ...CODE_FONT,
  padding: { top: 10, bottom: 10 },
  // Each fold is a decoration that every edit renews. Beyond this many, only the outer ones stay.
  foldingMaximumRegions: 1000,
  minimap: { enabled: false },
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 4,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  renderLineHighlightOnlyWhenFocus: true,
  scrollBeyondLastLine: false,
  // At its end an editor lets the wheel go, or the page around an embed could not be scrolled past it.
  scrollbar: {
    verticalScrollbarSize: 10,
    horizontalScrollbarSize: 10,
    useShadows: false,
    alwaysConsumeMouseWheel: false,
  },
  wrappingIndent: 'deepIndent',
  // Not after the dot of `llvm.ptr`.
  wordWrapBreakAfterCharacters: ' \t,',
  wordWrapBreakBeforeCharacters: '',
  renderFinalNewline: 'on',
  fixedOverflowWidgets: true,
  // A dropped file opens as a draft.
  dropIntoEditor: { enabled: false },
  // It would send the whole text to Monaco's own worker, to offer words that are not in scope.
  wordBasedSuggestions: 'off',
  // A name that is not defined yet may be the start of one that is. See `acceptOnEnterOnceChosen`.
  acceptSuggestionOnEnter: 'off',
  suggest: { showInlineDetails: true, showStatusBar: false },
  matchBrackets: 'near',
  detectIndentation: false,
  tabSize: 2,
} satisfies editor.IStandaloneEditorConstructionOptions;

/** A context menu is put beside the editor, and only under this class does it get the theme's colours. */
export const CONTAINER_CLASS = 'monaco-component';

export const DIFF_OPTIONS = {
  ...EDITOR_OPTIONS,
  readOnly: true,
  renderOverviewRuler: false,
  renderGutterMenu: false,
  renderMarginRevertIcon: false,
  glyphMargin: false,
  lineDecorationsWidth: 20,
  hideUnchangedRegions: { enabled: true, contextLineCount: 6, minimumLineCount: 12 },
  originalAriaLabel: 'The stage before',
  modifiedAriaLabel: 'This stage',
} satisfies editor.IDiffEditorConstructionOptions;

/** A diff has no folding, and the header's long lines would fill a pane that wraps them. */
export const TIGHT_DIFF = { hideUnchangedRegions: { enabled: true, contextLineCount: 2, minimumLineCount: 2 } };
