// When and how a call of the LLVM dialect is inlined.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { InlinableCall, PreventsInlining, type Inlining } from '../../../ir/interfaces/inlining.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { targetLayoutAround } from '../../dlti/layout-around.ts';
import { CallIntrinsic } from '../intrinsics/call-intrinsic.ts';
import { NoAliasScopeDecl, VaStart } from '../intrinsics/memory.ts';
import { keptText } from '../kept.ts';
import { LoopAnnotation } from '../metadata/loops.ts';
import * as llvm from '../operations.ts';
import { hasFunctionAttribute } from '../passthrough.ts';
import { copyOf, moveFrame } from './stack.ts';
import { landingPadOf, redirectUnwinding } from './unwinding.ts';

type CallSite = ViewOf<typeof llvm.Call> | ViewOf<typeof llvm.Invoke>;

const NEEDING_OWN_FRAME = ['naked', 'noduplicate', 'presplitcoroutine', 'returns_twice', 'strictfp'];
/** They say how to read the body's operations, which after inlining the caller's would. */
const READING_THE_BODY = ['garbageCollector', 'denormal_fp_math', 'denormal_fp_math_f32'];

function preventsInlining(func: llvm.FuncView): boolean {
  const { operation, linkage } = func;
  const isPassedOnStack = func.arg_attrs?.some(
    ({ entries }) => entries.has('llvm.inalloca') || entries.has('llvm.preallocated'),
  );
  if (func.no_inline || func.function_type.isVariadic || isPassedOnStack) return true;
  if (NEEDING_OWN_FRAME.some((name) => hasFunctionAttribute(operation, name))) return true;
  if ((['prologue', 'personality'] as const).some((name) => keptText(operation, name) !== undefined)) return true;
  if (linkage !== 'weak' && linkage !== 'linkonce') return false;
  remarkOnDeparture(operation, 'inlined-weak', 'inlines this body, although the linker may choose another');
  return true;
}

function suitsCaller(callee: llvm.FuncView, caller: llvm.FuncView | undefined): boolean {
  if (!caller) return callee.personality === undefined;
  const [inner, outer] = [callee.operation, caller.operation];
  const callerPersonality = caller.personality ?? keptText(outer, 'personality') ?? callee.personality;
  return (
    (callee.personality === undefined || callee.personality === callerPersonality) &&
    READING_THE_BODY.every((name) => inner.attribute(name) === outer.attribute(name)) &&
    (!hasFunctionAttribute(inner, 'null_pointer_is_valid') || hasFunctionAttribute(outer, 'null_pointer_is_valid'))
  );
}

function inliningOf(call: CallSite, target: Operation, adaptFurther?: Inlining['adapt']): Inlining | undefined {
  const { operation } = call;
  const callee = llvm.Func.match(target);
  const caller = llvm.Func.match(operation.enclosing((parent) => parent.has('function')));
  const isRefused = call.op_bundle_tags?.length || hasFunctionAttribute(operation, 'noinline');
  if (!callee || isRefused || !suitsCaller(callee, caller)) return undefined;
  const { personality } = callee;
  const parameters = call.calleeOperands.map((_, index) => callee.arg_attrs?.[index].entries);
  const isInTail =
    'TailCallKind' in call && call.TailCallKind === 'tail' && !parameters.some((entries) => entries?.has('llvm.byval'));
  return {
    jump: (builder, block, values) => builder.create(llvm.Br, { target: block, values }),
    bindArguments: (rewriter) =>
      call.calleeOperands.map((value, index) => bind(value, parameters[index], operation, rewriter)),
    adapt(body, rewriter) {
      if (personality !== undefined) update(llvm.Func, caller!.operation, { personality });
      for (const block of body.blocks())
        for (const op of block.operations()) op.walk((inner) => dropStalePromises(inner, isInTail, rewriter));
      moveFrame(body, operation, rewriter);
      adaptFurther?.(body, rewriter);
    },
  };
}

function bind(
  value: Value,
  parameter: ReadonlyMap<string, Attribute> | undefined,
  call: Operation,
  rewriter: Rewriter,
): Value {
  const [copied, alignment] = [parameter?.get('llvm.byval'), parameter?.get('llvm.align')];
  if (copied?.kind !== 'type') return value;
  const leastAlignment = alignment?.kind === 'integer' ? Number(alignment.value) : 1;
  return copyOf(value, copied.value, leastAlignment, targetLayoutAround(call), rewriter);
}

/** What an operation says of one call of its function, or of that function's frame, need not hold in the caller. */
function dropStalePromises(op: Operation, isInTail: boolean, rewriter: Rewriter): void {
  if (op.definition === NoAliasScopeDecl) return rewriter.erase(op);
  for (const name of ['alias_scopes', 'noalias_scopes']) if (op.attribute(name)) op.setAttribute(name, undefined);

  const loop = op.attribute('loop_annotation');
  if (LoopAnnotation.is(loop) && (loop.params.startLoc || loop.params.endLoc))
    op.setAttribute(
      'loop_annotation',
      LoopAnnotation.create(op.context, { ...loop.params, startLoc: undefined, endLoc: undefined }),
    );

  if (isInTail || llvm.Call.match(op)?.TailCallKind !== 'tail') return;
  remarkOnDeparture(
    op,
    'inlined-tail-call',
    "keeps 'tail', although the call may now be given the caller's stack memory",
  );
  update(llvm.Call, op, { TailCallKind: 'none' });
}

export const INLINING_MODELS: readonly Model[] = [
  PreventsInlining.attach(llvm.Func, preventsInlining),
  ...[VaStart, llvm.BlockTag, llvm.IndirectBr].map((definition: OpDefinition) =>
    PreventsInlining.attach(definition, () => true),
  ),
  PreventsInlining.attach(llvm.Call, ({ operation, TailCallKind, callee }, symbols) => {
    const promises = [operation, callee === undefined ? undefined : symbols.lookup(operation, callee)];
    return TailCallKind === 'musttail' || promises.some((op) => op && hasFunctionAttribute(op, 'returns_twice'));
  }),
  PreventsInlining.attach(llvm.InlineAsm, ({ operation }) => keptText(operation, 'unwind') !== undefined),
  PreventsInlining.attach(
    CallIntrinsic,
    ({ operation, intrin }) => intrin === 'llvm.localescape' || keptText(operation, 'musttail') !== undefined,
  ),
  InlinableCall.attach(llvm.Call, (call, callee) =>
    call.no_inline || call.TailCallKind === 'musttail' ? undefined : inliningOf(call, callee),
  ),
  InlinableCall.attach(llvm.Invoke, (invoke, callee, symbols) => {
    const redirect = (body: Region, rewriter: Rewriter): void => redirectUnwinding(body, invoke, symbols, rewriter);
    return landingPadOf(invoke) && inliningOf(invoke, callee, redirect);
  }),
];
