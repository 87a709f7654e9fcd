// Reads the format string of a declaration. The language is upstream's `assemblyFormat`, with single quotes for its
// backticks so that a format can be a template literal:
//   'literal'  ' '  ''  '\n'       a keyword or punctuation; a space; no space; a line break
//   $name                          an operand, property, region or successor
//   type($name)  functional-type($inputs, $results)     where `operands` and `results` stand for all of them
//   attr-dict  attr-dict-with-keyword
//   ( ... $anchor^ ... )?   ( ... ^ ... ):( ... )?      a group that is there when its anchor is
//   oilist('keyword' ... | 'keyword' ...)               clauses in any order
//   custom<Name>($name, type($name), ref($name))        a directive, with the parts that it binds or only reads
//   qualified($property)                                the whole attribute, where it has a shorter spelling
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { ValueSlot } from '../../ir/definition/value-groups.ts';

export type FormatElement =
  | { readonly kind: 'literal'; readonly text: string }
  | { readonly kind: 'space'; readonly text: '' | ' ' | '\n' }
  | { readonly kind: 'operands'; readonly slots: readonly ValueSlot[] }
  | { readonly kind: 'types'; readonly slots: readonly ValueSlot[] }
  | { readonly kind: 'functional-type'; readonly inputs: readonly ValueSlot[]; readonly results: readonly ValueSlot[] }
  | { readonly kind: 'property'; readonly name: string; readonly isQualified: boolean }
  | { readonly kind: 'region'; readonly name: string }
  | { readonly kind: 'successor'; readonly name: string }
  | { readonly kind: 'attr-dict'; readonly keyword: 'attributes' | undefined }
  | { readonly kind: 'custom'; readonly name: string; readonly binds: readonly FormatElement[] }
  | {
      readonly kind: 'group';
      readonly anchor: FormatElement;
      readonly present: readonly FormatElement[];
      readonly absent: readonly FormatElement[];
    }
  | { readonly kind: 'clauses'; readonly clauses: readonly Clause[] };

export interface Clause {
  readonly keyword: string;
  readonly elements: readonly FormatElement[];
}

export function parseFormat(definition: OpDefinition, format: string): FormatElement[] {
  return new FormatParser(definition, format).all();
}

/** The elements that these hold, at any depth, and themselves. */
export function flatten(elements: readonly FormatElement[]): FormatElement[] {
  return elements.flatMap((element) => {
    if (element.kind === 'group') return flatten([...element.present, ...element.absent]);
    if (element.kind === 'clauses') return flatten(element.clauses.flatMap((clause) => clause.elements));
    return element.kind === 'custom' ? [element, ...element.binds] : [element];
  });
}

class FormatParser {
  private readonly definition: OpDefinition;
  private readonly tokens: string[];
  private anchor: FormatElement | undefined = undefined;

  constructor(definition: OpDefinition, format: string) {
    this.definition = definition;
    this.tokens = format.match(/'[^']*'|\$?[\w-]+|\S/g) ?? [];
  }

  all(): FormatElement[] {
    const elements = this.sequence();
    if (this.tokens.length > 0) throw this.fault(`unexpected '${this.tokens[0]}'`);
    return elements;
  }

  private fault(message: string): Error {
    return new Error(`format of ${this.definition.name}: ${message}`);
  }

  private accept(token: string): boolean {
    return this.tokens[0] === token && this.tokens.shift() !== undefined;
  }

  private expect(token: string): void {
    if (!this.accept(token)) throw this.fault(`expected '${token}' before '${this.tokens[0]}'`);
  }

  private inParentheses<T>(content: () => T): T {
    this.expect('(');
    const result = content();
    this.expect(')');
    return result;
  }

  private sequence(): FormatElement[] {
    const elements: FormatElement[] = [];
    while (this.tokens.length > 0 && this.tokens[0] !== ')' && this.tokens[0] !== '|') {
      elements.push(this.element());
      if (this.accept('^')) this.anchor = elements.at(-1);
    }
    return elements;
  }

  private element(): FormatElement {
    if (this.tokens[0] === '(') return this.group();
    const token = this.tokens.shift()!;
    if (token.startsWith('$')) return this.variable(token.slice(1));
    if (token.startsWith("'")) {
      const text = token.slice(1, -1);
      return text === '' || text === ' ' || text === '\n' ? { kind: 'space', text } : { kind: 'literal', text };
    }
    switch (token) {
      case 'attr-dict':
        return { kind: 'attr-dict', keyword: undefined };
      case 'attr-dict-with-keyword':
        return { kind: 'attr-dict', keyword: 'attributes' };
      case 'operands':
        return { kind: 'operands', slots: this.definition.operandSlots };
      case 'type':
        return { kind: 'types', slots: this.inParentheses(() => this.typed()) };
      case 'functional-type':
        return this.inParentheses(() => {
          const inputs = this.typed();
          this.expect(',');
          return { kind: 'functional-type', inputs, results: this.typed() };
        });
      case 'qualified': {
        const inner = this.inParentheses(() => this.element());
        return inner.kind === 'property' ? { ...inner, isQualified: true } : inner;
      }
      case 'oilist':
        return { kind: 'clauses', clauses: this.inParentheses(() => this.clauses()) };
      case 'custom':
        return this.custom();
      default:
        throw this.fault(`unknown directive '${token}'`);
    }
  }

  private variable(name: string): FormatElement {
    const { slots, properties, regionSlots, successorSlots } = this.definition;
    const slot = slots.get(name);
    if (slot?.side === 'operand') return { kind: 'operands', slots: [slot] };
    if (properties.has(name)) return { kind: 'property', name, isQualified: false };
    if (regionSlots.some(([region]) => region === name)) return { kind: 'region', name };
    if (successorSlots.some(([successor]) => successor === name)) return { kind: 'successor', name };
    throw this.fault(`nothing that can be written is called '${name}'`);
  }

  private typed(): readonly ValueSlot[] {
    if (this.accept('operands')) return this.definition.operandSlots;
    if (this.accept('results')) return this.definition.resultSlots;
    const token = this.tokens.shift() ?? '';
    const slot = this.definition.slots.get(token.slice(1));
    if (!slot) throw this.fault(`'${token}' has no type`);
    return [slot];
  }

  private group(): FormatElement {
    const outerAnchor = this.anchor;
    this.anchor = undefined;
    const present = this.inParentheses(() => this.sequence());
    const absent = this.accept(':') ? this.inParentheses(() => this.sequence()) : [];
    this.expect('?');
    const anchor = this.anchor as FormatElement | undefined;
    if (!anchor) throw this.fault('an optional group needs an anchor');
    this.anchor = outerAnchor;
    return { kind: 'group', anchor, present, absent };
  }

  private clauses(): Clause[] {
    const clauses: Clause[] = [];
    do {
      const [first, ...elements] = this.sequence();
      if (first?.kind !== 'literal') throw this.fault('a clause starts with a keyword');
      clauses.push({ keyword: first.text, elements });
    } while (this.accept('|'));
    return clauses;
  }

  private custom(): FormatElement {
    this.expect('<');
    const name = this.tokens.shift()!;
    this.expect('>');
    if (!this.definition.spec.directives?.[name]) throw this.fault(`no directive '${name}' is declared`);
    const binds: FormatElement[] = [];
    this.inParentheses(() => {
      while (this.tokens[0] !== ')') {
        if (this.accept('ref')) this.inParentheses(() => this.element());
        else binds.push(this.element());
        this.accept(',');
      }
    });
    return { kind: 'custom', name, binds };
  }
}
