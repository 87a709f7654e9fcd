import { GREATEST_BENEFIT } from '../dialects/pdl/operations.ts';
import { replacementFix, type Diagnostics } from '../support/diagnostics.ts';
import { checkNesting } from '../support/limits.ts';
import { nearestName, suggestName } from '../support/near-miss.ts';
import { SyntaxFailure } from '../syntax/parser/token-parser.ts';
import { DECLARATION_KEYWORDS, EXPRESSION_KEYWORDS, PdllLexer, STATEMENT_KEYWORDS } from './lexer.ts';
import { atDeclaration, skipDeclaration, skipStatement } from './recovery.ts';
import {
  CORE_CONSTRAINTS,
  type Body,
  type Call,
  type Callable,
  type Constraint,
  type Declaration,
  type Expression,
  type Literal,
  type Name,
  type NamedAttribute,
  type OperationExpression,
  type Pattern,
  type Statement,
  type Tuple,
  type Variable,
} from './syntax-tree.ts';

/** Reads what it can, and reports the rest. */
export function parsePdll(text: string, diagnostics: Diagnostics): Declaration[] {
  return new PdllParser(text, diagnostics).declarations();
}

class PdllParser extends PdllLexer {
  private readonly diagnostics: Diagnostics;
  private depth = 0;
  /** How far a closing brace has been sought in vain. */
  private unclosedUntil = 0;

  constructor(text: string, diagnostics: Diagnostics) {
    super(text);
    this.diagnostics = diagnostics;
  }

  declarations(): Declaration[] {
    const declarations: Declaration[] = [];
    while (this.kind !== 'end') {
      const { start } = this;
      declarations.push(this.attempt(() => this.declaration()) ?? skipDeclaration(this, start));
    }
    return declarations;
  }

  private declaration(): Declaration {
    const { start } = this;
    if (this.accept('#include')) {
      const file = this.kind === 'string' ? ` ${this.take()}` : '';
      const notes = [{ message: 'rules can name the operations of any dialect without one' }];
      throw new SyntaxFailure('unsupported', this.spanFrom(start), `#include${file} is not supported`, { notes });
    }
    const keyword = this.keyword(DECLARATION_KEYWORDS);
    if (!keyword) throw this.unexpected("'Pattern', 'Constraint' or 'Rewrite'");
    const declaration = keyword === 'Pattern' ? this.pattern(start) : this.callable(keyword, start, false);
    if (this.at(';')) {
      const fixes = [replacementFix(this.span, '', "Remove the ';'")];
      this.report(this.failure("no ';' follows a declaration", this.takeName().span, { fixes }));
    }
    return declaration;
  }

  private pattern(start: number): Pattern {
    const name = this.atName && !this.isBefore('benefit') ? this.declarationName('a name') : undefined;
    let benefit = 0;
    const given = new Set<string>();
    if (this.keyword(['with']))
      this.commaSeparated(() => {
        const { span } = this;
        const word = this.keyword(['benefit', 'recursion']);
        if (!word) throw this.expected("'benefit' or 'recursion'");
        if (given.has(word)) this.report(this.failure(`the pattern's ${word} has already been specified`, span));
        given.add(word);
        if (word === 'benefit') benefit = this.inside('()', () => this.benefit());
      });
    const body = this.body(true);
    return { kind: 'Pattern', span: this.spanFrom(start), name, benefit, body };
  }

  private benefit(): number {
    if (this.kind !== 'integer') throw this.expected('a benefit, which is a whole number');
    return this.integer(0, GREATEST_BENEFIT);
  }

