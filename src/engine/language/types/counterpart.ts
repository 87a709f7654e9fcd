// What a type is in LLVM IR.
import { LlvmTypeConverter } from '../../dialects/llvm/conversion/type-converter.ts';
import { Refusal } from '../../export/refusal.ts';
import { TypeChecker } from '../../export/types.ts';
import { Context } from '../../ir/context.ts';
import type { Type } from '../../ir/types/types.ts';
import { llvmTypeText, structBodyText } from '../../llvm-ir/type-text.ts';
import type { Catalog } from '../../passes/catalog.ts';
import { proposalsOf } from '../../proposals/proposal.ts';

export interface Counterpart {
  /** The type itself, or the one that lowering turns it into. */
  readonly type: Type | undefined;
  readonly text: string | undefined;
  readonly note: string | undefined;
}

export function whyNotInLlvm(type: Type): string | undefined {
  try {
    new TypeChecker().check(type);
    return undefined;
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    return failure.message.slice(failure.message.lastIndexOf('exported: ') + 'exported: '.length);
  }
}

export function counterpartOf(type: Type, indexWidth: number, catalog: Catalog): Counterpart {
  const objection = whyNotInLlvm(type);
  if (objection === undefined) {
    const isNamed = type.kind === 'struct' && type.name !== undefined;
    const text = llvmTypeText(type) + (isNamed ? ` = type ${structBodyText(type)}` : '');
    const notes = proposalsOf(catalog).map((proposal) => proposal.noteOnType?.(type));
    return { type, text, note: notes.find(Boolean) };
  }
  const lowered = new LlvmTypeConverter(new Context(), { indexWidth }).convert(type);
  if (!lowered || whyNotInLlvm(lowered)) return { type: undefined, text: undefined, note: `${objection}.` };
  return { type: lowered, text: llvmTypeText(lowered), note: `After lowering: ${objection}.` };
}
