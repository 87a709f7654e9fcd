import type { Operation } from '../../ir/operation.ts';
import { SYMBOL_NAME, SymbolTables, symbolNameOf } from '../../ir/symbols.ts';
import { symbolText } from '../../ir/text/names.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import type { Mention } from '../../syntax/parser/mentions.ts';
import type { ParsedMlirText } from '../parsed-text.ts';
import { lineAround, type Tokens } from '../tokens.ts';
import { keyOf, type Bindings, type Definition } from './definition.ts';
import { operationExtent, regionAt, regionSpan } from './mlir-places.ts';

export function mlirBindings(parsed: ParsedMlirText, tokens: Tokens): Bindings {
  const byTarget = new Map<unknown, Definition>();
  const definitions: Definition[] = [];
  const resolved = new Map<number, Definition>();
  const define = (target: unknown, definition: Definition | undefined): void => {
    if (!definition) return;
    definitions.push(definition);
    byTarget.set(target, definition);
    resolved.set(definition.span.start, definition);
  };
  const resolve = ({ start }: Span, target: unknown): void => {
    if (byTarget.has(target)) resolved.set(start, byTarget.get(target)!);
  };

  const names = parsed.mentions.filter((mention) => 'isDefinition' in mention);
  for (const mention of names) if (mention.isDefinition) define(targetOf(mention), localDefinition(parsed, mention));
  for (const mention of names) if (!mention.isDefinition) resolve(mention.span, targetOf(mention));
  parsed.module.walk((op) => define(op, symbolDefinition(op, tokens)));

  // Scope alone finds a plain symbol, but each part of `@outer::@inner` lies inside the one before it.
  const symbols = new SymbolTables();
  for (const mention of parsed.mentions) {
    if (mention.role !== 'attribute' || mention.attribute.kind !== 'symbol') continue;
    const { path } = mention.attribute;
    const parts = path.length > 1 ? tokens.within(mention.span).filter(({ kind }) => kind === 'global') : [];
    const user = parts.length > 0 ? regionAt(parsed.module, mention.span.start).parentOp! : parsed.module;
    parts.forEach((part, index) => resolve(part, symbols.lookup(user, path.slice(0, index + 1))));
  }
  return { definitions, resolved };
}

type NameMention = Extract<Mention, { isDefinition: boolean }>;

function targetOf(mention: NameMention): unknown {
  return mention.role === 'value' ? mention.value : mention.role === 'block' ? mention.block : mention.name;
}

function localDefinition({ text, module }: ParsedMlirText, mention: NameMention): Definition {
  const { span } = mention;
  const common = { name: text.slice(span.start, span.end), span, isWritten: true, extent: span, type: undefined };
  if (mention.role === 'block') return { ...common, kind: 'block', scope: regionSpan(mention.block.region, text) };
  if (mention.role === 'alias') {
    const kind = mention.name[0] === '!' ? 'type' : 'attribute';
    return { ...common, kind, scope: regionSpan(undefined, text) };
  }
  const { block, definingOp, argumentOf, type } = mention.value;
  // The placeholder for the result of an unreadable operation has no block.
  const scope = regionSpan(block?.region ?? regionAt(module, span.start), text);
  const extent = argumentOf ? span : definingOp ? operationExtent(definingOp) : lineAround(text, span.start);
  return { ...common, kind: 'value', scope, extent, type };
}

function symbolDefinition(op: Operation, tokens: Tokens): Definition | undefined {
  const name = symbolNameOf(op);
  if (name === undefined) return undefined;
  const { text } = tokens;
  const extent = op.has('broken') ? lineAround(text, op.span.start) : operationExtent(op);
  // The generic form has it in a dictionary, which can come after the regions.
  const last = { start: Math.max(extent.start, extent.end - 1), end: lineAround(text, extent.end).end };
  const own = [...tokens.within(op.has('broken') ? extent : op.span), ...tokens.within(last)];
  const token =
    own.find((_, index) => own[index - 2]?.text === SYMBOL_NAME) ??
    own.find(({ kind, text }) => kind === 'global' && keyOf(text) === `@${name}`);
  return (
    token && {
      kind: op.has('function') ? 'function' : 'global',
      name: symbolText(name),
      span: { start: token.start, end: token.end },
      isWritten: true,
      scope: regionSpan(op.block?.region, text),
      extent,
      type: declaredType(op),
    }
  );
}

function declaredType(op: Operation): Type | undefined {
  const attribute = op.attribute('function_type') ?? op.attribute('global_type') ?? op.attribute('type');
  return attribute?.kind === 'type' ? attribute.value : undefined;
}
