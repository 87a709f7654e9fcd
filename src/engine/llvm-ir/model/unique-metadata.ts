import type { Metadata, MetadataNode } from './metadata.ts';
import type { LlvmModule } from './module.ts';
import { isConstant } from './values.ts';
import { forEachChildNode, replaceChildNodes, replaceRootNodes } from './walk.ts';

/** Merges the equal nodes that are not `distinct`. A node that refers to itself becomes `distinct`, as in LLVM. */
export function uniqueMetadata(module: LlvmModule): void {
  // A node on a cycle is referred to before it is settled. If it is then merged, those references need another pass.
  for (let isStale = true; isStale;) {
    const uniquer = new Uniquer();
    replaceRootNodes(module, (node) => uniquer.canonical(node));
    isStale = uniquer.hasStaleReferences;
  }
}

interface Visit {
  readonly node: MetadataNode;
  readonly id: number;
  /** Absent until all of its children are settled. */
  canonical: MetadataNode | undefined;
  isEntered: boolean;
  isUsedEarly: boolean;
}

/** An operand or a field. */
type Part = Metadata | readonly Part[] | string | number | bigint | boolean | undefined;

function partsOf(node: MetadataNode): readonly Part[] {
  if (node.kind === 'tuple') return node.operands;
  return node.kind === 'DIExpression' ? node.elements : Object.values<Part>(node.fields);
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

class Uniquer {
  hasStaleReferences = false;
  private readonly visits = new Map<MetadataNode, Visit>();
  private readonly buckets = new Map<number, MetadataNode[]>();
  /** Strings and bigints are hashed by the order in which they are met. */
  private readonly scalarIds = new Map<string | bigint, number>();
  private readonly work: Visit[] = [];

  canonical(root: MetadataNode): MetadataNode {
    const rootVisit = this.visitOf(root);
    if (rootVisit.canonical) return rootVisit.canonical;
    const { work } = this;
    work.push(rootVisit);
    while (work.length > 0) {
      const visit = work[work.length - 1];
      if (visit.isEntered) {
        work.pop();
        visit.canonical ??= this.settle(visit);
      } else {
        visit.isEntered = true;
        forEachChildNode(visit.node, this.schedule);
      }
    }
    return rootVisit.canonical!;
  }

  private readonly schedule = (child: MetadataNode): void => {
    const visit = this.visitOf(child);
    if (!visit.isEntered) this.work.push(visit);
  };

  private visitOf(node: MetadataNode): Visit {
    let visit = this.visits.get(node);
    if (!visit) {
      visit = { node, id: this.visits.size, canonical: undefined, isEntered: false, isUsedEarly: false };
      this.visits.set(node, visit);
    }
    return visit;
  }

  private settle(visit: Visit): MetadataNode {
    const { node } = visit;
    replaceChildNodes(node, (child) => {
      const childVisit = this.visitOf(child);
      if (child === node) node.isDistinct = true;
      childVisit.isUsedEarly ||= !childVisit.canonical;
      return childVisit.canonical ?? child;
    });
    if (node.isDistinct) return node;
    const parts = partsOf(node);
    const hash = this.hash(parts);
    const bucket = this.buckets.get(hash);
    const twin = bucket?.find((other) => other.kind === node.kind && areEqual(partsOf(other), parts));
    if (twin) this.hasStaleReferences ||= visit.isUsedEarly;
    else if (bucket) bucket.push(node);
    else this.buckets.set(hash, [node]);
    return twin ?? node;
  }

  private hash(part: Part): number {
    if (!part) return 0;
    if (typeof part === 'string' || typeof part === 'bigint') {
      if (!this.scalarIds.has(part)) this.scalarIds.set(part, this.scalarIds.size + 1);
      return this.scalarIds.get(part)!;
    }
    if (typeof part !== 'object') return Number(part) | 0;
    if (isList(part)) {
      let hash = part.length;
      for (const item of part) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + this.hash(item);
      return hash & 0x3fffffff;
    }
    if (part.kind === 'string') return this.hash(part.value);
    if (part.kind === 'value') return isConstant(part.value) ? part.value.id : 0;
    return part.kind === 'DIArgList' ? 0 : this.visitOf(part).id;
  }
}
