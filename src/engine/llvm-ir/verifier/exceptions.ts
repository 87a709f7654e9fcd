// Landing pads, and the funclets of Windows and WebAssembly.
import { TOKEN } from '../../ir/types/llvm-types.ts';
import { blockSpan, Flag, type CallInstruction, type Instruction } from '../model/instructions.ts';
import type { Block } from '../model/module.ts';
import type { Value } from '../model/values.ts';
import { firstNonPhi, terminatorOf, type Body, type BodyVerifier } from './body-verifier.ts';
import { bundleInputs } from './bundles.ts';

/** As LLVM's messages call them. */
const CLASS_NAMES: Record<string, string> = {
  landingpad: 'LandingPadInst',
  resume: 'ResumeInst',
  catchswitch: 'CatchSwitchInst',
  catchpad: 'CatchPadInst',
  cleanuppad: 'CleanupPadInst',
  catchret: 'CatchReturnInst',
  cleanupret: 'CleanupReturnInst',
};

function hasOpcode(value: Value, ...opcodes: string[]): value is Instruction {
  return value.kind === 'instruction' && opcodes.includes(value.opcode);
}

function isFuncletOrSwitch(value: Value): value is Instruction {
  return hasOpcode(value, 'catchpad', 'cleanuppad', 'catchswitch');
}

function unwindDestination(terminator: Instruction): Block | undefined {
  if (terminator.opcode === 'invoke') return terminator.blocks[1];
  const unwinds =
    terminator.opcode === 'cleanupret' || (terminator.opcode === 'catchswitch' && !terminator.details.unwindsToCaller);
  return unwinds ? terminator.blocks.at(0) : undefined;
}

export function checkUnwindDestination(verifier: BodyVerifier, invoke: CallInstruction): void {
  const pad = firstNonPhi(invoke.blocks[1]);
  const isPad = pad.opcode === 'landingpad' || isFuncletOrSwitch(pad);
  verifier.require(
    isPad,
    'The unwind destination does not have an exception handling instruction!',
    blockSpan(invoke, 1),
  );
}

export function checkExceptionHandling(verifier: BodyVerifier, instruction: Instruction): void {
  const { opcode, operands } = instruction;
  const name = CLASS_NAMES[opcode];
  const [parent] = operands;
  const unwind = unwindDestination(instruction);
  if (unwind)
    verifier.require(
      isFuncletOrSwitch(firstNonPhi(unwind)),
      `${name} must unwind to an EH block which is not a landingpad.`,
    );
  if (opcode === 'catchret')
    return verifier.require(hasOpcode(parent, 'catchpad'), `${name} needs to be provided a CatchPad`);
  if (opcode === 'cleanupret')
    return verifier.require(hasOpcode(parent, 'cleanuppad'), `${name} needs to be provided a CleanupPad`);

  const { owner } = verifier.body;
  if (!owner.personality && verifier.isNew('personality', owner))
    verifier.fail(`${name} needs to be in a function with a personality.`);
  if (opcode === 'resume' || opcode === 'landingpad') {
    const { type } = opcode === 'resume' ? parent : instruction;
    verifier.body.exceptionType ??= type;
    verifier.require(
      verifier.body.exceptionType === type,
      `The ${opcode} instruction should have a consistent result type inside a function.`,
    );
    if (opcode === 'resume') return;
  }
  verifier.require(
    firstNonPhi(verifier.block) === instruction,
    `${name} not the first non-PHI instruction in the block.`,
  );
  verifier.require(verifier.block !== owner.blocks[0], 'EH pad cannot be in entry block.');
  if (opcode === 'landingpad') return checkLandingPad(verifier, instruction);
  if (opcode === 'catchpad') return checkCatchPad(verifier, parent);

  verifier.require(
    parent.kind === 'none' || hasOpcode(parent, 'catchpad', 'cleanuppad'),
    `${name} has an invalid parent.`,
  );
  for (const handler of instruction.blocks.slice(unwind ? 1 : 0)) {
    verifier.require(firstNonPhi(handler).opcode === 'catchpad', 'CatchSwitchInst handlers must be catchpads');
  }
  for (const source of verifier.block.predecessors) checkUnwindEdge(verifier, terminatorOf(source), instruction);
}

