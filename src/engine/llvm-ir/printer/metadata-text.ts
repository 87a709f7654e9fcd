import { HEX_BYTES, quote, type ByteString } from '../../support/byte-string.ts';
import * as dwarf from '../../support/dwarf.ts';
import { DEBUG_NODE_FIELDS, type FieldRule } from '../model/debug-fields.ts';
import type { Attachment, DebugNode, DebugRecord, Metadata, MetadataNode } from '../model/metadata.ts';
import type { Names } from './names.ts';
import { debugExpressionText, listText, metadataText } from './value-text.ts';

const FIELD_RULES = new Map(
  Object.entries<Record<string, FieldRule>>(DEBUG_NODE_FIELDS).map(([kind, rules]) => [kind, Object.entries(rules)]),
);

export function metadataName(name: ByteString): string {
  return `!${name.replace(/^\d|[^-\w$.]/g, (byte) => `\\${HEX_BYTES[byte.charCodeAt(0)]}`)}`;
}

/** With `separator` before each. */
export function attachmentsText(names: Names, attachments: readonly Attachment[], separator: string): string {
  let text = '';
  for (const { name, node } of attachments) text += `${separator}${metadataName(name)} ${metadataText(names, node)}`;
  return text;
}

export function debugRecordText(names: Names, { kind, operands, debugLocation }: DebugRecord): string {
  return `#dbg_${kind}(${listText(names, [...operands, debugLocation])})`;
}

/** What follows `!7 =`. */
export function nodeText(names: Names, node: MetadataNode): string {
  if (node.kind === 'DIExpression') return debugExpressionText(node);
  const body =
    node.kind === 'tuple' ? `!{${listText(names, node.operands)}}` : `!${node.kind}(${fieldsText(names, node)})`;
  return node.isDistinct ? `distinct ${body}` : body;
}

function fieldsText(names: Names, node: DebugNode): string {
  const fields: Record<string, unknown> = node.fields;
  let text = '';
  for (const [name, rule] of FIELD_RULES.get(node.kind)!) {
    const value = fields[name];
    const isInitial = value === rule.initial || (rule.syntax === 'list' && (value as unknown[]).length === 0);
    if (isInitial && !rule.isAlwaysPrinted && !isNeeded(node, name)) continue;
    text += `${text === '' ? '' : ', '}${name}: ${fieldText(names, rule, value)}`;
  }
  return text;
}

/** A virtual function prints its `virtualIndex` even where that is zero. */
function isNeeded(node: DebugNode, field: string): boolean {
  return field === 'virtualIndex' && node.kind === 'DISubprogram' && (node.fields.spFlags & 0b11) !== 0;
}

function fieldText(names: Names, rule: FieldRule, value: unknown): string {
  if (rule.syntax === 'list') return `{${listText(names, value as Metadata[])}}`;
  switch (typeof value) {
    case 'string':
      return quote(value);
    case 'number':
      return rule.syntax === 'flags' ? flagsText(rule.names!, value) : (rule.names?.names.get(value) ?? String(value));
    case 'bigint':
    case 'boolean':
      return String(value);
    default:
      return metadataText(names, value as Metadata | undefined);
  }
}

/** Two-bit fields have names for their combinations, which go first. */
const COMBINED_FLAGS = ['DIFlagPublic', 'DIFlagVirtualInheritance', 'DIFlagIndirectVirtualBase'];

function flagsText({ codes }: dwarf.Enumeration, flags: number): string {
  const words: (string | number)[] = [];
  let left = flags;
  for (const name of [...COMBINED_FLAGS, ...codes.keys()]) {
    const bits = codes.get(name);
    if (!bits || (left & bits) !== bits) continue;
    words.push(name);
    left = (left & ~bits) >>> 0;
  }
  if (left !== 0 || words.length === 0) words.push(left);
  return words.join(' | ');
}