  /** After its keyword. One that is `inline` is an expression, and leaves the semicolon to its statement. */
  private callable(keyword: string, start: number, isInline: boolean): Callable {
    const kind = keyword === 'Rewrite' ? 'Rewrite' : 'Constraint';
    const name = isInline && this.at('(') ? undefined : this.declarationName(`a name for the ${kind}`);
    const parameters = this.list('()', () => this.parameter());
    const results = !this.accept('->') ? [] : this.at('(') ? this.results() : [this.result()];
    const head = { kind, name, parameters, results, signature: this.spanFrom(start) } as const;
    if (this.at('{') || this.at('=>')) return { ...head, body: this.body(!isInline), span: this.spanFrom(start) };
    const code = this.atCode || this.kind === 'string' ? this.takeName().span : undefined;
    if (!code && !this.at(';')) throw this.expected("'{' or '=>'");
    if (!isInline) this.semicolon();
    return { ...head, code, span: this.spanFrom(start) };
  }

  private parameter(): Variable {
    const name = this.name('a name for the parameter');
    this.expect(':');
    return this.variable(name, [this.constraint()]);
  }

  private results(): Variable[] {
    return this.inside('()', () => this.commaSeparated(() => this.result()));
  }

  private result(): Variable {
    return this.isBefore(':') ? this.parameter() : this.variable({ text: '_', span: this.span }, [this.constraint()]);
  }

  private variable(name: Name, constraints: readonly Constraint[], initializer?: Expression): Variable {
    return { kind: 'variable', span: this.spanFrom(name.span.start), name, constraints, initializer };
  }

  private constraints(): Constraint[] {
    if (!this.at('[')) return [this.constraint()];
    return this.inside('[]', () => this.commaSeparated(() => this.constraint()));
  }

  private constraint(): Constraint {
    const { start, span } = this;
    if (this.accept('Constraint')) return this.nested(() => this.callable('Constraint', start, true));
    const isApplied = this.atName && this.isBefore('<');
    const word = this.atName && !isApplied ? undefined : this.keyword(CORE_CONSTRAINTS);
    if (!word) return { kind: 'reference', span, name: this.name("a constraint such as 'Value'") };
    if (!this.at('<') || word === 'Type' || word === 'TypeRange') return { kind: 'core', span, name: word };
    const detail = this.inside('<>', () => (word === 'Op' ? { opName: this.opName() } : { type: this.expression() }));
    return { kind: 'core', span: this.spanFrom(start), name: word, ...detail };
  }

  private body(endsInSemicolon: boolean): Body {
    const { start } = this;
    if (this.at('{')) return this.block();
    if (!this.accept('=>')) throw this.expected("'{' or '=>'");
    const statement = this.statement();
    if (endsInSemicolon) this.semicolon();
    return { statements: [statement], isLambda: true, span: this.spanFrom(start) };
  }

  private block(): Body {
    const { span: opening } = this;
    this.expect('{');
    const statements: Statement[] = [];
    let isKnownToClose = false;
    while (!this.accept('}')) {
      if (this.kind === 'end' || (atDeclaration(this) && !(isKnownToClose ||= this.continuesBody()))) {
        const notes = [{ message: 'to match this one', span: opening }];
        if (statements.at(-1)?.kind !== 'unreadable') this.report(this.expected("'}'", { notes }));
        break;
      }
      const { start } = this;
      const statement = this.attempt(() => {
        const read = this.statement();
        this.semicolon();
        return read;
      });
      statements.push(statement ?? skipStatement(this, start, this.start));
    }
    return { statements, isLambda: false, span: this.spanFrom(opening.start) };
  }

  /** Whether a brace further on closes the body that is open here. */
  private continuesBody(): boolean {
    if (this.start < this.unclosedUntil) return false;
    return this.peek(() => {
      for (let braces = 0; this.kind !== 'end' && !this.at('Pattern'); this.advance()) {
        if (this.at('{')) braces++;
        if (this.at('}') && --braces < 0) return true;
      }
      this.unclosedUntil = this.start;
      return false;
    });
  }

