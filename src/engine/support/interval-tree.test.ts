import { expect, test } from 'vitest';
import { IntervalTree, type Interval } from './interval-tree.ts';

function treeOf(intervals: readonly Interval[]) {
  const tree = new IntervalTree<Interval>();
  for (const interval of intervals) tree.add(interval, interval);
  return tree;
}

const scattered = (count: number, stride: number) =>
  Array.from({ length: count }, (_, i) => ({ start: (i * stride) % 101, end: ((i * stride) % 101) + (i % 7) }));

test('it offers exactly the pairs that overlap, whichever tree is the larger', () => {
  const [few, many] = [scattered(9, 37), scattered(80, 53)];
  for (const [left, right] of [
    [few, many],
    [many, few],
  ]) {
    const offered: string[] = [];
    treeOf(left).findOverlap(treeOf(right), (a, b) => void offered.push(`${left.indexOf(a)} ${right.indexOf(b)}`));
    const overlapping = left.flatMap((a, i) =>
      right.flatMap((b, j) => (a.start <= b.end && b.start <= a.end ? `${i} ${j}` : [])),
    );
    expect(offered.sort()).toEqual(overlapping.sort());
  }
});

test('intervals that come in order do not make it deep', () => {
  const tree = treeOf(Array.from({ length: 50_000 }, (_, i) => ({ start: i, end: i })));
  expect(tree.findOverlap(treeOf([{ start: 49_999, end: 60_000 }]), ({ start }) => start)).toBe(49_999);
});
