// A `!dbg` attachment becomes a file position fused with its scope, inside a call site for each level of inlining.
import type { Location } from '../../ir/attributes/attributes.ts';
import { UNKNOWN_LOCATION, callSiteLocation, fileLocation, fusedLocation } from '../../ir/attributes/locations.ts';
import type { Context } from '../../ir/context.ts';
import { findAttachment, type DebugNodeOf, type Metadata } from '../../llvm-ir/model/metadata.ts';
import type { LlvmFunction } from '../../llvm-ir/model/module.ts';
import type { DebugNodes } from './debug-nodes.ts';

export class Locations {
  private readonly context: Context;
  private readonly nodes: DebugNodes;
  private readonly imported = new Map<Metadata, Location>();

  constructor(context: Context, nodes: DebugNodes) {
    this.context = context;
    this.nodes = nodes;
  }

  of(node: Metadata | undefined): Location {
    if (!node) return UNKNOWN_LOCATION;
    return this.imported.get(node) ?? this.importChain(node);
  }

  ofFunction({ attachments }: LlvmFunction): Location {
    const subprogram = findAttachment(attachments, 'dbg');
    return subprogram?.kind === 'DISubprogram' ? this.inScope(subprogram, subprogram.fields.line, 0) : UNKNOWN_LOCATION;
  }

  private importChain(innermost: Metadata): Location {
    const chain = new Map<DebugNodeOf<'DILocation'>, Location>();
    let node: Metadata | undefined = innermost;
    for (; node?.kind === 'DILocation' && !this.imported.has(node) && !chain.has(node); node = node.fields.inlinedAt) {
      this.nodes.noteLosses(node);
      chain.set(node, this.inScope(node.fields.scope, node.fields.line, node.fields.column));
    }
    let location = node && this.imported.get(node);
    for (const [link, own] of [...chain].reverse()) {
      location = location ? callSiteLocation(this.context, own, location) : own;
      this.imported.set(link, location);
    }
    return location ?? UNKNOWN_LOCATION;
  }

  private inScope(scope: Metadata | undefined, line: number, column: number): Location {
    const file = scope && 'fields' in scope && 'file' in scope.fields ? scope.fields.file : undefined;
    const position = fileLocation(this.context, file?.kind === 'DIFile' ? file.fields.filename : '', line, column);
    return fusedLocation(this.context, [position], this.nodes.attributeOf(scope));
  }
}
