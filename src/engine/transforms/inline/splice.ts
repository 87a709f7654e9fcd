// Puts a callee's body in the place of a call.
import { callSiteLocation, UNKNOWN_LOCATION } from '../../ir/attributes/locations.ts';
import type { Block } from '../../ir/block.ts';
import { allSuccessorOperands } from '../../ir/branches.ts';
import { Call } from '../../ir/interfaces/call.ts';
import type { Inlining } from '../../ir/interfaces/inlining.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { symbolNameOf } from '../../ir/symbols.ts';
import type { Value } from '../../ir/value.ts';

/** Whether control runs straight through it, so that it needs no blocks of its own. */
export function isStraight(body: Region): boolean {
  return body.hasOneBlock && body.first!.last!.has('returnLike');
}

/** Uses `body` up, and erases the call. Gives the operations that have come in, without those inside them. */
export function splice(call: Operation, body: Region, inlining: Inlining, rewriter: Rewriter): Operation[] {
  const entry = body.first!;
  const passed = inlining.bindArguments?.(rewriter.startAt(call)) ?? Call.of(call)!.arguments;
  for (const argument of entry.arguments) argument.replaceAllUsesWith(passed[argument.index]);
  markCallSite(body, call);
  inlining.adapt?.(body, rewriter);

  if (isStraight(body) && !call.has('terminator')) {
    const returned = entry.last!.operands;
    rewriter.erase(entry.last!);
    const operations = entry.operations();
    rewriter.inlineBlock(entry, passed, call.block!, call);
    rewriter.replace(call, returned);
    return operations;
  }
  const start = call.block!;
  const rest = continuationOf(call, inlining, rewriter);
  for (const { last } of body.blocks()) {
    if (!last!.has('returnLike')) continue;
    inlining.jump(rewriter.startAt(last!), rest, last!.operands);
    rewriter.erase(last!);
  }
  const operations = body.blocks().flatMap((block) => block.operations());
  rest.name = `${symbolNameOf(body.parentOp!)}.exit`;
  rewriter.replace(call, rest.arguments);
  rewriter.inlineBlock(entry, passed, start);
  rewriter.inlineRegion(body, start.region!, start.next);
  return operations;
}

/** A block for all that follows the call, whose arguments are its results. */
function continuationOf(call: Operation, inlining: Inlining, rewriter: Rewriter): Block {
  const rest = rewriter.startAt(call).splitBlock(call.block!, call.next);
  for (const result of call.results) rest.addArgument(result.type, result);
  if (call.has('terminator')) inlining.jump(rewriter.atEnd(rest), call.successors[0], allSuccessorOperands(call)[0]);
  return rest;
}

/** A location in the callee says from now on where that was called. */
function markCallSite(body: Region, call: Operation): void {
  const mark = (subject: Operation | Value): void => {
    subject.loc = subject.loc ? callSiteLocation(call.context, subject.loc, call.loc ?? UNKNOWN_LOCATION) : call.loc;
  };
  const markRegion = (region: Region): void => {
    for (const block of region.blocks()) {
      block.arguments.forEach(mark);
      for (const op of block.operations()) {
        mark(op);
        op.regions.forEach(markRegion);
      }
    }
  };
  markRegion(body);
}
