// From MLIR 15's operations to those of 22, with all that the import kept. The types stay, and so do the intrinsics.
// Both the upgrade and the export start with this.
import { DataLayoutSpec } from '../../dialects/dlti/attributes.ts';
import { ZeroValue } from '../../dialects/llvm/attributes.ts';
import { CallIntrinsic } from '../../dialects/llvm/intrinsics/call-intrinsic.ts';
import { KEPT_PREFIX, hasKept, keptText } from '../../dialects/llvm/kept.ts';
import { llvmDialect } from '../../dialects/llvm/llvm.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { DataLayoutSpec15 } from '../../dialects/llvm15/attributes.ts';
import { Alloca, GetElementPtr, METADATA_REFERENCES } from '../../dialects/llvm15/operations/memory.ts';
import { Metadata } from '../../dialects/llvm15/operations/symbols.ts';
import { Null } from '../../dialects/llvm15/operations/values.ts';
import { pointeeOf } from '../../dialects/llvm15/types.ts';
import { attempt } from '../../export/refusal.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { denseAttr, typeAttr } from '../../ir/attributes/builtin-attributes.ts';
import { setOperandGroup } from '../../ir/definition/assemble.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { groupValues } from '../../ir/definition/value-groups.ts';
import type { Operation } from '../../ir/operation.ts';
import { I64, withElement } from '../../ir/types/builtin-types.ts';
import { METADATA, pointerType } from '../../ir/types/llvm-types.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { arrayProperty, stringProperty } from '../../syntax/declare/properties.ts';
import type { Entry } from '../../syntax/printer/op-printer.ts';
import { dictionaryList } from '../downgrade/downgrader.ts';
import { takeProperty } from '../kept-properties.ts';
import { builderAt, operationsInside, recast, type Overrides } from '../recast.ts';
import { SymbolLifter } from './lift-symbols.ts';

const TODAY = new Map(llvmDialect.operations.map((definition) => [definition.name, definition]));

/** Changes the module in place. What cannot be lifted is reported. */
export function liftOperations(module: Operation, diagnostics: Diagnostics): void {
  const symbols = new SymbolLifter(module);
  attempt(module, diagnostics, () => liftModuleAttributes(module));
  for (const op of operationsInside(module)) {
    if (op.isErased) continue;
    attempt(op, diagnostics, () => {
      if (op.name === module.name) liftModuleAttributes(op);
      else if (op.definition === Metadata) op.erase();
      else if (op.definition.dialect === 'llvm') {
        if (op.definition !== TODAY.get(op.name)) dropLoopHints(op, diagnostics);
        lift(op, symbols);
      }
    });
  }
  attempt(module, diagnostics, () => symbols.finish());
}

function lift(op: Operation, symbols: SymbolLifter): void {
  const { definition, results } = op;
  if (definition === Null) return void recast(op, llvm.Zero);
  if (definition === llvm.Undef && keptText(op, 'zero') !== undefined) {
    op.setAttribute(`${KEPT_PREFIX}zero`, undefined);
    return void recast(op, results[0].type.kind === 'token' ? llvm.NoneToken : llvm.Zero);
  }
  const today = TODAY.get(op.name);
  const passThrough = definition.slots.get('passThrough');
  if (passThrough && definition !== today && groupValues(op, passThrough).length === 0) {
    // The lanes that a masked load leaves out were undef, and would now be poison.
    setOperandGroup(op, passThrough, [builderAt(op).value(llvm.Undef, {}, results[0].type)]);
  }
  if (!today || today === definition || definition.spec.intrinsic) return;
  const kept = hasKept(op) ? keptProperties(op, today) : [];
  const made = recast(op, today, overridesFor(op));
  for (const [name, value] of kept) made.setAttribute(name, mergedWith(made, name, value));
  if (today === llvm.Call || today === llvm.Invoke) liftCall(made, symbols);
  else if (today === llvm.Func || today === llvm.Global) symbols.lift(made);
}

