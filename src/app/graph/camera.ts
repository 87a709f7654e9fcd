// Which part of a drawing is on view. d3 handles the wheel, dragging and pinching.
import { select, type Selection } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { Layout, Point, Size } from '../../worker/layout.ts';

/** A graph that would be smaller than this as a whole opens on its entry, at a size that can be read. */
const LEAST_WHOLE_SCALE = 0.7;
const PARTIAL_SCALE = { least: 0.6, most: 0.85 };
/** For an audience, a small graph grows to fill its room. */
const MOST_PRESENTED_SCALE = 1.4;
const EDGE_GAP = 24;

export class Camera {
  private readonly svg: SVGSVGElement;
  private readonly selection: Selection<SVGSVGElement, unknown, null, undefined>;
  private readonly behaviour = zoom<SVGSVGElement, unknown>().scaleExtent([0.01, 3]).clickDistance(4);
  private readonly observer = new ResizeObserver(() => this.frame());
  private layout: Layout | undefined;
  /** Until someone moves it, it keeps the drawing framed. */
  private wasMoved = false;
  /** While presenting: how much larger than usual the type is. */
  private enlargement: number | undefined;

  constructor(svg: SVGSVGElement, content: SVGGElement) {
    this.svg = svg;
    this.behaviour.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      content.setAttribute('transform', transform.toString());
      if (sourceEvent) this.wasMoved = true;
    });
    this.selection = select(svg).call(this.behaviour).on('dblclick.zoom', null);
    this.observer.observe(svg);
  }

  dispose(): void {
    this.observer.disconnect();
    this.selection.on('.zoom', null);
  }

  /** An edit keeps the view, and another subject starts afresh. */
  show(layout: Layout, isNewSubject: boolean): void {
    this.layout = layout;
    if (isNewSubject) this.wasMoved = false;
    this.frame();
  }

  fit(): void {
    this.wasMoved = true;
    this.place(true);
  }

  zoomBy(factor: number): void {
    this.wasMoved = true;
    this.behaviour.scaleBy(this.selection, factor);
  }

  /** The drawing grows with the presenter's type. */
  enlarge(enlargement: number | undefined): void {
    if (this.wasMoved && enlargement && this.enlargement) this.zoomBy(enlargement / this.enlargement);
    else this.wasMoved = false;
    this.enlargement = enlargement;
    this.frame();
  }

  /** As a page scrolls, no further than the drawing's ends. */
  scrollBy(right: number, down: number): void {
    if (!this.layout) return;
    const view = zoomTransform(this.svg);
    const limited = (distance: number, start: number, overhang: number): number =>
      Math.max(Math.min(0, start), Math.min(distance, Math.max(0, overhang)));
    const x = limited(right, view.x, view.applyX(this.layout.width) - this.svg.clientWidth);
    const y = limited(down, view.y, view.applyY(this.layout.height) - this.svg.clientHeight);
    if (x !== 0 || y !== 0) this.panBy(-x, -y);
  }

  /** In pixels of the screen. */
  panBy(x: number, y: number): void {
    const { k } = zoomTransform(this.svg);
    this.wasMoved = true;
    this.behaviour.translateBy(this.selection, x / k, y / k);
  }

  /** Moves no further than it must. Of something too large, the top left comes into view. */
  reveal({ x, y, width, height }: Point & Size): void {
    const view = zoomTransform(this.svg);
    const shift = (start: number, length: number, room: number): number =>
      start >= 0 && start + length <= room
        ? 0
        : Math.max(EDGE_GAP - start, Math.min(0, room - EDGE_GAP - start - length));
    const right = shift(view.applyX(x), width * view.k, this.svg.clientWidth);
    const down = shift(view.applyY(y), height * view.k, this.svg.clientHeight);
    if (right !== 0 || down !== 0) this.panBy(right, down);
  }

  private frame(): void {
    if (!this.wasMoved) this.place(false);
  }

  private place(isWhole: boolean): void {
    const { clientWidth, clientHeight } = this.svg;
    if (!this.layout || clientWidth === 0 || clientHeight === 0) return;
    const { width, height, nodes } = this.layout;
    const fits = [clientWidth / width, clientHeight / height];
    const whole = Math.min(this.enlargement ? MOST_PRESENTED_SCALE : 1, ...fits);
    // An audience follows a graph from the top down, so it gets the whole width.
    const partial = this.enlargement
      ? Math.min(1, clientWidth / width)
      : Math.max(PARTIAL_SCALE.least, Math.min(PARTIAL_SCALE.most, Math.max(...fits)));
    const scale = isWhole ? whole : (whole >= LEAST_WHOLE_SCALE ? whole : partial) * (this.enlargement ?? 1);
    const offset = (room: number, length: number, entryMiddle: number): number => {
      const spare = room - length * scale;
      return spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, room / 2 - entryMiddle * scale));
    };
    const [entry] = nodes;
    // Of an entry that is too wide, the starts of the lines stay on view.
    const x = Math.max(-entry.x * scale, offset(clientWidth, width, entry.x + entry.width / 2));
    const y = offset(clientHeight, height, entry.y);
    this.behaviour.transform(this.selection, zoomIdentity.translate(x, y).scale(scale));
  }
}
