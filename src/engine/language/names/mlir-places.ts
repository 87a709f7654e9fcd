// From an offset in MLIR text to the parts of the module around it.
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';

/** An operation's own span stops at its first region. This takes in all of them. */
export function operationExtent({ span, regions }: Operation): Span {
  return { start: span.start, end: Math.max(span.end, ...regions.map((region) => region.span.end)) };
}

/** The innermost. The text's own top level counts as one. */
export function regionAt(module: Operation, offset: number): Region {
  let found = module.regions[0];
  const enter = (op: Operation): void => {
    const inner = op.regions.find(({ span }) => span.start < offset && offset < span.end);
    if (!inner) return;
    found = inner;
    op.forEachChild(enter);
  };
  module.forEachChild(enter);
  return found;
}

export function blockAt(module: Operation, offset: number): Block | undefined {
  const blocks = regionAt(module, offset).blocks();
  return blocks.findLast(({ span }) => span.start < offset) ?? blocks[0];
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
