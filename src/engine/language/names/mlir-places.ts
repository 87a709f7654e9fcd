// From an offset in MLIR text to the parts of the module around it.
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { countLeading } from '../../support/bisect.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import { lineAround } from '../tokens.ts';

/** An operation's own span stops at its first region. This takes in all of them. */
export function operationExtent({ span, regions }: Operation): Span {
  return { start: span.start, end: Math.max(span.end, ...regions.map((region) => region.span.end)) };
}

/** Of each module: its written regions, in the order of the text. */
const writtenRegions = new WeakMap<Operation, Region[]>();

/** The innermost. The text's own top level counts as one. */
export function regionAt(module: Operation, offset: number): Region {
  let regions = writtenRegions.get(module);
  if (!regions) {
    const all: Region[] = [];
    module.walk((op) => all.push(...op.regions.filter(({ span }) => span !== NO_SPAN)));
    writtenRegions.set(module, (regions = all.sort((a, b) => a.span.start - b.span.start)));
  }
  let region: Region | undefined = regions[countLeading(regions, ({ span }) => span.start < offset) - 1];
  while (region && region.span.end <= offset) region = region.parentRegion;
  return region ?? module.regions[0];
}

/** Of blocks in the order of the text, the last that starts before `offset`, or else the first. */
export function blockHolding<Held extends { readonly span: Span }>(blocks: readonly Held[], offset: number): Held {
  return blocks[Math.max(0, countLeading(blocks, ({ span }) => span.start < offset) - 1)];
}

export function blockAt(module: Operation, offset: number): Block | undefined {
  return blockHolding(regionAt(module, offset).blocks(), offset);
}

/** A module that is not written reaches over the whole text. */
export function regionSpan(region: Region | undefined, text: string): Span {
  return region && region.span !== NO_SPAN ? region.span : { start: 0, end: text.length };
}

export function operationStartingAt(module: Operation, offset: number): Operation | undefined {
  return blockAt(module, offset)
    ?.operations()
    .find(({ span }) => span.start === offset);
}

/** The operation that the text at `offset` belongs to, also between its regions and on the line where the last ends. */
export function operationAround(module: Operation, text: string, offset: number): Operation | undefined {
  const latest = blockAt(module, offset)
    ?.operations()
    .findLast(({ span }) => span.start <= offset);
  return latest && operationExtent(latest).end > lineAround(text, offset).start ? latest : undefined;
}
