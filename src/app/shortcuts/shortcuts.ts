/** What the list shows. Spaces part alternatives, and Ctrl reads as Cmd on a Mac. */
export const SHORTCUTS: Record<string, readonly (readonly [keys: string, does: string])[]> = {
  Anywhere: [
    ['Ctrl+S', 'Share'],
    ['Ctrl+O', 'Open a file'],
    ['Ctrl+Shift+F', 'Present'],
    ['Alt+PgUp Alt+PgDn', 'Step through a lesson'],
    ['?', 'This list, outside an editor'],
  ],
  'Pipeline strip': [
    ['← → Home End', 'Select a stage'],
    ['Shift+← Shift+→', 'Move the pass'],
    ['Space', 'Switch the pass off or on'],
    ['Delete', 'Remove the pass'],
  ],
  Editor: [
    ['Esc', 'Let Tab leave the editor'],
    ['Ctrl+.', 'Quick fix'],
    ['Ctrl+Space', 'Complete, and Tab to accept'],
    ['F12 Shift+F12', 'Definition, references'],
    ['F2', 'Rename'],
    ['Ctrl+Shift+O', 'Outline'],
    ['Ctrl+/', 'Comment out or in'],
    ['Shift+Alt+F', 'Format'],
    ['F8', 'Next problem'],
    ['F1', 'List every editor command'],
  ],
  Graph: [
    ['← → ↑ ↓', 'Go from block to block'],
    ['Shift+← Shift+→', 'Pan, also up and down'],
    ['+ − 0', 'Zoom in, out, and to fit'],
  ],
  Run: [
    ['F9', 'Set or remove a breakpoint'],
    ['F11 F10', 'Step, and step over'],
    ['F5 Shift+F5', 'Continue, and stop'],
  ],
  Presenting: [
    ['← → PgUp PgDn', 'Back and forward'],
    ['↑ ↓ Home End', 'Scroll'],
    ['Ctrl+← Ctrl+→', 'Scroll a graph sideways'],
    ['Shift+← Shift+→', 'Stages, within a step'],
    ['+ −', 'Larger and smaller type and graph'],
    ['H', 'Hide results until revealed'],
    ['F', 'Full screen'],
    ['Esc', 'Leave the editor, then stop'],
  ],
};
