// Branches, calls and returns, which are the same in `cf` and `func` as in the LLVM dialect.
import * as cf from '../../dialects/cf/operations.ts';
import * as func from '../../dialects/func/operations.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import { allSuccessorOperands } from '../../ir/branches.ts';
import type { Operation } from '../../ir/operation.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import { meaningOf, type Assembler, type Meaning, type NamedMeaning } from '../machine/assembler.ts';
import type { Callee } from '../machine/machine.ts';
import { FRAME_CHANGED, type CallSite, type Slots } from '../machine/routine.ts';
import { Trap, undefinedBehaviour } from '../stops.ts';
import { defined, type Datum } from '../values/datum.ts';
import { compact } from '../values/integers.ts';
import { fastMathCheck, meanings } from './lanewise.ts';
import {
  argumentCheck,
  emitCheck,
  passedObjects,
  promiseCheck,
  promisesOn,
  restoredPromises,
  type Check,
  type Promises,
} from './promises.ts';

type Edge = (slots: Slots) => number;

function edgesOf(op: Operation, code: Assembler): Edge[] {
  return allSuccessorOperands(op).map((operands, index) => code.edge(op.successors[index], operands));
}

export function emitBranch(code: Assembler, condition: number, whenTrue: Edge, whenFalse: Edge): void {
  code.emit((slots) => (defined(slots[condition], 'branching on') === 0 ? whenFalse : whenTrue)(slots));
}

export function emitSwitch(code: Assembler, flag: Value, cases: ReadonlyMap<Datum, Edge>, otherwise: Edge): void {
  const from = code.slot(flag);
  code.emit((slots) => (cases.get(defined(slots[from], 'branching on')) ?? otherwise)(slots));
}

const switchOn: Meaning = (op, code) => {
  const [otherwise, ...edges] = edgesOf(op, code);
  const keys = op.attribute('case_values');
  const cases = keys?.kind === 'dense' ? edges.map((edge, i) => [compact(denseElementAt(keys, i)), edge] as const) : [];
  // Of two cases with one value, the first counts.
  emitSwitch(code, op.operands[0], new Map(cases.reverse()), otherwise);
};

/** `target` is the name of a function, or a value that holds its address. */
function emitCall(op: Operation, code: Assembler, target: ByteString | Value, args: readonly Value[]): void {
  const { machine } = code;
  const { linker } = machine;
  const [from, to] = [code.slots(args), code.slots(op.results)];
  const argumentTypes = typesOf(args);
  const symbol = typeof target === 'string' ? linker.symbols.lookup(op, target) : undefined;
  // A call mostly repeats what its callee promises, and the callee checks that itself.
  const isRepeated = symbol?.attribute('arg_attrs') === op.attribute('arg_attrs');
  const checkArguments = isRepeated ? undefined : argumentCheck(machine, op, argumentTypes);
  const site: CallSite = {
    op,
    argumentTypes,
    resultTypes: typesOf(op.results),
    byValue: passedObjects(machine, op),
    deliver(results) {
      const { slots } = machine.top;
      for (let i = 0; i < to.length; i++) slots[to[i]] = results[i];
    },
  };
  const direct: Callee | undefined = symbol && linker.calleeOf(symbol);
  const address = typeof target === 'string' ? -1 : code.slot(target);
  code.emit((slots) => {
    const values: Datum[] = [];
    for (const slot of from) values.push(slots[slot]);
    (direct ?? linker.calleeAt(slots[address]))(checkArguments ? checkArguments(values) : values, site);
    return FRAME_CHANGED;
  });
}

/** Only a lone result has promises. */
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
  emitCall(call.operation, code, call.callee ?? call.calleeOperands[0], llvm.argumentsOf(call));
  emitResultChecks(call.operation, code);
}

function emitAddress(op: Operation, code: Assembler, name: ByteString): void {
  const { linker } = code.machine;
  code.constant(op.results[0], linker.addressOf(linker.symbols.lookup(op, name)!));
}

function labelAddress(code: Assembler, owner: Operation, tag: Operation): Datum {
  const { linker, memory } = code.machine;
  return linker.remembered(tag, () => memory.allocate(0, 'code', owner.span).base);
}

function tagsIn(owner: Operation): Operation[] {
  const tags: Operation[] = [];
  owner.forEachChild((op) => op.definition === llvm.BlockTag && tags.push(op));
  return tags;
}

export const CONTROL: readonly NamedMeaning[] = [
  ...meanings({
    'llvm.br cf.br': (op, code) => code.emit(edgesOf(op, code)[0]),
    'llvm.cond_br cf.cond_br'(op, code) {
      const [whenTrue, whenFalse] = edgesOf(op, code);
      emitBranch(code, code.slot(op.operands[0]), whenTrue, whenFalse);
    },
    'llvm.switch cf.switch': switchOn,
    'llvm.return func.return'(op, code) {
      const [{ machine }, { span }] = [code, op];
      const from = code.slots(op.operands);
      const check = resultCheck(code, op, op.operands, promisesOn(op.parentOp!, 'res_attrs'));
      code.emit((slots) => {
        if (from.length === 1) machine.leave([check ? check(slots[from[0]]) : slots[from[0]]], span);
        else
          machine.leave(
            from.map((slot) => slots[slot]),
            span,
          );
        return FRAME_CHANGED;
      });
    },
    'llvm.unreachable ub.unreachable': (_, code) =>
      code.emit(() => {
        throw undefinedBehaviour("'unreachable' is reached");
      }),
    'llvm.blocktag': (_, code) => code.nothing(),
  }),
  meaningOf(cf.Assert, ({ condition, msg }, code) =>
    code.compute(undefined, [condition], (holds) => {
      if (defined(holds, 'branching on') === 0) throw new Trap('abort', `assertion failed: ${fromByteString(msg)}`);
    }),
  ),
  meaningOf(func.Call, (op, code) => emitCall(op.operation, code, op.callee, op.arguments)),
  meaningOf(func.CallIndirect, (op, code) => emitCall(op.operation, code, op.callee, op.arguments)),
  meaningOf(func.FuncConstant, (op, code) => emitAddress(op.operation, code, op.value)),
  meaningOf(llvm.Call, emitLlvmCall),
  // Nothing in the runtime throws, so an invoke always returns.
  meaningOf(llvm.Invoke, (op, code) => {
    emitLlvmCall(op, code);
    code.emit(code.edge(op.normalTarget, op.normalValues));
  }),
  meaningOf(llvm.AddressOf, (op, code) => emitAddress(op.operation, code, op.global_name)),
  meaningOf(llvm.DsoLocalEquivalent, (op, code) => emitAddress(op.operation, code, op.function_name)),
  meaningOf(llvm.BlockAddress, ({ operation, block_addr, result }, code) => {
    const owner = code.machine.linker.symbols.lookup(operation, block_addr.function)!;
    const tag = tagsIn(owner).find((op) => llvm.BlockTag.view(op).tag === block_addr.tag)!;
    code.constant(result, labelAddress(code, owner, tag));
  }),
  meaningOf(llvm.IndirectBr, ({ operation, address, targets }, code) => {
    const [owner, edges] = [operation.parentOp!, edgesOf(operation, code)];
    const listed = tagsIn(owner).filter(({ block }) => targets.includes(block!));
    const cases = listed.map((tag) => [labelAddress(code, owner, tag), edges[targets.indexOf(tag.block!)]] as const);
    emitSwitch(code, address, new Map(cases), () => {
      throw undefinedBehaviour('jumping to an address that is not among the listed blocks');
    });
  }),
];
