import { UNIT } from '../ir/attributes/builtin-attributes.ts';
import type { Context } from '../ir/context.ts';
import type { Details, Diagnostics } from '../support/diagnostics.ts';
import { suggestName } from '../support/near-miss.ts';
import type { Span } from '../support/span.ts';
import { BUILT_IN_SYMBOLS } from './built-ins.ts';
import { convert } from './conversions.ts';
import { checkLiteral, checkOpName } from './literals.ts';
import { Scopes } from './scopes.ts';
import {
  CORE_CONSTRAINTS,
  type Call,
  type Callable,
  type Constraint,
  type CoreName,
  type Expression,
  type MemberAccess,
  type Name,
  type OperationExpression,
  type Reference,
  type Tuple,
  type Variable,
} from './syntax-tree.ts';
import {
  invalidTerm,
  plainVariable,
  variableTerm,
  type CallableSymbol,
  type Term,
  type VariableSymbol,
} from './terms.ts';
import { INVALID, refine, spellType, type PdllType } from './types.ts';

const GREATEST_RESULT_INDEX = 2 ** 31 - 1;

/** Gives expressions and variables their types. Declarations and statements are left to the subclass. */
export abstract class ExpressionChecker {
  readonly scopes: Scopes;
  readonly opNames: Name[] = [];
  /** The same expression finds something in a match, and makes it in a rewrite. */
  protected section: 'Pattern' | 'Constraint' | 'Rewrite' = 'Pattern';
  protected readonly diagnostics: Diagnostics;
  private readonly context: Context;

  constructor(context: Context, diagnostics: Diagnostics) {
    this.context = context;
    this.diagnostics = diagnostics;
    this.scopes = new Scopes(BUILT_IN_SYMBOLS, diagnostics);
  }

  protected abstract callable(node: Callable, isInline: boolean): CallableSymbol;

  protected refuse(span: Span, message: string, details?: Details): Term {
    this.diagnostics.error('invalid-rule', span, message, details);
    return invalidTerm(span);
  }

  protected expression(node: Expression): Term {
    const { span } = node;
    switch (node.kind) {
      case 'reference':
        return this.reference(node);
      case 'variable':
        return variableTerm(this.variable(node), span);
      case 'attr':
      case 'type':
        return checkLiteral(node, this.context, this.diagnostics);
      case 'operation':
        return this.operation(node);
      case 'tuple':
        return this.tuple(node);
      case 'member':
        return this.member(node);
      case 'call':
        return this.call(node);
      default:
        return { kind: 'callable', callable: this.callable(node, true), type: { kind: node.kind }, span };
    }
  }

  /** An expression of just that type. */
  protected exactly(kind: CoreName, node: Expression): Term {
    const term = this.expecting(kind, node);
    if (term.type.kind === kind || term.type.kind === 'invalid') return term;
    return this.refuse(node.span, `expected '${kind}', but this is '${spellType(term.type)}'`);
  }

  protected converted(term: Term, wanted: PdllType, shown: string = `'${spellType(wanted)}'`): Term {
    const converted = convert(term, wanted, this.section === 'Rewrite');
    if (converted) return converted;
    const notes = convert(term, wanted, true) ? [{ message: 'only a rewrite can join a tuple into a range' }] : [];
    return this.refuse(term.span, `expected ${shown}, but this is '${spellType(term.type)}'`, { notes });
  }

