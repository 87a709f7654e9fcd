// Binds the handles of a rule to the IR around an operation, or says what stands in the way.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { typeOfAttribute } from '../../../ir/attributes/queries.ts';
import { flatValues, groupValues, type ValueSlot } from '../../../ir/definition/value-groups.ts';
import { Operation } from '../../../ir/operation.ts';
import { isType } from '../../../ir/parameters.ts';
import { attributeText, typeText } from '../../../ir/text/style.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf, Value } from '../../../ir/value.ts';
import { fromByteString } from '../../../support/byte-string.ts';
import { counted } from '../../../support/counted.ts';
import { isSameList } from '../../../support/lists.ts';
import type { Span } from '../../../support/span.ts';
import type { CallTerm, Entity, OperationTerm, ResultTerm, Rule, Term } from './rule.ts';
import { shareFor, sharesOf } from './shares.ts';

/** Why a rule does not match. The span is of the part of the rule that is not met. */
export interface Miss {
  readonly message: string;
  readonly span: Span;
}

type Side = ValueSlot['side'];

/** One attempt to match a rule at an operation. */
export class Match {
  readonly rule: Rule;
  readonly root: Operation;
  /** By the terms' ids. */
  readonly bindings: (Entity | undefined)[] = [];
  /** The ids in the order of their binding, so that a wrong choice of a user can be undone. */
  private readonly trail: number[] = [];
  private readonly spend: (() => void) | undefined;
  /** The failure that came after the most progress. It is put into words only on request. */
  private furthest: { progress: number; span: Span; describe: () => string } | undefined;

  /** `spend` is called for each user that is looked at as a further root, and may throw to end a long search. */
  constructor(rule: Rule, root: Operation, spend?: () => void) {
    this.rule = rule;
    this.root = root;
    this.spend = spend;
  }

  succeeds(): boolean {
    return this.bind(this.rule.root, this.root) && this.ascend(0);
  }

  /** After a failure. */
  get miss(): Miss {
    return { message: this.furthest!.describe(), span: this.furthest!.span };
  }

  /** Those that are bound, each once. */
  get operations(): Operation[] {
    return [...new Set(this.bindings.filter((entity) => entity instanceof Operation))];
  }

  /** Nothing where it is not bound, and does not follow from what is. */
  entityOf(term: Term): Entity | undefined {
    const bound = this.bindings[term.id];
    if (bound) return bound;
    if (term.kind === 'constant') return term.constant;
    if (term.kind === 'range') {
      const parts = term.parts.map((part) => this.entityOf(part));
      return parts.includes(undefined) ? undefined : (parts.flat() as Value[] | Type[]);
    }
    if (term.kind !== 'result' && term.kind !== 'results') return undefined;
    const parent = this.bindings[term.parent.id] as Operation | undefined;
    return parent && resultsFor(term, parent);
  }

  private fail({ span }: Term, describe: () => string): false {
    const progress = this.trail.length;
    if (!this.furthest || progress > this.furthest.progress) this.furthest = { progress, span, describe };
    return false;
  }

  private ascend(position: number): boolean {
    const { ascents, conditions } = this.rule;
    if (position === ascents.length) return conditions.every((term) => this.holds(term));
    const { from, user } = ascents[position];
    const [value] = [this.entityOf(from) ?? []].flat() as Value[];
    const mark = this.trail.length;
    for (let use = value?.firstUse; use; use = use.next) {
      this.spend?.();
      if (use.owner === this.root || (user.name !== undefined && use.owner.name !== user.name)) continue;
      if (this.bind(user, use.owner) && this.ascend(position + 1)) return true;
      for (const id of this.trail.splice(mark)) this.bindings[id] = undefined;
    }
    return this.fail(
      user,
      () =>
        `no other ${user.name ? `'${user.name}'` : 'operation'} uses ${value ? entityText(value) : 'an empty range'}`,
    );
  }

  private holds(term: CallTerm | ResultTerm): boolean {
    if (term.kind !== 'call') {
      const parent = this.bindings[term.parent.id]!;
      return !!this.entityOf(term) || this.fail(term, () => `${entityText(parent)} has no result #${term.index}`);
    }
    const args = term.args.map((argument) => this.entityOf(argument) as Attribute | Type);
    if (!args.every(Boolean)) return this.fail(term, () => `an argument of ${term.builtIn.name} is not bound`);
    const result = term.builtIn.apply(this.root.context, args);
    if (typeof result === 'object') return this.bind(term, result);
    const call = (): string => `${term.builtIn.name}(${args.map(entityText).join(', ')})`;
    return result === !term.isNegated || this.fail(term, () => `${call()} is ${result ?? 'not defined'}`);
  }

