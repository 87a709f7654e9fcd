import type { Size } from '../../worker/layout.ts';
import { download } from '../files/files.ts';

const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-dasharray', 'font-weight'];
const FOR_THE_PAGE = /^(class|style|role|tabindex|aria-.*|data-.*)$/;

/** A copy of what is drawn, whole and with its styles as attributes. It is copied node by node, so text stays text. */
export function saveSvg(content: SVGGElement, { width, height }: Size, name: string): void {
  const copy = content.cloneNode(true) as SVGGElement;
  const originals = content.querySelectorAll('*');
  for (const [index, element] of copy.querySelectorAll('*').entries()) {
    const [style, inherited] = [originals[index], originals[index].parentElement!].map((node) =>
      getComputedStyle(node),
    );
    for (const attribute of element.getAttributeNames())
      if (FOR_THE_PAGE.test(attribute)) element.removeAttribute(attribute);
    for (const property of PAINT) {
      const value = style.getPropertyValue(property);
      if (value !== inherited.getPropertyValue(property)) element.setAttribute(property, value.replaceAll('px', ''));
    }
  }
  copy.removeAttribute('transform');

  const { fontFamily } = getComputedStyle(content);
  const svg = svgElement('svg', { width, height, viewBox: `0 0 ${width} ${height}`, 'font-family': fontFamily });
  const title = Object.assign(svgElement('title', {}), {
    textContent: `@${name.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')}`,
  });
  svg.append(title, svgElement('rect', { width, height, fill: getComputedStyle(document.body).backgroundColor }), copy);
  const stem = name.replace(/[^\w.-]+/g, '_').slice(0, 100);
  download(new XMLSerializer().serializeToString(svg), `${stem}.svg`, 'image/svg+xml');
}

function svgElement(name: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  return element;
}
