// From a written name to a definition, telling a slip from an operation that we do not define.
import { defineOp, type OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Registry } from '../../ir/registry.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { MOST_SUGGESTIONS, nearestName, suggestName } from '../../support/near-miss.ts';
import type { Span } from '../../support/span.ts';
import type { NamedOperation } from '../op-syntax.ts';
import { defineOpaqueOp } from '../opaque-form.ts';
import { isUpstreamDialect } from '../upstream-names.ts';
import type { OpParser } from './op-parser.ts';
import { SyntaxFailure } from './token-parser.ts';

const unregistered = new WeakMap<OpParser, Map<string, OpDefinition>>();

/** Reads a bare name. Without a dot, it is in the dialect that `owner` makes the default. */
export function customDefinition(parser: OpParser, owner: OpDefinition | undefined): NamedOperation {
  const { registry } = parser.context;
  const { span } = parser;
  const written = parser.take();
  if (owner?.traits.opaque && !written.includes('.') && !registry.dialects.has(owner.dialect)) {
    // Its dialect may be the default inside it, as for the `yield` in an `async.execute`.
    const builtin = registry.operations.get(`builtin.${written}`);
    return builtin ? { definition: builtin } : opaque(parser, `${owner.dialect}.${written}`, written, span);
  }
  const defaultDialect = owner ? owner.spec.defaultDialect : 'builtin';
  const name = defaultDialect && !written.includes('.') ? `${defaultDialect}.${written}` : written;
  const definition = registry.operations.get(name);
  // Inside an `llvm.func`, a bare `load` or `br` lacks its prefix: it is not the former operation of that name.
  const lacksPrefix = owner?.dialect === 'llvm' && registry.operations.has(`llvm.${written}`);
  const former = lacksPrefix ? undefined : registry.hooks.formerOperation?.(parser, written, span, definition);
  if (former) return former;
  if (definition) return { definition };
  const dropped = droppedOperation(registry, name);
  if (dropped) return dropped;

  if (isUnsupported(registry, name)) return opaque(parser, name, written, span);
  const isForeign =
    /^[^.]+\.[^.]/.test(written) && !registry.dialects.has(dialectOf(name)) && !misspellsDialect(registry, name);
  if (isForeign && parser.allowUnregistered) return opaque(parser, name, written, span);
  if (isForeign) {
    const notes = [{ message: `--allow-unregistered-dialect keeps the operations of '${dialectOf(name)}' as written` }];
    throw new SyntaxFailure('unknown-operation', span, `custom op '${written}' is unknown`, { notes });
  }
  const names = namesToSuggest(parser);
  const unqualified = names.filter((known) => known.endsWith(`.${written}`));
  const candidates = defaultDialect
    ? names.flatMap((known) => [known, known.replace(`${defaultDialect}.`, '')])
    : names;
  const details =
    unqualified.length > 0
      ? { fixes: unqualified.map((text) => ({ title: `Change to '${text}'`, edits: [{ span, text }] })) }
      : suggestName(span, written, candidates);
  throw new SyntaxFailure('unknown-operation', span, `custom op '${written}' is unknown`, details);
}

/** Reads a quoted name. */
export function genericDefinition(parser: OpParser): OpDefinition {
  const { registry } = parser.context;
  const { span } = parser;
  const name = parser.string();
  const definition =
    registry.operations.get(name) ??
    registry.hooks.formerOperation?.(parser, name, { start: span.start + 1, end: span.end - 1 })?.definition;
  if (definition) return definition;

  if (name === '') throw parser.failure('empty operation name is invalid', span);
  if (isUnsupported(registry, name)) {
    const message = `${unsupportedPart(registry, name)} is not supported yet, so it passes through unchecked`;
    parser.diagnostics.remarkOnce('unsupported', span, message);
  } else if (registry.dialects.has(dialectOf(name)) || !parser.allowUnregistered) {
    throw unregisteredFailure(parser, name, span);
  }
  const summary = 'An operation that Lowerdeck does not know.';
  return definedOnce(parser, `generic ${name}`, () => defineOp({ name, summary, traits: ['unregistered'] }));
}

function opaque(parser: OpParser, name: string, written: string, span: Span): NamedOperation {
  const dialect = dialectOf(name);
  const subject = parser.context.registry.dialects.has(dialect)
    ? `some operations of '${dialect}', so they are`
    : `the dialect '${dialect}', so its operations are`;
  parser.diagnostics.remarkOnce('unsupported', span, `Lowerdeck does not define ${subject} kept as written, unchecked`);
  return { definition: definedOnce(parser, `custom ${name} ${written}`, () => defineOpaqueOp(name, written)) };
}

function definedOnce(parser: OpParser, key: string, define: () => OpDefinition): OpDefinition {
  const known = unregistered.get(parser) ?? new Map<string, OpDefinition>();
  unregistered.set(parser, known);
  if (!known.has(key)) known.set(key, define());
  return known.get(key)!;
}

/** As `arth.addi` does: a dialect of nearly that name has this very operation. */
export function misspellsDialect(registry: Registry, name: string): boolean {
  const dialect = dialectOf(name);
  const owners = [...registry.dialects.keys()].filter((known) =>
    registry.operations.has(known + name.slice(dialect.length)),
  );
  return nearestName(dialect, owners) !== undefined;
}

function namesToSuggest({ context, diagnostics }: OpParser): string[] {
  return diagnostics.errorCount < MOST_SUGGESTIONS ? [...context.registry.operations.keys()] : [];
}

export function dialectOf(name: string): string {
  return name.split('.', 1)[0];
}

function droppedOperation({ dialects, operations }: Registry, name: string): NamedOperation | undefined {
  const dialect = dialectOf(name);
  const former = dialects.get(dialect)?.formerOperations?.get(name.slice(dialect.length + 1));
  return former && operations.has(former.definition.name) ? former : undefined;
}

export function isUnsupported(registry: Registry, name: string): boolean {
  const dialect = dialectOf(name);
  const defined = registry.dialects.get(dialect);
  if (!defined) return name.includes('.') && isUpstreamDialect(dialect);
  const mnemonicOf = (full: string): string => full.slice(dialect.length + 1);
  const { unsupportedOperations = [], operations, isExtensible = false } = defined;
  if (unsupportedOperations.includes(mnemonicOf(name))) return true;
  return (
    isExtensible &&
    !nearestName(
      mnemonicOf(name),
      operations.map((known) => mnemonicOf(known.name)),
    )
  );
}

function unsupportedPart(registry: Registry, name: string): string {
  return registry.dialects.has(dialectOf(name)) ? `'${name}'` : dialectOf(name);
}

function unregisteredFailure(parser: OpParser, name: string, span: Span): SyntaxFailure {
  const { registry } = parser.context;
  const shown = fromByteString(name);
  const message = registry.dialects.has(dialectOf(name))
    ? `unregistered operation '${shown}' found in dialect ('${dialectOf(name)}') that does not allow unknown operations`
    : `operation '${shown}' is of an unregistered dialect: --allow-unregistered-dialect lets it pass through`;
  const details = suggestName({ start: span.start + 1, end: span.end - 1 }, name, namesToSuggest(parser));
  return new SyntaxFailure('unknown-operation', span, message, details);
}
