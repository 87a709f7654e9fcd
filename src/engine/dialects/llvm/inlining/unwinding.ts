// Inlining through an invoke: whatever would have left the callee with an exception goes to the invoke's landing pad.
import type { Block } from '../../../ir/block.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Region } from '../../../ir/region.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import * as llvm from '../operations.ts';

type Invoke = ViewOf<typeof llvm.Invoke>;
type LandingPad = ViewOf<typeof llvm.LandingPad>;

/** Nothing where its clauses could not be repeated in the callee's own pads. */
export function landingPadOf({ unwindTarget }: Invoke): LandingPad | undefined {
  const pad = llvm.LandingPad.match(unwindTarget.first);
  return pad?.clauses.every((clause) => clause.definingOp?.has('constant') || clause.block!.isEntry) ? pad : undefined;
}

export function redirectUnwinding(body: Region, invoke: Invoke, symbols: SymbolTables, rewriter: Rewriter): void {
  const outer = landingPadOf(invoke)!;
  // The body is not yet in the module, and so finds no symbols by itself.
  const mayThrow = ({ no_unwind, callee }: ViewOf<typeof llvm.Call>): boolean =>
    !no_unwind && (callee === undefined || !llvm.Func.match(symbols.lookup(invoke.operation, callee))?.no_unwind);
  let handler: Block | undefined;
  // Last first, so that splitting a block moves no operation twice.
  for (const op of body
    .blocks()
    .flatMap((block) => block.operations())
    .reverse()) {
    const call = llvm.Call.match(op);
    const pad = llvm.LandingPad.match(op);
    if (call && mayThrow(call)) turnIntoInvoke(call, invoke, rewriter);
    else if (pad) addClauses(pad, outer, rewriter.startAt(op).atStart(body.first!));
    else if (op.definition === llvm.Resume) {
      handler ??= handlerAfter(outer, rewriter);
      rewriter
        .startAt(op)
        .replaceWith(op, llvm.Br, { target: handler, values: [...invoke.unwindValues, ...op.operands] });
    }
  }
}

function turnIntoInvoke(
  call: ViewOf<typeof llvm.Call>,
  { unwindTarget, unwindValues }: Invoke,
  rewriter: Rewriter,
): void {
  const { operation, callee, calleeOperands, var_callee_type, CConv, arg_attrs, res_attrs, bundles, op_bundle_tags } =
    call;
  const normalTarget = rewriter.startAt(operation).splitBlock(operation.block!, operation.next);
  const edges = { normalTarget, normalValues: [], unwindTarget, unwindValues };
  const invoke = rewriter.create(
    llvm.Invoke,
    { callee, calleeOperands, var_callee_type, CConv, arg_attrs, res_attrs, bundles, op_bundle_tags, ...edges },
    typesOf(operation.results),
  );
  for (const [name, value] of operation.attributes) if (!llvm.Call.owns(name)) invoke.setAttribute(name, value);
  rewriter.replace(operation, invoke.results);
}

/** The unwinder enters a pad only for the exceptions that it names, so it has to name the caller's as well. */
function addClauses(pad: LandingPad, outer: LandingPad, rewriter: Rewriter): void {
  const repeat = (clause: Value): Value =>
    clause.definingOp?.has('constant') ? rewriter.clone(clause.definingOp).results[0] : clause;
  const clauses = [...pad.clauses, ...outer.clauses.map(repeat)];
  update(llvm.LandingPad, pad.operation, { clauses, cleanup: pad.cleanup || outer.cleanup });
}

/** Only an invoke may lead to a pad. This splits off the rest of its block, for a branch to bring an exception to. */
function handlerAfter({ operation, result }: LandingPad, rewriter: Rewriter): Block {
  const block = operation.block!;
  const handler = rewriter.startAt(operation).splitBlock(block, operation.next);
  handler.name = block.name && `${block.name}.body`;
  const values = [...block.arguments, result];
  for (const value of values) rewriter.replaceAllUses(value, handler.addArgument(value.type, value));
  rewriter.atEnd(block).create(llvm.Br, { target: handler, values });
  return handler;
}
