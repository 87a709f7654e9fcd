// Variables, aliases and ifuncs, and what functions have in common with them.
import { I32 } from '../../ir/types/builtin-types.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { findIntrinsic } from '../intrinsics/lookup.ts';
import {
  isDeclaration,
  type Global,
  type GlobalAlias,
  type GlobalIFunc,
  type GlobalVariable,
  type Linkage,
} from '../model/module.ts';
import { isScalable } from '../model/operand-rules.ts';
import { holdsTargetTypeWithout, holdsType } from '../model/target-types.ts';
import { constantOperands, isGlobal, isNullValue, type Constant, type Value } from '../model/values.ts';
import { stripPointerCasts } from '../model/walk.ts';
import { checkGlobalAttachment } from './attachments.ts';
import type { Verifier } from './verifier.ts';

/** The linker may put another definition in place of one of these. */
const INTERPOSABLE: readonly Linkage[] = ['weak', 'linkonce', 'common', 'extern_weak'];

const LLVM_LISTS = ['llvm.used', 'llvm.compiler.used', 'llvm.global_ctors', 'llvm.global_dtors'];

export function isInterposable(global: Global): boolean {
  return INTERPOSABLE.includes(global.linkage);
}

function isDeclaredForLinker(global: Global): boolean {
  return isDeclaration(global) || global.linkage === 'available_externally';
}

export function checkAddressWidth(verifier: Verifier, pointer: Type, result: Type): void {
  const [source, target] = [scalarOf(pointer), scalarOf(result)];
  if (source.kind !== 'pointer' || target.kind !== 'integer') return;
  verifier.require(
    target.width === verifier.module.layout.pointer(source.addressSpace).indexWidth,
    'PtrToAddr result must be address width',
  );
}

/** The constant and all that it is made of. */
export function checkConstant(verifier: Verifier, root: Constant): void {
  const work = [root];
  for (let constant = work.pop(); constant; constant = work.pop()) {
    if (constant.kind === 'function') {
      verifier.require(
        !constant.name.startsWith('llvm.') || !findIntrinsic(constant.name),
        'Invalid user of intrinsic instruction!',
      );
    }
    verifier.require(
      constant.kind !== 'variable' || !LLVM_LISTS.includes(constant.name),
      'invalid uses of intrinsic global variable',
    );
    const operands = constantOperands(constant);
    if (operands.length === 0 || !verifier.isNew('constant', constant)) continue;
    if (constant.kind === 'expression' && constant.opcode === 'ptrtoaddr')
      checkAddressWidth(verifier, operands[0].type, constant.type);
    if (constant.kind === 'blockaddress' && constant.function.kind === 'function') {
      verifier.require(
        constant.function.blocks[0] !== constant.block,
        'blockaddress may not be used with the entry block!',
      );
    }
    for (const operand of operands) work.push(operand);
  }
}

export function checkLinking(verifier: Verifier, global: Global): void {
  const { linkage, visibility, dllStorage, comdat } = global;
  if (linkage === 'appending') {
    verifier.require(global.kind === 'variable', 'Only global variables can have appending linkage!');
    verifier.require(global.valueType.kind === 'array', 'Only global arrays can have appending linkage!');
  }
  verifier.require(!comdat || !isDeclaredForLinker(global), 'Declaration may not be in a Comdat!');
  if (linkage === 'private' && verifier.module.comdats.has(global.name)) {
    const triple = verifier.module.triple?.text ?? '';
    const isCoff = /windows|win32|mingw|cygwin/.test(triple) && !triple.endsWith('elf');
    verifier.require(!isCoff, 'comdat global value has private linkage');
  }
  verifier.require(
    dllStorage !== 'dllexport' || visibility !== 'hidden' || verifier.version === 15,
    'dllexport GlobalValue must have default or protected visibility',
  );
  if (dllStorage === 'dllimport') {
    verifier.require(visibility === 'default', 'dllimport GlobalValue must have default visibility');
    verifier.require(isDeclaredForLinker(global), 'Global is marked as dllimport, but not external');
  }
  for (const attachment of global.attachments) {
    verifier.attempt(attachment.span, attachment, () => checkGlobalAttachment(verifier, global, attachment));
  }
}

export function checkVariable(verifier: Verifier, variable: GlobalVariable): void {
  const { initializer, valueType, linkage, name } = variable;
  checkLinking(verifier, variable);
  if (verifier.isNew('global type', valueType)) {
    verifier.require(!holdsType(valueType, isScalable), 'Globals cannot contain scalable types');
    verifier.require(!holdsTargetTypeWithout(valueType, 'global'), 'Global has illegal target extension type');
  }
  if (name === 'llvm.global_ctors' || name === 'llvm.global_dtors') checkStructorList(verifier, variable);
  if (name === 'llvm.used' || name === 'llvm.compiler.used') return checkUsedList(verifier, variable);
  if (!initializer) return;
  verifier.require(verifier.module.layout.isSized(valueType), 'Global variable initializer must be sized');
  checkConstant(verifier, initializer);
  if (linkage !== 'common') return;
  verifier.require(isNullValue(initializer), "'common' global must have a zero initializer!");
  verifier.require(!variable.isConstant, "'common' global may not be marked constant!");
  verifier.require(!variable.comdat, "'common' global may not be in a Comdat!");
}

