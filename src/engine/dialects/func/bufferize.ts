// Tensors in signatures, calls and returns. A call does to its operands what the summary of its callee says.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { dictionaryAttr, FALSE, TRUE } from '../../ir/attributes/builtin-attributes.ts';
import { update } from '../../ir/definition/assemble.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import {
  Bufferizable,
  BufferizationFailure,
  fixedType,
  isTensor,
  type Access,
  type AnalysisState,
  type Bufferization,
  type Bufferizer,
  type BufferTypes,
  type ReadOnly,
} from '../../ir/interfaces/bufferizable.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { SymbolTables } from '../../ir/symbols.ts';
import { functionType, memRefType } from '../../ir/types/builtin-types.ts';
import type { MemRefType, Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { blockArgumentType, bufferizeBlocks } from '../cf/bufferize.ts';
import { parameterAttributes } from '../shared/function-signature.ts';
import { Call, Func, Return } from './operations.ts';

type FuncView = ViewOf<typeof Func>;
type CallView = ViewOf<typeof Call>;

export const ACCESS_ATTRIBUTE = 'bufferization.access';
const WRITABLE_ATTRIBUTE = 'bufferization.writable';
const LAYOUT_ATTRIBUTE = 'bufferization.buffer_layout';

const MARKED_READ_ONLY: ReadOnly = { reason: `is that of an argument with '${WRITABLE_ATTRIBUTE} = false'` };
const RETURNED_READ_ONLY: ReadOnly = {
  reason: 'may be one that the callee must not write to either, such as that of a constant',
  oversight: {
    kind: 'bufferize-returned-constant',
    fault: 'writes in place to the result of a call, even where that is the buffer of a constant',
  },
};

export function returnsOf({ body }: FuncView): Operation[] {
  return body.blocks().flatMap((block) => Return.match(block.last)?.operation ?? []);
}

function argumentAttribute({ arg_attrs }: FuncView, position: number, name: string): Attribute | undefined {
  return arg_attrs?.[position].entries.get(name);
}

/** `undefined` removes it. */
export function setArgumentAttribute(
  func: FuncView,
  position: number,
  name: string,
  value: Attribute | undefined,
): void {
  if (argumentAttribute(func, position, name) === value) return;
  const dictionaries = func.function_type.inputs.map((_, index) => {
    const entries = new Map(func.arg_attrs?.[index].entries);
    if (index === position && value) entries.set(name, value);
    else if (index === position) entries.delete(name);
    return dictionaryAttr(func.context, entries);
  });
  update(Func, func.operation, { arg_attrs: parameterAttributes(dictionaries) });
}

export function removeBufferizationAttributes(func: FuncView): void {
  if (!func.arg_attrs) return;
  for (const { index } of func.body.first?.arguments ?? [])
    for (const name of [WRITABLE_ATTRIBUTE, LAYOUT_ATTRIBUTE]) setArgumentAttribute(func, index, name, undefined);
}

/** What the argument says that the function does to it. */
export function statedAccess(func: FuncView, position: number): { reads: boolean; writes: boolean } | undefined {
  const attribute = argumentAttribute(func, position, ACCESS_ATTRIBUTE);
  if (!attribute) return undefined;
  if (attribute.kind !== 'string' || !['none', 'read', 'write', 'read-write'].includes(attribute.value))
    throw wrongAttribute(func, position, ACCESS_ATTRIBUTE, '"none", "read", "write" or "read-write"');
  return { reads: attribute.value.includes('read'), writes: attribute.value.includes('write') };
}

function isWritable(func: FuncView, position: number): boolean {
  const attribute = argumentAttribute(func, position, WRITABLE_ATTRIBUTE) ?? TRUE;
  if (attribute !== TRUE && attribute !== FALSE)
    throw wrongAttribute(func, position, WRITABLE_ATTRIBUTE, 'true or false');
  return attribute === TRUE;
}

function wrongAttribute({ operation }: FuncView, position: number, name: string, wanted: string): Error {
  return new BufferizationFailure(operation, `needs ${wanted} for '${name}' of argument #${position}`);
}

/** A type that is no tensor stays as it is. */
function boundaryType(func: FuncView, type: Type, types: BufferTypes): Type {
  if (type.kind !== 'tensor') return type;
  return types.withLayout(type, types.boundaryLayout, types.defaultMemorySpace(type, func.operation));
}

function parameterType(func: FuncView, position: number, types: BufferTypes): Type {
  const declared = func.function_type.inputs[position];
  const type = boundaryType(func, declared, types);
  const layout = declared.kind === 'tensor' && argumentAttribute(func, position, LAYOUT_ATTRIBUTE);
  if (!layout || type.kind !== 'memref' || !type.isRanked) return type;
  const rank = layout.kind === 'strided' ? layout.strides.length : layout.kind === 'affine-map' && layout.dimCount;
  if (rank !== type.shape.length)
    throw wrongAttribute(
      func,
      position,
      LAYOUT_ATTRIBUTE,
      `an affine map or strides for ${type.shape.length} dimensions`,
    );
  return memRefType(func.context, type.shape, type.element, layout, type.memorySpace);
}

function bufferizeFunction(func: FuncView, bufferizer: Bufferizer): void {
  const { types } = bufferizer;
  const inputs = func.function_type.inputs.map((_, position) => parameterType(func, position, types));
  const results = func.function_type.results.map((type) => boundaryType(func, type, types));
  bufferizeBlocks(func.body, bufferizer);
  for (const op of returnsOf(func)) {
    bufferizer.startAt(op);
    op.setOperands(
      op.operands.map((value, i) => (isTensor(value) ? bufferizer.bufferAs(value, results[i] as MemRefType) : value)),
    );
  }
  update(Func, func.operation, { function_type: functionType(func.context, inputs, results) });
}

function functionModel(func: FuncView): Bufferization {
  const { inputs, results } = func.function_type;
  return {
    hasTensorSignature: [...inputs, ...results].some(({ kind }) => kind === 'tensor'),
    readOnly: ({ argumentOf, index }) =>
      argumentOf!.isEntry && !isWritable(func, index) ? MARKED_READ_ONLY : undefined,
    bufferType: (argument, types) =>
      argument.argumentOf!.isEntry
        ? fixedType(parameterType(func, argument.index, types) as MemRefType)
        : blockArgumentType(argument, types),
    bufferize: (bufferizer) => bufferizeFunction(func, bufferizer),
  };
}

function calleeOf({ operation, callee }: CallView, { symbols }: { symbols: SymbolTables }): Operation {
  return symbols.lookup(operation, callee)!;
}

function accessOfCall(call: CallView, operand: number, state: AnalysisState): Access {
  const { results } = call;
  const summary = state.summaryOf(calleeOf(call, state));
  const aliasing = summary?.aliasingResults.get(operand)!.map((index) => results[index]) ?? results.filter(isTensor);
  const isEquivalent = aliasing.length === 1 && summary?.equivalentResults.has(aliasing[0].index);
  return {
    reads: summary?.read.has(operand) ?? true,
    writes: summary?.written.has(operand) ?? true,
    aliases: aliasing.map((value) => ({ value, relation: isEquivalent ? 'equivalent' : 'unknown' })),
  };
}

function callModel(call: CallView): Bufferization {
  return {
    access: (operand, state) => accessOfCall(call, operand, state),
    readOnly: ({ index }, state) =>
      state.hazardsOf(calleeOf(call, state))?.readOnly.has(index) ? RETURNED_READ_ONLY : undefined,
    sharedResults: (state) =>
      state.hazardsOf(calleeOf(call, state))?.shared.map((group) => group.map((index) => call.results[index])) ?? [],
    bufferType({ index }, types) {
      const callee = Func.view(calleeOf(call, types));
      return fixedType(boundaryType(callee, callee.function_type.results[index], types) as MemRefType);
    },
    bufferize(bufferizer) {
      const { operation } = call;
      const callee = Func.view(calleeOf(call, bufferizer.types));
      const passed = (value: Value, position: number): Value =>
        isTensor(value)
          ? bufferizer.bufferAs(value, parameterType(callee, position, bufferizer.types) as MemRefType)
          : value;
      operation.setOperands(operation.operands.map(passed));
      bufferizer.retype(call.results);
    },
  };
}

export const FUNC_BUFFERIZATION: readonly Model[] = [
  Bufferizable.attach(Func, functionModel),
  Bufferizable.attach(Call, callModel),
  // The function rewrites its returns, once it knows their types.
  Bufferizable.attach(Return, () => ({ bufferize() {} })),
];
