import type { Mention } from '../../llvm-ir/parser/mentions.ts';
import type { LlvmFunction, LlvmModule } from '../../llvm-ir/model/module.ts';
import { isGlobal, type Value } from '../../llvm-ir/model/values.ts';
import { spanContains, type Span } from '../../support/span.ts';
import type { ParsedLlvmText } from '../parsed-text.ts';
import type { Bindings, Definition, NameKind } from './definition.ts';

type NameMention = Extract<Mention, { role: string }>;

const KINDS = { metadata: 'metadata', 'named-type': 'type', comdat: 'comdat', 'attribute-group': 'attribute' } as const;

function extentOf({ span, bodySpan }: LlvmFunction): Span {
  return { start: span.start, end: (bodySpan ?? span).end };
}

export function functionAt(module: LlvmModule, offset: number): LlvmFunction | undefined {
  return module.functions.find((owner) => owner.bodySpan && spanContains(extentOf(owner), offset));
}

export function llvmBindings({ text, mentions }: ParsedLlvmText): Bindings {
  const everywhere = { start: 0, end: text.length };
  const names = mentions.filter((mention) => 'role' in mention);
  const byTarget = new Map<unknown, Definition>();
  const definitions: Definition[] = [];
  const resolved = new Map<number, Definition | undefined>();
  // A function's name is read before any of its locals.
  let body = everywhere;

  function define(mention: NameMention, span: Span, isWritten: boolean): Definition {
    const value = mention.kind === 'value' ? mention.target : undefined;
    const written = text.slice(mention.span.start, mention.span.end);
    const definition: Definition = {
      kind: mention.kind === 'value' ? kindOf(mention.target) : KINDS[mention.kind],
      name: value?.kind === 'block' && isWritten ? `%${written}` : written,
      span,
      isWritten,
      scope: value && !isGlobal(value) ? body : everywhere,
      extent: value?.kind === 'function' ? body : value && 'span' in value ? value.span : span,
      type: value ? (isGlobal(value) ? value.valueType : value.type) : undefined,
    };
    definitions.push(definition);
    // An abbreviation such as `%int = type i32` has the same target as any other of that type.
    byTarget.set(mention.kind === 'named-type' ? written : mention.target, definition);
    return definition;
  }

  const written = new Set(names.filter(({ role }) => role === 'definition').map(({ target }) => target));
  for (const mention of names) {
    const value = mention.kind === 'value' ? mention.target : undefined;
    if (mention.role === 'definition') {
      if (value?.kind === 'function') body = extentOf(value);
      resolved.set(mention.span.start, define(mention, mention.span, true));
    } else if (value && !written.has(value) && !byTarget.has(value) && isDefinedLocal(value)) {
      define(mention, value.span, false);
    }
  }
  for (const { kind, role, span, target } of names) {
    if (role === 'definition') continue;
    resolved.set(span.start, byTarget.get(kind === 'named-type' ? text.slice(span.start, span.end) : target));
  }
  return { definitions, resolved };
}

function kindOf(value: Value): NameKind {
  return value.kind === 'block' || value.kind === 'function' ? value.kind : isGlobal(value) ? 'global' : 'value';
}

function isDefinedLocal(value: Value): value is Value & { span: Span } {
  if (value.kind === 'block') return value.instructions.length > 0;
  return value.kind === 'instruction' || (value.kind === 'argument' && value.index >= 0);
}
