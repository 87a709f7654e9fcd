import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { hoverMarkdown } from './hover-markdown.ts';

test('nothing in a hover becomes markup but its code', () => {
  const hostile = '```\n![x](https://example.org/x.png) <img src=x> [y](command:z)\n````';
  const prose = 'Takes `a*b*`, <b>, *c* and [d](e).';
  const span = { start: 0, end: 0 };
  const [first, ...rest] = hoverMarkdown({ span, language: 'llvm', code: hostile, prose, counterpartCode: hostile });
  expect(fromMarkdown(first).children).toMatchObject([
    { type: 'code', value: hostile },
    { children: [{ value: 'Takes ' }, { type: 'inlineCode', value: 'a*b*' }, { value: ', <b>, *c* and [d](e).' }] },
  ]);
  expect(fromMarkdown(rest[0]).children).toMatchObject([{ type: 'paragraph' }, { type: 'code', value: hostile }]);
});
