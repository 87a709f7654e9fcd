// A function's blocks. They keep their order, and are filled in reverse postorder, so that every value is there when used.
import { BlockTagId } from '../dialects/llvm/attributes.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import { Block } from '../ir/block.ts';
import type { Operation } from '../ir/operation.ts';
import { VOID } from '../ir/types/llvm-types.ts';
import type { Value } from '../ir/value.ts';
import { Flag, successorsOf, type Instruction } from '../llvm-ir/model/instructions.ts';
import type { Block as LlvmBlock, LlvmFunction } from '../llvm-ir/model/module.ts';
import { ScratchPositions, reversePostorder } from '../support/flow-order.ts';
import { NO_SPAN } from '../support/span.ts';
import { DebugRecords } from './debug/records.ts';
import { importOperation } from './instructions.ts';
import { importAttachments } from './metadata/attachments.ts';
import type { ModuleImporter } from './module-importer.ts';
import { refuseUnsupported } from './refusals.ts';
import { RegionImporter } from './region-importer.ts';
import { Terminators } from './terminators.ts';

export function importBody(module: ModuleImporter, func: Operation, source: LlvmFunction): void {
  const reachable = reversePostorder(source.blocks[0], successorsOf, new ScratchPositions());
  const order = module.context.registry.hooks.importsDeadCode
    ? [...new Set([...reachable, ...source.blocks])]
    : reachable;
  if (!refuseUnsupported(module, order)) new BodyImporter(module, func, source).run(order);
}

class BodyImporter {
  private readonly func: Operation;
  private readonly source: LlvmFunction;
  private readonly region: RegionImporter;
  private readonly terminators: Terminators;
  private readonly records: DebugRecords;
  /** The number that the first unnamed value of each imported block has in the source. */
  private readonly firstNumbers = new Map<LlvmBlock, number>();
  private nextNumber = 0;

  constructor(module: ModuleImporter, func: Operation, source: LlvmFunction) {
    this.func = func;
    this.source = source;
    this.region = new RegionImporter(module, func);
    this.terminators = new Terminators(this.region);
    this.records = new DebugRecords(this.region);
  }

  run(reachable: readonly LlvmBlock[]): void {
    const { func, source, region } = this;
    func.regions[0].span = source.bodySpan ?? NO_SPAN;
    for (const argument of source.arguments) {
      const value = region.entry.addArgument(region.module.type(argument.type), { span: argument.span, loc: func.loc });
      this.define(argument, value);
    }
    this.createBlocks(reachable);
    for (const block of reachable) this.fill(block);
    this.records.placeVariables();
  }

  private createBlocks(reachable: readonly LlvmBlock[]): void {
    const { region } = this;
    for (const source of reachable) this.firstNumbers.set(source, 0);
    for (const source of this.source.blocks) {
      const name = source.name || `bb${this.nextNumber++}`;
      const isDead = !this.firstNumbers.has(source);
      if (!isDead) this.firstNumbers.set(source, this.nextNumber);
      for (const { name, type } of source.instructions) if (name === '' && type !== VOID) this.nextNumber++;

      if (isDead) region.module.dropped.add('unreachable code', source.span);
      if (isDead && region.module.blockTags.tagOf(source) === undefined) continue;
      const block = source === reachable[0] ? region.entry : this.func.regions[0].insert(new Block());
      block.name = name;
      block.span = source.span;
      source.counterpart = block;
      if (isDead) {
        this.begin(source);
        region.builder.create(llvm.Unreachable, {});
      }
    }
  }

  private begin(source: LlvmBlock): Block {
    const { builder, module } = this.region;
    const block = this.region.blockFor(source);
    builder.atEnd(block);
    const id = module.blockTags.tagOf(source);
    if (id !== undefined) {
      builder.origin = { span: source.span, loc: this.func.loc };
      builder.create(llvm.BlockTag, { tag: BlockTagId.create(module.context, { id }) });
    }
    return block;
  }

  private fill(source: LlvmBlock): void {
    const { region } = this;
    const { builder, module } = region;
    const block = this.begin(source);
    this.nextNumber = this.firstNumbers.get(source)!;
    for (const instruction of source.instructions) {
      if (instruction.debugRecords.length > 0) this.records.meet(instruction);
      builder.origin = { span: instruction.span, loc: module.locations.of(instruction.debugLocation) };
      if (instruction.opcode === 'phi') {
        this.phi(instruction, block);
        continue;
      }
      const op = importOperation(region, instruction) ?? this.terminators.import(instruction, source);
      if (instruction.type !== VOID) this.define(instruction, op.soleResult!);
      if (instruction.attachments.length > 0) importAttachments(module, op, instruction.attachments);
    }
  }

  /** The branches to the block pass its operands. */
  private phi(phi: Instruction, block: Block): void {
    const { builder, module } = this.region;
    const type = module.type(phi.type);
    // Nothing branches to the entry block, whose arguments are the function's.
    this.define(phi, block.isEntry ? builder.value(llvm.Poison, {}, type) : block.addArgument(type, builder.origin));
    if (phi.flags & Flag.fast) module.dropped.add("a fast-math flag on 'phi'", phi.span);
    for (const { name, span } of phi.attachments) module.dropped.add(`'!${name}' on 'phi'`, span);
  }

  private define(source: Instruction | LlvmFunction['arguments'][number], value: Value): void {
    value.name = source.name || String(this.nextNumber++);
    this.region.define(source, value);
  }
}
