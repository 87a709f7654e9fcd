// TBAA tags, alias scopes and access groups. Each method gives nothing for a node of a shape that MLIR cannot hold.
import {
  AccessGroup,
  AliasScope,
  AliasScopeDomain,
  TbaaMember,
  TbaaRoot,
  TbaaTag,
  TbaaTypeDescriptor,
} from '../../dialects/llvm/metadata/memory.ts';
import type { Attribute, DialectAttr } from '../../ir/attributes/attributes.ts';
import { distinctAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import {
  findAttachment,
  integerIn,
  stringIn,
  type Metadata,
  type MetadataTuple,
} from '../../llvm-ir/model/metadata.ts';
import type { LlvmModule } from '../../llvm-ir/model/module.ts';
import { forEachInstruction } from '../../llvm-ir/model/walk.ts';
import { allPresent } from '../../support/lists.ts';
import type { ParamsOf } from '../../syntax/declare/define-attribute.ts';

type Of<Definition> = DialectAttr<ParamsOf<Definition>>;

/** Makes each node's attribute once, which gives a distinct node one identity. */
function memoized<T>(make: (node: MetadataTuple) => T | undefined): (node: Metadata | undefined) => T | undefined {
  const made = new Map<MetadataTuple, T | undefined>();
  return (node) => {
    if (node?.kind !== 'tuple') return undefined;
    if (!made.has(node)) made.set(node, make(node));
    return made.get(node);
  };
}

export class AliasAnalysis {
  private readonly context: Context;
  private readonly source: LlvmModule;
  private readonly tbaaTypes = new Map<Metadata, DialectAttr | undefined>();
  private groupsInUse: Set<Attribute> | undefined = undefined;

  constructor(context: Context, source: LlvmModule) {
    this.context = context;
    this.source = source;
  }

  readonly tbaaTag = memoized(({ operands }) => {
    const [base_type, access_type] = [this.tbaaType(operands[0]), this.tbaaType(operands[1])];
    const offset = integerIn(operands[2]);
    if (!TbaaTypeDescriptor.is(base_type) || !TbaaTypeDescriptor.is(access_type)) return undefined;
    if (offset === undefined || operands.length > 4) return undefined;
    return TbaaTag.create(this.context, { base_type, access_type, offset, constant: Boolean(integerIn(operands[3])) });
  });

  readonly scopes = memoized(({ operands }) => allPresent(operands.map(this.scope)));

  /** An attachment is one group, which is an empty node, or a list of them. */
  readonly accessGroups = memoized((node) =>
    allPresent((node.operands.length > 0 ? node.operands : [node]).map(this.group)),
  );

  /** Whether some instruction is in the group. */
  isInUse(group: Attribute): boolean {
    if (!this.groupsInUse) {
      const groups = (this.groupsInUse = new Set());
      forEachInstruction(this.source, ({ attachments }) => {
        for (const used of this.accessGroups(findAttachment(attachments, 'llvm.access.group')) ?? []) groups.add(used);
      });
    }
    return this.groupsInUse.has(group);
  }

  private readonly group = memoized(({ operands, isDistinct }): Of<typeof AccessGroup> | undefined =>
    operands.length === 0 && isDistinct ? AccessGroup.create(this.context, { id: distinctAttr() }) : undefined,
  );

  private readonly scope = memoized((node): Of<typeof AliasScope> | undefined => {
    const [id, domain] = [this.identityOf(node), this.domain(node.operands[1])];
    return id && domain && AliasScope.create(this.context, { id, domain, description: stringIn(node.operands[2]) });
  });

  private readonly domain = memoized((node): Of<typeof AliasScopeDomain> | undefined => {
    const id = this.identityOf(node);
    return id && AliasScopeDomain.create(this.context, { id, description: stringIn(node.operands[1]) });
  });

  /** A scope or a domain starts with itself, or with a name that holds across modules. */
  private identityOf(node: MetadataTuple): Attribute | undefined {
    const [first] = node.operands;
    if (first === node) return distinctAttr();
    return first?.kind === 'string' ? stringAttr(this.context, first.value) : undefined;
  }

  /** Members first, and without recursion. A node on a cycle finds a member unfinished, and so has no attribute. */
  private tbaaType(root: Metadata | undefined): DialectAttr | undefined {
    if (root?.kind !== 'tuple') return undefined;
    const pending = [{ node: root, isEntered: false }];
    for (let visit; (visit = pending.pop());) {
      const { node, isEntered } = visit;
      if (isEntered) this.tbaaTypes.set(node, this.describeType(node));
      else if (!this.tbaaTypes.has(node)) {
        this.tbaaTypes.set(node, undefined);
        pending.push({ node, isEntered: true });
        for (const member of node.operands)
          if (member?.kind === 'tuple') pending.push({ node: member, isEntered: false });
      }
    }
    return this.tbaaTypes.get(root);
  }

  private describeType({ operands }: MetadataTuple): DialectAttr | undefined {
    const id = stringIn(operands[0]);
    if (operands.length === 0) return TbaaRoot.create(this.context, { id });
    if (id === undefined) return undefined;
    if (operands.length === 1) return TbaaRoot.create(this.context, { id });
    const members = [];
    for (let at = 1; at < operands.length; at += 2) {
      const member = operands[at];
      const type = member && this.tbaaTypes.get(member);
      const offset = operands.length === 2 ? 0n : integerIn(operands[at + 1]);
      if (!type || offset === undefined) return undefined;
      members.push(TbaaMember.create(this.context, { type, offset }));
    }
    return TbaaTypeDescriptor.create(this.context, { id, members });
  }
}
