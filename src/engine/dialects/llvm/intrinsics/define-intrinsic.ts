// An `llvm.intr` operation stands for a call. Its declaration says which, and both the importer and the exporter go by that.
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { OpHooks, OpShape, OpView, PropertySpecs, ValueSpecs } from '../../../ir/definition/op-spec.ts';
import { describeIntrinsic } from '../../../support/intrinsics/all.ts';
import { AnyLlvmType } from '../constraints.ts';

/** Where one argument of the call is held. `name` is that of an operand or a property. */
export type IntrinsicArgument =
  /** Where the operand is left out, the call passes poison. */
  | { readonly kind: 'operand'; readonly name: string }
  /** A constant, held as an integer or float attribute of its type. */
  | { readonly kind: 'immediate'; readonly name: string }
  /** A metadata string: `prefix`, then the case of an enumeration. */
  | { readonly kind: 'keyword'; readonly name: string; readonly prefix: string }
  /** A metadata list that holds one alias scope. */
  | { readonly kind: 'scope-list'; readonly name: string };

/**
 * The rest of the call goes into whichever of these the operation declares: `fastmathFlags`, `arg_attrs` (one
 * dictionary for each operand) and `res_attrs`, the alias-analysis properties, `nontemporal` and the operand bundles.
 */
export interface IntrinsicCall {
  /** With `llvm.`, and without mangled types. */
  readonly name: string;
  readonly arguments: readonly IntrinsicArgument[];
  /** The argument whose `align` attribute is the operation's `alignment`. */
  readonly alignedArgument?: number;
  /** False where the importer leaves such a call as it is. */
  readonly isImported?: boolean;
}

declare module '../../../ir/definition/op-spec.ts' {
  interface OpHooks<View> {
    readonly intrinsic?: IntrinsicCall;
  }
}

interface CallSpec {
  /** LLVM's name without `llvm.`, where it is not the operation's. */
  readonly calls?: string;
  /** A plain name is an operand, or else an immediate. Without this, the call passes the operands. */
  readonly arguments?: readonly (string | IntrinsicArgument)[];
  readonly alignedArgument?: number;
}

type None = Record<never, never>;

export type IntrinsicSpec<Operands, Results, Properties> = CallSpec &
  Omit<OpShape<Operands, Results, Properties, None, None>, 'name' | 'summary'> &
  OpHooks<NoInfer<OpView<Operands, Results, Properties, None, None>>>;

/** `mnemonic` is what follows `llvm.intr.`. */
export function defineIntrinsic<
  Operands extends ValueSpecs = None,
  Results extends ValueSpecs = None,
  Properties extends PropertySpecs = None,
>(mnemonic: string, spec: IntrinsicSpec<Operands, Results, Properties>): DefinitionOf<Operands, Results, Properties> {
  const { calls = mnemonic, alignedArgument } = spec;
  const operandNames = Object.keys(spec.operands ?? {});
  const callArguments = (spec.arguments ?? operandNames).map((argument): IntrinsicArgument => {
    if (typeof argument !== 'string') return argument;
    return { kind: operandNames.includes(argument) ? 'operand' : 'immediate', name: argument };
  });
  return defineOp<Operands, Results, Properties, None, None>({
    ...spec,
    name: `llvm.intr.${mnemonic}`,
    summary: describeIntrinsic(calls)!,
    intrinsic: { name: `llvm.${calls}`, arguments: callArguments, alignedArgument },
  });
}

/** One operation for each mnemonic, all declared alike. The record's keys leave out `prefix`. */
export function defineIntrinsics<
  const Mnemonic extends string,
  Operands extends ValueSpecs = None,
  Results extends ValueSpecs = None,
  Properties extends PropertySpecs = None,
>(
  mnemonics: readonly Mnemonic[],
  spec: IntrinsicSpec<Operands, Results, Properties> & { readonly prefix?: string },
): Record<Mnemonic, DefinitionOf<Operands, Results, Properties>> {
  const entries = mnemonics.map((mnemonic) => [mnemonic, defineIntrinsic((spec.prefix ?? '') + mnemonic, spec)]);
  return Object.fromEntries(entries) as Record<Mnemonic, DefinitionOf<Operands, Results, Properties>>;
}

/** Most of these operations accept any result, and leave it to LLVM to check the signature. */
export const ANY_RESULT = { result: AnyLlvmType };

export const CALL_FORMAT = `'(' operands ')' attr-dict ':' functional-type(operands, results)`;
export const LIST_FORMAT = `operands attr-dict ':' functional-type(operands, results)`;
