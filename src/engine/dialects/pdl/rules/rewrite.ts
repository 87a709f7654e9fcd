// Carries out the second half of a rule that has matched.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { sizesAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { inferType } from '../../../ir/definition/type-inference.ts';
import { SEGMENT_SIZES } from '../../../ir/definition/value-groups.ts';
import { Operation } from '../../../ir/operation.ts';
import { Region } from '../../../ir/region.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import { counted } from '../../../support/counted.ts';
import type { Span } from '../../../support/span.ts';
import type { Match } from './matcher.ts';
import { RuleFailure, type Action, type Entity, type Term } from './rule.ts';

type Creation = Extract<Action, { kind: 'create' }>;

/**
 * Gives what it has created, each with the part of the rule that did. Types may not fit yet, since another rule can mend
 * that. What none could mend is thrown as a `RuleFailure`.
 */
export function rewriteMatch(match: Match, rewriter: Rewriter): Map<Operation, Span> {
  return new Rewriting(match, rewriter).run();
}

class Rewriting {
  private readonly match: Match;
  private readonly rewriter: Rewriter;
  private readonly created = new Map<Operation, Span>();
  private readonly removed = new Map<Operation, Span>();
  /** A handle to a value that has been replaced stands for the replacement. */
  private readonly successors = new Map<Value, Value>();

  constructor(match: Match, rewriter: Rewriter) {
    this.match = match;
    this.rewriter = rewriter;
  }

  run(): Map<Operation, Span> {
    const { rule, root } = this.match;
    this.rewriter.startAt(root);
    if (rule.ascents.length > 0) this.rewriter.before(this.firstReplaced());
    for (const action of rule.actions) {
      if (action.kind === 'create') this.create(action);
      else if (action.kind === 'erase') this.rewriter.erase(this.toRemove(action));
      else this.replace(this.toRemove(action), action.replacements, action.span);
    }
    for (const [op, span] of this.removed) {
      const user = op.results.find(({ isUsed }) => isUsed)?.firstUse!.owner;
      if (user) throw this.failure(span, `removes '${op.name}', whose result '${user.name}' still uses`);
    }
    return this.created;
  }

  private failure(span: Span, message: string): RuleFailure {
    const { rule, root } = this.match;
    return new RuleFailure(span, `the rule ${rule.name} ${message}`, [{ message: 'it matched here', span: root.span }]);
  }

  /** With several roots, what is created has to come before the users of each. */
  private firstReplaced(): Operation {
    let first = this.match.root;
    for (const action of this.match.rule.actions) {
      const op = action.kind === 'replace' && (this.match.entityOf(action.target) as Operation | undefined);
      if (op && op.block === first.block && op.block!.isBefore(op, first) && this.isRoot(action.target)) first = op;
    }
    return first;
  }

  private isRoot(term: Term): boolean {
    return this.match.rule.ascents.some(({ user }) => user === term);
  }

  private entityOf(term: Term): Entity {
    const entity = this.match.entityOf(term);
    if (entity) return entity;
    throw this.failure(
      term.span,
      'parent' in term ? 'takes a result that the new operation lacks' : 'never binds this',
    );
  }

  /** An operation stands for its results. */
  private valuesOf(term: Term): Value[] {
    const entity = this.entityOf(term);
    const values = entity instanceof Operation ? entity.results : ([entity].flat() as Value[]);
    return values.map((value) => {
      while (this.successors.has(value)) value = this.successors.get(value)!;
      return value;
    });
  }

  private toRemove({ target, span }: Exclude<Action, Creation>): Operation {
    const op = this.entityOf(target) as Operation;
    if (op.isErased) throw this.failure(span, `removes '${op.name}' twice`);
    this.removed.set(op, span);
    return op;
  }

