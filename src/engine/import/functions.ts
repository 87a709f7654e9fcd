import { keep } from '../dialects/llvm/kept.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import type { LlvmFunctionType } from '../ir/types/types.ts';
import type { Global, LlvmFunction } from '../llvm-ir/model/module.ts';
import { importCallingConvention, importFunctionAttributes } from './attributes/function-attributes.ts';
import { importBody } from './body.ts';
import { comdatReference, finishGlobal, underlyingGlobal, visibilityOf } from './globals.ts';
import type { ModuleImporter } from './module-importer.ts';
import type { Operation } from '../ir/operation.ts';

export function importFunction(importer: ModuleImporter, source: LlvmFunction): Operation {
  const { builder, context, keeper } = importer;
  const personality = personalityOf(source);
  builder.origin = { span: source.span, loc: importer.locations.ofFunction(source) };
  const op = builder.create(llvm.Func, {
    linkage: source.linkage,
    dso_local: source.isDsoLocal,
    personality: personality && importer.symbolOf(personality),
    garbageCollector: source.garbageCollector,
    visibility_: visibilityOf(source),
    section: source.section || undefined,
    unnamed_addr: source.unnamedAddress,
    alignment: source.alignment,
    function_type: importer.type(source.valueType) as LlvmFunctionType,
    sym_name: importer.symbolOf(source),
    comdat: comdatReference(context, source),
  });
  importCallingConvention(op, source.callingConvention);
  importFunctionAttributes(importer, op, source.attributes.function);
  importer.valueAttributes.attachToFunction(op, source);

  const { addressSpace } = source.type;
  if (addressSpace !== importer.source.layout.specification.programAddressSpace)
    keep(op, 'address_space', `${addressSpace}`);
  if (personality !== underlyingGlobal(source.personality) || !personality)
    keeper.constant(op, 'personality', source.personality);
  keeper.constant(op, 'prefix', source.prefix);
  keeper.constant(op, 'prologue', source.prologue);
  finishGlobal(importer, op, source);
  if (source.blocks.length > 0) importBody(importer, op, source);
  return op;
}

/** A landing pad needs a personality that is a symbol. For any other, the function itself serves as a placeholder. */
function personalityOf(source: LlvmFunction): Global | undefined {
  if (!source.personality) return undefined;
  const named = underlyingGlobal(source.personality);
  if (named) return named;
  const isNeeded = source.blocks.some(({ instructions }) => instructions.some(({ opcode }) => opcode === 'landingpad'));
  return isNeeded ? source : undefined;
}
