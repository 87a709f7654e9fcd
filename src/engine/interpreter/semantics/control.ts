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
import { meanings } from './lanewise.ts';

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
  const site: CallSite = {
    op,
    argumentTypes: typesOf(args),
    resultTypes: typesOf(op.results),
    deliver(results) {
      const { slots } = machine.top;
      for (let i = 0; i < to.length; i++) slots[to[i]] = results[i];
    },
  };
  const direct: Callee | undefined =
    typeof target === 'string' ? linker.calleeOf(linker.symbols.lookup(op, target)!) : undefined;
  const address = typeof target === 'string' ? -1 : code.slot(target);
  code.emit((slots) => {
    const values: Datum[] = [];
    for (const slot of from) values.push(slots[slot]);
    (direct ?? linker.calleeAt(slots[address]))(values, site);
    return FRAME_CHANGED;
  });
}

function emitLlvmCall(call: llvm.CallLike, code: Assembler): void {
  emitCall(call.operation, code, call.callee ?? call.calleeOperands[0], llvm.argumentsOf(call));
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
    'llvm.return func.return'({ operands, span }, code) {
      const { machine } = code;
      const from = code.slots(operands);
      code.emit((slots) => {
        machine.leave(from.length === 1 ? [slots[from[0]]] : from.map((slot) => slots[slot]), span);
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