function checkLandingPad(verifier: BodyVerifier, { operands, flags }: Instruction): void {
  const { block } = verifier;
  verifier.require(
    operands.length > 0 || flags & Flag.cleanup,
    'LandingPadInst needs at least one clause or to be a cleanup.',
  );
  for (const clause of operands) {
    if (clause.type.kind === 'array')
      verifier.require(
        clause.kind === 'aggregate' || clause.kind === 'zeroinitializer',
        'Filter operand is not an array of constants!',
      );
    else verifier.require(clause.type.kind === 'pointer', 'Catch operand does not have pointer type!');
  }
  for (const { opcode, blocks, span } of block.predecessors.map(terminatorOf)) {
    if (opcode === 'invoke' && blocks[0] !== block) continue;
    const notes = [{ message: 'this jumps to it', span }];
    verifier.fail(
      'Block containing LandingPadInst must be jumped to only by the unwind edge of an invoke.',
      undefined,
      { notes },
    );
  }
}

function checkCatchPad(verifier: BodyVerifier, parent: Value): void {
  const { block } = verifier;
  verifier.require(hasOpcode(parent, 'catchswitch'), 'CatchPadInst needs to be directly nested in a CatchSwitchInst.');
  const isDispatched = block.predecessors.every((source) => terminatorOf(source) === parent);
  verifier.require(isDispatched, 'Block containing CatchPadInst must be jumped to only by its catchswitch.');
  verifier.require(unwindDestination(parent) !== block, 'Catchswitch cannot unwind to one of its catchpads');
}

/** The innermost pad that an unwinding terminator is in, or `none`. */
function padOf(verifier: BodyVerifier, terminator: Instruction): Value {
  if (terminator.opcode === 'catchswitch') return terminator;
  if (terminator.opcode !== 'invoke') return terminator.operands[0];
  return bundleInputs(terminator, 'funclet')?.at(0) ?? verifier.module.constants.zero(TOKEN);
}

/** An edge can leave any number of nested pads, and then enters exactly one. */
function checkUnwindEdge(verifier: BodyVerifier, terminator: Instruction, target: Instruction): void {
  const { span } = terminator;
  const isUnwindEdge =
    unwindDestination(terminator) === verifier.block &&
    (terminator.opcode !== 'invoke' || terminator.blocks[0] !== verifier.block);
  verifier.require(isUnwindEdge, 'EH pad must be jumped to via an unwind edge', span);
  if (verifier.intrinsicOf(terminator)?.functionAttributes.includes('nounwind')) return;
  const [outer] = target.operands;
  let pad = padOf(verifier, terminator);
  verifier.require(terminator.opcode !== 'cleanupret' || pad !== outer, 'A cleanupret must exit its cleanup', span);
  for (const left = new Set<Value>(); pad !== outer; pad = pad.operands[0]) {
    verifier.require(pad !== target, 'EH pad cannot handle exceptions raised within it', span);
    verifier.require(pad.kind !== 'none', 'A single unwind edge may only enter one EH pad', span);
    verifier.require(left.size < left.add(pad).size, 'EH pad jumps through a cycle of pads', span);
    verifier.require(isFuncletOrSwitch(pad), 'Parent pad must be catchpad/cleanuppad/catchswitch', span);
  }
}

/** All edges that leave a funclet go to one place, and no pads unwind to each other in a circle. */
export function checkFunclets(verifier: BodyVerifier, { owner }: Body): void {
  const pads = owner.blocks.map(firstNonPhi).filter(isFuncletOrSwitch);
  if (pads.length === 0) return;
  /** Where each pad's exceptions go: to another pad, or else to the caller. */
  const exits = new Map<Value, Instruction | undefined>();
  for (const terminator of owner.blocks.map(terminatorOf)) {
    const destination = unwindDestination(terminator);
    if (!destination && terminator.opcode !== 'cleanupret' && terminator.opcode !== 'catchswitch') continue;
    const target = destination && firstNonPhi(destination);
    const left = new Set<Value>();
    for (
      let pad = padOf(verifier, terminator);
      isFuncletOrSwitch(pad) && pad !== target?.operands[0];
      pad = pad.operands[0]
    ) {
      verifier.require(left.size < left.add(pad).size, 'FuncletPadInst must not be nested within itself', pad.span);
      verifier.require(
        !exits.has(pad) || exits.get(pad) === target,
        'Unwind edges out of a funclet pad must have the same unwind dest',
        terminator.span,
      );
      exits.set(pad, target);
      // A catchswitch has no `nounwind`, so its `unwind to caller` says nothing about the pads around it.
      if (!target && terminator.opcode === 'catchswitch') break;
    }
  }
  for (const first of pads) {
    const chain = new Set<Value>();
    for (let pad: Instruction | undefined = first; pad; pad = exits.get(pad)) {
      verifier.require(!chain.has(pad), "EH pads can't handle each other's exceptions", pad.span);
      if (!verifier.isNew('unwind chain', pad)) break;
      chain.add(pad);
    }
  }
}
