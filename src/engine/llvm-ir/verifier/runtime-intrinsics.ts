// What the intrinsics for garbage collectors, deoptimization, coroutines and preallocated calls ask beyond their signatures.
import { scalarOf } from '../../ir/types/queries.ts';
import type { LlvmFunctionType } from '../../ir/types/types.ts';
import { hasAttribute, parameterAttributes, typeAttribute } from '../model/attributes.ts';
import { argumentsOf, isCall, type CallInstruction } from '../model/instructions.ts';
import { haveSameLanes } from '../model/operand-rules.ts';
import { isConstant, isNullValue, isUndefOrPoison, type Value } from '../model/values.ts';
import { stripPointerCasts } from '../model/walk.ts';
import { terminatorOf, type BodyVerifier } from './body-verifier.ts';
import { bundleInputs, hasBundle } from './bundles.ts';
import { immediate, rule, type IntrinsicRule, type IntrinsicUse } from './intrinsic-rules.ts';

/** The identifier, the patch size, the target, the number of its arguments and the flags. */
const STATEPOINT_PREFIX = 5;
const SETUP = 'llvm.call.preallocated.setup';

function isCallOf(verifier: BodyVerifier, value: Value, name: string): value is CallInstruction {
  return verifier.intrinsicOf(value)?.name === name;
}

function wrappedType(statepoint: CallInstruction): LlvmFunctionType | undefined {
  const type = typeAttribute(parameterAttributes(statepoint.details.attributes, 2), 'elementtype');
  return type?.kind === 'llvm-function' ? type : undefined;
}

function checkStatepoint(verifier: BodyVerifier, { call, values }: IntrinsicUse): void {
  const type = wrappedType(call);
  const count = immediate(values[3]);
  verifier.require(verifier.body.owner.garbageCollector !== undefined, 'Enclosing function does not use GC.');
  verifier.require(immediate(values[1]) < 2 ** 31, 'gc.statepoint number of patchable bytes must be positive');
  verifier.require(type, 'gc.statepoint callee argument must have an elementtype attribute with a function type');
  verifier.require(
    type.isVariadic ? count >= type.parameters.length : count === type.parameters.length,
    'gc.statepoint mismatch in number of call args',
  );
  verifier.require(
    !type.isVariadic || type.result.kind === 'void',
    "gc.statepoint doesn't support wrapping non-void vararg functions yet",
  );
  verifier.require(immediate(values[4]) <= 3, 'unknown flag used in gc.statepoint flags argument');
  verifier.require(
    type.parameters.every((parameter, index) => values.at(STATEPOINT_PREFIX + index)?.type === parameter),
    'gc.statepoint call argument does not match wrapped function type',
  );
  const trailing = values.slice(STATEPOINT_PREFIX + count);
  verifier.require(
    trailing.length === 2 && trailing.every((value) => value.kind === 'integer' && isNullValue(value)),
    'gc.statepoint must end in two zeros: inline transition and deopt operands are deprecated',
  );
  for (const user of verifier.body.usersOf(call)) {
    const isAllowed = /^llvm\.experimental\.gc\.(result|relocate)$/.test(verifier.intrinsicOf(user)?.name ?? '');
    verifier.require(isAllowed, 'gc.result or gc.relocate are the only value uses of a gc.statepoint', user.span);
  }
}

function checkRelocation(verifier: BodyVerifier, { values: [token, base, derived], result }: IntrinsicUse): void {
  const relocated = scalarOf(result);
  verifier.require(relocated.kind === 'pointer', 'gc.relocate must return a pointer or a vector of pointers');
  if (isUndefOrPoison(token) || token.kind === 'none') return;
  let statepoint: Value = token;
  if (token.kind === 'instruction' && token.opcode === 'landingpad') {
    const sources = new Set(verifier.body.parentOf(token).predecessors);
    verifier.require(sources.size === 1, 'safepoints should have unique landingpads');
    statepoint = terminatorOf([...sources][0]);
  }
  verifier.require(
    isCallOf(verifier, statepoint, 'llvm.experimental.gc.statepoint'),
    'gc relocate is incorrectly tied to the statepoint',
  );
  const live = bundleInputs(statepoint, 'gc-live') ?? argumentsOf(statepoint);
  verifier.require(immediate(base) < live.length, 'gc.relocate: statepoint base index out of bounds');
  verifier.require(immediate(derived) < live.length, 'gc.relocate: statepoint derived index out of bounds');
  const { type } = live[immediate(derived)];
  const original = scalarOf(type);
  verifier.require(original.kind === 'pointer', 'gc.relocate: relocated value must be a pointer');
  verifier.require(haveSameLanes(type, result), 'gc.relocate: vector relocates to vector and pointer to pointer');
  verifier.require(
    original.addressSpace === relocated.addressSpace,
    "gc.relocate: relocating a pointer shouldn't change its address space",
  );
}

