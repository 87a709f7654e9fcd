import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';

const pagesIn = (folder: string) => readdirSync(folder).filter((name) => name.endsWith('.md'));
const PAGES = [...pagesIn('.'), ...pagesIn('docs').map((name) => join('docs', name))];

const nodesOf = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(nodesOf) : [])];
const textOf = (node: Nodes) => nodesOf(node).reduce((text, part) => text + ('value' in part ? part.value : ''), '');

/** The anchors are those that GitHub makes of the headings. */
function outline(markdown: string) {
  const nodes = nodesOf(fromMarkdown(markdown));
  const anchors = new Set<string>();
  for (const heading of nodes.filter(({ type }) => type === 'heading')) {
    const slug = textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return { anchors, links: nodes.flatMap((node) => ('url' in node && !/^\w+:/.test(node.url) ? node.url : [])) };
}

const OUTLINES = new Map(PAGES.map((page) => [page, outline(readFileSync(page, 'utf8'))]));

function brokenLinks(page: string, links: string[]) {
  return links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return anchor === undefined ? !existsSync(target) : !OUTLINES.get(target)?.anchors.has(anchor);
  });
}

test('every relative link and anchor in the docs resolves', () => {
  const broken = [...OUTLINES].flatMap(([page, { links }]) => brokenLinks(page, links).map((to) => `${page}: ${to}`));
  expect(broken).toEqual([]);
});

test('a missing page, picture or heading is noticed', () => {
  const { links } = outline('[a](gone.md) ![b](gone.png) [c](links.md#gone) [d](#gone) [e](links.md#files) `[f](g)`');
  expect(brokenLinks('docs/hosting.md', links)).toEqual(['gone.md', 'gone.png', 'links.md#gone', '#gone']);
});

test('the index lists every page', () => {
  const { links } = OUTLINES.get(join('docs', 'README.md'))!;
  expect(pagesIn('docs').filter((page) => !links.includes(page))).toEqual(['README.md']);
});
