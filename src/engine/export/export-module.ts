// From the LLVM dialect to LLVM IR, as `mlir-translate --mlir-to-llvmir` goes.
import { hasKept, keptText } from '../dialects/llvm/kept.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import { findIntrinsic } from '../llvm-ir/intrinsics/lookup.ts';
import { LlvmModule, type Global } from '../llvm-ir/model/module.ts';
import { verifyDebugInfo, verifyLlvm } from '../llvm-ir/verifier/verify-llvm.ts';
import { Diagnostics } from '../support/diagnostics.ts';
import { NO_SPAN } from '../support/span.ts';
import { exportBody, exportInitializer } from './bodies.ts';
import { Exporter, type ExportOptions } from './exporter.ts';
import { declareFunction } from './functions.ts';
import {
  addStructorArray,
  declareAlias,
  declareIFunc,
  declareVariable,
  initializerOf,
  type Structors,
} from './globals.ts';
import { restoreDefinitions, restoreGlobal, restoreNamedMetadata } from './kept/restore-module.ts';
import { addDebugFlags, exportModuleFlag } from './metadata/module-flags.ts';
import { stringTuple } from './metadata/tuples.ts';
import { exportNamedStrings, exportTarget } from './module-settings.ts';
import { viewAs } from './operations/handler.ts';
import { attempt, Refusal } from './refusal.ts';

export type { ExportOptions };

/** Of a verified module. Nothing where a part of it cannot be exported, or would not be valid, which is then reported. */
export function exportModule(
  source: Operation,
  diagnostics: Diagnostics,
  options: ExportOptions = {},
): LlvmModule | undefined {
  const errorsBefore = diagnostics.errorCount;
  const hasFailed = (): boolean => diagnostics.errorCount > errorsBefore;
  const module = new LlvmModule(source.context);
  attempt(source, diagnostics, () => exportTarget(source, module));
  if (options.follows !== undefined && !keptText(source, 'source_filename')) module.sourceFilename = undefined;
  const exporter = new Exporter(source, module, diagnostics, options);
  const children = source.regions[0].first?.operations() ?? [];
  const forEach = (ops: readonly Operation[], work: (exporter: Exporter, op: Operation) => void): void => {
    for (const op of ops) attempt(op, diagnostics, () => work(exporter, op));
  };
  const functions = children.filter((op) => op.name === llvm.Func.name);
  const others = children.filter((op) => op.name !== llvm.Func.name);

  // Upstream's order, which shows in that of the compile units and of the named metadata.
  forEach([...functions, ...others], declareSymbol);
  if (hasFailed()) return undefined;
  attempt(source, diagnostics, () => restoreDefinitions(exporter));
  if (hasFailed()) return undefined;
  for (const declared of module.functions) exporter.intrinsics.resetAttributes(declared, findIntrinsic(declared.name));
  exportNamedStrings(exporter);
  forEach([...others, ...functions], define);
  attempt(source, diagnostics, () => exportStructors(exporter, others));
  forEach(children.filter(hasKept), restoreSymbol);
  attempt(source, diagnostics, () => restoreNamedMetadata(exporter));
  if (options.follows === undefined || module.namedMetadata.has('llvm.dbg.cu')) addDebugFlags(exporter);
  if (!hasFailed()) verifyExported(exporter);
  return hasFailed() ? undefined : module;
}

function declareSymbol(exporter: Exporter, op: Operation): void {
  const global = declarationOf(exporter, op);
  if (global) exporter.globals.set(symbolNameOf(op)!, global);
}

function restoreSymbol(exporter: Exporter, op: Operation): void {
  const global = op.has('symbol') ? exporter.globals.get(symbolNameOf(op)!) : undefined;
  if (global) restoreGlobal(exporter, op, global);
}

function declarationOf(exporter: Exporter, op: Operation): Global | undefined {
  switch (op.name) {
    case llvm.Func.name:
      return declareFunction(exporter, viewAs(llvm.Func, op));
    case llvm.Global.name:
      return declareVariable(exporter, viewAs(llvm.Global, op));
    case llvm.Alias.name:
      return declareAlias(exporter, viewAs(llvm.Alias, op));
    case llvm.IFunc.name:
      return declareIFunc(exporter, viewAs(llvm.IFunc, op));
    default:
      return undefined;
  }
}

/** The operations that are exported as part of another, and so are skipped on their own. */
const AUXILIARY: readonly string[] = [llvm.Comdat.name, llvm.GlobalCtors.name, llvm.GlobalDtors.name];

function define(exporter: Exporter, op: Operation): void {
  const global = op.has('symbol') && !op.has('symbolTable') ? exporter.globals.get(symbolNameOf(op)!) : undefined;
  if (global?.kind === 'function') {
    const { body, personality } = viewAs(llvm.Func, op);
    if (body.isEmpty) return;
    global.personality = personality === undefined ? undefined : exporter.global(personality);
    exportBody(exporter, op, body, global);
  } else if (global?.kind === 'variable') global.initializer = initializerOf(exporter, viewAs(llvm.Global, op));
  else if (global?.kind === 'alias')
    global.target = exportInitializer(exporter, op, viewAs(llvm.Alias, op).initializer);
  else if (global?.kind === 'ifunc') global.target = exporter.global(viewAs(llvm.IFunc, op).resolver);
  else if (op.name === llvm.ModuleFlags.name) {
    for (const { params } of viewAs(llvm.ModuleFlags, op).flags) exportModuleFlag(exporter, params, op.span);
  } else if (op.name === llvm.LinkerOptions.name) {
    exporter.addNamedMetadata('llvm.linker.options', stringTuple(viewAs(llvm.LinkerOptions, op).options));
  } else if (!AUXILIARY.includes(op.name) && !op.has('constant') && !isEmptyModule(op)) {
    throw new Refusal(`'${op.name}' has no counterpart at the top level of LLVM IR`);
  }
}

/** Such as the one that has held a script. */
function isEmptyModule(op: Operation): boolean {
  return op.name === 'builtin.module' && !op.regions[0].first?.first;
}

function exportStructors(exporter: Exporter, ops: readonly Operation[]): void {
  const arrays = new Map<string, Structors[]>();
  for (const operation of ops) {
    const isStart = operation.name === llvm.GlobalCtors.name;
    if (!isStart && operation.name !== llvm.GlobalDtors.name) continue;
    const { priorities, data } = viewAs(llvm.GlobalCtors, operation);
    const functions = isStart ? viewAs(llvm.GlobalCtors, operation).ctors : viewAs(llvm.GlobalDtors, operation).dtors;
    const name = isStart ? 'llvm.global_ctors' : 'llvm.global_dtors';
    if (!arrays.has(name)) arrays.set(name, []);
    arrays.get(name)!.push({ operation, functions, priorities, data });
  }
  for (const [name, lists] of arrays) addStructorArray(exporter, name, lists);
}

/** The dialect allows more than LLVM does. Each instruction has its operation's span, so that is where a fault shows. */
function verifyExported({ module, version, source, diagnostics }: Exporter): void {
  const found = new Diagnostics();
  verifyLlvm(module, found, version);
  if (!found.hasErrors) verifyDebugInfo(module, found);
  for (const { code, span, message, notes } of found.list()) {
    const explained = [...notes, { message: 'MLIR accepts this, but the LLVM IR that it stands for is not valid' }];
    diagnostics.error(code, span.end === NO_SPAN.end ? source.span : span, message, { notes: explained });
  }
}
