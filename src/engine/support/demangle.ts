// The names of the Itanium C++ ABI, as the source spells them. Rust's `_ZN` names are of the same form.

export interface Demangled {
  /** Qualified, and without the function's own template arguments. */
  readonly name: string;
  /** Of a function. */
  readonly parameters?: readonly string[];
}

// prettier-ignore
export const BUILTIN_TYPES: Readonly<Record<string, string>> = {
  v: 'void', w: 'wchar_t', b: 'bool', c: 'char', a: 'signed char', h: 'unsigned char', s: 'short', t: 'unsigned short',
  i: 'int', j: 'unsigned int', l: 'long', m: 'unsigned long', x: 'long long', y: 'unsigned long long', n: '__int128',
  o: 'unsigned __int128', f: 'float', d: 'double', e: 'long double', g: '__float128', z: '...', Dn: 'std::nullptr_t',
  Du: 'char8_t', Ds: 'char16_t', Di: 'char32_t',
};

// prettier-ignore
const OPERATORS: Readonly<Record<string, string>> = {
  nw: ' new', na: ' new[]', dl: ' delete', da: ' delete[]', aw: ' co_await', ps: '+', ng: '-', ad: '&', de: '*', co: '~',
  pl: '+', mi: '-', ml: '*', dv: '/', rm: '%', an: '&', or: '|', eo: '^', aS: '=', pL: '+=', mI: '-=', mL: '*=', dV: '/=',
  rM: '%=', aN: '&=', oR: '|=', eO: '^=', ls: '<<', rs: '>>', lS: '<<=', rS: '>>=', eq: '==', ne: '!=', lt: '<', gt: '>',
  le: '<=', ge: '>=', ss: '<=>', nt: '!', aa: '&&', oo: '||', pp: '++', mm: '--', cm: ',', pm: '->*', pt: '->', cl: '()',
  ix: '[]',
};

// prettier-ignore
const ABBREVIATIONS: Readonly<Record<string, string>> = {
  Sa: 'std::allocator', Sb: 'std::basic_string', Ss: 'std::basic_string<char>', Si: 'std::istream', So: 'std::ostream',
  Sd: 'std::iostream',
};

const TABLES: Readonly<Record<string, string>> = { TV: 'vtable', TT: 'VTT', TI: 'typeinfo', TS: 'typeinfo name' };
const DECLARATORS: Readonly<Record<string, string>> = { P: '*', R: '&', O: '&&', K: ' const', V: ' volatile' };

// prettier-ignore
const RUST_ESCAPES: Readonly<Record<string, string>> = {
  LT: '<', GT: '>', LP: '(', RP: ')', RF: '&', BP: '*', C: ',', SP: '@',
};

/** What `std::string`, `std::ostream` and their kin are short for. */
const OF_CHAR = /^std::(?:__cxx11::)?basic_(\w+)<char, std::char_traits<char>(?:, std::allocator<char>)?>$/;

/** It bounds the depth of a name, and what its back-references can blow up to. */
const MOST_CHARACTERS = 2000;

class Unreadable extends Error {}

interface Name {
  readonly text: string;
  /** Without the template arguments at its end. */
  readonly stem: string;
  readonly templateArguments?: readonly string[];
  /** Constructors, destructors and conversions state no result, even as templates. */
  readonly lacksResult?: boolean;
}

class NameReader {
  private rest: string;
  /** What `S_`, `S0_` and so on refer back to. */
  private readonly seen: string[] = [];
  private templateArguments: readonly string[] = [];

  constructor(mangled: string) {
    this.rest = mangled;
  }

  encoding(): Demangled {
    const table = this.take(/^T[VTIS]/);
    if (table) return { name: `${TABLES[table]} for ${this.type()}` };
    const { text, stem, templateArguments, lacksResult } = this.name();
    if (this.isAtEnd()) return { name: text };
    this.templateArguments = templateArguments ?? [];
    if (templateArguments && !lacksResult) this.type();
    return { name: stem, parameters: this.parameters() };
  }

  private type(): string {
    const builtin = this.take(/^(D[nusi]|[a-z])/);
    if (builtin) return known(BUILTIN_TYPES[builtin]);
    const declarator = this.take(/^[PROKV]/);
    if (declarator) return this.remember(declared(this.type(), DECLARATORS[declarator]));
    if (this.take(/^F/)) {
      const text = `${this.type()} (${this.parameters().join(', ')})`;
      known(this.take(/^E/));
      return this.remember(text);
    }
    const parameter = this.take(/^T\d*_/);
    if (parameter) return this.instance(this.remember(known(this.templateArguments[indexIn(parameter, 10)])));
    const earlier = this.backReference();
    return earlier ? this.instance(earlier) : this.remember(this.name().text);
  }

  private parameters(): string[] {
    const types: string[] = [];
    while (!this.isAtEnd()) types.push(this.type());
    return types[0] === 'void' ? [] : types;
  }

