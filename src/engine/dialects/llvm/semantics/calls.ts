// Calls and returns, with what LLVM's attributes say of arguments and results. `func` may carry those attributes too.
import {
  DistinguishesUndef,
  Prologue,
  semanticsOf,
  UnaliasedArgument,
  type Semantics,
} from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { Callee, Machine } from '../../../interpreter/machine/machine.ts';
import { emitCall, emitReturn } from '../../../interpreter/toolkit/calls.ts';
import { emitCheck, type Check } from '../../../interpreter/toolkit/checks.ts';
import { fastMathCheck } from '../../../interpreter/toolkit/lanewise.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import * as llvm from '../operations.ts';
import {
  argumentCheck,
  isNoAlias,
  passedObjects,
  promiseCheck,
  promisesOn,
  restoredPromises,
  type Promises,
} from './promises.ts';

export function emitCheckedCall(
  op: Operation,
  code: Assembler,
  target: ByteString | Value,
  args: readonly Value[],
): void {
  const { machine } = code;
  const symbol = typeof target === 'string' ? machine.linker.symbols.lookup(op, target) : undefined;
  // A call mostly repeats what its callee promises, and the callee checks that itself.
  const isRepeated = symbol?.attribute('arg_attrs') === op.attribute('arg_attrs');
  const check = isRepeated ? undefined : argumentCheck(machine, op, typesOf(args));
  emitCall(op, code, target, args, { check, byValue: passedObjects(machine, op) });
}

/** Attributes are checked only where there is exactly one result. */
function resultCheck(
  { machine }: Assembler,
  op: Operation,
  results: readonly Value[],
  promises: Promises,
): Check | undefined {
  return results.length === 1 ? promiseCheck(machine, promises, results[0].type, 'the result', op.span) : undefined;
}

/** For what a call, of a function or of an intrinsic, says of its result. */
export function emitResultChecks(op: Operation, code: Assembler): void {
  if (op.results.length !== 1) return;
  const [result] = op.results;
  const promises = new Map([...promisesOn(op, 'res_attrs'), ...restoredPromises(op)]);
  emitCheck(code, result, fastMathCheck(op, result.type));
  emitCheck(code, result, resultCheck(code, op, op.results, promises));
}

function emitLlvmCall(call: llvm.CallLike, code: Assembler): void {
  emitCheckedCall(call.operation, code, call.callee ?? call.calleeOperands[0], llvm.argumentsOf(call));
  emitResultChecks(call.operation, code);
}

export const checkedReturn: Semantics = ({ operation: op }, code) =>
  emitReturn(op, code, resultCheck(code, op, op.operands, promisesOn(op.parentOp!, 'res_attrs')));

/** The function gets a copy of each object that is passed by value, in its own frame. */
export function copyingObjects(machine: Machine, func: Operation, enter: Callee): Callee {
  const objects = passedObjects(machine, func);
  if (!objects || func.regions[0].isEmpty) return enter;
  const parameters = func.regions[0].first!.arguments;
  return (args, site) => {
    const copies = objects.map((object, index) => {
      if (!object) return undefined;
      const { stride } = machine.codecs.of(object.type);
      const copy = machine.memory.allocate(stride, 'stack', parameters[index].span, object.alignment);
      machine.memory.copy(copy.base, args[index], stride);
      return copy;
    });
    enter(
      args.map((datum, index) => copies[index]?.base ?? datum),
      site,
    );
    for (const copy of copies) if (copy) machine.top.stackObjects.push(copy);
  };
}

export const CALL_SEMANTICS: readonly Model[] = [
  semanticsOf(llvm.Call, emitLlvmCall),
  semanticsOf(llvm.Return, checkedReturn),
  DistinguishesUndef.attach(llvm.Func, () => true),
  UnaliasedArgument.attach(llvm.Func, isNoAlias),
  Prologue.attach(llvm.Func, ({ operation, function_type }, machine, enter) => {
    const callee = copyingObjects(machine, operation, enter);
    const check = argumentCheck(machine, operation, function_type.parameters);
    return check ? (args, site) => callee(check(args), site) : callee;
  }),
];
