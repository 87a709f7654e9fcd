// A block whose address is taken gets a tag. Upstream's is LLVM's own number for the block: the order of first mention.
import { blockSpan, operandSpan } from '../llvm-ir/model/instructions.ts';
import type { Block, LlvmFunction, LlvmModule } from '../llvm-ir/model/module.ts';
import { constantOperands, isConstant, type Constant } from '../llvm-ir/model/values.ts';
import { forEachInstruction } from '../llvm-ir/model/walk.ts';

export class BlockTags {
  private readonly tags = new Map<Block, number>();

  constructor(source: LlvmModule) {
    const addresses = source.constants.blockAddresses;
    if (addresses.size === 0) return;
    const firstUses = firstUsesOfAddresses(source);
    for (const owner of new Set([...addresses.values()].map((address) => address.function))) {
      if (owner.kind !== 'function') continue;
      for (const [number, block] of inOrderOfMention(owner, firstUses).entries())
        if (addresses.has(block)) this.tags.set(block, number);
    }
  }

  tagOf(block: Block): number | undefined {
    return this.tags.get(block);
  }
}

/** The offset in the text at which each block's address is first written. */
function firstUsesOfAddresses(source: LlvmModule): Map<Block, number> {
  const offsets = new Map<Block, number>();
  const seen = new Map<Constant, number>();
  function visit(constant: Constant, offset: number): void {
    if ((seen.get(constant) ?? Infinity) <= offset) return;
    seen.set(constant, offset);
    if (constant.kind === 'blockaddress') offsets.set(constant.block, offset);
    for (const part of constantOperands(constant)) visit(part, offset);
  }
  for (const { initializer, span } of source.variables) if (initializer) visit(initializer, span.start);
  forEachInstruction(source, (instruction) => {
    for (const [index, operand] of instruction.operands.entries())
      if (isConstant(operand)) visit(operand, operandSpan(instruction, index).start);
  });
  return offsets;
}

/** LLVM first creates the blocks that a `blockaddress` named before the function's body, sorted by name. */
function inOrderOfMention({ blocks, span }: LlvmFunction, addressUses: ReadonlyMap<Block, number>): Block[] {
  const offsets = new Map(
    blocks.map((block) => [block, Math.min(block.span.start, addressUses.get(block) ?? Infinity)]),
  );
  for (const instruction of blocks.flatMap((block) => block.instructions)) {
    for (const [index, block] of instruction.blocks.entries())
      offsets.set(block, Math.min(offsets.get(block)!, blockSpan(instruction, index).start));
  }
  const isAwaited = (block: Block): boolean => offsets.get(block)! < span.start;
  return [
    ...blocks.filter(isAwaited).sort((left, right) => Number(left.name > right.name) - Number(left.name < right.name)),
    ...blocks.filter((block) => !isAwaited(block)).sort((left, right) => offsets.get(left)! - offsets.get(right)!),
  ];
}
