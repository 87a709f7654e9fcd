// Calls, returns and references to symbols.
import type { Operation } from '../../ir/operation.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Assembler } from '../machine/assembler.ts';
import type { Callee } from '../machine/machine.ts';
import { FRAME_CHANGED, type CallSite } from '../machine/routine.ts';
import type { Datum } from '../values/datum.ts';
import type { ArgumentCheck, Check } from './checks.ts';

/** What a call says of its arguments, beyond their types. */
export interface ArgumentContract {
  readonly check?: ArgumentCheck;
  readonly byValue?: CallSite['byValue'];
}

/** `target` is the name of a function, a value that holds its address, or a function of the runtime. */
export function emitCall(
  op: Operation,
  code: Assembler,
  target: ByteString | Value | Callee,
  args: readonly Value[],
  { check, byValue }: ArgumentContract = {},
): void {
  const { machine } = code;
  const { linker } = machine;
  const [from, to] = [code.slots(args), code.slots(op.results)];
  const symbol = typeof target === 'string' ? linker.symbols.lookup(op, target) : undefined;
  const site: CallSite = {
    op,
    argumentTypes: typesOf(args),
    resultTypes: typesOf(op.results),
    byValue,
    deliver(results) {
      const { slots } = machine.top;
      for (let i = 0; i < to.length; i++) slots[to[i]] = results[i];
    },
  };
  const direct: Callee | undefined = typeof target === 'function' ? target : symbol && linker.calleeOf(symbol);
  const address = typeof target === 'object' ? code.slot(target) : -1;
  code.emit((slots) => {
    const values: Datum[] = [];
    for (const slot of from) values.push(slots[slot]);
    (direct ?? linker.calleeAt(slots[address]))(check ? check(values) : values, site);
    return FRAME_CHANGED;
  });
}

/** Returns the operands of `op`. `check` is for a lone one. */
export function emitReturn({ operands, span }: Operation, code: Assembler, check?: Check): void {
  const { machine } = code;
  const from = code.slots(operands);
  code.emit((slots) => {
    const results =
      from.length === 1 ? [check ? check(slots[from[0]]) : slots[from[0]]] : from.map((slot) => slots[slot]);
    machine.leave(results, span);
    return FRAME_CHANGED;
  });
}

export function emitSymbolAddress(op: Operation, code: Assembler, name: ByteString): void {
  const { linker } = code.machine;
  code.constant(op.results[0], linker.addressOf(linker.symbols.lookup(op, name)!));
}
