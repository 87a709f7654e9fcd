import { expect, test } from 'vitest';
import { listPasses } from '../../engine/index.ts';
import { byTopic, search } from './pass-list.ts';

const PASSES = listPasses();
const GROUPS = byTopic(PASSES);

test('every pass is listed once', () => {
  const listed = GROUPS.flatMap(({ passes }) => passes);
  expect(listed).toHaveLength(PASSES.length);
  expect(new Set(listed)).toEqual(new Set(PASSES));
});

test.each([
  ['inline', 'Simplifying'],
  ['affine-loop-tile', 'Loops'],
  ['buffer-deallocation-pipeline', 'Tensors and buffers'],
  ['convert-linalg-to-loops', 'Lowering'],
  ['one-shot-bufferize', 'Lowering'],
  ['apply-rules', 'Scripts and rules'],
  ['passes=inline', "LLVM's passes"],
  ['expand-proposals', 'Versions and proposals'],
])('%s is under %s', (name, topic) => {
  expect(GROUPS.find(({ passes }) => passes.some((pass) => pass.name === name))?.title).toBe(topic);
});

test('a search finds the very name first, then other names, then explanations', () => {
  const passes = [
    { name: 'cse', summary: 'Does not fold.' },
    { name: 'affine-fold', summary: '' },
    { name: 'sccp', summary: '' },
    { name: 'fold', summary: '' },
  ];
  expect(search(passes, 'fold').map(({ name }) => name)).toEqual(['fold', 'affine-fold', 'cse']);
});