function checkPreallocation(verifier: BodyVerifier, { call, values: [count] }: IntrinsicUse): void {
  let hasCall = false;
  for (const user of verifier.body.usersOf(call)) {
    const { span } = user;
    verifier.require(isCall(user), `Uses of ${SETUP} must be calls`, span);
    const name = verifier.intrinsicOf(user)?.name;
    if (name === 'llvm.call.preallocated.arg') {
      verifier.require(
        immediate(user.operands[1]) < immediate(count),
        `${name} index must be less than the argument count of ${SETUP}`,
        span,
      );
    } else if (name !== 'llvm.call.preallocated.teardown') {
      const marked = user.details.attributes.parameters.filter((set) => hasAttribute(set, 'preallocated')).length;
      verifier.require(!hasCall, `Can have at most one call corresponding to a ${SETUP}`, span);
      verifier.require(marked > 0, 'cannot use preallocated intrinsics on a call without preallocated arguments', span);
      verifier.require(
        marked === immediate(count),
        `${SETUP} arg size must be equal to number of preallocated arguments at call site`,
        span,
      );
      verifier.require(
        hasBundle(user, 'preallocated'),
        `Use of ${SETUP} outside intrinsics must be in "preallocated" operand bundle`,
        span,
      );
      hasCall = true;
    }
  }
}

export function checkDeoptimizeDeclarations(verifier: BodyVerifier): void {
  const declarations = verifier.module.functions.filter(({ name }) => name.startsWith('llvm.experimental.deoptimize.'));
  const odd = declarations.find(({ callingConvention }) => callingConvention !== declarations[0].callingConvention);
  if (odd)
    verifier.report(
      'All llvm.experimental.deoptimize declarations must have the same calling convention',
      odd.nameSpan,
    );
}

export const RUNTIME_RULES: readonly IntrinsicRule[] = [
  rule(/^(gc(root|read|write)|experimental\.gc\.result)$/, (verifier: BodyVerifier) => {
    verifier.require(verifier.body.owner.garbageCollector !== undefined, 'Enclosing function does not use GC.');
  }),
  rule(/^gcroot$/, (verifier: BodyVerifier, { values: [pointer, description] }) => {
    const slot = stripPointerCasts(pointer);
    verifier.require(
      slot.kind === 'instruction' && slot.opcode === 'alloca',
      'llvm.gcroot parameter #1 must be an alloca.',
    );
    verifier.require(isConstant(description), 'llvm.gcroot parameter #2 must be a constant.');
    verifier.require(
      slot.details.allocatedType.kind === 'pointer' || description.kind !== 'null',
      'llvm.gcroot parameter #1 must either be a pointer alloca, or argument #2 must be a non-null constant.',
    );
  }),
  rule(/^experimental\.gc\.statepoint$/, checkStatepoint),
  rule(/^experimental\.gc\.relocate$/, checkRelocation),
  rule(/^experimental\.gc\.result$/, (verifier: BodyVerifier, { values: [token], result }) => {
    if (isUndefOrPoison(token)) return;
    verifier.require(
      isCallOf(verifier, token, 'llvm.experimental.gc.statepoint'),
      'gc.result operand #1 must be from a statepoint',
    );
    verifier.require(
      (wrappedType(token)?.result ?? result) === result,
      'gc.result result type does not match wrapped callee',
    );
  }),
  rule(/^experimental\.gc\.get\.pointer\.base$/, (verifier: BodyVerifier, { values: [pointer], result }) => {
    verifier.require(pointer.type === result, 'gc.get.pointer.base operand and result must be of the same type');
  }),
  rule(/^experimental\.(guard|deoptimize)$/, (verifier: BodyVerifier, { call, name }) => {
    verifier.require(hasBundle(call, 'deopt'), `${name} must have exactly one "deopt" operand bundle`);
  }),
  rule(/^experimental\.deoptimize$/, (verifier: BodyVerifier, { call, result, name }) => {
    const next = verifier.following(1);
    verifier.require(
      result === verifier.body.owner.valueType.result,
      `${name} return type must match caller return type`,
    );
    verifier.require(next?.opcode === 'ret', `calls to ${name} must be followed by a return`);
    verifier.require(
      next.operands.every((value) => value === call),
      `calls to ${name} must be followed by a return of the value that they compute`,
    );
  }),
  rule(/^coro\.id$/, (verifier: BodyVerifier, { values }) => {
    const info = stripPointerCasts(values[3]);
    if (info.kind === 'null') return;
    verifier.require(
      info.kind === 'variable' && info.isConstant && info.initializer,
      'info argument of llvm.coro.id must refer to an initialized constant',
    );
    verifier.require(
      info.initializer.kind === 'aggregate',
      'info argument of llvm.coro.id must refer to either a struct or an array',
    );
  }),
  rule(/^call\.preallocated\.setup$/, checkPreallocation),
  rule(/^call\.preallocated\.(arg|teardown)$/, (verifier: BodyVerifier, { call, values: [token], name }) => {
    verifier.require(isCallOf(verifier, token, SETUP), `${name} token argument must be a ${SETUP}`);
    const isMarked = hasAttribute(call.details.attributes.function, 'preallocated');
    verifier.require(
      isMarked || name.endsWith('teardown'),
      `${name} must be called with a "preallocated" call site attribute`,
    );
  }),
];
