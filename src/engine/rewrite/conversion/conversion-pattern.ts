import { adaptorOf, type Adaptor } from '../../ir/definition/adaptor.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { pattern, type Pattern } from '../pattern.ts';
import type { ConversionRewriter, TypeConverter } from './conversion-rewriter.ts';

/**
 * A pattern that is given the operands as values of the converted types. It is not tried where one of those types has no
 * conversion.
 */
export function conversionPattern<View extends AnyView, Types extends TypeConverter>(
  root: OpDefinition<View>,
  label: string,
  apply: (op: View, converted: Adaptor<View>, rewriter: ConversionRewriter<Types>) => boolean,
): Pattern<ConversionRewriter<Types>> {
  return pattern(root, label, (op, rewriter: ConversionRewriter<Types>) => {
    const operands = rewriter.convertedValues(op.operation.operands);
    return operands !== undefined && apply(op, adaptorOf(op, operands), rewriter);
  });
}
