import { semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { undefinedBehaviour } from '../../../interpreter/stops.ts';
import {
  branch,
  conditionalBranch,
  edgesOf,
  emitSwitch,
  switchBranch,
  unreachable,
} from '../../../interpreter/toolkit/branches.ts';
import type { Datum } from '../../../interpreter/values/datum.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import * as llvm from '../operations.ts';

function labelAddress(code: Assembler, owner: Operation, tag: Operation): Datum {
  const { linker, memory } = code.machine;
  return linker.remembered(tag, () => memory.allocate(0, 'code', owner.span).base);
}

function tagsIn(owner: Operation): Operation[] {
  const tags: Operation[] = [];
  owner.forEachChild((op) => op.definition === llvm.BlockTag && tags.push(op));
  return tags;
}

export const BRANCH_SEMANTICS: readonly Model[] = [
  semanticsOf(llvm.Br, branch),
  semanticsOf(llvm.CondBr, conditionalBranch),
  semanticsOf(llvm.Switch, switchBranch),
  semanticsOf(llvm.Unreachable, unreachable),
  semanticsOf(llvm.BlockTag, (_, code) => code.nothing()),
  semanticsOf(llvm.BlockAddress, ({ operation, block_addr, result }, code) => {
    const owner = code.machine.linker.symbols.lookup(operation, block_addr.function)!;
    const tag = tagsIn(owner).find((op) => llvm.BlockTag.view(op).tag === block_addr.tag)!;
    code.constant(result, labelAddress(code, owner, tag));
  }),
  semanticsOf(llvm.IndirectBr, ({ operation, address, targets }, code) => {
    const [owner, edges] = [operation.parentOp!, edgesOf(operation, code)];
    const listed = tagsIn(owner).filter(({ block }) => targets.includes(block!));
    const cases = listed.map((tag) => [labelAddress(code, owner, tag), edges[targets.indexOf(tag.block!)]] as const);
    emitSwitch(code, address, new Map(cases), () => {
      throw undefinedBehaviour('jumping to an address that is not among the listed blocks');
    });
  }),
];