  private replace(op: Operation, replacements: readonly Term[], span: Span): void {
    const values = replacements.flatMap((term) => this.valuesOf(term));
    if (values.length !== op.resultCount) {
      const counts = `${counted(values.length, 'value')} for the ${counted(op.resultCount, 'result')}`;
      throw this.failure(span, `gives ${counts} of '${op.name}'`);
    }
    if (values.some(({ definingOp }) => definingOp === op || definingOp?.operands.some((one) => one.definingOp === op)))
      throw this.failure(span, `replaces '${op.name}' with something that needs its result`);
    for (const result of op.results) this.successors.set(result, values[result.index]);
    this.rewriter.replace(op, values);
  }

  private create(action: Creation): void {
    const { rewriter, match } = this;
    const { term, definition } = action;
    const groups = term.operands.map((operand) => this.valuesOf(operand));
    const operands = groups.flat();
    const attributes = new Map(term.attributes.map(([name, value]) => [name, this.entityOf(value) as Attribute]));
    const sizes = groupSizesFor(definition, groups, attributes);
    for (const name of definition.sizeProperties)
      if (!attributes.has(name)) attributes.set(name, sizesAttr(rewriter.context, name === SEGMENT_SIZES ? sizes : []));
    const resultTypes = this.resultTypes(action, operands, sizes, attributes);
    const regions = definition.regionSlots.flatMap(([, kind]) => (kind === 'variadic-one-block' ? [] : new Region()));

    if (match.rule.ascents.length > 0) this.moveBelow(operands);
    const op = rewriter.createGeneric(definition, { operands, attributes, resultTypes, regions });
    this.created.set(op, action.span);
    match.bindings[term.id] = op;
    for (const [index, type] of term.types.entries())
      match.bindings[type.id] ??=
        match.entityOf(type) ?? (type.isRange ? resultTypes.slice(index) : resultTypes[index]);
  }

  /** What another root brings may be defined further down. */
  private moveBelow(operands: readonly Value[]): void {
    const { rewriter } = this;
    for (const { definingOp: op } of operands) {
      const { block, anchor } = rewriter;
      if (op && anchor && op.block === block && !block!.isBefore(op, anchor)) rewriter.after(op);
    }
  }

  /** As written, or else as the declaration implies, or else those of what it replaces. */
  private resultTypes(
    { term, definition, replaces, span }: Creation,
    operands: readonly Value[],
    sizes: readonly number[],
    attributes: Map<ByteString, Attribute>,
  ): readonly Type[] {
    const written = term.types.map((type) => this.match.entityOf(type));
    if (written.length > 0 && written.every(Boolean)) return written.flat() as Type[];

    let next = 0;
    const known = sizes.map((size) => operands.slice(next, (next += size)).at(0)?.type);
    const implied = definition.resultSlots.map((slot) =>
      slot.constraint.arity === 'single'
        ? (known[slot.id] = inferType(this.rewriter.context, definition, slot, known, attributes))
        : undefined,
    );
    if (implied.length > 0 && implied.every((type) => type !== undefined)) return implied;
    if (replaces) return typesOf((this.entityOf(replaces) as Operation).results);
    if (written.length === 0 && definition.resultSlots.every(({ constraint }) => constraint.arity !== 'single'))
      return [];
    throw this.failure(span, `does not say which result types '${definition.name}' has`);
  }
}

/** The groups as written, where they are the declared ones. Otherwise the first that can takes what is left over. */
function groupSizesFor(
  { operandSlots, leastOperands }: OpDefinition,
  groups: readonly Value[][],
  attributes: ReadonlyMap<ByteString, Attribute>,
): number[] {
  const written = groups.map(({ length }) => length);
  const isSingle = operandSlots.map(({ constraint }) => constraint.arity === 'single');
  const fits = (size: number, index: number): boolean => {
    // A list of lists, such as the bundles of a call, is empty unless the rule says how it is divided.
    const { sizesProperty } = operandSlots[index].constraint;
    return isSingle[index] ? size === 1 : size === 0 || !sizesProperty || attributes.has(sizesProperty);
  };
  if (written.length === isSingle.length && written.every(fits)) return written;
  const surplus = Math.max(0, groups.flat().length - leastOperands);
  return isSingle.map((single, index) => (single ? 1 : index === isSingle.indexOf(false) ? surplus : 0));
}
