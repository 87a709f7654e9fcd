import { expect, test } from 'vitest';
import { createWorkspace } from '../../link/index.ts';
import type { Draft } from './draft.ts';
import { Shelf } from './shelf.ts';

function storageFor(maxItems: number, items = new Map<string, string>()): Storage {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (!items.has(key) && items.size >= maxItems) throw new Error('quota');
      items.set(key, value);
    },
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
  };
}

const draft = (id: string, status: Draft['status']): Draft => ({
  id,
  title: '',
  status,
  workspace: createWorkspace({ text: id, language: 'llvm' }),
});
const idsIn = (storage: Storage) => new Shelf(() => storage).list().map(({ id }) => id);

test('reads format 1, and passes over what is damaged', () => {
  const items = new Map([
    [
      'lowerdeck.draft.1.a',
      '{"id":"a","title":"","status":"edited","savedAt":1,"workspace":{"text":"x","language":"mlir"}}',
    ],
    ['lowerdeck.draft.1.b', '{"id":"b","tit'],
  ]);
  expect(idsIn(storageFor(9, items))).toEqual(['a']);
});

test('makes room by dropping what was never edited, and nothing else', () => {
  const storage = storageFor(2);
  const shelf = new Shelf(() => storage);
  const drafts = [draft('typed', 'edited'), draft('link', 'opened'), draft('more', 'edited'), draft('last', 'edited')];
  expect(drafts.map((each, time) => shelf.save(each, time))).toEqual([true, true, true, false]);
  expect(idsIn(storage)).toEqual(['more', 'typed']);
  expect(shelf.list().map(({ id }) => id)).toEqual(['last', 'more', 'link', 'typed']);
});

test('holds drafts in memory where storage is blocked', () => {
  const shelf = new Shelf(() => {
    throw new Error('blocked');
  });
  expect(shelf.save(draft('a', 'edited'))).toBe(false);
  expect(shelf.get('a')?.workspace.text).toBe('a');
  expect(shelf.holdsUnsavedEdits).toBe(true);
});