  private statement(): Statement {
    const { start } = this;
    // No expression has two words in a row, so the first of two is meant as a keyword.
    const mayBeKeyword = !this.atName || this.peek(() => (this.advance(), this.kind === 'word' && !this.startsLine));
    const keyword = mayBeKeyword ? this.keyword([...STATEMENT_KEYWORDS, 'Constraint', 'Rewrite']) : undefined;
    switch (keyword) {
      case undefined:
        return this.expression();
      case 'let': {
        const name = this.name('a name for the variable');
        const constraints = this.accept(':') ? this.constraints() : [];
        const variable = this.variable(name, constraints, this.accept('=') ? this.expression() : undefined);
        return { kind: 'let', span: this.spanFrom(start), variable };
      }
      case 'return':
        return { kind: 'return', value: this.expression(), span: this.spanFrom(start) };
      case 'erase':
        return { kind: 'erase', root: this.expression(), span: this.spanFrom(start) };
      case 'replace':
        return { kind: 'replace', root: this.root(), replacements: this.replacements(), span: this.spanFrom(start) };
      case 'rewrite': {
        const root = this.root();
        return { kind: 'rewrite', root, body: this.nested(() => this.block()), span: this.spanFrom(start) };
      }
      default:
        return this.suffixed(this.nested(() => this.callable(keyword, start, true)));
    }
  }

  private root(): Expression {
    const root = this.expression();
    if (!this.keyword(['with'])) throw this.expected("'with'");
    return root;
  }

  private replacements(): Expression[] {
    const { start } = this;
    if (this.at('op') && this.isBefore('<')) {
      const operation = this.nested(() => this.operation(this.takeName().span.start));
      if (!this.at('.')) return [operation];
      const { span } = this.suffixed(operation);
      const edits = [`(`, `)`].map((text, side) => {
        const offset = side === 0 ? span.start : span.end;
        return { span: { start: offset, end: offset }, text };
      });
      const fixes = [{ title: 'Put it in parentheses', edits }];
      throw this.failure("a result of a new operation needs parentheses after 'with'", span, { fixes });
    }
    if (!this.at('(')) return [this.expression()];
    const values = this.list('()', () => this.expression());
    if (values.length > 0) return values;
    throw this.failure("expected at least one replacement value: 'erase' needs none", this.spanFrom(start));
  }

  private expression(): Expression {
    return this.nested(() => (this.at('_') ? this.primary() : this.suffixed(this.primary())));
  }

  private suffixed(primary: Expression): Expression {
    const { start } = primary.span;
    for (let parent = primary, length = 1; ; checkNesting(this.depth + length++, this.span)) {
      if (this.at('(')) parent = this.call(parent, start, false);
      else if (!this.accept('.')) return parent;
      else if (this.kind !== 'word' && this.kind !== 'integer') throw this.expected('the name or number of a member');
      else parent = { kind: 'member', parent, member: this.takeName(), span: this.spanFrom(start) };
    }
  }

  private call(callee: Expression, start: number, isNegated: boolean): Call {
    const args = this.list('()', () => this.expression());
    return { kind: 'call', span: this.spanFrom(start), callee, args, isNegated };
  }

  private primary(): Expression {
    const { start, span } = this;
    if (this.at('(')) return this.tuple();
    if (this.at('Constraint') || this.at('Rewrite')) return this.callable(this.take(), start, true);
    if (this.accept('not')) {
      const name = this.name('the name of a constraint');
      return this.call({ kind: 'reference', span: name.span, name }, start, true);
    }
    const keyword = this.isBefore('<') ? this.keyword(EXPRESSION_KEYWORDS) : undefined;
    if (keyword) return keyword === 'op' ? this.operation(start) : this.literal(keyword, start);
    if (this.kind === 'value') {
      const fixes = [replacementFix(span, this.spelling.slice(1))];
      throw this.failure("a variable of PDLL has no '%'", span, /^%[a-z]\w*$/i.test(this.spelling) ? { fixes } : {});
    }
    const name = this.at('_') ? this.takeName() : this.name('an expression');
    if (this.accept(':')) return this.variable(name, this.constraints());
    if (name.text === '_') throw this.failure("'_' needs a constraint, as in '_: Value'", span);
    return { kind: 'reference', span, name };
  }