  private bind(term: Term, entity: Entity): boolean {
    const known = term.kind === 'constant' ? term.constant : this.bindings[term.id];
    if (known) {
      if (areSame(known, entity)) return true;
      return this.fail(term, () =>
        term.kind === 'constant'
          ? `it wants ${entityText(known)}, and finds ${entityText(entity)}`
          : `it wants the same in two places, and finds ${entityText(known)} and ${entityText(entity)}`,
      );
    }
    this.bindings[term.id] = entity;
    this.trail.push(term.id);
    switch (term.kind) {
      case 'operation':
        return this.bindOperation(term, entity as Operation);
      case 'result':
      case 'results':
        return this.bindResults(term, entity as Value | Value[]);
      case 'value':
        return !term.type || this.bind(term.type, entity instanceof Value ? entity.type : typesOf(entity as Value[]));
      case 'attribute': {
        if (!term.type) return true;
        const type = typeOfAttribute(entity as Attribute);
        return type ? this.bind(term.type, type) : this.fail(term, () => `${entityText(entity)} has no type`);
      }
      default:
        return true;
    }
  }

  private bindOperation(term: OperationTerm, op: Operation): boolean {
    if (term.name !== undefined && term.name !== op.name)
      return this.fail(term, () => `it wants '${term.name}', and finds '${op.name}'`);
    if (!this.bindList(term, op, 'operand')) return false;
    for (const [name, attribute] of term.attributes) {
      const found = op.attribute(name);
      if (!found) return this.fail(attribute, () => `'${op.name}' has no attribute '${fromByteString(name)}'`);
      if (!this.bind(attribute, found)) return false;
    }
    return this.bindList(term, op, 'result');
  }

  /** Of the operands, or of the types of the results. */
  private bindList(term: OperationTerm, op: Operation, side: Side): boolean {
    const terms = side === 'operand' ? term.operands : term.types;
    const shares = sharesOf(terms, op, side);
    if (!shares) {
      const count = flatValues(op, side).length;
      const misfit = terms.some(({ isRange }) => isRange) ? 'which do not fit its list' : `not ${terms.length}`;
      return this.fail(term, () => `'${op.name}' has ${counted(count, side)}, ${misfit}`);
    }
    return shares.every((share, index) => {
      if (side === 'operand') return this.bind(terms[index], share);
      return this.bind(terms[index], share instanceof Value ? share.type : typesOf(share));
    });
  }

  private bindResults(term: ResultTerm, found: Value | readonly Value[]): boolean {
    const parent = (this.bindings[term.parent.id] as Operation | undefined) ?? [found].flat()[0]?.definingOp;
    if (!parent) {
      const wanted = (term.parent as OperationTerm).name ?? 'an operation';
      return this.fail(term.parent, () => `it wants a result of '${wanted}', and finds ${entityText(found)}`);
    }
    if (!this.bind(term.parent, parent)) return false;
    const results = resultsFor(term, parent);
    if (results && areSame(results, found)) return true;
    const wanted = term.index === undefined ? 'all results' : `result #${term.index}`;
    return this.fail(term, () => `it wants ${wanted} of ${entityText(parent)}, and finds ${entityText(found)}`);
  }
}

function resultsFor(term: ResultTerm, op: Operation): Value | readonly Value[] | undefined {
  const { index } = term;
  if (index === undefined) return op.results;
  if (term.kind === 'result') return op.results[index];
  const slot = op.definition.resultSlots[index];
  if (slot) return shareFor(term, groupValues(op, slot));
  // With no declaration, a group is taken to be the last one.
  return op.has('unregistered') && index >= 0 ? shareFor(term, op.results.slice(index)) : undefined;
}

function areSame(left: Entity, right: Entity): boolean {
  return Array.isArray(left) && Array.isArray(right) ? isSameList(left, right) : left === right;
}

function entityText(entity: Entity): string {
  if (Array.isArray(entity))
    return entity.length === 1 ? entityText(entity[0]) : `(${entity.map(entityText).join(', ')})`;
  if (entity instanceof Operation) return `'${entity.name}'`;
  if (entity instanceof Value) {
    const { name, definingOp } = entity;
    if (name === undefined) return definingOp ? `a result of '${definingOp.name}'` : 'an argument';
    return `${definingOp ? '' : 'the argument '}%${fromByteString(name)}`;
  }
  const item = entity as Type | Attribute;
  return isType(item) ? typeText(item) : attributeText(item);
}
