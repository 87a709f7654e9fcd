import { describe, expect, test } from 'vitest';
import { createWorkspace } from '../../link/index.ts';
import { addMissing, decodeArchive, encodeArchive } from './archive.ts';
import type { Draft, StoredDraft } from './draft.ts';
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

test('makes room from what is easiest to do without, and says what that puts at risk', () => {
  const storage = storageFor(4);
  const shelf = new Shelf(() => storage);
  const earlier = { ...draft('earlier', 'edited'), isEarlierVersion: true };
  for (const [time, each] of [
    draft('a', 'edited'),
    earlier,
    draft('link', 'opened'),
    draft('menu', 'example'),
  ].entries())
    shelf.save(each, time);
  const atRiskAfter = (id: string) => {
    shelf.save(draft(id, 'edited'));
    return shelf.atRisk.map(({ id }) => id);
  };
  expect(atRiskAfter('b')).toEqual([]);
  expect(atRiskAfter('c')).toEqual(['link']);
  expect(atRiskAfter('d')).toEqual(['link', 'earlier']);
  expect(atRiskAfter('e')).toEqual(['link', 'earlier', 'e']);
  expect(idsIn(storage).sort()).toEqual(['a', 'b', 'c', 'd']);
  expect(shelf.list()).toHaveLength(8);
  shelf.remove('a');
  expect(idsIn(storage).sort()).toEqual(['b', 'c', 'd', 'e']);
});

test('a draft that cannot fit costs no other its place', () => {
  const storage = storageFor(9);
  const { setItem } = storage;
  storage.setItem = (key, value) => {
    if (key.endsWith('huge')) throw new Error('quota');
    setItem(key, value);
  };
  const shelf = new Shelf(() => storage);
  shelf.save(draft('link', 'opened'));
  shelf.save(draft('huge', 'edited'));
  expect(idsIn(storage)).toEqual(['link']);
  expect(shelf.atRisk.map(({ id }) => id)).toEqual(['huge']);
});

test('drops old examples, but no link and none that Restore leads to', () => {
  const storage = storageFor(99);
  const shelf = new Shelf(() => storage);
  shelf.save({ ...draft('link', 'opened'), replaced: '0' }, 0);
  for (let step = 0; step < 30; step++) shelf.save(draft(`${step}`, 'example'), step + 1);
  shelf.dropOldExamples();
  expect(idsIn(storage).slice(19)).toEqual(['10', '0', 'link']);
});

test('holds drafts in memory where storage is blocked', () => {
  const shelf = new Shelf(() => {
    throw new Error('blocked');
  });
  shelf.save(draft('a', 'edited'));
  expect(shelf.get('a')?.workspace.text).toBe('a');
  expect(shelf.atRisk).toHaveLength(1);
});

describe('an archive', () => {
  const saved = ['a', 'b'].map((id, savedAt) => ({ ...draft(id, 'edited'), savedAt }));

  test('adds what is missing, once, and writes over nothing', () => {
    const storage = storageFor(9);
    const shelf = new Shelf(() => storage);
    shelf.save({ ...draft('a, edited since', 'edited'), id: 'a' });
    const open = () => addMissing(decodeArchive(encodeArchive(saved))!, shelf);
    expect([open(), open()]).toEqual([2, 0]);
    expect(shelf.list().map(({ workspace }) => workspace.text)).toEqual(['a, edited since', 'b', 'a']);
  });

  test('is refused when damaged or newer, and told from source', () => {
    expect(() => decodeArchive(encodeArchive(saved).slice(0, -9))).toThrow('damaged');
    expect(() => decodeArchive(encodeArchive([{ ...saved[0], savedAt: 1e99 }]))).toThrow('damaged');
    expect(() => decodeArchive('{"lowerdeckDrafts": 2}')).toThrow('newer version');
    expect(decodeArchive('{"lowerdeck": 1}')).toBeUndefined();
  });
});

describe('a draft that is too large for storage', () => {
  const large = {
    ...draft('large', 'edited'),
    workspace: createWorkspace({ text: 'x'.repeat(2 ** 20), language: 'llvm' }),
  };
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  async function shelfOn(storage: Storage, items: Map<string, StoredDraft> | undefined, onRefused = () => {}) {
    const shelf = new Shelf(() => storage);
    const replace = async (id: string, item?: StoredDraft) => {
      if (item) items!.set(id, item);
      else items!.delete(id);
    };
    await shelf.extend({ list: async () => [...(items?.values() ?? [])], replace }, onRefused);
    return shelf;
  }

  test('goes to the annex, displaces no other, and is there on the next visit', async () => {
    const [storage, items] = [storageFor(1), new Map<string, StoredDraft>()];
    const shelf = await shelfOn(storage, items);
    shelf.save(draft('small', 'opened'), 1);
    shelf.save(large, 2);
    expect(shelf.underWay).toHaveLength(1);
    await settled();
    expect([...shelf.underWay, ...shelf.atRisk]).toEqual([]);
    const next = await shelfOn(storage, items);
    expect(next.list().map(({ id }) => id)).toEqual(['large', 'small']);
    next.remove('large');
    expect(items.size).toBe(0);
  });

  test('is at risk where the annex refuses it', async () => {
    let isTold = false;
    const shelf = await shelfOn(storageFor(0), undefined, () => (isTold = true));
    shelf.save(large);
    await settled();
    expect([isTold, shelf.atRisk.length]).toEqual([true, 1]);
  });
});
