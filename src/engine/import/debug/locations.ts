// A `!dbg` attachment becomes a file position fused with its scope, inside a call site for each level of inlining.
import type { Location } from '../../ir/attributes/attributes.ts';
import { UNKNOWN_LOCATION, callSiteLocation, fileLocation, fusedLocation } from '../../ir/attributes/locations.ts';
import type { Context } from '../../ir/context.ts';
import { findAttachment, isDebugNode, type DebugNodeOf, type Metadata } from '../../llvm-ir/model/metadata.ts';
import type { LlvmFunction } from '../../llvm-ir/model/module.ts';
import type { DebugNodes } from './debug-nodes.ts';
import { NodeList } from '../../llvm-ir/model/walk.ts';

export class Locations {
  private readonly context: Context;
  private readonly nodes: DebugNodes;
  private readonly met = new NodeList();
  /** By position in `met`. */
  private readonly imported: Location[] = [];

  constructor(context: Context, nodes: DebugNodes) {
    this.context = context;
    this.nodes = nodes;
  }

  of(node: Metadata | undefined): Location {
    if (node?.kind !== 'DILocation') return UNKNOWN_LOCATION;
    return this.met.has(node) ? this.imported[node.position] : this.importChain(node);
  }

  ofFunction({ attachments }: LlvmFunction): Location {
    const subprogram = findAttachment(attachments, 'dbg');
    return subprogram?.kind === 'DISubprogram' ? this.inScope(subprogram, subprogram.fields.line, 0) : UNKNOWN_LOCATION;
  }

  private importChain(innermost: DebugNodeOf<'DILocation'>): Location {
    const { met, imported } = this;
    const first = imported.length;
    let node: Metadata | undefined = innermost;
    for (; node?.kind === 'DILocation' && !met.has(node); node = node.fields.inlinedAt) {
      this.nodes.noteLosses(node);
      imported[met.add(node)] = this.inScope(node.fields.scope, node.fields.line, node.fields.column);
    }
    // A cycle of `inlinedAt` is cut here, by leaving out the caller.
    let caller = node?.kind === 'DILocation' && node.position < first ? imported[node.position] : undefined;
    for (let link = imported.length - 1; link >= first; link--) {
      if (caller) imported[link] = callSiteLocation(this.context, imported[link], caller);
      caller = imported[link];
    }
    return imported[first];
  }

  private inScope(scope: Metadata | undefined, line: number, column: number): Location {
    const file = isDebugNode(scope) && 'file' in scope.fields ? scope.fields.file : undefined;
    const position = fileLocation(this.context, file?.kind === 'DIFile' ? file.fields.filename : '', line, column);
    return fusedLocation(this.context, [position], this.nodes.attributeOf(scope));
  }
}
