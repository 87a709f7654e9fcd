// From a checked pattern to pdl. Constraints and rewrites that are written in PDLL are inlined.
import * as pdl from '../dialects/pdl/operations.ts';
import { handleType, rangeType } from '../dialects/pdl/types.ts';
import { Builder } from '../ir/builder.ts';
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import type { Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import { checkNesting, LimitExceeded } from '../support/limits.ts';
import { inFile, type Span } from '../support/span.ts';
import type { CallableSymbol, PatternSymbol, Step, Term, VariableSymbol } from './terms.ts';
import type { PdllType } from './types.ts';

/** Each level of calls can double what a rule expands to. */
const MOST_TERMS = 200_000;

/**
 * mlir-pdll evaluates a variable again for the `return` that names it, and a tuple again for each element that it
 * converts. To tell where that matters, a pattern can be generated in either way.
 */
export type Evaluation = 'once' | 'as-upstream';

export class Generator {
  /** Where the last pattern evaluated something for a second time. */
  repeated: Span | undefined;
  private readonly builder: Builder;
  private readonly file: string;
  private readonly evaluation: Evaluation;
  private readonly bound = new Map<VariableSymbol | Term, readonly Value[]>();
  private scope: (VariableSymbol | Term)[] = [];
  /** The variables of bodies whose `return` is being evaluated. */
  private readonly forgotten = new Set<VariableSymbol | Term>();
  private termCount = 0;
  private depth = 0;

  constructor(context: Context, file: string, evaluation: Evaluation) {
    this.builder = new Builder(context);
    this.file = file;
    this.evaluation = evaluation;
  }

  pattern({ name, benefit, span, steps }: PatternSymbol): Operation {
    this.repeated = undefined;
    const pattern = this.at(span).at(undefined, undefined).create(pdl.Pattern, { benefit, sym_name: name });
    this.builder.createBlock(pattern.regions[0]);
    this.scoped(() => this.steps(steps));
    return pattern;
  }

  private at(span: Span): Builder {
    this.builder.origin = { span: inFile(span, this.file), loc: undefined };
    return this.builder;
  }

  /** Gives what `generate` had bound. */
  private scoped(generate: () => void): readonly (VariableSymbol | Term)[] {
    const outer = this.scope;
    const inner = (this.scope = []);
    generate();
    for (const key of inner) this.bound.delete(key);
    this.scope = outer;
    return inner;
  }

  private bind(key: VariableSymbol | Term, values: readonly Value[]): readonly Value[] {
    this.bound.set(key, values);
    this.scope.push(key);
    return values;
  }

  private steps(steps: readonly Step[]): void {
    for (const step of steps) {
      if (step.kind === 'evaluate') this.values(step.term);
      else this.nested(step.span, () => this.rewrite(step));
    }
  }

  private rewrite(step: Exclude<Step, { kind: 'evaluate' }>): void {
    const root = this.value(step.root);
    if (this.builder.block!.parentOp!.definition === pdl.Pattern)
      this.builder.createBlock(this.at(step.span).create(pdl.Rewrite, { root, externalArgs: [] }).regions[0]);
    if (step.kind === 'rewrite') this.scoped(() => this.steps(step.steps));
    else if (step.kind === 'erase') this.at(step.span).create(pdl.Erase, { opValue: root });
    else {
      const values = step.replacements.map((term) => this.value(term));
      const replOperation = values[0].type === handleType('operation') ? values[0] : undefined;
      this.at(step.span).create(pdl.Replace, { opValue: root, replOperation, replValues: replOperation ? [] : values });
    }
  }

  private nested<T>(span: Span, generate: () => T): T {
    const place = inFile(span, this.file);
    if (++this.termCount > MOST_TERMS)
      throw new LimitExceeded(`the rules expand to more than ${MOST_TERMS} terms`, place);
    checkNesting(++this.depth, place);
    const result = generate();
    this.depth--;
    return result;
  }

  private value(term: Term): Value {
    return this.values(term)[0];
  }

  /** One for each element of a tuple, and otherwise one. */
  private values(term: Term): readonly Value[] {
    return this.nested(term.span, () => this.evaluate(term));
  }

  private evaluate(term: Term): readonly Value[] {
    const { span } = term;
    const each = (terms: Iterable<Term>): Value[] => Array.from(terms, (one) => this.value(one));
    switch (term.kind) {
      case 'invalid':
      case 'callable':
        return [];
      case 'variable':
        return this.bound.get(term.variable) ?? this.variable(term.variable, span);
      case 'attr':
        return [this.at(span).value(pdl.AttributeOp, { value: term.constant })];
      case 'type':
        return [this.at(span).value(pdl.TypeOp, { constantType: term.constant })];
      case 'operation': {
        const parts = {
          opName: term.name,
          operandValues: each(term.operands),
          attributeValueNames: [...term.attributes.keys()],
          attributeValues: each(term.attributes.values()),
          typeValues: each(term.resultTypes),
        };
        return [this.at(span).value(pdl.OperationOp, parts)];
      }
      case 'tuple':
        return each(term.elements);
      case 'range': {
        const elements = each(term.elements);
        return [this.at(span).value(pdl.Range, { arguments: elements }, this.handle(term.type))];
      }
      case 'element':
        return [this.values(term.tuple)[term.index]];
      case 'result': {
        const { index } = term;
        const parent = this.value(term.op);
        if (index !== undefined) return [this.at(span).value(pdl.Result, { parent, index })];
        return [this.at(span).value(pdl.Results, { parent }, this.handle(term.type))];
      }
      case 'call':
        return this.call(term.callable, each(term.args), span, term.isNegated);
      case 'conversion':
        if (this.evaluation === 'once') this.bind(term.tuple, this.values(term.tuple));
        return this.values(term.converted);
      case 'operand':
        if (this.evaluation === 'once') return this.bound.get(term.tuple)!;
        this.repeated ??= span;
        return this.values(term.tuple);
    }
  }

  private variable(variable: VariableSymbol, use: Span): readonly Value[] {
    if (this.forgotten.has(variable)) this.repeated ??= use;
    const values = variable.initializer ? this.values(variable.initializer) : [this.free(variable)];
    this.constrain(variable, values);
    return this.bind(variable, values);
  }

  /** What matches anything of the variable's type. */
  private free({ type, typeConstraint, span }: VariableSymbol): Value {
    const valueType = typeConstraint && this.value(typeConstraint);
    const builder = this.at(span);
    const operands = (): Value => builder.value(pdl.Operands, { valueType }, this.handle({ kind: 'ValueRange' }));
    const types = (): Value => builder.value(pdl.Types, {}, this.handle({ kind: 'TypeRange' }));
    if (type.kind === 'Attr') return builder.value(pdl.AttributeOp, { valueType });
    if (type.kind === 'Value') return builder.value(pdl.Operand, { valueType });
    if (type.kind === 'Type') return builder.value(pdl.TypeOp, {});
    if (type.kind !== 'Op') return type.kind === 'ValueRange' ? operands() : types();
    const lists = { operandValues: [operands()], attributeValues: [], attributeValueNames: [], typeValues: [types()] };
    return builder.value(pdl.OperationOp, { opName: type.opName, ...lists });
  }

  private constrain({ constraints, span }: VariableSymbol, values: readonly Value[]): void {
    for (const constraint of constraints) this.nested(span, () => this.call(constraint, values, span, false));
  }

  /** A rewrite takes only their types from the constraints in its signature. */
  private call(callable: CallableSymbol, args: readonly Value[], span: Span, isNegated: boolean): readonly Value[] {
    const isConstraint = callable.kind === 'Constraint';
    if (isConstraint) callable.parameters.forEach((parameter, index) => this.constrain(parameter, [args[index]]));
    const results = callable.body ? this.inline(callable, args) : this.callBuiltIn(callable, args, span, isNegated);
    if (isConstraint) callable.results.forEach((result, index) => this.constrain(result, [results[index]]));
    return results;
  }

  private inline({ parameters, body }: CallableSymbol, args: readonly Value[]): readonly Value[] {
    const { steps, returned } = body!;
    let results: readonly Value[] = [];
    this.scoped(() => {
      parameters.forEach((parameter, index) => this.bind(parameter, [args[index]]));
      if (this.evaluation === 'once') this.steps(steps);
      const locals = this.evaluation === 'once' ? [] : this.scoped(() => this.steps(steps));
      for (const local of locals) this.forgotten.add(local);
      if (returned) results = this.values(returned);
      for (const local of locals) this.forgotten.delete(local);
    });
    return results;
  }

  private callBuiltIn(
    callable: CallableSymbol,
    args: readonly Value[],
    span: Span,
    isNegated: boolean,
  ): readonly Value[] {
    const { name } = callable;
    const types = callable.results.map(({ type }) => this.handle(type));
    if (callable.kind === 'Rewrite') return this.at(span).create(pdl.ApplyNativeRewrite, { name, args }, types).results;
    return this.at(span).create(pdl.ApplyNativeConstraint, { name, args, isNegated }, types).results;
  }

  private handle({ kind }: PdllType): Type {
    if (kind === 'Attr' || kind === 'Op') return handleType(kind === 'Op' ? 'operation' : 'attribute');
    const element = kind.startsWith('Value') ? 'value' : 'type';
    return kind.endsWith('Range') ? rangeType(this.builder.context, element) : handleType(element);
  }
}
