import type { ByteString } from '../../support/byte-string.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import { DEBUG_NODE_FIELDS, type DebugFields, type DebugNodeKind, type FieldRule } from './debug-fields.ts';
import type { Value } from './values.ts';

/** `null` among operands and fields is `undefined`. */
export type Metadata = MetadataString | ValueMetadata | ArgumentList | MetadataNode;

/**
 * In a parsed module, equal nodes that are not `distinct` are the same object. Strings and values are not uniqued:
 * compare their `value`s.
 */
export type MetadataNode = MetadataTuple | DebugExpression | DebugNode;

export interface MetadataString {
  readonly kind: 'string';
  readonly value: ByteString;
}

/** Inside a node, always a constant. */
export interface ValueMetadata {
  readonly kind: 'value';
  value: Value;
}

export interface ArgumentList {
  readonly kind: 'DIArgList';
  readonly values: readonly ValueMetadata[];
}

interface NodeBase {
  isDistinct: boolean;
  /** Where it is defined. */
  span: Span;
  /** Scratch space for `NodeList`. */
  position: number;
}

export interface MetadataTuple extends NodeBase {
  readonly kind: 'tuple';
  operands: (Metadata | undefined)[];
}

export interface DebugExpression extends NodeBase {
  readonly kind: 'DIExpression';
  /** DWARF operations, each followed by its arguments. */
  readonly elements: readonly bigint[];
}

export interface DebugNodeOf<Kind extends DebugNodeKind> extends NodeBase {
  readonly kind: Kind;
  /** Every field that debug-fields.ts lists for the kind, written or not. */
  readonly fields: DebugFields<Kind>;
}

export type DebugNode = { [Kind in DebugNodeKind]: DebugNodeOf<Kind> }[DebugNodeKind];

export interface Attachment {
  /** Without the `!`. */
  readonly name: ByteString;
  node: MetadataNode;
  readonly span: Span;
}

export const NO_ATTACHMENTS: readonly Attachment[] = [];

export const DEBUG_ATTACHMENTS: ReadonlySet<string> = new Set(['dbg', 'heapallocsite', 'DIAssignID']);

/** Whether the named metadata is part of the debug info. */
export function isDebugMetadataName(name: ByteString): boolean {
  return name.startsWith('llvm.dbg.') || name === 'llvm.gcov';
}

export const DEBUG_RECORD_KINDS = ['value', 'declare', 'declare_value', 'assign', 'label'] as const;

/** A `#dbg_` line. Calls of the older `llvm.dbg.*` intrinsics are upgraded to these. */
export interface DebugRecord {
  readonly kind: (typeof DEBUG_RECORD_KINDS)[number];
  /**
   * As written, without the location. For `label`, the label. For the others the value, the variable and the
   * expression, which `assign` follows with its ID, the address and the address's expression.
   */
  operands: Metadata[];
  debugLocation: MetadataNode | undefined;
  readonly span: Span;
}

export function isNode(metadata: Metadata | undefined): metadata is MetadataNode {
  return !!metadata && metadata.kind !== 'string' && metadata.kind !== 'value' && metadata.kind !== 'DIArgList';
}

export function isDebugNode(metadata: Metadata | undefined): metadata is DebugNode {
  return isNode(metadata) && metadata.kind !== 'tuple' && metadata.kind !== 'DIExpression';
}

export function metadataString(value: ByteString): MetadataString {
  return { kind: 'string', value };
}

export function valueMetadata(value: Value): ValueMetadata {
  return { kind: 'value', value };
}

/** All nodes have one shape, so that code which takes any of them stays fast, and so that one can become another. */
interface AnyNode<Kind = MetadataNode['kind']> extends NodeBase {
  kind: Kind;
  operands: unknown;
  elements: unknown;
  fields: unknown;
}

function makeNode<const Kind>(kind: Kind, isDistinct: boolean, span: Span): AnyNode<Kind> {
  return { kind, isDistinct, span, position: 0, operands: undefined, elements: undefined, fields: undefined };
}

/** Moves the contents of `source` into `node`, which earlier uses already hold. */
export function becomeNode(node: MetadataNode, source: MetadataNode, span: Span): void {
  const [target, { kind, isDistinct, operands, elements, fields }] = [node as AnyNode, source as AnyNode];
  target.kind = kind;
  target.isDistinct = isDistinct;
  target.span = span;
  target.operands = operands;
  target.elements = elements;
  target.fields = fields;
}

export function makeTuple(operands: (Metadata | undefined)[], isDistinct = false, span: Span = NO_SPAN): MetadataTuple {
  const node = makeNode('tuple', isDistinct, span);
  node.operands = operands;
  return node as MetadataTuple;
}

export function makeDebugExpression(elements: readonly bigint[], span: Span = NO_SPAN): DebugExpression {
  const node = makeNode('DIExpression', false, span);
  node.elements = elements;
  return node as DebugExpression;
}

const INITIAL_FIELDS = new Map(
  Object.entries(DEBUG_NODE_FIELDS).map(([kind, rules]) => [
    kind,
    Object.fromEntries(Object.entries<FieldRule>(rules).map(([name, rule]) => [name, rule.initial])),
  ]),
);

/** Fields that are left out get the value that they have when they are not written. */
export function makeDebugNode<Kind extends DebugNodeKind>(
  kind: Kind,
  fields?: Partial<DebugFields<Kind>>,
  isDistinct = false,
  span: Span = NO_SPAN,
): DebugNodeOf<Kind> {
  const node = makeNode(kind, isDistinct, span);
  const initial = kind === 'DILocation' ? initialLocation() : { ...INITIAL_FIELDS.get(kind) };
  node.fields = fields ? Object.assign(initial, fields) : initial;
  return node as DebugNodeOf<Kind>;
}

/** By far the commonest, and a literal is made several times faster than a copy. */
function initialLocation(): DebugFields<'DILocation'> {
  return {
    line: 0,
    column: 0,
    scope: undefined,
    inlinedAt: undefined,
    isImplicitCode: false,
    atomGroup: 0n,
    atomRank: 0,
  };
}

export function findAttachment(attachments: readonly Attachment[], name: string): MetadataNode | undefined {
  for (const attachment of attachments) if (attachment.name === name) return attachment.node;
  return undefined;
}

/** Empty for anything but a tuple. */
export function operandsOf(metadata: Metadata | undefined): readonly (Metadata | undefined)[] {
  return metadata?.kind === 'tuple' ? metadata.operands : [];
}

/** The number in an operand such as `i32 7`, read as signed. */
export function integerIn(metadata: Metadata | undefined): bigint | undefined {
  return metadata?.kind === 'value' && metadata.value.kind === 'integer' ? metadata.value.value : undefined;
}

export function stringIn(metadata: Metadata | undefined): ByteString | undefined {
  return metadata?.kind === 'string' ? metadata.value : undefined;
}

/** The kinds that LLVM knows, in the order in which it keeps attachments. Others follow in the order of the text. */
export const FIXED_ATTACHMENT_KINDS: readonly string[] = `dbg tbaa prof fpmath range tbaa.struct invariant.load
  alias.scope noalias nontemporal llvm.mem.parallel_loop_access nonnull dereferenceable dereferenceable_or_null
  make.implicit unpredictable invariant.group align llvm.loop type section_prefix absolute_symbol associated callees
  irr_loop llvm.access.group callback llvm.preserve.access.index vcall_visibility noundef annotation nosanitize
  func_sanitize exclude memprof callsite kcfi_type pcsections DIAssignID coro.outside.frame mmra noalias.addrspace
  callee_type nofree captures alloc_token implicit.ref`.split(/\s+/);
