import { expect, test } from 'vitest';
import { transform } from '../../driver/transform.ts';
import { applyEdits } from '../../support/span.ts';

const read = (text: string) => transform(text, { from: 'mlir', to: 'mlir' });
const expansion = (kind: string, shape: string, stated: string = '') => `func.func @f(%t: ${kind}<6xf32>) {
  %r = ${kind}.expand_shape %t [[0, 1]]${stated} {note} : ${kind}<6xf32> into ${kind}<${shape}xf32>
  return
}`;

test.each(['tensor', 'memref'])('an older %s.expand_shape takes the shape of its result, as its fix says', (kind) => {
  const [older, present] = [expansion(kind, '2x3'), expansion(kind, '2x3', ' output_shape [2, 3]')];
  const { output, diagnostics } = read(older);
  expect(output).toBe(read(present).output);
  expect(diagnostics.map(({ code }) => code)).toEqual(['old-syntax']);
  expect(applyEdits(older, diagnostics[0].fixes[0].edits)).toBe(present);
});

test('a dynamic size cannot be implied', () => {
  expect(read(expansion('tensor', '?x3')).diagnostics[0].message).toContain("expected 'output_shape'");
});
