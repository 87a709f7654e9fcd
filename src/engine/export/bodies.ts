// From a region to a function's blocks, or to the constant that an initializer computes.
import type { Block } from '../ir/block.ts';
import { allSuccessorOperands } from '../ir/branches.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import { VOID } from '../ir/types/llvm-types.ts';
import type { Value } from '../ir/value.ts';
import type { Instruction } from '../llvm-ir/model/instructions.ts';
import { findAttachment } from '../llvm-ir/model/metadata.ts';
import { makeBlock, type Block as LlvmBlock, type LlvmFunction } from '../llvm-ir/model/module.ts';
import type { Constant, Value as LlvmValue } from '../llvm-ir/model/values.ts';
import { reversePostorderOfAll } from '../support/flow-order.ts';
import { Emitter } from './emitter.ts';
import type { Exporter } from './exporter.ts';
import { exportOperation } from './operations/operations.ts';
import { attempt } from './refusal.ts';
import { restoreSourceNames } from './source-names.ts';

/** An edge into a block that has arguments. */
interface Edge {
  readonly from: LlvmBlock;
  readonly to: LlvmBlock;
  readonly values: readonly LlvmValue[];
}

export function exportInitializer(exporter: Exporter, owner: Operation, { first: block }: Region): Constant {
  const emitter = new Emitter(exporter, owner);
  for (let op = block!.first!; op.next; op = op.next) exportOperation(op, emitter);
  return emitter.lookUp(block!.last!.operands[0]) as Constant;
}

export function exportBody(exporter: Exporter, owner: Operation, body: Region, target: LlvmFunction): void {
  const errorsBefore = exporter.diagnostics.errorCount;
  const emitter = new Emitter(exporter, owner, findAttachment(target.attachments, 'dbg'));
  const blocks = body.blocks();
  target.blocks = blocks.map((block) => exporter.blockOf(block));
  target.bodySpan = body.span;
  for (const argument of blocks[0].arguments) {
    const parameter = target.arguments[argument.index];
    Object.assign(parameter, { name: exporter.nameOf(argument), span: argument.span });
    emitter.define(argument, parameter);
  }
  for (const block of reversePostorderOfAll(blocks, ({ successors }) => successors)) {
    emitter.block = exporter.blockOf(block);
    if (!block.isEntry) attempt(owner, exporter.diagnostics, () => definePhis(emitter, block));
    for (let op = block.first; op; op = op.next) exportOperation(op, emitter);
  }
  if (exporter.diagnostics.errorCount > errorsBefore) return;
  connectPhis(emitter, blocks, target);
  emitter.resolvePlaceholders(target.blocks);
  if (exporter.options.follows !== undefined) restoreSourceNames(target, exporter.options.follows);
}

function emitPhi(emitter: Emitter, argument: Value): Instruction {
  emitter.origin = argument;
  return emitter.emit('phi', emitter.exporter.types.check(argument.type), [], undefined);
}

function definePhis(emitter: Emitter, block: Block): void {
  for (const argument of block.arguments) {
    const phi = emitPhi(emitter, argument);
    phi.name = emitter.exporter.nameOf(argument);
    emitter.define(argument, phi);
  }
}

/**
 * A phi tells its edges apart by the block that they come from. So where a terminator passes arguments to one block
 * twice, the later edge is split by a block of its own.
 */
function connectPhis(emitter: Emitter, blocks: readonly Block[], target: LlvmFunction): void {
  const edges: Edge[] = [];
  const detours: Edge[] = [];
  for (const block of blocks) {
    const terminator = block.last!;
    if (terminator.successors.every((successor) => successor.arguments.length === 0)) continue;
    const from = emitter.exporter.blockOf(block);
    const branch = from.instructions.at(-1)!;
    const passed = allSuccessorOperands(terminator);
    const reached = new Set<Block>();
    branch.blocks = terminator.successors.map((successor, index) => {
      let to = emitter.exporter.blockOf(successor);
      if (successor.arguments.length === 0) return to;
      if (reached.has(successor)) {
        const detour = makeDetour(emitter, terminator, successor);
        detours.push(detour);
        target.blocks.push((to = detour.from));
      }
      reached.add(successor);
      edges.push({ from, to, values: passed[index].map(emitter.lookUp) });
      return to;
    });
  }

  // Upstream lists the newest edge first.
  const sources = new Map<LlvmBlock, LlvmBlock[]>();
  const all = [...edges, ...detours];
  for (const { from, to, values } of emitter.exporter.options.follows === undefined ? all.reverse() : all) {
    const predecessors = sources.get(to) ?? [];
    sources.set(to, predecessors);
    predecessors.push(from);
    for (const [index, value] of values.entries()) {
      to.instructions[index].operands.push(value);
      to.instructions[index].blocks = predecessors;
    }
  }
}

function makeDetour(emitter: Emitter, terminator: Operation, successor: Block): Edge {
  const from = (emitter.block = makeBlock('', terminator.span));
  const to = emitter.exporter.blockOf(successor);
  const values = successor.arguments.map((argument) => emitPhi(emitter, argument));
  emitter.origin = terminator;
  emitter.emit('br', VOID, [], undefined).blocks = [to];
  return { from, to, values };
}
