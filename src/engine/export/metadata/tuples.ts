// From the attributes for alias analysis and loops to the plain tuples in which LLVM holds the same.
import { LoopAnnotation } from '../../dialects/llvm/metadata/loops.ts';
import * as memory from '../../dialects/llvm/metadata/memory.ts';
import type { Attribute, DialectAttr } from '../../ir/attributes/attributes.ts';
import { I64 } from '../../ir/types/builtin-types.ts';
import type { IntegerType } from '../../ir/types/types.ts';
import type { ConstantPool } from '../../llvm-ir/model/constant-pool.ts';
import {
  makeTuple,
  metadataString,
  valueMetadata,
  type Metadata,
  type MetadataNode,
} from '../../llvm-ir/model/metadata.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { trampoline, type Recursion } from '../../support/trampoline.ts';
import { Refusal } from '../refusal.ts';
import type { DebugLocations } from './debug-locations.ts';
import { loopHints } from './loop-hints.ts';

export function integerMetadata(pool: ConstantPool, type: IntegerType, value: bigint | number): Metadata {
  return valueMetadata(pool.integer(type, value));
}

export function stringTuple(strings: readonly ByteString[]): MetadataNode {
  return makeTuple(strings.map(metadataString));
}

/** Its first operand is its name or, where it has none, itself. */
function identifiedTuple(name: ByteString | undefined, operands: readonly (Metadata | undefined)[]): MetadataNode {
  const tuple = makeTuple([], name === undefined);
  tuple.operands = [
    name === undefined ? tuple : metadataString(name),
    ...operands.filter((operand) => operand !== undefined),
  ];
  return tuple;
}

export class Tuples {
  private readonly pool: ConstantPool;
  private readonly locations: DebugLocations;
  private readonly nodes = new Map<Attribute, MetadataNode>();

  constructor(pool: ConstantPool, locations: DebugLocations) {
    this.pool = pool;
    this.locations = locations;
  }

  /** An array becomes a tuple of its elements' nodes. */
  nodeOf(attribute: Attribute): MetadataNode {
    return this.nodes.get(attribute) ?? trampoline<Attribute, MetadataNode>(attribute, (part) => this.translate(part));
  }

  private *translate(attribute: Attribute): Recursion<Attribute, MetadataNode> {
    const node = this.nodes.get(attribute) ?? (yield* this.build(attribute));
    this.nodes.set(attribute, node);
    return node;
  }

  private *build(attribute: Attribute): Recursion<Attribute, MetadataNode> {
    const offsetOf = (offset: bigint): Metadata => integerMetadata(this.pool, I64, offset);
    if (attribute.kind === 'array') {
      const operands = [];
      for (const element of attribute.elements) operands.push(yield element);
      return makeTuple(operands);
    }
    if (memory.AccessGroup.is(attribute)) return makeTuple([], true);
    if (memory.MmraTag.is(attribute)) return stringTuple([attribute.params.prefix, attribute.params.suffix]);
    if (memory.AliasScope.is(attribute) || memory.AliasScopeDomain.is(attribute)) {
      const { id, description } = attribute.params;
      const domain = memory.AliasScope.is(attribute) ? yield attribute.params.domain : undefined;
      const comment = description === undefined ? undefined : metadataString(description);
      return identifiedTuple(id.kind === 'string' ? id.value : undefined, [domain, comment]);
    }
    if (memory.TbaaRoot.is(attribute)) return identifiedTuple(attribute.params.id, []);
    if (memory.TbaaTypeDescriptor.is(attribute)) {
      const members: Metadata[] = [];
      for (const { params } of attribute.params.members) members.push(yield params.type, offsetOf(params.offset));
      return identifiedTuple(attribute.params.id, members);
    }
    if (memory.TbaaTag.is(attribute)) {
      const tag = attribute.params;
      const numbers = tag.constant ? [tag.offset, 1n] : [tag.offset];
      return makeTuple([yield tag.base_type, yield tag.access_type, ...numbers.map(offsetOf)]);
    }
    if (LoopAnnotation.is(attribute)) return yield* this.buildLoop(attribute);
    throw new Refusal('this attribute does not stand for any metadata');
  }

  private *buildLoop(annotation: ReturnType<typeof LoopAnnotation.create>): Recursion<Attribute, MetadataNode> {
    const { startLoc, endLoc } = annotation.params;
    const operands: (Metadata | undefined)[] = [startLoc, endLoc].map(
      (end) => end && this.locations.locationOf(end, undefined),
    );
    for (const [name, ...values] of loopHints(annotation.params)) {
      const hint: Metadata[] = [metadataString(name)];
      for (const value of values) {
        hint.push(
          'kind' in value ? yield value satisfies DialectAttr : integerMetadata(this.pool, value.type, value.number),
        );
      }
      operands.push(makeTuple(hint));
    }
    return identifiedTuple(undefined, operands);
  }
}
