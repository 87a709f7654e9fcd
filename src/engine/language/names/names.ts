// What each name in a text refers to: what the parser bound it to or, on a line with an error, the name in scope.
import { typeText } from '../../ir/text/style.ts';
import { UNKNOWN_TYPE } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { llvmTypeText } from '../../llvm-ir/type-text.ts';
import { groupBy } from '../../support/group-by.ts';
import { narrowest, spanCovers, type Span } from '../../support/span.ts';
import { parseText, type PaneText, type ParsedText } from '../parsed-text.ts';
import { tokensOf, type Token, type TokenKind, type Tokens } from '../tokens.ts';
import { keyOf, type Bindings, type Definition } from './definition.ts';
import { llvmBindings } from './llvm-bindings.ts';
import { mlirBindings } from './mlir-bindings.ts';

const NAME_KINDS: ReadonlySet<TokenKind> = new Set(['local', 'global', 'label', 'bang', 'hash', 'comdat']);

export class Names {
  readonly parsed: ParsedText;
  readonly tokens: Tokens;
  readonly definitions: readonly Definition[];
  private readonly resolved: Bindings['resolved'];
  private readonly byKey: ReadonlyMap<string, readonly Definition[]>;

  constructor(parsed: ParsedText) {
    this.parsed = parsed;
    this.tokens = tokensOf(parsed);
    const bindings = parsed.language === 'llvm' ? llvmBindings(parsed) : mlirBindings(parsed, this.tokens);
    this.definitions = bindings.definitions;
    this.resolved = bindings.resolved;
    this.byKey = groupBy(this.definitions, ({ name }) => keyOf(name));
  }

  resolve(token: Token): Definition | undefined {
    if (!NAME_KINDS.has(token.kind) && token.kind !== 'string') return undefined;
    if (this.resolved.has(token.start)) return this.resolved.get(token.start);
    const inScope = this.byKey.get(keyOf(token.text))?.filter(({ scope }) => spanCovers(scope, token)) ?? [];
    return narrowest(inScope, ({ scope }) => scope);
  }

  definitionAt(offset: number): Definition | undefined {
    const token = this.tokens.at(offset);
    return token && this.resolve(token);
  }

  /** In the order of the text, with the definition's own name. */
  occurrencesOf(definition: Definition): Token[] {
    return this.tokens.list.filter((token) => this.resolve(token) === definition);
  }

  /** In the text's language. Nothing for a type that could not be read. */
  spell(type: Type | undefined): string | undefined {
    if (!type || holdsInvalid(type) || type === UNKNOWN_TYPE) return undefined;
    return this.parsed.language === 'llvm' ? llvmTypeText(type) : typeText(type);
  }
}

const indexes = new WeakMap<ParsedText, Names>();

export function namesOf(pane: PaneText): Names {
  const parsed = parseText(pane);
  if (!indexes.has(parsed)) indexes.set(parsed, new Names(parsed));
  return indexes.get(parsed)!;
}

export interface References {
  readonly definition: Span;
  readonly uses: readonly Span[];
}

export function referencesAt(pane: PaneText, offset: number): References | undefined {
  // This runs whenever the cursor stops, which mostly is not on a name. The tokens tell that without a parse.
  const kind = tokensOf(pane).at(offset)?.kind;
  if (kind === undefined || (!NAME_KINDS.has(kind) && kind !== 'string')) return undefined;
  const names = namesOf(pane);
  const definition = names.definitionAt(offset);
  if (!definition) return undefined;
  const uses = names.occurrencesOf(definition).filter(({ start }) => start !== definition.span.start);
  return { definition: definition.span, uses: uses.map(({ start, end }) => ({ start, end })) };
}
