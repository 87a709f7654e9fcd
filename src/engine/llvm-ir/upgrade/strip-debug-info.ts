import { findAttachment, isNode, type Attachment, type MetadataNode } from '../model/metadata.ts';
import type { LlvmModule } from '../model/module.ts';
import { uniqueMetadata } from '../model/unique-metadata.ts';
import { forEachInstruction } from '../model/walk.ts';
import type { Span } from '../../support/span.ts';

const DEBUG_ATTACHMENTS: ReadonlySet<string> = new Set(['dbg', 'heapallocsite', 'DIAssignID']);

/** Removes all debug info. Returns the span of some of it, if there was any. */
export function stripDebugInfo(module: LlvmModule): Span | undefined {
  let first: Span | undefined;
  const visited = new Set<MetadataNode>();
  const emptiedLoops = new Set<MetadataNode>();

  function strip(holder: { attachments: readonly Attachment[] }): void {
    if (holder.attachments.length === 0) return;
    const loop = findAttachment(holder.attachments, 'llvm.loop');
    if (loop?.kind === 'tuple' && removeLocations(loop, visited) && loop.operands.length === 1) emptiedLoops.add(loop);
    const isDropped = ({ name, node }: Attachment): boolean => DEBUG_ATTACHMENTS.has(name) || emptiedLoops.has(node);
    first ??= holder.attachments.find(isDropped)?.span;
    holder.attachments = holder.attachments.filter((attachment) => !isDropped(attachment));
  }

  for (const [name, { span }] of module.namedMetadata) {
    if (!name.startsWith('llvm.dbg.') && name !== 'llvm.gcov') continue;
    module.namedMetadata.delete(name);
    first ??= span;
  }
  module.globals().forEach(strip);
  forEachInstruction(module, (instruction) => {
    strip(instruction);
    if (!instruction.debugLocation && instruction.debugRecords.length === 0) return;
    first ??= instruction.debugRecords.at(0)?.span ?? instruction.span;
    instruction.debugLocation = undefined;
    instruction.debugRecords = [];
  });
  if (first) uniqueMetadata(module);
  return first;
}

/** Takes the source locations out of a loop's metadata. False if it had none. */
function removeLocations(loop: MetadataNode, visited: Set<MetadataNode>): boolean {
  let hasChanged = false;
  const work = [loop];
  for (let node = work.pop(); node; node = work.pop()) {
    if (node.kind !== 'tuple' || visited.has(node)) continue;
    visited.add(node);
    const { length } = node.operands;
    node.operands = node.operands.filter((operand) => operand?.kind !== 'DILocation');
    hasChanged ||= node.operands.length < length;
    for (const operand of node.operands) if (isNode(operand)) work.push(operand);
  }
  return hasChanged;
}
