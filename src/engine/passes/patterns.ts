import type { OpDefinition } from '../ir/definition/op-definition.ts';
import type { AnyView } from '../ir/definition/op-spec.ts';
import type { Operation } from '../ir/operation.ts';
import type { Rewriter } from '../ir/rewriter.ts';
import type { Value } from '../ir/value.ts';
import { groupBy } from '../support/group-by.ts';
import type { ConversionRewriter } from './conversion/conversion-rewriter.ts';
import type { LlvmTypeConverter } from './llvm/type-converter.ts';

/** A rewrite of one kind of operation. It says whether it applied, and where it did not, it has changed nothing. */
export interface Pattern<R extends Rewriter = LoweringRewriter> {
  readonly root: OpDefinition;
  readonly apply: (op: Operation, rewriter: R) => boolean;
}

/** Either driver takes one of these. */
export type RewritePattern = Pattern<Rewriter>;
export type LoweringRewriter = ConversionRewriter<LlvmTypeConverter>;

/** The rewriter stands before the operation, and has its origin. */
export function rewrite<View extends AnyView>(
  root: OpDefinition<View>,
  apply: (op: View, rewriter: Rewriter) => boolean,
): RewritePattern {
  return { root, apply: (op, rewriter) => apply(root.view(op), rewriter) };
}

type ValueGroup = Value | readonly Value[] | readonly (readonly Value[])[] | undefined;
type Widened<T> = T extends Value ? Value : T;

/** An operation's operands, as values of the converted types, by name and all together. */
export type Converted<View> = {
  readonly [Name in keyof View as View[Name] extends ValueGroup ? Name : never]: Widened<View[Name]>;
} & { readonly operation: { readonly operands: readonly Value[] } };

/** A pattern of a lowering to the LLVM dialect. It is not tried where an operand's type has no equal there. */
export function lowering<View extends AnyView>(
  root: OpDefinition<View>,
  apply: (op: View, converted: Converted<View>, rewriter: LoweringRewriter) => boolean,
): Pattern {
  return {
    root,
    apply(op, rewriter) {
      const operands = rewriter.convertedValues(op.operands);
      if (!operands) return false;
      // As much of an operation as a view needs to tell the operands apart.
      const standIn = {
        definition: root,
        operands,
        operand: (index: number) => operands[index],
        soleResult: op.soleResult,
        results: op.results,
        attribute: (name: string) => op.attribute(name),
      };
      return apply(root.view(op), root.view(standIn as unknown as Operation) as unknown as Converted<View>, rewriter);
    },
  };
}

export function patternsByRoot<R extends Rewriter>(patterns: readonly Pattern<R>[]): Map<OpDefinition, Pattern<R>[]> {
  return groupBy(patterns, ({ root }) => root);
}
