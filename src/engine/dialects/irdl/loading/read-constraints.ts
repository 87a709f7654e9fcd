// From the constraint operations of a verified module to constraints, refusing those that cannot be checked.
import type { SymbolRefAttr } from '../../../ir/attributes/attributes.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Operation } from '../../../ir/operation.ts';
import { SymbolTables, symbolNameOf } from '../../../ir/symbols.ts';
import { attributeText } from '../../../ir/text/style.ts';
import type { Value } from '../../../ir/value.ts';
import { fromByteString } from '../../../support/byte-string.ts';
import { replacementFix, type Diagnostics } from '../../../support/diagnostics.ts';
import { checkNesting } from '../../../support/limits.ts';
import { suggestName } from '../../../support/near-miss.ts';
import { inFile, type SourceFile, type Span } from '../../../support/span.ts';
import { AllOf, Any, AnyOf, Base, CPredicate, Is, Parametric, referredTo } from '../operations/constraints.ts';
import { mnemonicOf, TypeDefinition } from '../operations/definitions.ts';
import { Parameters } from '../operations/parts.ts';
import { clipped, type Constraint, type Part } from './constraint.ts';

/** As it is written in a module: `!dialect.name` or `#dialect.name`. */
export function baseDefinedBy(definition: Operation): string {
  const sigil = definition.definition === TypeDefinition ? '!' : '#';
  return `${sigil}${symbolNameOf(definition.parentOp!)}.${mnemonicOf(symbolNameOf(definition)!)}`;
}

export function childOf<View extends AnyView>(definition: Operation, kind: OpDefinition<View>): View | undefined {
  return kind.match(definition.regions[0].first!.operations().find((op) => op.definition === kind));
}

/** Reads those of one file. Its diagnostics name no file, and the spans that it keeps do. */
export class ConstraintReader {
  private readonly file: SourceFile;
  private readonly stockBases: ReadonlySet<string>;
  private readonly ownDialects: ReadonlySet<string>;
  private readonly diagnostics: Diagnostics;
  private readonly symbols = new SymbolTables();
  private readonly constraints = new Map<Operation, Constraint>();
  private readonly depths = new Map<Value, number>();

  constructor(
    file: SourceFile,
    stockBases: ReadonlySet<string>,
    ownDialects: ReadonlySet<string>,
    diagnostics: Diagnostics,
  ) {
    this.file = file;
    this.stockBases = stockBases;
    this.ownDialects = ownDialects;
    this.diagnostics = diagnostics;
  }

  spanOf(op: Operation): Span {
    return inFile(op.span, this.file.name);
  }

  /** Comes before any question about the parts of this definition. */
  readBody(definition: Operation): void {
    for (const op of definition.regions[0].first!.operations()) {
      if (op.soleResult) {
        const depth = 1 + op.operands.reduce((most, operand) => Math.max(most, this.depths.get(operand)!), 0);
        checkNesting(depth, this.spanOf(op));
        this.depths.set(op.soleResult, depth);
      }
      const constraint = this.read(op);
      if (constraint) this.constraints.set(op, constraint);
    }
  }

  /** What has been refused accepts anything. */
  constraintOf({ definingOp }: Value): Constraint {
    return this.constraints.get(definingOp!) ?? { kind: 'any', span: this.spanOf(definingOp!), description: 'any' };
  }

  partsOf(names: readonly string[] = [], values: readonly Value[] = []): Part[] {
    return names.map((name, index) => ({ name, constraint: this.constraintOf(values[index]) }));
  }

  private read(op: Operation): Constraint | undefined {
    const span = this.spanOf(op);
    const parts = op.operands.map((operand) => this.constraintOf(operand));
    const listed = (separator: string): string => clipped(parts.map(({ description }) => description).join(separator));
    switch (op.definition) {
      case Any:
        return { kind: 'any', span, description: 'any' };
      case Is: {
        const text = attributeText(Is.view(op).expected);
        this.checkIsOfStock(op, text);
        return { kind: 'is', span, text, description: clipped(text) };
      }
      case AnyOf:
        this.checkAlternatives(op, parts);
        return { kind: 'any_of', span, parts, description: listed(' | ') };
      case AllOf:
        return { kind: 'all_of', span, parts, description: `(${listed(') & (')})` };
      case Base: {
        const { base_ref, base_name } = Base.view(op);
        const base = base_ref ? baseDefinedBy(this.target(op, base_ref)) : this.stockBase(op, base_name!);
        return { kind: 'base', span, base, description: base };
      }
      case Parametric: {
        const target = this.target(op, Parametric.view(op).base_type);
        this.checkParameterCount(op, target);
        const base = baseDefinedBy(target);
        return {
          kind: 'parametric',
          span,
          base,
          parts,
          description: parts.length > 0 ? `${base}<${listed(', ')}>` : base,
        };
      }
      case CPredicate: {
        const notes = [{ message: 'irdl.is, irdl.base, irdl.parametric, irdl.any_of and irdl.all_of need none' }];
        this.diagnostics.error('unsupported', op.span, "'irdl.c_pred' needs C++, so it cannot be checked", { notes });
      }
    }
    return undefined;
  }