  private name(): Name {
    if (this.take(/^Z/)) return this.localName();
    const isNested = this.take(/^N[VK]*[RO]?/);
    let name: Name = { text: this.take(/^St/) ? 'std' : (this.backReference() ?? ''), stem: '' };
    for (;;) {
      name = this.rest.startsWith('I') ? this.withArguments(name) : this.member(name.text);
      if (isNested ? this.take(/^E/) : name.templateArguments || !this.rest.startsWith('I')) return name;
      this.remember(name.text);
    }
  }

  private localName(): Name {
    const owner = textOf(this.encoding());
    known(this.take(/^E/));
    const name = this.name();
    this.take(/^_\d/);
    return { ...name, text: `${owner}::${name.text}`, stem: `${owner}::${name.stem}` };
  }

  private member(scope: string): Name {
    const special = this.take(/^([CD]\d|cv)/);
    const last = special ? this.specialMember(special, scope) : this.unqualifiedName();
    while (this.take(/^B/)) this.identifier();
    const text = scope ? `${scope}::${last}` : last;
    return { text, stem: text, lacksResult: special !== undefined };
  }

  private specialMember(code: string, scope: string): string {
    if (code === 'cv') return `operator ${this.type()}`;
    const owner = scope.replace(/<.*>/, '').split('::').at(-1)!;
    return code.startsWith('D') ? `~${owner}` : owner;
  }

  private unqualifiedName(): string {
    const operator = this.take(/^[a-z][a-zA-Z]/);
    if (operator) return `operator${known(OPERATORS[operator])}`;
    const identifier = this.identifier();
    return identifier.startsWith('_GLOBAL__N') ? '(anonymous namespace)' : identifier;
  }

  private identifier(): string {
    this.take(/^L/);
    const length = Number(known(this.take(/^\d+/)));
    const identifier = this.rest.slice(0, length);
    if (identifier.length < length) throw new Unreadable();
    this.rest = this.rest.slice(length);
    return identifier;
  }

  private instance(template: string): string {
    if (!this.rest.startsWith('I')) return template;
    return this.remember(this.withArguments({ text: template, stem: template }).text);
  }

  private withArguments({ text: stem, lacksResult }: Name): Name {
    const templateArguments = this.argumentList();
    const text = `${stem}<${templateArguments.join(', ')}>`.replace(OF_CHAR, 'std::$1');
    return { text, stem, templateArguments, lacksResult };
  }

  private argumentList(): string[] {
    const list: string[] = [];
    for (this.take(/^[IJ]/); !this.take(/^E/);) {
      if (this.rest.startsWith('J')) list.push(this.argumentList().join(', '));
      else list.push(this.take(/^L/) ? this.literal() : this.type());
    }
    return list;
  }

  private literal(): string {
    const type = this.type();
    const number = known(this.take(/^n?\d+E/)).slice(0, -1);
    return type === 'bool' ? String(number !== '0') : number.replace('n', '-');
  }

  private backReference(): string | undefined {
    const code = this.take(/^S([absiod]|[\dA-Z]*_)/);
    return code && (ABBREVIATIONS[code] ?? known(this.seen[indexIn(code, 36)]));
  }

  private remember(text: string): string {
    if (text.length > MOST_CHARACTERS) throw new Unreadable();
    this.seen.push(text);
    return text;
  }

  private isAtEnd(): boolean {
    return /^($|[E.])/.test(this.rest);
  }

  private take(pattern: RegExp): string | undefined {
    const taken = pattern.exec(this.rest)?.[0];
    this.rest = this.rest.slice(taken?.length);
    return taken;
  }
}

function known(text: string | undefined): string {
  if (text === undefined) throw new Unreadable();
  return text;
}

/** `S_` is the first, and `S0_` the second. */
function indexIn(reference: string, radix: number): number {
  return reference.length === 2 ? 0 : parseInt(reference.slice(1), radix) + 1;
}

function declared(type: string, declarator: string): string {
  return type.endsWith(')') ? type.replace(' (', ` (${declarator})(`) : type + declarator;
}

function rustPath(name: string): string {
  return name
    .replace(/(^|::)_\$/g, '$1$')
    .replace(/\$(u[\da-f]{2}|[A-Z]+)\$/g, (whole, code: string) =>
      code.startsWith('u') ? String.fromCharCode(parseInt(code.slice(1), 16)) : (RUST_ESCAPES[code] ?? whole),
    )
    .replaceAll('..', '::');
}

/** Nothing for a name that is not mangled, or that holds an expression, a lambda or another rare part. */
export function demangle(symbol: string): Demangled | undefined {
  if (!symbol.startsWith('_Z') || symbol.length > MOST_CHARACTERS) return undefined;
  try {
    const demangled = new NameReader(symbol.slice(2)).encoding();
    const [, path] = /^(.*)::h[\da-f]{16}$/.exec(demangled.name) ?? [];
    return path ? { name: rustPath(path) } : demangled;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export function textOf({ name, parameters }: Demangled): string {
  return parameters ? `${name}(${parameters.join(', ')})` : name;
}
