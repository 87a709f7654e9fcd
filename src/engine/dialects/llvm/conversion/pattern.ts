import type { Adaptor } from '../../../ir/definition/adaptor.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { conversionPattern } from '../../../rewrite/conversion/conversion-pattern.ts';
import type { ConversionRewriter } from '../../../rewrite/conversion/conversion-rewriter.ts';
import type { Pattern } from '../../../rewrite/pattern.ts';
import type { LlvmTypeConverter } from './type-converter.ts';

export type LoweringRewriter = ConversionRewriter<LlvmTypeConverter>;
export type LoweringPattern = Pattern<LoweringRewriter>;

/** A pattern of a lowering to the LLVM dialect. */
export function lowering<View extends AnyView>(
  root: OpDefinition<View>,
  apply: (op: View, converted: Adaptor<View>, rewriter: LoweringRewriter) => boolean,
  label: string = 'to-llvm',
): LoweringPattern {
  return conversionPattern(root, label, apply);
}
