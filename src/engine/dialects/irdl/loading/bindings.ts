// Checks subjects against constraints, which bind as upstream's do.
import type { Attribute, DialectAttr } from '../../../ir/attributes/attributes.ts';
import { isType } from '../../../ir/parameters.ts';
import type { Note } from '../../../support/diagnostics.ts';
import { baseOf, TYPE_ATTRIBUTE } from './bases.ts';
import { clipped, textOf, type Constraint, type Subject } from './constraint.ts';

export interface Violation {
  readonly message: string;
  /** They point at the definition. */
  readonly notes: readonly Note[];
}

/** What the constraints have come to stand for, during the check of one operation, type or attribute. */
export class Bindings {
  /** Each with the part that bound it. */
  private readonly bound = new Map<Constraint, { readonly subject: Subject; readonly part: string }>();
  /** Alternatives may share parts, which would otherwise be tried an exponential number of times. */
  private readonly failed = new Map<Constraint, Map<Subject, Violation>>();

  /** `part` is what a message calls the subject, such as "operand 'x'". */
  check(part: string, subject: Subject, constraint: Constraint): Violation | undefined {
    const violation = this.bind(part, subject, constraint);
    return violation && { ...violation, message: `${part}: ${violation.message}` };
  }

  private bind(part: string, given: Subject, constraint: Constraint): Violation | undefined {
    const subject = given.kind === 'type' ? given.value : given;
    const earlier = this.bound.get(constraint);
    if (earlier?.subject === subject) return undefined;
    if (earlier && constraint.kind !== 'is') {
      const message = `expected ${quoted(earlier.subject)} but got ${quoted(subject)}`;
      const note = `this constraint stands for one thing wherever it is used, and ${earlier.part} has made that ${quoted(earlier.subject)}`;
      return { message, notes: [{ message: note, span: constraint.span }] };
    }
    const violation = this.failed.get(constraint)?.get(subject) ?? this.test(part, subject, constraint);
    const failures = this.failed.get(constraint);
    if (!violation) this.bound.set(constraint, { subject, part });
    else if (failures) failures.set(subject, violation);
    else this.failed.set(constraint, new Map([[subject, violation]]));
    return violation;
  }

  private test(part: string, subject: Subject, constraint: Constraint): Violation | undefined {
    const violated = (message: string): Violation => ({
      message,
      notes: [{ message: 'the constraint is defined here', span: constraint.span }],
    });
    switch (constraint.kind) {
      case 'any':
        return undefined;
      case 'is':
        if (textOf(subject) === constraint.text) return undefined;
        return violated(`expected '${constraint.description}' but got ${quoted(subject)}`);
      case 'any_of':
        // What a failed alternative has bound stays bound.
        if (constraint.parts.some((each) => !this.bind(part, subject, each))) return undefined;
        return violated(`${quoted(subject)} does not satisfy the constraint: expected ${constraint.description}`);
      case 'all_of':
        return this.bindEach(part, constraint.parts, () => subject);
    }
    const { base } = constraint;
    if (baseOf(subject) !== base && !(base === TYPE_ATTRIBUTE && isType(subject)))
      return violated(
        `expected base ${base[0] === '!' ? 'type' : 'attribute'} '${base.slice(1)}' but got ${quoted(subject)}`,
      );
    if (constraint.kind === 'base') return undefined;
    const { params } = subject as DialectAttr<readonly Attribute[]>;
    if (params.length !== constraint.parts.length)
      return violated(
        `'${base}' has ${params.length} parameters, but the constraint expects ${constraint.parts.length}`,
      );
    return this.bindEach(part, constraint.parts, (index) => params[index]);
  }

  private bindEach(
    part: string,
    constraints: readonly Constraint[],
    subjectAt: (index: number) => Subject,
  ): Violation | undefined {
    for (const [index, constraint] of constraints.entries()) {
      const violation = this.bind(part, subjectAt(index), constraint);
      if (violation) return violation;
    }
    return undefined;
  }
}

function quoted(subject: Subject): string {
  return `'${clipped(textOf(subject))}'`;
}
