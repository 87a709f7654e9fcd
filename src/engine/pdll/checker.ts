import type { Context } from '../ir/context.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { checkNative } from './built-ins.ts';
import { ExpressionChecker } from './expression-checker.ts';
import { parsePdll } from './parser.ts';
import type { Scopes } from './scopes.ts';
import type { Body, Callable, Declaration, Expression, Name, Pattern, Replace, Statement } from './syntax-tree.ts';
import {
  variableTerm,
  type CallableBody,
  type CallableSymbol,
  type PatternSymbol,
  type Step,
  type Term,
} from './terms.ts';
import { INVALID, spellType, type PdllType } from './types.ts';

export interface CheckedRules {
  /** Those without a fault, in themselves or in what they call. */
  readonly patterns: readonly PatternSymbol[];
  readonly scopes: Scopes;
  readonly opNames: readonly Name[];
}

export function checkPdll(text: string, context: Context, diagnostics: Diagnostics): CheckedRules {
  const checker = new Checker(context, diagnostics);
  const patterns = checker.declarations(parsePdll(text, diagnostics));
  return { patterns, scopes: checker.scopes, opNames: checker.opNames };
}

function isRewriting({ kind }: Statement): boolean {
  return kind === 'erase' || kind === 'replace' || kind === 'rewrite';
}

function isWhole({ statements }: Body): boolean {
  return statements.every(({ kind }) => kind !== 'unreadable');
}

class Checker extends ExpressionChecker {
  private skippedCount = 0;

  declarations(nodes: readonly Declaration[]): PatternSymbol[] {
    const faultCount = (): number => this.skippedCount + this.scopes.faultyUseCount + this.diagnostics.errorCount;
    return nodes.flatMap((node) => {
      const before = faultCount();
      if (node.kind === 'unreadable') this.step(node);
      else {
        const symbol = node.kind === 'Pattern' ? this.pattern(node) : this.callable(node, false);
        if (faultCount() > before) this.scopes.faulty.add(symbol);
        else if (symbol.kind === 'Pattern') return [symbol];
      }
      return [];
    });
  }

  private pattern({ name, span, benefit, body }: Pattern): PatternSymbol {
    const { statements } = body;
    const steps = this.in('Pattern', () => this.steps(body));
    const end = statements.findIndex(isRewriting);
    if (end < 0 && isWhole(body))
      this.refuse(statements.at(-1)?.span ?? span, "a Pattern has to end in 'replace', 'erase' or 'rewrite'");
    else if (end >= 0 && statements[end + 1] && statements[end + 1].kind !== 'unreadable') {
      const notes = [{ message: "'rewrite ... with { ... };' holds several steps" }];
      this.refuse(statements[end + 1].span, `nothing may follow the '${statements[end].kind}' of a Pattern`, { notes });
    }
    const symbol = { kind: 'Pattern', name: name?.text, span, benefit, steps } as const;
    if (name) this.scopes.define(name, symbol);
    return symbol;
  }

  protected callable(node: Callable, isInline: boolean): CallableSymbol {
    const { kind, name } = node;
    const symbol = this.in(kind, () => {
      // Results are named apart from the parameters and the body.
      const results = this.scopes.within(node.signature, () => node.results.map((one) => this.variable(one, true)));
      if (results.length === 1 && results[0].name !== '_')
        this.refuse(results[0].span, 'a single result takes no name');
      const elements = results.map(({ name, type }) => ({ label: name === '_' ? undefined : name, type }));
      const declared: PdllType = results.length === 1 ? results[0].type : { kind: 'tuple', elements };
      return this.scopes.within(node.span, (): CallableSymbol => {
        const parameters = node.parameters.map((one) => this.variable(one, true));
        const head = { kind, name: name?.text ?? kind, span: name?.span ?? node.signature, parameters, results };
        if (!node.body && !node.code && isInline) this.refuse(head.span, 'a built-in is declared outside any body');
        if (!node.body) return checkNative({ ...head, resultType: declared }, node, this.diagnostics);
        const body = this.callableBody(node, node.body, results.length > 0 ? declared : undefined);
        const inferred = body.returned?.type ?? (isWhole(node.body) ? declared : INVALID);
        return { ...head, body, resultType: results.length > 0 ? declared : inferred };
      });
    });
    if (name) this.scopes.define(name, symbol);
    return symbol;
  }

  private callableBody({ kind, signature }: Callable, body: Body, declared: PdllType | undefined): CallableBody {
    const last = body.statements.at(-1);
    const isImplied = body.isLambda && last && !isRewriting(last);
    if (isImplied && (last.kind === 'let' || last.kind === 'return'))
      this.refuse(last.span, `'=>' is followed by an expression, without '${last.kind}'`);
    const value = last?.kind === 'return' ? last.value : isImplied && isExpression(last) ? last : undefined;
    const steps = body.statements.slice(0, value ? -1 : undefined).flatMap((statement) => this.step(statement));
    if (!value) {
      if (declared && isWhole(body) && !isImplied && !body.statements.some(({ kind }) => kind === 'return'))
        this.refuse(signature, `this ${kind} has to return '${spellType(declared)}'`);
      return { steps };
    }
    const returned = this.expression(value);
    return { steps, returned: declared ? this.converted(returned, declared) : returned };
  }

  private steps(body: Body): Step[] {
    return this.scopes.within(body.span, () => body.statements.flatMap((statement) => this.step(statement)));
  }

  private step(node: Statement): Step[] {
    const { span } = node;
    if (this.section === 'Constraint' && isRewriting(node))
      this.refuse(span, `'${node.kind}' cannot be used in a Constraint`);
    switch (node.kind) {
      case 'unreadable':
        this.skippedCount++;
        for (const name of node.names) this.scopes.definePlaceholder(name);
        return [];
      case 'return':
        this.expression(node.value);
        this.refuse(span, "'return' can only be the last statement of a Constraint or Rewrite");
        return [];
      case 'let':
        return [{ kind: 'evaluate', term: variableTerm(this.variable(node.variable)) }];
      case 'erase':
        return [{ kind: 'erase', span, root: this.exactly('Op', node.root) }];
      case 'replace': {
        const root = this.exactly('Op', node.root);
        return [{ kind: 'replace', span, root, replacements: this.in('Rewrite', () => this.replacements(node)) }];
      }
      case 'rewrite': {
        const root = this.exactly('Op', node.root);
        return [{ kind: 'rewrite', span, root, steps: this.in('Rewrite', () => this.steps(node.body)) }];
      }
      default:
        return [{ kind: 'evaluate', term: this.expression(node) }];
    }
  }

  /** One operation, or any number of values and ranges. */
  private replacements({ replacements }: Replace): Term[] {
    return replacements.map((node) => {
      const term = this.expression(node);
      if (term.type.kind === 'Op' && replacements.length === 1) return term;
      const wanted = "'Op', 'Value' or 'ValueRange'";
      if (term.type.kind !== 'tuple') return this.converted(term, { kind: 'ValueRange' }, wanted);
      return this.refuse(term.span, `expected ${wanted}, but this is '${spellType(term.type)}'`);
    });
  }

  private in<T>(section: typeof this.section, check: () => T): T {
    const outer = this.section;
    this.section = section;
    const result = check();
    this.section = outer;
    return result;
  }
}

function isExpression(node: Statement): node is Expression {
  return !isRewriting(node) && node.kind !== 'let' && node.kind !== 'return' && node.kind !== 'unreadable';
}
