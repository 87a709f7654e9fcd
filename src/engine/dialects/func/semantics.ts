import { Prologue, semanticsOf, UnaliasedArgument } from '../../interpreter/interfaces.ts';
import { emitSymbolAddress } from '../../interpreter/toolkit/calls.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { checkedReturn, copyingObjects, emitCheckedCall } from '../llvm/semantics/calls.ts';
import { isNoAlias } from '../llvm/semantics/promises.ts';
import * as func from './operations.ts';

export const FUNC_SEMANTICS: readonly Model[] = [
  semanticsOf(func.Call, (op, code) => emitCheckedCall(op.operation, code, op.callee, op.arguments)),
  semanticsOf(func.CallIndirect, (op, code) => emitCheckedCall(op.operation, code, op.callee, op.arguments)),
  semanticsOf(func.FuncConstant, (op, code) => emitSymbolAddress(op.operation, code, op.value)),
  semanticsOf(func.Return, checkedReturn),
  UnaliasedArgument.attach(func.Func, isNoAlias),
  Prologue.attach(func.Func, ({ operation }, machine, enter) => copyingObjects(machine, operation, enter)),
];
