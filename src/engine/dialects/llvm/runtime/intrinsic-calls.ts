import { cxxFunction } from '../../../interpreter/cxx/library.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { emitCall } from '../../../interpreter/toolkit/calls.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { fromByteString, type ByteString } from '../../../support/byte-string.ts';

/** For an intrinsic that the runtime has as a function. */
export function emitIntrinsicCall(op: Operation, code: Assembler, name: ByteString, args: readonly Value[]): void {
  const callee = cxxFunction(code.machine, name);
  if (!callee) throw unsupported(`the intrinsic '${fromByteString(name)}'`);
  emitCall(op, code, callee, args);
}
