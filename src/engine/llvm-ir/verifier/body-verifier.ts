import type { Type } from '../../ir/types/types.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { findIntrinsic, type Intrinsic, type LlvmVersion } from '../intrinsics/lookup.ts';
import { calleeOf, isCall, successorsOf, type Instruction } from '../model/instructions.ts';
import type { Block, LlvmFunction, LlvmModule } from '../model/module.ts';
import type { Value } from '../model/values.ts';
import { Verifier } from './verifier.ts';

/** Of the intrinsics that make a convergence token. */
export const CONVERGENCE_PREFIX = 'llvm.experimental.convergence.';

/** A function's body, with the relations that the model does not store. The rarely needed ones are made on request. */
export class Body {
  readonly owner: LlvmFunction;
  /** The type that its landing pads give, once one has been met. */
  exceptionType: Type | undefined = undefined;
  private users: Map<Value, Instruction[]> | undefined = undefined;
  private parents: Map<Value, Block> | undefined = undefined;

  constructor(owner: LlvmFunction) {
    this.owner = owner;
    for (const block of owner.blocks) block.predecessors.length = 0;
    for (const block of owner.blocks) for (const successor of successorsOf(block)) addPredecessor(successor, block);
  }

  /** The users of `value`, each once per use. */
  usersOf(value: Value): readonly Instruction[] {
    if (!this.users) {
      this.users = new Map();
      for (const user of this.owner.blocks.flatMap((block) => block.instructions)) {
        for (const operand of user.operands) {
          if (!this.users.get(operand)?.push(user)) this.users.set(operand, [user]);
        }
      }
    }
    return this.users.get(value) ?? [];
  }

  parentOf(instruction: Instruction): Block {
    this.parents ??= new Map(
      this.owner.blocks.flatMap((block) => block.instructions.map((child) => [child, block] as const)),
    );
    return this.parents.get(instruction)!;
  }
}

/** V8 grows an array to seventeen slots on the first `push`, and most blocks have only one or two predecessors. */
function addPredecessor(block: Block, predecessor: Block): void {
  const known = block.predecessors;
  if (known.length > 1) known.push(predecessor);
  else block.predecessors = known.length === 0 ? [predecessor] : [known[0], predecessor];
}

/** A verifier that walks through the functions' bodies. */
export class BodyVerifier extends Verifier {
  body!: Body;
  /** Where the instruction being checked is. */
  block!: Block;
  position = 0;
  /** The intrinsics whose declarations have an error. */
  readonly misdeclared = new Set<LlvmFunction>();
  readonly hasConvergenceTokens: boolean;
  private readonly intrinsics = new Map<Value, Intrinsic | undefined>();

  constructor(module: LlvmModule, diagnostics: Diagnostics, version: LlvmVersion) {
    super(module, diagnostics, version);
    this.hasConvergenceTokens = module.functions.some(({ name }) => name.startsWith(CONVERGENCE_PREFIX));
    for (const declared of module.functions) {
      if (declared.name.startsWith('llvm.')) this.intrinsics.set(declared, findIntrinsic(declared.name, version));
    }
  }

  /** Whether the value is a function whose name LLVM reserves, be it a known intrinsic or not. */
  isReserved(value: Value): boolean {
    return value.kind === 'function' && this.intrinsics.has(value);
  }

  /** The intrinsic that the value is a call of. */
  intrinsicOf(value: Value | undefined): Intrinsic | undefined {
    return value?.kind === 'instruction' && isCall(value) ? this.intrinsics.get(calleeOf(value)) : undefined;
  }

  /** The instruction so many places after the current one. */
  following(distance: number): Instruction | undefined {
    return this.block.instructions.at(this.position + distance);
  }
}

export function firstNonPhi(block: Block): Instruction {
  return block.instructions.find(({ opcode }) => opcode !== 'phi')!;
}

export function terminatorOf(block: Block): Instruction {
  return block.instructions[block.instructions.length - 1];
}
