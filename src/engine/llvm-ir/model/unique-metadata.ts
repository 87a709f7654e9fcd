import type { Metadata, MetadataNode } from './metadata.ts';
import type { LlvmModule } from './module.ts';
import { isConstant } from './values.ts';
import { forEachChildNode, NodeList, replaceChildNodes, replaceRootNodes } from './walk.ts';
import { HashTable, hashText, mix } from '../../support/hash.ts';

/** Merges the equal nodes that are not `distinct`. A node that refers to itself becomes `distinct`, as in LLVM. */
export function uniqueMetadata(module: LlvmModule): void {
  // A node on a cycle is referred to before it is uniqued. If it is then merged, those references need another
  // iteration.
  for (let isStale = true; isStale;) {
    const uniquer = new Uniquer();
    replaceRootNodes(module, (node) => uniquer.canonical(node));
    isStale = uniquer.hasStaleReferences;
    if (isStale) uniquer.redirectStaleReferences();
  }
}

/** Whether `uniqueMetadata` would find nothing to do among these. That holds for compiler output, and needs no walk. */
export function areUnique(nodes: readonly MetadataNode[]): boolean {
  const table = new NodeTable();
  return nodes.every((node) => node.isDistinct || table.intern(node) === node) && !table.hasSelfReference;
}

/** An operand or a field. */
type Part = Metadata | readonly Part[] | string | number | bigint | boolean | undefined;

function partsOf(node: MetadataNode): readonly Part[] {
  if (node.kind === 'tuple') return node.operands;
  if (node.kind === 'DIExpression') return node.elements;
  if (node.kind !== 'DILocation') return Object.values<Part>(node.fields);
  // By far the commonest, and so spared `Object.values`.
  const { line, column, scope, inlinedAt, isImplicitCode, atomGroup, atomRank } = node.fields;
  return [line, column, scope, inlinedAt, isImplicitCode, atomGroup, atomRank];
}

function isList(part: Part): part is readonly Part[] {
  return Array.isArray(part);
}

function areEqual(left: Part, right: Part): boolean {
  if (left === right) return true;
  if (typeof left !== 'object' || typeof right !== 'object') return false;
  if (isList(left))
    return isList(right) && left.length === right.length && left.every((part, i) => areEqual(part, right[i]));
  return 'value' in left && 'value' in right && left.value === right.value;
}

/** Finds nodes with the same parts. Parts that are nodes are compared by identity. */
class NodeTable {
  readonly list = new NodeList();
  hasSelfReference = false;
  private readonly table = new HashTable<MetadataNode>();

  /** The first node that was equal to this one. */
  intern(node: MetadataNode): MetadataNode {
    const parts = partsOf(node);
    this.hasSelfReference ||= parts.includes(node);
    const isEqual = (other: MetadataNode): boolean => other.kind === node.kind && areEqual(partsOf(other), parts);
    return this.table.intern(this.hashList(parts), isEqual, () => node);
  }

  private hashList(parts: readonly Part[]): number {
    let hash = parts.length;
    for (const part of parts) hash = mix(hash, part ? this.hashPart(part) : 0);
    return hash;
  }

  private hashPart(part: NonNullable<Part>): number {
    if (typeof part === 'string') return hashText(part);
    if (typeof part === 'bigint') return part >> 31n === 0n ? Number(part) : hashText(part.toString(16));
    if (typeof part !== 'object') return Number(part);
    if (isList(part)) return this.hashList(part);
    if (part.kind === 'string') return this.hashPart(part.value);
    if (part.kind === 'value') return isConstant(part.value) ? part.value.id : 0;
    return part.kind === 'DIArgList' ? 0 : this.list.add(part);
  }
}

interface Visit {
  readonly node: MetadataNode;
  /** Absent until all of its children are uniqued. */
  canonical: MetadataNode | undefined;
  isEntered: boolean;
  isUsedEarly: boolean;
}

/** Uniques each node after its children. */
class Uniquer {
  hasStaleReferences = false;
  private readonly table = new NodeTable();
  /** By the nodes' positions in the table's list. */
  private readonly visits: Visit[] = [];

  canonical(root: MetadataNode): MetadataNode {
    const rootVisit = this.visitOf(root);
    if (rootVisit.canonical) return rootVisit.canonical;
    const work = [rootVisit];
    const schedule = (child: MetadataNode): void => {
      const visit = this.visitOf(child);
      if (!visit.isEntered) work.push(visit);
    };
    for (let visit = work.pop(); visit; visit = work.pop()) {
      if (visit.isEntered) {
        visit.canonical ??= this.unique(visit);
      } else {
        visit.isEntered = true;
        work.push(visit);
        forEachChildNode(visit.node, schedule);
      }
    }
    return rootVisit.canonical!;
  }

  /** Makes the merged nodes unreachable, or the next iteration could merge each pair the other way, without end. */
  redirectStaleReferences(): void {
    for (const { canonical } of this.visits) replaceChildNodes(canonical!, (child) => this.visitOf(child).canonical!);
  }

  private visitOf(node: MetadataNode): Visit {
    return (this.visits[this.table.list.add(node)] ??= {
      node,
      canonical: undefined,
      isEntered: false,
      isUsedEarly: false,
    });
  }

  private unique(visit: Visit): MetadataNode {
    const { node } = visit;
    replaceChildNodes(node, (child) => {
      const childVisit = this.visitOf(child);
      if (child === node) node.isDistinct = true;
      childVisit.isUsedEarly ||= !childVisit.canonical;
      return childVisit.canonical ?? child;
    });
    const canonical = node.isDistinct ? node : this.table.intern(node);
    this.hasStaleReferences ||= canonical !== node && visit.isUsedEarly;
    return canonical;
  }
}
