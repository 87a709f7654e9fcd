import type { Diagnostic } from '../support/diagnostics.ts';
import type { Operation } from './operation.ts';

const CODE_PREFIX = 'departure-';

/**
 * Says that a rewrite of `op` is not upstream's, which is wrong for some input. Each `kind` is said once in a text.
 * `fault` completes "this differs from MLIR 22, which ...", and names such an input. docs/differences.md lists the kinds.
 */
export function remarkOnDeparture(op: Operation, kind: string, fault: string): void {
  const { diagnostics } = op.context;
  const code = CODE_PREFIX + kind;
  if (diagnostics && !diagnostics.hasSaid(code))
    diagnostics.remark(code, op.span, `this differs from MLIR 22, which ${fault}`);
}

export function isDeparture({ code }: Diagnostic): boolean {
  return code.startsWith(CODE_PREFIX);
}
