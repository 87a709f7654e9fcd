import { defineOp, type OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import { sameTypes } from '../../../ir/types/queries.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { fromByteString } from '../../../support/byte-string.ts';
import type { Diagnostics } from '../../../support/diagnostics.ts';
import { checkNesting } from '../../../support/limits.ts';
import { nearestName } from '../../../support/near-miss.ts';
import { BUILT_INS } from '../built-ins.ts';
import * as pdl from '../operations.ts';
import { handleType, RangeType } from '../types.ts';
import { replacedBy } from '../verify.ts';
import {
  reportingFailure,
  RuleFailure,
  type Action,
  type Ascent,
  type CallTerm,
  type OperationTerm,
  type ResultTerm,
  type Rule,
  type Term,
} from './rule.ts';

/** Of verified patterns. One that cannot be applied is reported, and left out. */
export function compileRules(patterns: readonly Operation[], diagnostics: Diagnostics): Rule[] {
  return patterns.flatMap(
    (pattern, index) => reportingFailure(diagnostics, () => new RuleCompiler().compile(pattern, index + 1)) ?? [],
  );
}

class RuleCompiler {
  private readonly terms = new Map<Value, Term>();
  private readonly conditions: (CallTerm | ResultTerm)[] = [];
  private count = 0;

  compile(pattern: Operation, number: number): Rule {
    const { sym_name, benefit, body } = pdl.Pattern.view(pattern);
    const rewrite = pdl.Rewrite.view(body.first!.last!);
    if (rewrite.name !== undefined) throw needsCpp(rewrite.operation, 'rewrite', rewrite.name);
    const matched = body.first!.operations().flatMap((op) => this.add(op) ?? []);
    this.conditions.push(...matched.filter((term) => 'parent' in term));
    const actions = rewrite.body.first!.operations().flatMap((op) => this.actionOf(op) ?? []);

    const operations = matched.filter((term) => term.kind === 'operation');
    // The matcher follows them by recursion.
    checkNesting(operations.length, pattern.span);
    const root = rewrite.root ? (this.termOf(rewrite.root) as OperationTerm) : chooseRoot(operations, actions);
    const name = sym_name === undefined ? `#${number}` : fromByteString(sym_name);
    const { conditions } = this;
    return { name, span: pattern.span, benefit, root, ascents: planAscents(root, operations), conditions, actions };
  }

  private readonly termOf = (handle: Value): Term => {
    const term = this.terms.get(handle);
    if (!term) throw new RuleFailure(handle.span, 'nothing in the pattern says what this handle stands for');
    return term;
  };

  private actionOf(op: Operation): Action | undefined {
    const { span } = op;
    if (op.definition === pdl.Erase) return { kind: 'erase', span, target: this.termOf(op.operand(0)) };
    if (op.definition === pdl.Replace) {
      const [target, ...replacements] = op.operands.map(this.termOf);
      return { kind: 'replace', span, target, replacements };
    }
    const term = this.add(op);
    if (term?.kind !== 'operation') return undefined;
    const replaced = replacedBy(op);
    const definition = definitionToCreate(op, term.name!);
    return { kind: 'create', span, term, definition, replaces: replaced && this.termOf(replaced) };
  }

  private add(op: Operation): Term | undefined {
    const term = this.termFor(op);
    if (term && op.soleResult) this.terms.set(op.soleResult, term);
    if (term?.kind === 'call') this.conditions.push(term);
    return term;
  }

  private termFor(op: Operation): Term | undefined {
    if (op.definition === pdl.Rewrite) return undefined;
    const handle = { id: this.count++, span: op.span, isRange: RangeType.is(op.soleResult?.type) };
    const operands = op.operands.map(this.termOf);
    const constant =
      pdl.AttributeOp.match(op)?.value ?? pdl.TypeOp.match(op)?.constantType ?? pdl.Types.match(op)?.constantTypes;
    if (constant) return { ...handle, kind: 'constant', constant };
    switch (op.definition) {
      case pdl.Operand:
      case pdl.Operands:
        return { ...handle, kind: 'value', type: operands[0] };
      case pdl.AttributeOp:
        return { ...handle, kind: 'attribute', type: operands[0] };
      case pdl.TypeOp:
      case pdl.Types:
        return { ...handle, kind: 'type' };
      case pdl.Result:
        return { ...handle, kind: 'result', parent: operands[0], index: pdl.Result.view(op).index };
      case pdl.Results:
        return { ...handle, kind: 'results', parent: operands[0], index: pdl.Results.view(op).index };
      case pdl.Range:
        return { ...handle, kind: 'range', parts: operands };
      case pdl.ApplyNativeConstraint:
      case pdl.ApplyNativeRewrite:
        return { ...handle, kind: 'call', args: operands, ...calleeOf(op) };
      case pdl.OperationOp: {
        const { opName, operandValues, attributeValueNames, attributeValues, typeValues } = pdl.OperationOp.view(op);
        return {
          ...handle,
          kind: 'operation',
          name: opName,
          operands: operandValues.map(this.termOf),
          attributes: attributeValueNames.map((name, index) => [name, this.termOf(attributeValues[index])]),
          types: typeValues.map(this.termOf),
        };
      }
      default:
        throw new RuleFailure(op.span, `'${op.name}' cannot be part of a rule`);
    }
  }
}

function needsCpp(op: Operation, noun: string, name: string): RuleFailure {
  const near = nearestName(name, BUILT_INS.keys());
  const hint = near ? `did you mean '${near}'?` : `the built-ins are ${[...BUILT_INS.keys()].join(', ')}`;
  const message = `the native ${noun} '${fromByteString(name)}' needs C++, which does not run here`;
  return new RuleFailure(op.span, message, [{ message: hint }]);
}

function calleeOf(op: Operation): Pick<CallTerm, 'builtIn' | 'isNegated'> {
  const constraint = pdl.ApplyNativeConstraint.match(op);
  const { name } = constraint ?? pdl.ApplyNativeRewrite.view(op);
  const builtIn = BUILT_INS.get(name);
  if (!builtIn) throw needsCpp(op, constraint ? 'constraint' : 'rewrite', name);
  const isNegated = constraint?.isNegated ?? false;
  const parameters = builtIn.parameters.map(({ kind }) => kind);
  const results = builtIn.kind === 'rewrite' ? ['attribute' as const] : [];
  const fits =
    sameTypes(typesOf(op.operands), parameters.map(handleType)) &&
    sameTypes(typesOf(op.results), results.map(handleType));
  if (!fits) {
    const signature = `(${parameters.join(', ')}) and gives ${results.length > 0 ? 'an attribute' : 'nothing'}`;
    throw new RuleFailure(op.span, `the built-in '${name}' takes ${signature}`);
  }
  if (builtIn.kind === 'constraint' && !constraint)
    throw new RuleFailure(op.span, `the built-in '${name}' is a constraint, and belongs before the rewrite`);
  if (builtIn.kind === 'rewrite' && isNegated)
    throw new RuleFailure(op.span, `the built-in '${name}' gives an attribute, and cannot be negated`);
  return { builtIn, isNegated };
}

function definitionToCreate({ context: { registry }, span }: Operation, name: string): OpDefinition {
  const definition = registry.operations.get(name);
  if (definition) return definition;
  const [prefix] = name.split('.', 1);
  const dialect = registry.dialects.get(prefix);
  if (name.includes('.') && (!dialect || dialect.unsupportedOperations?.includes(name.slice(prefix.length + 1))))
    return defineOp({ name, summary: 'An operation that Lowerdeck does not know.', traits: ['unregistered'] });
  const near = nearestName(name, registry.operations.keys());
  const hint = near ? `: did you mean '${near}'?` : '';
  throw new RuleFailure(span, `there is no operation '${fromByteString(name)}' to create${hint}`);
}

/** Of the operations that no other uses, the first that the rule removes, or else the last. */
function chooseRoot(operations: readonly OperationTerm[], actions: readonly Action[]): OperationTerm {
  const used = new Set(operations.flatMap(({ operands }) => operands.map(parentOf)));
  const roots = operations.filter((term) => !used.has(term));
  const removed = actions.flatMap((action) => (action.kind === 'create' ? [] : action.target));
  return roots.find((term) => removed.includes(term)) ?? roots.at(-1)!;
}

function parentOf(term: Term): Term | undefined {
  return 'parent' in term ? term.parent : undefined;
}

function planAscents(root: OperationTerm, operations: readonly OperationTerm[]): Ascent[] {
  const known = new Set<Term | undefined>();
  const descend = (term: Term): void => {
    if (known.has(term)) return;
    known.add(term);
    if (term.kind === 'operation') term.operands.forEach(descend);
    else if ('parent' in term) descend(term.parent);
  };
  const isKnown = (term: Term): boolean => known.has(term) || known.has(parentOf(term));
  const ascents: Ascent[] = [];
  descend(root);
  for (let rest; (rest = operations.filter((term) => !known.has(term))).length > 0;) {
    const user = rest.find(({ operands }) => operands.some(isKnown));
    if (!user) throw new RuleFailure(rest[0].span, 'this operation shares no value with the rest of the pattern');
    // A range may turn out empty, and then has no users.
    const shared = user.operands.filter(isKnown);
    ascents.push({ from: shared.find(({ isRange }) => !isRange) ?? shared[0], user });
    descend(user);
  }
  return ascents;
}
