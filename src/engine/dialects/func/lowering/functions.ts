import type { Attribute, DictionaryAttr } from '../../../ir/attributes/attributes.ts';
import { dictionaryAttr, TRUE, typeAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import type { Operation } from '../../../ir/operation.ts';
import { SYMBOL_VISIBILITY } from '../../../ir/symbols.ts';
import { llvmFunctionType, PTR } from '../../../ir/types/llvm-types.ts';
import { Linkage } from '../../llvm/attributes.ts';
import { lowering } from '../../llvm/conversion/pattern.ts';
import type { LlvmTypeConverter } from '../../llvm/conversion/type-converter.ts';
import * as llvm from '../../llvm/operations.ts';
import { Func } from '../operations.ts';
import { addCInterface, EMIT_C_INTERFACE } from './c-interface.ts';

export type FuncView = ViewOf<typeof Func>;

/** These turn into parts of the new function, and are not copied. */
const CONSUMED = ['llvm.linkage', 'func.varargs', 'llvm.readnone'];
const PASSED_IN_MEMORY = ['llvm.byval', 'llvm.byref'];
const HOLDING_TYPES = [...PASSED_IN_MEMORY, 'llvm.sret', 'llvm.inalloca'];
const NO_ACCESS = {
  other: 'none',
  argMem: 'none',
  inaccessibleMem: 'none',
  errnoMem: 'none',
  targetMem0: 'none',
  targetMem1: 'none',
} as const;

export function usesBarePointers(func: Operation | undefined, types: LlvmTypeConverter): boolean {
  return types.options.usesBarePointers || func?.attribute('llvm.bareptr') !== undefined;
}

export const lowerFunction = lowering(Func, (op, _, rewriter) => {
  const { operation, sym_name, function_type, body, arg_attrs = [] } = op;
  const { types, context } = rewriter;
  const isBare = usesBarePointers(operation, types);
  const isVariadic = operation.attribute('func.varargs') === TRUE;
  const signature = types.convertSignature(function_type, isBare);
  const linkage = Linkage.match(operation.attribute('llvm.linkage'));
  const wantsCInterface = !isBare && operation.attribute(EMIT_C_INTERFACE) !== undefined;
  if (!signature || (wantsCInterface && isVariadic)) return false;

  // A value that is marked `byval` arrives as a pointer to it.
  const inMemory = signature.inputs.map(
    (parts, index) =>
      parts.length === 1 &&
      parts[0].kind !== 'pointer' &&
      PASSED_IN_MEMORY.some((name) => arg_attrs[index]?.entries.has(name)),
  );
  const inputs = signature.inputs.map((parts, index) => (inMemory[index] ? [PTR] : parts));
  const attributes = inheritedAttributes(operation);
  const lowered = rewriter.create(llvm.Func, {
    sym_name,
    function_type: llvmFunctionType(context, signature.result, inputs.flat(), isVariadic),
    linkage,
    memory_effects: operation.attribute('llvm.readnone') && NO_ACCESS,
    // What is said of a memref does not hold for each field of its descriptor.
    arg_attrs: op.arg_attrs?.flatMap((entries, index) =>
      inputs[index].length === 1
        ? withConvertedTypes(entries, types)
        : inputs[index].map(() => dictionaryAttr(context, [])),
    ),
    res_attrs: function_type.results.length === 1 ? op.res_attrs : undefined,
    attributes,
  });
  rewriter.symbols.add(lowered);

  const entry = body.first;
  if (entry) {
    const originals = [...entry.arguments];
    rewriter.inlineRegion(body, llvm.Func.view(lowered).body);
    rewriter.convertSignature(entry, inputs);
    rewriter.atStart(entry);
    for (const original of originals.filter(({ index }) => inMemory[index])) {
      const address = entry.arguments[inputs.slice(0, original.index).flat().length];
      rewriter.replaceAllUses(original, rewriter.value(llvm.Load, { address }, signature.inputs[original.index][0]));
    }
  }
  if (wantsCInterface) addCInterface(op, llvm.Func.view(lowered), attributes, rewriter.startAt(operation));
  rewriter.erase(operation);
  return true;
});

function inheritedAttributes(func: Operation): Attributes {
  const isInherited = ([name, value]: [string, Attribute]): boolean =>
    name === SYMBOL_VISIBILITY
      ? value.kind === 'string' && value.value !== 'public'
      : !func.definition.owns(name) && !CONSUMED.includes(name);
  return new Map([...func.attributes].filter(isInherited));
}

function withConvertedTypes({ entries }: DictionaryAttr, types: LlvmTypeConverter): DictionaryAttr {
  return dictionaryAttr(
    types.context,
    [...entries].map(([name, value]) => {
      const type = value.kind === 'type' && HOLDING_TYPES.includes(name) ? types.convert(value.value) : undefined;
      return [name, type ? typeAttr(types.context, type) : value];
    }),
  );
}
