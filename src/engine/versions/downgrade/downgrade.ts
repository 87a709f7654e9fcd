// The importer builds MLIR 22's operations, over whichever pointers the text has. This turns them into those of 15.
import { DataLayoutSpec } from '../../dialects/dlti/attributes.ts';
import { KEPT_PREFIX, keptText } from '../../dialects/llvm/kept.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { pointeeOf } from '../../dialects/llvm15/types.ts';
import { importModule } from '../../import/import-module.ts';
import type { Context } from '../../ir/context.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { LlvmModule } from '../../llvm-ir/model/module.ts';
import { stripDebugInfo } from '../../llvm-ir/upgrade/strip-debug-info.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { keepProperty } from '../kept-properties.ts';
import { operationsInside, replaceOperation } from '../recast.ts';
import { CALL_DOWNGRADES } from './calls.ts';
import { CONSTANT_DOWNGRADES } from './constants.ts';
import { Downgrader, type Downgrade } from './downgrader.ts';
import { SYMBOL_DOWNGRADES } from './symbols.ts';

/** `context` is MLIR 15's. Where errors are reported, the result is incomplete. */
export function importAs15(source: LlvmModule, context: Context, diagnostics: Diagnostics): Operation {
  const debugInfo = stripDebugInfo(source);
  if (debugInfo)
    diagnostics.remark(
      'dropped-debug-info',
      debugInfo,
      'debug info is dropped on import, as MLIR 15 has no form for it',
    );
  const module = importModule(source, context, diagnostics);
  if (diagnostics.hasErrors) return module;
  const downgrader = new Downgrader(module, source.layout, diagnostics);
  const ops = operationsInside(module);
  // The importer leaves unused constants, as MLIR 22 does, and in 15 one zero can take many operations.
  for (const op of ops) if (op.has('constant') && !op.isUsed) op.erase();
  for (const op of ops) if (!op.isErased) (REWRITES.get(op.definition) ?? asItWas)(op, downgrader);
  downgradeModule(module);
  downgrader.dropped.report(diagnostics);
  return module;
}

const REWRITES: ReadonlyMap<OpDefinition, Downgrade> = new Map([
  ...CONSTANT_DOWNGRADES,
  ...CALL_DOWNGRADES,
  ...SYMBOL_DOWNGRADES,
  ...memoryDowngrades(),
]);

function asItWas(op: Operation, downgrader: Downgrader): void {
  if (op.context.registry.operations.get(op.name) !== op.definition) downgrader.recast(op);
  else if (
    op.name.startsWith('llvm.intr.mem') &&
    /^(\d = align \d+(, |$))+$/.test(keptText(op, 'argument_attributes') ?? '')
  ) {
    // Dropping an alignment is safe: the copy then assumes that its pointers are not aligned.
    op.setAttribute(`${KEPT_PREFIX}argument_attributes`, undefined);
    downgrader.dropped.add("the attribute 'align'", op.span);
  }
}

function memoryDowngrades(): [OpDefinition, Downgrade][] {
  const unlessTyped = (pointer: Value, stated: Type): Type | undefined =>
    pointeeOf(pointer.type) ? undefined : stated;
  const atomic: Downgrade = (op, downgrader) => {
    const { alignment, value } = llvm.AtomicRmw.match(op) ?? llvm.CmpXchg.view(op);
    const isUsual = BigInt(alignment!) === downgrader.layout.storeSize(value.type);
    downgrader.recast(op, isUsual ? { alignment: undefined } : {});
  };
  return [
    [llvm.AtomicRmw, atomic],
    [llvm.CmpXchg, atomic],
    [
      llvm.Alloca,
      (op, downgrader) => {
        const { result, elem_type } = llvm.Alloca.view(op);
        downgrader.recast(op, { elem_type: unlessTyped(result, elem_type) });
      },
    ],
    [
      llvm.GetElementPtr,
      (op, downgrader) => {
        const { base, elem_type, rawConstantIndices: structIndices } = llvm.GetElementPtr.view(op);
        if (structIndices.length === 0) return replaceOperation(op, [base]);
        downgrader.recast(op, {
          elem_type: unlessTyped(base, elem_type),
          rawConstantIndices: undefined,
          structIndices,
        });
      },
    ],
  ];
}

/** MLIR 15 takes the layout as a string, so the spec and the kept text can both go. */
function downgradeModule(module: Operation): void {
  const layout = module.attribute(`${KEPT_PREFIX}data_layout`);
  const [triple, assembly] = ['llvm.target_triple', 'llvm.module_asm'].map((name) => module.attribute(name));
  for (const name of [DataLayoutSpec.name, `${KEPT_PREFIX}data_layout`, 'llvm.module_asm'])
    module.setAttribute(name, undefined);
  module.setAttribute('llvm.data_layout', layout);
  if (triple?.kind === 'string' && triple.value === '') module.setAttribute('llvm.target_triple', undefined);
  if (assembly?.kind === 'array' && assembly.elements.length > 0) keepProperty(module, 'module_asm', assembly);
}