  private target(op: Operation, reference: SymbolRefAttr): Operation {
    return referredTo(op, reference, this.symbols)!;
  }

  private stockBase(op: Operation, name: string): string {
    if (this.stockBases.has(name)) {
      const message = `mlir-opt finds ${name} only if something else in this file has made it load that dialect`;
      if (!name.startsWith('builtin.', 1)) this.diagnostics.remark('unloaded-base', op.span, message);
      return name;
    }
    const written = `"${name}"`;
    const offset = this.file.text.slice(op.span.start, op.span.end).indexOf(written);
    const span = offset < 0 ? op.span : { start: op.span.start + offset, end: op.span.start + offset + written.length };
    const [dialect, mnemonic] = name.slice(1).split('.');
    const reference = `@${dialect}::@${mnemonic}`;
    const details = this.ownDialects.has(dialect)
      ? {
          notes: [{ message: `what IRDL defines is referred to as ${reference}` }],
          fixes: [replacementFix(span, reference)],
        }
      : suggestName({ start: span.start + 1, end: span.end - 1 }, name, this.stockBases);
    const message = `no registered ${name[0] === '!' ? 'type' : 'attribute'} with name ${fromByteString(name)}`;
    this.diagnostics.error('unknown-base', span, message, offset < 0 ? { notes: details.notes } : details);
    return name;
  }

  /** The file is read before its dialects exist. */
  private checkIsOfStock(op: Operation, text: string): void {
    const own = [...text.matchAll(/"(?:[^"\\]|\\.)*"|[!#](\w+)[.<](\w+)/g)].find(([, dialect]) =>
      this.ownDialects.has(dialect),
    );
    if (!own) return;
    const reference = `@${own[1]}::@${own[2]}`;
    const notes = [
      { message: `write irdl.parametric ${reference}<...>, or for any parameters irdl.base ${reference}` },
    ];
    this.diagnostics.error('own-type', op.span, "'irdl.is' cannot name a type or attribute that IRDL defines", {
      notes,
    });
  }

  private checkParameterCount(op: Operation, target: Operation): void {
    const count = childOf(target, Parameters)?.args.length ?? 0;
    if (count === op.operandCount) return;
    const message = `nothing meets this constraint: '${baseDefinedBy(target)}' has ${count} parameters, not ${op.operandCount}`;
    this.diagnostics.warning('parameter-count', op.span, message, {
      notes: [{ message: 'it is defined here', span: target.span }],
    });
  }

  /** A failed alternative is not undone, so upstream wants to tell them apart before it looks at any parameter. */
  private checkAlternatives(op: Operation, alternatives: readonly Constraint[]): void {
    const refuse = (reason: string): void =>
      this.diagnostics.error('any-of', op.span, `any_of constraints are not in the correct form: ${reason}`);
    const taken = new Set<string>();
    for (const alternative of alternatives) {
      if (leading(alternative).kind === 'any') return refuse('one alternative accepts anything');
      for (const base of parametricBasesOf(alternative)) {
        if (taken.has(base)) return refuse(`two alternatives are '${base}', so put the any_of among its parameters`);
        taken.add(base);
      }
    }
  }
}

function leading(constraint: Constraint): Constraint {
  return constraint.kind === 'all_of' ? leading(constraint.parts[0]) : constraint;
}

function parametricBasesOf(alternative: Constraint): Set<string> {
  const reached = new Set([leading(alternative)]);
  for (const each of reached) if (each.kind === 'any_of') for (const part of each.parts) reached.add(leading(part));
  return new Set([...reached].flatMap((each) => (each.kind === 'parametric' ? each.base : [])));
}
