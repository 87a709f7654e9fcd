// Ways through a module.
import { DEBUG_NODE_FIELDS, type FieldRule } from './debug-fields.ts';
import type { Instruction } from './instructions.ts';
import { isNode, type Attachment, type Metadata, type MetadataNode } from './metadata.ts';
import type { LlvmModule } from './module.ts';
import { isNullValue, type Value } from './values.ts';

export function forEachInstruction(module: LlvmModule, visit: (instruction: Instruction) => void): void {
  for (const { blocks } of module.functions) {
    for (const { instructions } of blocks) for (const instruction of instructions) visit(instruction);
  }
}

/**
 * A set of nodes that numbers them in the order of adding. Each node remembers its position, which is several times
 * faster than hashing it. So a list is good only until its nodes are added to another.
 */
export class NodeList {
  readonly nodes: MetadataNode[] = [];

  has(node: MetadataNode): boolean {
    return node.position < this.nodes.length && this.nodes[node.position] === node;
  }

  /** Returns the node's position. */
  add(node: MetadataNode): number {
    if (!this.has(node)) node.position = this.nodes.push(node) - 1;
    return node.position;
  }
}

/** LLVM numbers nodes in the order of its operands, which in these kinds is not that of the printed fields. */
const LEADING_OPERANDS: Readonly<Record<string, readonly string[]>> = {
  DICompositeType: ['file', 'scope', 'size', 'offset'],
  DIDerivedType: ['file', 'scope', 'size', 'offset'],
  DISubrangeType: ['file'],
  DISubprogram: ['file', 'scope', 'type', 'unit', 'declaration', 'retainedNodes'],
  DILexicalBlock: ['file'],
  DILexicalBlockFile: ['file'],
  DIModule: ['file'],
};

/** For each kind of debug node, the fields that can hold another node. */
const REFERRING_FIELDS = new Map(
  Object.entries<Record<string, FieldRule>>(DEBUG_NODE_FIELDS).map(([kind, rules]) => [
    kind,
    [...new Set([...(LEADING_OPERANDS[kind] ?? []), ...Object.keys(rules)])].filter((name) =>
      rules[name].syntax.endsWith('metadata'),
    ),
  ]),
);

/** Hands each node that `node` refers to to `replace`, and puts what that returns in its place. */
export function replaceChildNodes(node: MetadataNode, replace: (child: MetadataNode) => MetadataNode): void {
  if (node.kind === 'DIExpression') return;
  if (node.kind === 'tuple') return replaceNodesIn(node.operands, replace);
  if (node.kind === 'GenericDINode') return replaceNodesIn(node.fields.operands as Metadata[], replace);
  const fields = node.fields as Record<string, Metadata | bigint | undefined>;
  for (const name of REFERRING_FIELDS.get(node.kind)!) {
    const child = fields[name];
    if (typeof child !== 'object' || !isNode(child)) continue;
    const replacement = replace(child);
    if (replacement !== child) fields[name] = replacement;
  }
}

export function forEachChildNode(node: MetadataNode, visit: (child: MetadataNode) => void): void {
  replaceChildNodes(node, (child) => {
    visit(child);
    return child;
  });
}

function replaceNodesIn(list: (Metadata | undefined)[], replace: (node: MetadataNode) => MetadataNode): void {
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    if (isNode(item)) list[index] = replace(item);
  }
}

/** Likewise for the nodes that the module's globals, instructions and named metadata refer to directly. */
export function replaceRootNodes(module: LlvmModule, replace: (node: MetadataNode) => MetadataNode): void {
  function replaceAttached(attachments: readonly Attachment[]): void {
    for (const attachment of attachments) attachment.node = replace(attachment.node);
  }

  for (const { operands } of module.namedMetadata.values()) replaceNodesIn(operands, replace);
  for (const { attachments } of module.globals()) replaceAttached(attachments);
  forEachInstruction(module, (instruction) => {
    for (const record of instruction.debugRecords) {
      replaceNodesIn(record.operands, replace);
      record.debugLocation &&= replace(record.debugLocation);
    }
    for (const operand of instruction.operands) {
      if (operand.kind === 'metadata' && isNode(operand.metadata)) operand.metadata = replace(operand.metadata);
    }
    instruction.debugLocation &&= replace(instruction.debugLocation);
    replaceAttached(instruction.attachments);
  });
}

/** The nodes that the module refers to, directly or through others. */
export function reachableNodes(module: LlvmModule): MetadataNode[] {
  const reached = new NodeList();
  const add = (node: MetadataNode): MetadataNode => {
    reached.add(node);
    return node;
  };
  replaceRootNodes(module, add);
  for (const node of reached.nodes) replaceChildNodes(node, add);
  return reached.nodes;
}

/** The pointer under any casts and all-zero `getelementptr`s. */
export function stripPointerCasts(pointer: Value): Value {
  // Unreachable code can hold a cycle of casts.
  const seen = new Set<Value>();
  let value = pointer;
  while ((value.kind === 'instruction' || value.kind === 'expression') && !seen.has(value)) {
    const { opcode, operands } = value;
    const staysPut =
      opcode === 'getelementptr'
        ? operands.slice(1).every(isNullValue)
        : opcode === 'bitcast' || opcode === 'addrspacecast';
    if (!staysPut) break;
    seen.add(value);
    value = operands[0];
  }
  return value;
}