  /** Checks and defines it. In a signature, a constraint names a type and takes none. */
  protected variable(node: Variable, isInSignature: boolean = false): VariableSymbol {
    const { name } = node;
    const constraints: CallableSymbol[] = [];
    let type: PdllType | undefined;
    let typeConstraint: Term | undefined;
    for (const constraint of node.constraints) {
      const own = this.constraintType(constraint, constraints);
      const refined: PdllType | undefined = type ? refine(type, own) : own;
      if (!refined) this.refuse(constraint.span, `'${spellType(own)}' contradicts '${spellType(type!)}' before it`);
      type = refined ?? INVALID;
      if (constraint.kind !== 'core' || !constraint.type) continue;
      const { span } = constraint.type;
      if (isInSignature) this.refuse(span, 'a type constraint is not permitted on a parameter or result');
      else if (node.initializer)
        this.refuse(span, 'a type constraint is not permitted on a variable with an initializer');
      else if (typeConstraint) this.refuse(span, 'the type of this variable has already been constrained');
      typeConstraint = this.exactly(constraint.name === 'ValueRange' ? 'TypeRange' : 'Type', constraint.type);
    }
    if (constraints.length > 0 && this.section === 'Rewrite' && !isInSignature)
      this.refuse(node.span, 'a Constraint cannot be applied in a rewrite');

    let initializer = node.initializer && this.expression(node.initializer);
    if (initializer) {
      const refined = type ? refine(type, initializer.type) : initializer.type;
      if (!refined) initializer = this.converted(initializer, type!);
      else if (refined.kind === 'Op' && initializer.type.kind === 'Op' && refined.opName !== initializer.type.opName)
        this.diagnostics.warning('unchecked-name', node.span, `nothing checks that this is '${refined.opName}'`);
      type = refined ?? type;
    }
    if (!type) type = this.refuse(name.span, `'${name.text}' needs a constraint or an initializer`).type;
    if (type.kind === 'Constraint' || type.kind === 'Rewrite')
      type = this.refuse(name.span, `a variable cannot hold a ${type.kind}`).type;
    const symbol = { ...plainVariable(name.text, type, name.span), initializer, typeConstraint, constraints };
    this.scopes.define(name, symbol);
    return symbol;
  }

  /** One that is written in PDLL is added to `applied`. */
  private constraintType(node: Constraint, applied: CallableSymbol[]): PdllType {
    if (node.kind === 'core') return { kind: node.name, opName: this.opName(node.opName) };
    const symbol =
      node.kind === 'reference' ? this.scopes.resolve(node.name, CORE_CONSTRAINTS) : this.callable(node, true);
    if (!symbol) return INVALID;
    if (symbol.kind !== 'Constraint') return this.refuse(node.span, `'${symbol.name}' is not a Constraint`).type;
    if (symbol.parameters.length !== 1)
      return this.refuse(node.span, `a variable's constraint must have one parameter, not ${symbol.parameters.length}`)
        .type;
    applied.push(symbol);
    return symbol.parameters[0].type;
  }

  private opName(name: Name | undefined): string | undefined {
    if (!name) return undefined;
    this.opNames.push(name);
    checkOpName(name, this.context.registry, this.diagnostics);
    return name.text;
  }

  /** Where it is an undefined name in a match, a fix can define it with that constraint. */
  private expecting(constraint: CoreName, node: Expression): Term {
    const canDefine = node.kind === 'reference' && this.section !== 'Rewrite' && constraint !== 'Op';
    return canDefine && this.scopes.offerToDefine(node.name, constraint)
      ? invalidTerm(node.span)
      : this.expression(node);
  }

  private reference({ name, span }: Reference): Term {
    const symbol = this.scopes.resolve(name);
    if (!symbol) return invalidTerm(span);
    if (symbol.kind === 'Pattern') return this.refuse(span, `'${name.text}' is a Pattern, which nothing can refer to`);
    if (symbol.kind === 'variable') return variableTerm(symbol, span);
    return { kind: 'callable', callable: symbol, type: { kind: symbol.kind }, span };
  }

  private operation(node: OperationExpression): Term {
    const { span } = node;
    const name = this.opName(node.name);
    if (!name && this.section === 'Rewrite') this.refuse(span, 'an operation that a rewrite creates needs a name');
    const operands = this.groups('Value', node.operands, span);
    const attributes = new Map<string, Term>();
    for (const { name: key, value } of node.attributes) {
      if (attributes.has(key.text)) this.refuse(key.span, `the attribute '${key.text}' is given twice`);
      const unit: Term = { kind: 'attr', constant: UNIT, type: { kind: 'Attr' }, span: key.span };
      attributes.set(key.text, value ? this.exactly('Attr', value) : unit);
    }
    const resultTypes = this.groups('Type', node.resultTypes, span);
    return { kind: 'operation', name, operands, attributes, resultTypes, type: { kind: 'Op', opName: name }, span };
  }

