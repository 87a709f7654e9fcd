// The rules for convergence tokens that take a whole function to check.
import { calleeOf, isCall, type CallInstruction } from '../model/instructions.ts';
import type { LlvmFunction } from '../model/module.ts';
import { CONVERGENCE_PREFIX, type BodyVerifier } from './body-verifier.ts';
import { callHas, hasBundle } from './bundles.ts';

/** `entry`, `anchor` or `loop`, for the intrinsics that make a token. */
function controlKindOf(call: CallInstruction): string | undefined {
  const callee = calleeOf(call);
  return callee.kind === 'function' && callee.name.startsWith(CONVERGENCE_PREFIX)
    ? callee.name.slice(CONVERGENCE_PREFIX.length)
    : undefined;
}

export function checkConvergence(verifier: BodyVerifier, { blocks }: LlvmFunction): void {
  let isControlled: boolean | undefined;
  for (const { instructions } of blocks) {
    let isFirstInBlock = true;
    for (const call of instructions) {
      if (!isCall(call) || !callHas(call, 'convergent')) continue;
      const kind = controlKindOf(call);
      if (!isFirstInBlock && (kind === 'entry' || kind === 'loop')) {
        const subject = kind === 'entry' ? 'Entry' : 'Loop';
        verifier.fail(
          `${subject} intrinsic cannot be preceded by a convergent operation in the same basic block.`,
          call.span,
        );
      }
      const hasToken = kind !== undefined || hasBundle(call, 'convergencectrl');
      verifier.require(
        hasToken === (isControlled ??= hasToken),
        'Cannot mix controlled and uncontrolled convergence in the same function.',
        call.span,
      );
      isFirstInBlock = false;
    }
  }
}
