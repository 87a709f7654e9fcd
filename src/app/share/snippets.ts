import { EMBED_QUERIES } from '../embed/embed.ts';
import type { Embed } from '../store/layout-slice.ts';
import type { Shared } from './sharing.ts';

export function markdownLink({ title, url }: Shared): string {
  return `[${title.replace(/[\\[\]<>*_`&]/g, '\\$&')}](${url.replace(/[()]/g, '\\$&')})`;
}

export function iframeSnippet({ title, url, workspace }: Shared, embed: Embed): string {
  // A frame that is in no document loads nothing, and the browser does the quoting.
  return Object.assign(document.createElement('iframe'), {
    src: url.replace('#', `${EMBED_QUERIES[embed]}#`),
    title: `Lowerdeck: ${title}`,
    width: '100%',
    height: workspace.lesson ? '720' : '440',
    loading: 'lazy',
    allow: 'clipboard-write',
    style: 'border: 1px solid #8886; border-radius: 8px',
  }).outerHTML;
}