  /** The operands or the result types of an operation: each is one, or a range of them. */
  private groups(single: 'Value' | 'Type', nodes: readonly Expression[] | undefined, span: Span): Term[] {
    const range: PdllType = { kind: `${single}Range` };
    if (!nodes) return this.section === 'Rewrite' ? [] : [variableTerm(plainVariable('_', range, span))];
    return nodes.map((node) => this.converted(this.expecting(single, node), range, `'${single}' or '${range.kind}'`));
  }

  private tuple({ elements: nodes, span }: Tuple): Term {
    const labels = new Set<string>();
    const elements = nodes.map(({ label, value }) => {
      if (label && labels.has(label.text)) this.refuse(label.span, `the label '${label.text}' is given twice`);
      if (label) labels.add(label.text);
      const term = this.expression(value);
      if (!['tuple', 'Constraint', 'Rewrite'].includes(term.type.kind)) return term;
      return this.refuse(term.span, `a tuple cannot hold '${spellType(term.type)}'`);
    });
    const types = elements.map(({ type }, index) => ({ label: nodes[index].label?.text, type }));
    return { kind: 'tuple', elements, type: { kind: 'tuple', elements: types }, span };
  }

  private member({ parent: node, member, span }: MemberAccess): Term {
    const parent = this.expression(node);
    const { type } = parent;
    const number = Number(/^\d+$/.exec(member.text)?.[0]);
    if (type.kind === 'invalid') return invalidTerm(span);
    if (type.kind === 'Op' && number <= GREATEST_RESULT_INDEX)
      return { kind: 'result', op: parent, index: number, type: { kind: 'Value' }, span };
    const elements = type.kind === 'tuple' ? type.elements : [];
    const index = number < elements.length ? number : elements.findIndex(({ label }) => label === member.text);
    if (index >= 0) return { kind: 'element', tuple: parent, index, type: elements[index].type, span };
    const labels = elements.flatMap(({ label }) => label ?? []);
    const details =
      type.kind === 'Op'
        ? { notes: [{ message: "the results of an operation go by number, from '.0'" }] }
        : suggestName(member.span, member.text, labels);
    return this.refuse(member.span, `'${spellType(type)}' has no member '${member.text}'`, details);
  }

  private call(node: Call): Term {
    const { span, isNegated } = node;
    const callee = this.expression(node.callee);
    const given = node.args.map((arg) => this.expression(arg));
    if (callee.type.kind === 'invalid') return invalidTerm(span);
    if (callee.kind !== 'callable')
      return this.refuse(callee.span, `expected a Constraint or a Rewrite, but this is '${spellType(callee.type)}'`);
    // An undeclared built-in that computes serves in a match too.
    const isEither = !callee.callable.span && this.section !== 'Rewrite';
    const callable: CallableSymbol = isEither ? { ...callee.callable, kind: 'Constraint' } : callee.callable;
    const { kind, name, parameters } = callable;
    const details = { notes: callable.span ? [{ message: 'it is defined here', span: callable.span }] : [] };
    if ((kind === 'Rewrite') !== (this.section === 'Rewrite'))
      this.refuse(
        span,
        `the ${kind} '${name}' cannot be called in a ${kind === 'Rewrite' ? 'match' : 'rewrite'}`,
        details,
      );
    else if (isNegated && (callable.results.length > 0 || callable.body))
      this.refuse(span, "only a built-in that says yes or no can follow 'not'", details);
    if (given.length !== parameters.length) {
      const wanted = `${parameters.length} argument${parameters.length === 1 ? '' : 's'}`;
      return this.refuse(span, `'${name}' takes ${wanted}, but is given ${given.length}`, details);
    }
    const args = given.map((arg, index) => this.converted(arg, parameters[index].type));
    return { kind: 'call', callable, args, isNegated, type: callable.resultType, span };
  }
}