  private literal(keyword: string, start: number): Literal {
    const kind = keyword === 'attr' ? 'attr' : 'type';
    this.expect('<');
    if (this.kind !== 'string') throw this.expected(`the ${kind === 'attr' ? 'attribute' : 'type'} in quotes`);
    const inside = { start: this.start + 1, end: this.end - 1 };
    const text = this.string();
    this.expect('>');
    return { kind, span: this.spanFrom(start), text, inside };
  }

  private tuple(): Tuple {
    const { start } = this;
    const elements = this.list('()', () => {
      const label = this.atName && this.isBefore('=') ? this.takeName() : undefined;
      if (label) this.advance();
      return { label, value: this.expression() };
    });
    return { kind: 'tuple', span: this.spanFrom(start), elements };
  }

  /** After its keyword. */
  private operation(start: number): OperationExpression {
    const expressions = (): Expression[] => this.list('()', () => this.expression());
    const name = this.inside('<>', () => this.opName());
    const operands = this.at('(') ? expressions() : undefined;
    const attributes = this.at('{') ? this.inside('{}', () => this.commaSeparated(() => this.namedAttribute())) : [];
    const resultTypes = this.accept('->') ? expressions() : undefined;
    return { kind: 'operation', span: this.spanFrom(start), name, operands, attributes, resultTypes };
  }

  private opName(): Name | undefined {
    if (this.at('>')) return undefined;
    const { start } = this;
    if (this.kind === 'string') {
      const fixes = [replacementFix(this.span, this.spelling.slice(1, -1))];
      throw this.failure("an operation's name takes no quotes", this.span, { fixes });
    }
    this.word("an operation's name");
    do {
      if (!this.at('.') || this.start > this.previousEnd)
        throw this.failure("expected a name with its dialect, such as 'arith.addi'", this.spanFrom(start));
      this.advance();
      if (this.start > this.previousEnd) throw this.failure("this operation's name breaks off", this.spanFrom(start));
      this.word("the rest of the operation's name");
    } while (this.at('.'));
    return { text: this.text.slice(start, this.previousEnd), span: this.spanFrom(start) };
  }

  private namedAttribute(): NamedAttribute {
    const { span } = this;
    if (this.at('_')) throw this.unexpected("an attribute's name");
    const name = { text: this.wordOrString("an attribute's name"), span };
    return { name, value: this.accept('=') ? this.expression() : undefined };
  }

  /** Takes one of `keywords`, or a slip for one, which is reported. */
  private keyword<Word extends string>(keywords: readonly Word[]): Word | undefined {
    if (this.kind !== 'word') return undefined;
    const { spelling, span } = this;
    const meant = keywords.find((word) => word === spelling) ?? nearestName(spelling, keywords);
    if (meant === undefined) return undefined;
    if (meant !== spelling) this.report(this.unexpected(`'${meant}'`, suggestName(span, spelling, keywords)));
    this.advance();
    return keywords.find((word) => word === meant);
  }

  /** One that is missing at the end of a line or body is reported, and taken as read. */
  private semicolon(): void {
    if (this.accept(';')) return;
    const here = { start: this.previousEnd, end: this.previousEnd };
    const isAtEnd =
      this.kind === 'end' || this.at('}') || (this.startsLine && this.kind === 'word' && !this.at('with'));
    if (!isAtEnd) throw this.expected("';'");
    this.report(this.expected("';'", { fixes: [replacementFix(here, ';', "Add ';'")] }));
  }

  private nested<T>(parse: () => T): T {
    checkNesting(++this.depth, this.span);
    try {
      return parse();
    } finally {
      this.depth--;
    }
  }

  private attempt<T>(parse: () => T): T | undefined {
    try {
      return parse();
    } catch (failure) {
      if (!(failure instanceof SyntaxFailure)) throw failure;
      this.report(failure);
      return undefined;
    }
  }

  private report({ code, span, message, details }: SyntaxFailure): void {
    this.diagnostics.error(code, span, message, details);
  }
}
