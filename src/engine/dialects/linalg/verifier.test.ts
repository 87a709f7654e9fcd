import { expect, test } from 'vitest';
import { readMlir } from '../../testing/mlir.ts';

/** The message of the first diagnostic, and the text with its span in `[]` and its notes in `{}`. */
function marked(parameters: string, operation: string, aliases = '') {
  const text = `${aliases}\nfunc.func @f(${parameters}) {\n${operation}\nreturn\n}`;
  const [{ span, notes, message, severity }] = readMlir(text).diagnostics.list();
  const marks = [
    { ...span, brackets: '[]' },
    ...notes.flatMap((note) => (note.span ? { ...note.span, brackets: '{}' } : [])),
  ];
  const shown = marks
    .sort((a, b) => b.start - a.start)
    .reduce(
      (all, { start, end, brackets: [open, close] }) =>
        all.slice(0, start) + open + all.slice(start, end) + close + all.slice(end),
      text,
    );
  return { message, severity, shown };
}

test('a mismatch underlines one size, and notes the other', () => {
  const { shown } = marked(
    '%a: memref<4x16xf32>, %b: memref<12x4xf32>, %c: memref<4x4xf32>',
    'linalg.matmul ins(%a, %b : memref<4x16xf32>, memref<12x4xf32>) outs(%c : memref<4x4xf32>)',
  );
  expect(shown).toContain('ins(%a, %b : memref<4x{16}xf32>, memref<[12]x4xf32>)');
});

test('an overrun notes both loops of the window, and an alias is underlined whole', () => {
  const { shown } = marked(
    '%i: !input, %k: memref<3xf32>, %o: memref<7xf32>',
    'linalg.conv_1d ins(%i, %k : !input, memref<3xf32>) outs(%o : memref<7xf32>)',
    '!input = memref<8xf32>',
  );
  expect(shown).toContain('ins(%i, %k : [!input], memref<{3}xf32>) outs(%o : memref<{7}xf32>)');
});

test('beside an open size, a mismatch is a warning, since MLIR accepts it', () => {
  const types = ['memref<?x16xf32>', 'memref<12x4xf32>', 'memref<?x4xf32>'];
  const { severity, shown } = marked(
    `%a: ${types[0]}, %b: ${types[1]}, %c: ${types[2]}`,
    `linalg.matmul ins(%a, %b : ${types[0]}, ${types[1]}) outs(%c : ${types[2]})`,
  );
  expect(severity).toBe('warning');
  expect(shown).toContain('ins(%a, %b : memref<?x{16}xf32>, memref<[12]x4xf32>)');
});

test('a missing input is blamed on its operation', () => {
  const { message, shown } = marked('%a: memref<4xf32>', 'linalg.add ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)');
  expect(message).toBe("'linalg.add' op takes 2 inputs in 'ins', but has 1");
  expect(shown).toContain('[linalg.add ins');
});