const WRONG_TYPE = 'wrong type for intrinsic global variable';

/** The element type of one of LLVM's own lists, if it is an array. */
function listElement(verifier: Verifier, { initializer, linkage, valueType }: GlobalVariable): Type | undefined {
  verifier.require(!initializer || linkage === 'appending', 'invalid linkage for intrinsic global variable');
  return valueType.kind === 'array' ? valueType.element : undefined;
}

function checkStructorList(verifier: Verifier, variable: GlobalVariable): void {
  const entry = listElement(verifier, variable);
  if (!entry) return;
  verifier.require(entry.kind === 'struct' && (entry.fields.length === 2 || entry.fields.length === 3), WRONG_TYPE);
  const [priority, callback, data] = entry.fields;
  const { programAddressSpace } = verifier.module.layout.specification;
  verifier.require(
    priority === I32 && callback.kind === 'pointer' && callback.addressSpace === programAddressSpace,
    WRONG_TYPE,
  );
  verifier.require(
    data,
    'the third field of the element type is mandatory, specify ptr null to migrate from the obsoleted 2-field form',
  );
  verifier.require(data.kind === 'pointer', WRONG_TYPE);
}

function checkUsedList(verifier: Verifier, variable: GlobalVariable): void {
  const member = listElement(verifier, variable);
  const { initializer, name } = variable;
  if (!member) return;
  verifier.require(member.kind === 'pointer', WRONG_TYPE);
  if (!initializer) return;
  verifier.require(initializer.kind === 'aggregate', 'wrong initializer for intrinsic global variable');
  for (const used of initializer.elements.map(stripPointerCasts)) {
    verifier.require(isGlobal(used) && used.kind !== 'ifunc', `invalid ${name} member`);
    verifier.require(used.name !== '', `members of ${name} must be named`);
  }
}

export function checkAlias(verifier: Verifier, alias: GlobalAlias): void {
  const { target } = alias;
  checkLinking(verifier, alias);
  verifier.require(
    isGlobal(target) || target.kind === 'expression',
    'Aliasee should be either GlobalValue or ConstantExpr',
  );
  verifier.require(target.kind !== 'alias' || !isInterposable(target), 'Alias cannot point to an interposable alias');
  const isAvailable = alias.linkage === 'available_externally';
  const work: Constant[] = [target];
  for (let constant = work.pop(); constant; constant = work.pop()) {
    if (isAvailable) {
      const isAlike = isGlobal(constant) && constant.linkage === 'available_externally';
      verifier.require(isAlike, 'available_externally alias must point to available_externally global value');
    } else if (isGlobal(constant)) {
      verifier.require(!isDeclaredForLinker(constant), 'Alias must point to a definition');
    }
    for (const operand of constantOperands(constant)) work.push(operand);
  }
  checkConstant(verifier, target);
  checkAliasChain(verifier, alias);
}

/** Each alias is followed only once, so a cycle is reported at the first alias that leads into it. */
function checkAliasChain(verifier: Verifier, first: GlobalAlias): void {
  const chain = new Set<Value>();
  let next: Value = first;
  while (next.kind === 'alias' || next.kind === 'expression') {
    verifier.require(!chain.has(next), 'Aliases cannot form a cycle');
    if (!verifier.isNew('alias chain', next)) return;
    chain.add(next);
    next = next.kind === 'alias' ? next.target : next.operands[0];
  }
}

export function checkIFunc(verifier: Verifier, ifunc: GlobalIFunc): void {
  checkLinking(verifier, ifunc);
  verifier.require(
    !['available_externally', 'extern_weak', 'common'].includes(ifunc.linkage),
    'IFunc should have private, internal, linkonce, weak, linkonce_odr, weak_odr, or external linkage!',
  );
  for (const { name, span } of ifunc.attachments)
    verifier.require(name !== 'dbg' && name !== 'prof', `an ifunc may not have a !${name} attachment`, span);
  const aliases = new Set<Value>();
  let resolver = stripPointerCasts(ifunc.target);
  while (resolver.kind === 'alias' && aliases.size < aliases.add(resolver).size)
    resolver = stripPointerCasts(resolver.target);
  verifier.require(resolver.kind === 'function', 'IFunc must have a Function resolver');
  verifier.require(!isDeclaredForLinker(resolver), 'IFunc resolver must be a definition');
  verifier.require(resolver.valueType.result.kind === 'pointer', 'IFunc resolver must return a pointer');
}
