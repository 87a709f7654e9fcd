import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import type { ConversionRewriter } from '../../../rewrite/conversion/conversion-rewriter.ts';
import type { Pattern } from '../../../rewrite/pattern.ts';
import type { LlvmTypeConverter } from './type-converter.ts';

export type LoweringRewriter = ConversionRewriter<LlvmTypeConverter>;

export type LoweringPattern = Pattern<LoweringRewriter>;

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
  label: string = 'to-llvm',
): LoweringPattern {
  return {
    name: `${root.name}/${label}`,
    root,
    benefit: 1,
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
