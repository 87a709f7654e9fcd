// What LLVM IR can say and the LLVM dialect cannot rides in discardable attributes, which stock MLIR passes over.
// Each is a unit or a string, and a string holds LLVM IR, as it would stand in the module.
import { UNIT, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import type { ByteString } from '../../support/byte-string.ts';

export const KEPT_PREFIX = 'lowerdeck.';

/** Each by its name after the prefix, with what it holds. */
export const KEPT_ATTRIBUTES = {
  source_filename: "The module's `source_filename`.",
  data_layout: 'The layout string as written. It is used for as long as `dlti.dl_spec` still agrees with it.',
  named_metadata: 'Named metadata and module flags that have no operation.',
  definitions: 'The metadata nodes and named structs that other `lowerdeck` attributes refer to.',

  unnamed: 'The global was numbered, as `@0` is, and gets no name on export.',
  dll_storage: '`dllimport` or `dllexport`.',
  tls_model: 'The model in `thread_local(...)`.',
  partition: 'The loadable partition of a global.',
  comdat: "In MLIR 15, the selection kind and the name of a global's comdat.",
  alias: 'In MLIR 15, the declaration stands for an alias, with this linkage, of this symbol.',
  externally_initialized: 'The variable may be changed before the program starts.',
  code_model: "A variable's own code model.",
  sanitizers: "A variable's sanitizer keywords, such as `no_sanitize_address`.",
  address_space: "The address space of a function, where it is not the layout's own for code.",
  prefix: "The data that lies just before a function's entry.",
  prologue: "The data that lies at a function's entry.",
  personality: 'A personality that is not simply a global.',
  resolver: "An ifunc's resolver that is not a plain function.",

  calling_convention: 'A calling convention that MLIR has no name for.',
  function_type: "The type of a call of a variadic function, where it is not that function's.",
  attributes: 'Function attributes of a function or a call that bear on behaviour.',
  result_attributes: 'Attributes of the result that bear on the ABI.',
  argument_attributes: 'Attributes of arguments that bear on the ABI, each list after its position.',
  metadata_arguments: "An intrinsic's arguments of type `metadata`, each after its position.",
  musttail: 'The call of an intrinsic must be a tail call.',
  unwind: 'The inline assembly may throw.',
  fastmath: 'The fast-math flags of an `fpext` or an `fptrunc`.',
  expected: 'The branch weights come from `llvm.expect`, and not from a profile.',
  swifterror: "The stack slot holds Swift's error value.",
  ptrtoaddr: 'The `llvm.ptrtoint` stands for `ptrtoaddr`, which does not expose the pointer.',
  constant: 'The operation stands for this constant, such as a signed pointer.',
  zero: 'In MLIR 15, the `llvm.mlir.undef` stands for `none` or a `zeroinitializer`.',
  instruction: 'The `llvm.call_intrinsic` stands for this instruction, whose operands are `%0`, `%1` and so on.',
  metadata: 'Attachments that bear on behaviour or linking.',
} as const;

export type KeptName = keyof typeof KEPT_ATTRIBUTES;

/** The instructions that `lowerdeck.instruction` may hold. */
export const NARROWER_IN_MLIR: ReadonlySet<string> = new Set([
  'atomicrmw',
  'load',
  'store',
  'bitcast',
  'shufflevector',
]);

/** Without `text`, as a unit attribute. */
export function keep(op: Operation, name: KeptName, text?: ByteString): void {
  op.setAttribute(KEPT_PREFIX + name, text === undefined ? UNIT : stringAttr(op.context, text));
}

/** Empty for a unit attribute, and nothing where it is absent. */
export function keptText(op: Operation, name: KeptName): ByteString | undefined {
  const attribute = op.attribute(KEPT_PREFIX + name);
  return attribute && (attribute.kind === 'string' ? attribute.value : '');
}

export function hasKept(op: Operation): boolean {
  for (const name of op.attributes.keys()) if (name.startsWith(KEPT_PREFIX)) return true;
  return false;
}
