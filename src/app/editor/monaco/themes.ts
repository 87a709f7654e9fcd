// Like things have like colours in both languages, so that the eye can cross from pane to pane.
import * as monaco from 'monaco-editor/editor';
import type { Theme } from '../../theme/theme.ts';

type Pair = readonly [light: string, dark: string];

/** Each has a contrast of at least 4.5 against the editor's backgrounds. */
export const TOKENS: Record<string, Pair> = {
  operation: ['#1a56b8', '#7fb2ff'],
  value: ['#1c2430', '#e3e8f0'],
  symbol: ['#7a35b5', '#d2a8ff'],
  type: ['#0a6d69', '#5fd0c0'],
  label: ['#b0245f', '#ff93bd'],
  number: ['#a04708', '#f5b374'],
  string: ['#336e18', '#a3d486'],
  attribute: ['#765c00', '#d9c478'],
  modifier: ['#55617a', '#a0adc4'],
  delimiter: ['#586273', '#9ba5b5'],
  comment: ['#5f6875', '#919baa'],
};

/** These repeat theme.css, because Monaco cannot read CSS variables. */
const COLORS: Record<string, Pair> = {
  'editor.background': ['#ffffff', '#14171c'],
  'editor.foreground': ['#1c2430', '#dfe4ec'],
  'editor.lineHighlightBackground': ['#f5f6f8', '#1b1f26'],
  'editor.selectionBackground': ['#cfe1fb', '#26406a'],
  'editor.inactiveSelectionBackground': ['#e6effc', '#1d2d47'],
  'editorLineNumber.foreground': ['#69727f', '#7f8998'],
  'editorLineNumber.activeForeground': ['#1c2430', '#dfe4ec'],
  'editorIndentGuide.background1': ['#eceef2', '#232831'],
  'editorIndentGuide.activeBackground1': ['#dde1e7', '#2d333d'],
  'editorWidget.background': ['#ffffff', '#232831'],
  'editorWidget.border': ['#c3c9d3', '#434b58'],
  'menu.background': ['#ffffff', '#232831'],
  'menu.foreground': ['#1c2430', '#dfe4ec'],
  'menu.border': ['#c3c9d3', '#434b58'],
  'widget.border': ['#c3c9d3', '#434b58'],
  'input.background': ['#ffffff', '#14171c'],
  'input.border': ['#c3c9d3', '#434b58'],
  'editorError.foreground': ['#d8232f', '#ff7078'],
  'editor.foldBackground': ['#f5f6f8', '#1b1f26'],
  'diffEditor.insertedLineBackground': ['#2da44e14', '#3fb9501a'],
  'diffEditor.insertedTextBackground': ['#2da44e1a', '#3fb9501a'],
  'diffEditor.removedLineBackground': ['#e5484d12', '#f851491a'],
  'diffEditor.removedTextBackground': ['#e5484d16', '#f851491f'],
  'diffEditor.unchangedRegionBackground': ['#f5f6f8', '#1b1f26'],
  'editor.wordHighlightBackground': ['#1c243014', '#ffffff1c'],
  'editor.wordHighlightStrongBackground': ['#1c243024', '#ffffff2e'],
  'editorHoverWidget.background': ['#ffffff', '#232831'],
  'editorHoverWidget.foreground': ['#1c2430', '#dfe4ec'],
  'editorHoverWidget.border': ['#c3c9d3', '#434b58'],
  'textCodeBlock.background': ['#1c24300f', '#ffffff14'],
  'textLink.foreground': ['#1f5fbf', '#82b4ff'],
  'list.activeSelectionBackground': ['#e6effc', '#1d2d47'],
  'list.activeSelectionForeground': ['#1c2430', '#dfe4ec'],
  'list.highlightForeground': ['#1f5fbf', '#82b4ff'],
  'list.focusHighlightForeground': ['#1f5fbf', '#82b4ff'],
  'peekView.border': ['#1f5fbf', '#82b4ff'],
  'peekViewEditor.background': ['#f5f6f8', '#1b1f26'],
  'peekViewResult.background': ['#ffffff', '#232831'],
  'peekViewTitle.background': ['#e6effc', '#1d2d47'],
  'peekViewEditor.matchHighlightBackground': ['#cfe1fb', '#26406a'],
  'peekViewResult.matchHighlightBackground': ['#cfe1fb', '#26406a'],
  'scrollbar.shadow': ['#00000000', '#00000000'],
  'scrollbarSlider.background': ['#1c243022', '#ffffff1f'],
  focusBorder: ['#1f5fbf', '#82b4ff'],
};

export function themeName(theme: Theme, isHighContrast: boolean): string {
  return `lowerdeck-${theme}${isHighContrast ? '-contrast' : ''}`;
}

export function defineThemes(): void {
  for (const theme of ['light', 'dark'] as const) {
    for (const isHighContrast of [false, true]) defineTheme(theme, isHighContrast);
  }
}

function defineTheme(theme: Theme, isHighContrast: boolean): void {
  const side = theme === 'dark' ? 1 : 0;
  const ink = (pair: Pair): string => (isHighContrast ? deepen(pair[side], theme) : pair[side]);
  monaco.editor.defineTheme(themeName(theme, isHighContrast), {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: false,
    rules: [
      { token: '', foreground: ink(TOKENS.value), background: COLORS['editor.background'][side] },
      ...Object.entries(TOKENS).map(([token, pair]) => ({ token, foreground: ink(pair) })),
    ],
    colors: Object.fromEntries(Object.entries(COLORS).map(([name, pair]) => [name, pair[side]])),
  });
}

/** A quarter of the way to black or white, which brings every token to a contrast of 7 for a washed-out projector. */
function deepen(color: string, theme: Theme): string {
  const extreme = theme === 'dark' ? 255 : 0;
  return color.replace(/\w\w/g, (channel) =>
    Math.round((3 * parseInt(channel, 16) + extreme) / 4)
      .toString(16)
      .padStart(2, '0'),
  );
}