function overridesFor(op: Operation): Overrides {
  const address = GetElementPtr.match(op);
  if (address) {
    const { base, elem_type = pointeeOf(base.type), structIndices } = address;
    return { elem_type, structIndices: undefined, rawConstantIndices: structIndices };
  }
  const slot = Alloca.match(op);
  if (slot) return { elem_type: slot.elem_type ?? slot.result.type.pointee };
  const priorities = op.definition.owns('priorities') ? op.attribute('priorities') : undefined;
  return priorities?.kind === 'array'
    ? { data: priorities.elements.map(() => ZeroValue.create(op.context, undefined)) }
    : {};
}

const PARAMETER_LISTS = ['arg_attrs', 'res_attrs'];

function keptProperties(op: Operation, today: OpDefinition): Entry[] {
  return [...today.properties].flatMap(([name, property]): Entry[] => {
    const isKeptHere = name !== 'comdat' && (!op.definition.owns(name) || PARAMETER_LISTS.includes(name));
    const value = isKeptHere ? takeProperty(op, name, property) : undefined;
    return value ? [[name, value]] : [];
  });
}

/** A function can have some of its parameters' attributes in place, and others kept. */
function mergedWith(op: Operation, name: string, kept: Attribute): Attribute | undefined {
  const own = op.attribute(name);
  if (!PARAMETER_LISTS.includes(name) || own?.kind !== 'array' || kept.kind !== 'array') return kept;
  const entriesOf = (set: Attribute | undefined): Entry[] => (set?.kind === 'dictionary' ? [...set.entries] : []);
  return dictionaryList(
    op.context,
    own.elements.map((set, index) => [...entriesOf(set), ...entriesOf(kept.elements[index])]),
  );
}

function liftCall(op: Operation, symbols: SymbolLifter): void {
  const { callee, calleeOperands, var_callee_type } = llvm.Call.match(op) ?? llvm.Invoke.view(op);
  const [address] = calleeOperands;
  const type = callee === undefined ? (var_callee_type ?? pointeeOf(address.type)) : symbols.typeOf(op, callee);
  if (type?.kind === 'llvm-function' && type.isVariadic) op.setAttribute('var_callee_type', typeAttr(op.context, type));
  if (callee === undefined && var_callee_type) {
    const variadic = pointerType(op.context, 0, var_callee_type);
    const cast = llvm.Bitcast.match(address.definingOp);
    op.setOperand(
      0,
      cast?.value.type === variadic ? cast.value : builderAt(op).value(llvm.Bitcast, { value: address }, variadic),
    );
    if (cast && !cast.result.isUsed) cast.operation.erase();
  } else if (op.definition === llvm.Call && keptText(op, 'metadata_arguments') !== undefined) {
    const inputs = calleeOperands.filter((operand) => operand.type !== METADATA);
    recast(op, CallIntrinsic, { intrin: callee, inputs });
    for (const { type, definingOp } of calleeOperands)
      if (type === METADATA && !definingOp?.isUsed) definingOp?.erase();
  }
}

/** MLIR 15 held these in symbols, and only an optimizer reads them. */
function dropLoopHints(op: Operation, diagnostics: Diagnostics): void {
  for (const name of [...Object.keys(METADATA_REFERENCES), 'llvm.loop']) {
    if (!op.attribute(name)) continue;
    op.setAttribute(name, undefined);
    diagnostics.remarkOnce('dropped-hint', op.span, `'${name}' is dropped, as it does not affect behaviour`);
  }
}

const ASSEMBLY = arrayProperty(stringProperty);

function liftModuleAttributes(module: Operation): void {
  const { context } = module;
  const assembly = takeProperty(module, 'module_asm', ASSEMBLY);
  if (assembly) module.setAttribute('llvm.module_asm', assembly);
  const spec = DataLayoutSpec15.match(module.attribute(DataLayoutSpec15.name));
  if (!spec) return;
  const entries = spec.entries.map(({ key, value }) => ({
    key: typeof key !== 'string' && key.kind === 'pointer' ? pointerType(context, key.addressSpace) : key,
    value: value.kind === 'dense' ? denseAttr(context, withElement(context, value.type, I64), value.values) : value,
  }));
  module.setAttribute(DataLayoutSpec.name, DataLayoutSpec.create(context, entries));
}
