// Functions and globals. MLIR 15 has no comdats and no aliases.
import { ZeroValue } from '../../dialects/llvm/attributes.ts';
import { keep } from '../../dialects/llvm/kept.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { Func, Global, PARAMETER_ATTRIBUTES_15 } from '../../dialects/llvm15/operations/symbols.ts';
import { pointeeOf } from '../../dialects/llvm15/types.ts';
import type { DenseAttr } from '../../ir/attributes/attributes.ts';
import { UNIT, symbolRefAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { PointerType } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Entry } from '../../syntax/printer/op-printer.ts';
import { builderAt, stepsToFirstMember } from '../recast.ts';
import { buildStrings, buildZero, holdsStrings } from './constants.ts';
import { dictionaryList, type Downgrade } from './downgrader.ts';

const comdatTable: Downgrade = (table, { module }) => {
  const selections = new Map<ByteString, string>();
  table.forEachChild((op) => {
    const { sym_name, comdat } = llvm.ComdatSelector.view(op);
    selections.set(sym_name, comdat);
  });
  module.forEachChild((op) => {
    const reference = op.attribute('comdat');
    if (reference?.kind !== 'symbol') return;
    keep(op, 'comdat', `${selections.get(reference.path[1])} ${reference.path[1]}`);
    op.setAttribute('comdat', undefined);
  });
  table.erase();
};

const func: Downgrade = (op, downgrader) => {
  downgrader.siftParameters(op, PARAMETER_ATTRIBUTES_15);
  const { function_type, arg_attrs } = llvm.Func.view(op);
  // A typed pointer already says what `byval` and `sret` pass.
  const sets = arg_attrs?.map(({ entries }, index) =>
    [...entries].map(([name, value]): Entry => [
      name,
      value.kind === 'type' && pointeeOf(function_type.parameters[index]) ? UNIT : value,
    ]),
  );
  op.setAttribute('arg_attrs', sets && dictionaryList(op.context, sets));
  downgrader.recast(op);
};

function clear(initializer: Region): void {
  for (const op of initializer.first!.operations()) op.erase();
  initializer.remove(initializer.first!);
}

const isZero = ({ values }: DenseAttr): boolean => values.every((element) => element === 0n);

/** As MLIR 15's importer has them: zeros and arrays of strings come from a region, and a function is an attribute. */
const global: Downgrade = (op, downgrader) => {
  const { value, global_type, initializer, thread_local_, unnamed_addr } = llvm.Global.view(op);
  // MLIR 15 cannot read back what it prints for the two together.
  if (thread_local_ && unnamed_addr) downgrader.dropHint(op, 'unnamed_addr');
  const address = llvm.AddressOf.match(initializer.first?.last?.operands[0].definingOp);
  if (
    address &&
    pointeeOf(global_type)?.kind === 'llvm-function' &&
    downgrader.symbols.get(address.global_name)?.has('function')
  ) {
    op.setAttribute('value', symbolRefAttr(op.context, address.global_name));
    clear(initializer);
  } else if (value?.kind === 'dense' && (isZero(value) || holdsStrings(global_type))) {
    const builder = builderAt(op);
    builder.createBlock(initializer);
    downgrader.recast(
      builder.create(llvm.Return, {
        value: isZero(value) ? buildZero(builder, global_type) : buildStrings(builder, global_type, value),
      }),
    );
    op.setAttribute('value', undefined);
  }
  downgrader.recast(op);
};

const keepsAddress = (op: Operation): boolean => op.definition === llvm.Bitcast || stepsToFirstMember(op);

/** An alias becomes a declaration, with its target in a kept attribute. */
const alias: Downgrade = (op, downgrader) => {
  const { alias_type, initializer, linkage } = llvm.Alias.view(op);
  const [address] = initializer.first!.last!.operands;
  let target = address.definingOp;
  while (target && keepsAddress(target)) target = target.operands[0].definingOp;
  const aliasee = llvm.AddressOf.match(target)?.global_name;
  if (aliasee === undefined) return downgrader.refuse(op, 'an alias of an address inside a global');
  clear(initializer);
  keep(op, 'alias', `${linkage} ${aliasee}`);
  const shared = { alias_type: undefined, linkage: 'external' };
  const addr_space = (address.type as PointerType).addressSpace || undefined;
  if (alias_type.kind === 'llvm-function') downgrader.recast(op, { ...shared, function_type: alias_type }, Func.name);
  else downgrader.recast(op, { ...shared, global_type: alias_type, addr_space }, Global.name);
};

const structors: Downgrade = (op, downgrader) => {
  const { data } = llvm.GlobalCtors.match(op) ?? llvm.GlobalDtors.view(op);
  if (data.every(ZeroValue.is)) downgrader.recast(op, { data: undefined });
  else downgrader.refuse(op, 'a constructor or destructor that belongs to a global');
};

export const SYMBOL_DOWNGRADES: readonly [OpDefinition, Downgrade][] = [
  [llvm.Comdat, comdatTable],
  [llvm.Func, func],
  [llvm.Global, global],
  [llvm.Alias, alias],
  [llvm.GlobalCtors, structors],
  [llvm.GlobalDtors, structors],
];
