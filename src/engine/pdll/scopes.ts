import { replacementFix, type Diagnostics } from '../support/diagnostics.ts';
import { MOST_SUGGESTIONS, suggestName } from '../support/near-miss.ts';
import type { Span } from '../support/span.ts';
import type { Name } from './syntax-tree.ts';
import { plainVariable, type CallableSymbol, type PdllSymbol } from './terms.ts';
import { INVALID } from './types.ts';

export interface Definition {
  readonly name: Name;
  readonly symbol: PdllSymbol;
  /** Where the name can be used. */
  readonly reach: Span;
}

/** No name of PDLL hides another, so one table serves all scopes. Only a built-in gives way to a name of the file. */
export class Scopes {
  readonly definitions: Definition[] = [];
  readonly mentions: { readonly span: Span; readonly symbol: PdllSymbol }[] = [];
  /** What has been reported, and how often it has been referred to since. */
  readonly faulty = new Set<PdllSymbol>();
  faultyUseCount = 0;
  private readonly visible = new Map<string, Definition>();
  private readonly builtIns: ReadonlyMap<string, CallableSymbol>;
  private readonly diagnostics: Diagnostics;
  private innermost = { names: [] as string[], end: Infinity };

  constructor(builtIns: ReadonlyMap<string, CallableSymbol>, diagnostics: Diagnostics) {
    this.builtIns = builtIns;
    this.diagnostics = diagnostics;
  }

  /** What `check` defines is visible up to the end of `span`. */
  within<T>({ end }: Span, check: () => T): T {
    const outer = this.innermost;
    this.innermost = { names: [], end };
    const result = check();
    for (const name of this.innermost.names) this.visible.delete(name);
    this.innermost = outer;
    return result;
  }

  define(name: Name, symbol: PdllSymbol): void {
    this.mentions.push({ span: name.span, symbol });
    if (name.text === '_') return;
    const earlier = this.visible.get(name.text);
    if (earlier && !isPlaceholder(earlier.symbol)) {
      const notes = [{ message: 'it is defined here', span: earlier.name.span }];
      this.diagnostics.error('redefinition', name.span, `'${name.text}' has already been defined`, { notes });
      return;
    }
    const definition = { name, symbol, reach: { start: name.span.end, end: this.innermost.end } };
    this.visible.set(name.text, definition);
    this.definitions.push(definition);
    this.innermost.names.push(name.text);
  }

  /** For a name whose fault has been reported, so that its uses cause no more. */
  definePlaceholder(name: Name): void {
    if (!this.visible.has(name.text)) this.define(name, plainVariable(name.text, INVALID, name.span));
  }

  /** Reports a name that is not defined. `keywords` could stand in its place. */
  resolve(name: Name, keywords: readonly string[] = []): PdllSymbol | undefined {
    const { text, span } = name;
    const symbol = this.visible.get(text)?.symbol ?? this.builtIns.get(text);
    if (symbol) {
      this.mentions.push({ span, symbol });
      if (isPlaceholder(symbol) || this.faulty.has(symbol)) this.faultyUseCount++;
      return isPlaceholder(symbol) ? undefined : symbol;
    }
    const isWorthwhile = this.diagnostics.errorCount < MOST_SUGGESTIONS;
    const candidates = isWorthwhile ? [...keywords, ...this.visible.keys(), ...this.builtIns.keys()] : [];
    const details = suggestName(span, text, candidates);
    this.diagnostics.error('undefined-name', span, `undefined reference to '${text}'`, details);
    return undefined;
  }

  /** For a name in a match that is not defined, and could be on the spot. */
  offerToDefine(name: Name, constraint: string): boolean {
    const { text, span } = name;
    if (this.visible.has(text) || this.builtIns.has(text) || this.diagnostics.errorCount >= MOST_SUGGESTIONS)
      return false;
    const { notes, fixes = [] } = suggestName(span, text, this.visible.keys());
    const inline = replacementFix(span, `${text}: ${constraint}`);
    this.diagnostics.error('undefined-name', span, `undefined reference to '${text}'`, {
      notes,
      fixes: [...fixes, inline],
    });
    if (fixes.length === 0) this.definePlaceholder(name);
    return true;
  }
}

function isPlaceholder(symbol: PdllSymbol): boolean {
  return symbol.kind === 'variable' && symbol.type.kind === 'invalid';
}
