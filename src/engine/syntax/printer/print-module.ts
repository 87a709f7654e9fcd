import type { ResourceAttr } from '../../ir/attributes/attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { spellAttribute } from '../../ir/text/attribute-text.ts';
import { nameText } from '../../ir/text/names.ts';
import { spellType } from '../../ir/text/type-text.ts';
import { quote } from '../../support/byte-string.ts';
import { checkOutputLength } from '../../support/limits.ts';
import type { PrintedText } from '../../support/span.ts';
import { findAliases, NO_ALIASES, type Alias } from './aliases.ts';
import { BodyPrinter } from './body-printer.ts';
import { assignExactNames } from './exact-names.ts';
import { ModuleStyle, ReadableStyle } from './module-style.ts';
import { owningNames } from './name-ownership.ts';
import type { Locator } from './op-printer.ts';
import { assignReadableNames } from './readable-names.ts';

export interface PrintOptions {
  readonly isGeneric?: boolean;
  /** Keeps the source's names, and moves named structs and long attributes into aliases. */
  readonly isReadable?: boolean;
  /** Spells out what would have an alias, as upstream prints an operation apart from its module. */
  readonly isLocal?: boolean;
  /** Locations are printed where this is given. */
  readonly locate?: Locator;
  readonly withRanges?: boolean;
}

/** Of a verified module. */
export function printModule(module: Operation, options: PrintOptions = {}): PrintedText {
  return owningNames(module, () => moduleText(module, options));
}

function moduleText(module: Operation, options: PrintOptions): PrintedText {
  const { isGeneric = false, isReadable = false, withRanges = false, locate } = options;
  const aliases = options.isLocal ? NO_ALIASES : findAliases(module, isGeneric, locate);
  if (isReadable) assignReadableNames(module);
  const nameInside = isReadable ? undefined : assignExactNames(module, isGeneric);

  const style = isReadable ? new ReadableStyle(aliases) : new ModuleStyle(aliases);
  const define = (alias: Alias): string =>
    `${alias.name} = ${alias.isType ? spellType(alias.value, style) : spellAttribute(alias.value, 'never', style)}`;
  // In the order of the text, which is the order in which distinct attributes get their numbers.
  const leading = aliases.named.filter((alias) => !alias.isDeferred).map(define);
  const body = new BodyPrinter(style, { isGeneric, withRanges, locate, nameInside });
  body.writeOperation(module);
  const trailing = aliases.named.filter((alias) => alias.isDeferred).map(define);

  const header =
    lines(style instanceof ReadableStyle ? readableHeader(style, leading) : leading) + lines(style.keptDefinitions);
  const text = header + body.buffer.text + lines(trailing) + resourcesText(module, aliases.resources);
  checkOutputLength(text.length);
  const ranges = body.ranges.map(({ output, origin }) => ({
    output: { start: output.start + header.length, end: output.end + header.length },
    origin,
  }));
  return { text, ranges };
}

/** An editor shows the first line of what it folds, so a header with long lines starts with a short one. */
function readableHeader({ typeDefinitions, entryDefinitions }: ReadableStyle, leading: readonly string[]): string[] {
  const title = entryDefinitions.length > 0 ? ['// Aliases'] : [];
  return [...title, ...typeDefinitions, ...leading, ...entryDefinitions];
}

function lines(items: readonly string[]): string {
  let text = '';
  for (const item of items) checkOutputLength((text += `${item}\n`).length);
  return text;
}

function resourcesText({ context }: Operation, used: readonly ResourceAttr[]): string {
  const names = [...new Set(used.map(({ name }) => name))].filter((name) => context.resources.has(name));
  if (names.length === 0) return '';
  const entries = names.map((name) => `      ${nameText(name)}: ${quote(context.resources.get(name)!)}`);
  return `\n{-#\n  dialect_resources: {\n    builtin: {\n${entries.join(',\n')}\n    }\n  }\n#-}\n`;
}
