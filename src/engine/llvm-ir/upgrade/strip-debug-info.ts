import {
  DEBUG_ATTACHMENTS,
  findAttachment,
  isDebugMetadataName,
  type Attachment,
  type Metadata,
  type MetadataTuple,
  type MetadataNode,
} from '../model/metadata.ts';
import type { LlvmModule } from '../model/module.ts';
import { uniqueMetadata } from '../model/unique-metadata.ts';
import { forEachInstruction } from '../model/walk.ts';
import type { Span } from '../../support/span.ts';

/** Removes all debug info. Returns the span of some of it, if there was any. */
export function stripDebugInfo(module: LlvmModule): Span | undefined {
  let first: Span | undefined;
  const visited = new Set<MetadataNode>();
  const emptied = new Set<Metadata | undefined>();

  function strip(holder: { attachments: readonly Attachment[] }): void {
    if (holder.attachments.length === 0) return;
    const loop = findAttachment(holder.attachments, 'llvm.loop');
    if (loop) removeLocations(loop, visited, emptied);
    const isDropped = ({ name, node }: Attachment): boolean =>
      DEBUG_ATTACHMENTS.has(name) || (node === loop && emptied.has(node));
    first ??= holder.attachments.find(isDropped)?.span;
    holder.attachments = holder.attachments.filter((attachment) => !isDropped(attachment));
  }

  for (const [name, { span }] of module.namedMetadata) {
    if (!isDebugMetadataName(name)) continue;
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

/** Takes the source locations out of a loop's metadata, and then the tuples that held nothing else. */
function removeLocations(loop: MetadataNode, visited: Set<MetadataNode>, emptied: Set<Metadata | undefined>): void {
  const tuples: MetadataTuple[] = [];
  const add = (node: Metadata | undefined): void => {
    if (node?.kind === 'tuple' && visited.size < visited.add(node).size) tuples.push(node);
  };
  add(loop);
  for (const { operands } of tuples) operands.forEach(add);
  for (const tuple of tuples.reverse()) {
    const kept = tuple.operands.filter((operand) => operand?.kind !== 'DILocation' && !emptied.has(operand));
    if (kept.length < tuple.operands.length && kept.every((operand) => operand === tuple)) emptied.add(tuple);
    tuple.operands = kept;
  }
}
