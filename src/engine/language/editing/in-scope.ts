// The values that may be used at a place: those whose definitions dominate it.
import { Dominance } from '../../ir/dominance.ts';
import type { Block } from '../../ir/block.ts';
import { successorsOf } from '../../llvm-ir/model/instructions.ts';
import type { Block as LlvmBlock } from '../../llvm-ir/model/module.ts';
import { DominatorTree } from '../../support/dominator-tree.ts';
import { spanContains } from '../../support/span.ts';
import type { Definition } from '../names/definition.ts';
import { functionAt } from '../names/llvm-bindings.ts';
import { blockAt, blockHolding, regionSpan } from '../names/mlir-places.ts';
import type { Names } from '../names/names.ts';
import type { ParsedLlvmText, ParsedMlirText } from '../parsed-text.ts';
import { lineAround } from '../tokens.ts';

type Test = (definition: Definition) => boolean;

export function valuesInScope({ parsed, definitions }: Names, offset: number): Definition[] {
  const isAvailable = parsed.language === 'llvm' ? llvmTest(parsed, offset) : mlirTest(parsed, offset);
  return definitions.filter(
    (value) => value.kind === 'value' && spanContains(value.scope, offset) && isAvailable(value),
  );
}

function llvmTest({ module, text }: ParsedLlvmText, offset: number): Test {
  const blocks = functionAt(module, offset)?.blocks ?? [];
  if (blocks.length === 0) return () => true;
  const homeOf = (place: number): LlvmBlock => blockHolding(blocks, place + 1);
  const tree = new DominatorTree(blocks[0], successorsOf);
  const here = homeOf(offset);
  const line = lineAround(text, offset);
  return ({ span }) => {
    if (span.start < blocks[0].span.start) return true;
    const home = homeOf(span.start);
    return home === here || !tree.isReachable(here) ? span.end < line.start : tree.dominates(home, here);
  };
}

function mlirTest({ module, text }: ParsedMlirText, offset: number): Test {
  // For each region around the cursor, by its start, the block that holds the cursor.
  const holders = new Map<number, { here: Block; blocks: Block[] }>();
  for (let block = blockAt(module, offset); block; block = block.parentOp?.block) {
    holders.set(regionSpan(block.region, text).start, { here: block, blocks: block.region!.blocks() });
    if (block.parentOp?.has('isolatedFromAbove')) break;
  }
  const dominance = new Dominance();
  return ({ span, scope, extent }) => {
    if (!holders.has(scope.start)) return false;
    const { here, blocks } = holders.get(scope.start)!;
    const home = blockHolding(blocks, span.start);
    if (home === here || !dominance.isReachable(here)) return extent.end < offset;
    return dominance.treeOf(here.region!).dominates(home, here);
  };
}
