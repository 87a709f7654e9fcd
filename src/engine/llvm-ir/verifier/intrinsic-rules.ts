// What the intrinsics of memory, frames and hints ask beyond their signatures.
import { bitWidth, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { isPowerOfTwo } from '../../support/integers.ts';
import { hasAttribute, integerAttribute, parameterAttributes } from '../model/attributes.ts';
import { operandSpan, type CallInstruction } from '../model/instructions.ts';
import { haveSameLanes } from '../model/operand-rules.ts';
import { isConstant, isGlobal, isNullValue, type Value } from '../model/values.ts';
import { stripPointerCasts } from '../model/walk.ts';
import { checkScopeList } from './attachments.ts';
import type { BodyVerifier } from './body-verifier.ts';
import { checkAssumption, hasBundle } from './bundles.ts';

/** A call that matches its intrinsic's signature. */
export interface IntrinsicUse {
  readonly call: CallInstruction;
  readonly values: readonly Value[];
  readonly result: Type;
  /** Without mangled types. */
  readonly name: string;
}

export interface IntrinsicRule {
  /** Tested on the name after `llvm.`. */
  readonly names: RegExp;
  /** Whether the rule came after LLVM 15. */
  readonly isRecent?: boolean;
  readonly check: (verifier: BodyVerifier, use: IntrinsicUse) => void;
}

export function rule(names: RegExp, check: IntrinsicRule['check']): IntrinsicRule {
  return { names, check };
}

export function recentRule(names: RegExp, check: IntrinsicRule['check']): IntrinsicRule {
  return { names, check, isRecent: true };
}

/** An immediate argument, read as unsigned. Zero for any other. */
export function immediate(value: Value): number {
  return value.kind === 'integer' ? Number(BigInt.asUintN(bitWidth(value.type), value.value)) : 0;
}

function isAlloca(value: Value): boolean {
  return value.kind === 'instruction' && value.opcode === 'alloca';
}

export const INTRINSIC_RULES: readonly IntrinsicRule[] = [
  rule(/^assume$/, (verifier, { call }) => checkAssumption(verifier, call)),
  recentRule(/^lifetime\./, (verifier: BodyVerifier, { call, values: [object] }) => {
    verifier.require(
      isAlloca(object) || object.kind === 'poison',
      'llvm.lifetime.start/end can only be used on alloca or poison',
      operandSpan(call, 0),
    );
  }),
  rule(/^invariant\.start$/, (verifier: BodyVerifier, { values: [size] }) => {
    verifier.require(
      size.kind === 'integer' && size.value >= -1n,
      'invariant_start parameter must be -1, 0 or a positive number',
    );
  }),
  rule(/\.element\.unordered\.atomic$/, (verifier: BodyVerifier, { call, values, name }) => {
    const size = BigInt(immediate(values[3]));
    const isAligned = (index: number): boolean =>
      (integerAttribute(parameterAttributes(call.details.attributes, index), 'align') ?? 0n) >= size;
    verifier.require(
      isPowerOfTwo(size),
      'element size of the element-wise atomic memory intrinsic must be a power of 2',
    );
    verifier.require(isAligned(0), 'incorrect alignment of the destination argument');
    verifier.require(name.startsWith('llvm.memset') || isAligned(1), 'incorrect alignment of the source argument');
  }),
  rule(/^experimental\.memset\.pattern$/, (verifier: BodyVerifier, { values }) => {
    verifier.require(verifier.module.layout.isSized(values[1].type), 'unsized types cannot be used as memset patterns');
  }),
  rule(/^masked\.(load|store|gather|scatter)$/, (verifier: BodyVerifier, { values, result, name }) => {
    // Only LLVM 15's forms have an alignment among their arguments, and a pointee.
    if (verifier.version === 22) return;
    const [data, pointer, alignment] =
      result.kind === 'void' ? [values[0].type, values[1], values[2]] : [result, values[0], values[1]];
    const isContiguous = pointer.type.kind === 'pointer';
    const address = scalarOf(pointer.type);
    verifier.require(
      isPowerOfTwo(BigInt(immediate(alignment) || Number(!isContiguous))),
      `${name}: alignment must be a power of 2`,
    );
    const pointee = address.kind === 'pointer' ? address.pointee : undefined;
    verifier.require(
      !pointee || pointee === (isContiguous ? data : scalarOf(data)),
      `${name}: the pointer must match the value's type`,
    );
  }),
  rule(/^prefetch$/, (verifier: BodyVerifier, { values }) => {
    verifier.require(immediate(values[1]) < 2, 'rw argument to llvm.prefetch must be 0-1');
    verifier.require(immediate(values[2]) < 4, 'locality argument to llvm.prefetch must be 0-3');
    verifier.require(immediate(values[3]) < 2, 'cache type argument to llvm.prefetch must be 0-1');
  }),
  recentRule(/^ptrmask$/, (verifier: BodyVerifier, { values: [pointer, mask] }) => {
    const address = scalarOf(pointer.type);
    verifier.require(
      address.kind === 'pointer',
      'llvm.ptrmask intrinsic first argument must be pointer or vector of pointers',
    );
    verifier.require(
      haveSameLanes(pointer.type, mask.type),
      'llvm.ptrmask intrinsic arguments must have the same number of elements',
    );
    verifier.require(
      bitWidth(scalarOf(mask.type)) === verifier.module.layout.pointer(address.addressSpace).indexWidth,
      'llvm.ptrmask intrinsic second argument bitwidth must match pointer index type size of first argument',
    );
  }),
  recentRule(/^thread\.pointer$/, (verifier: BodyVerifier, { result }) => {
    const isInPlace =
      result.kind === 'pointer' && result.addressSpace === verifier.module.layout.specification.globalAddressSpace;
    verifier.require(isInPlace, 'llvm.thread.pointer intrinsic return type must be for the globals address space');
  }),
  rule(/^threadlocal\.address$/, (verifier: BodyVerifier, { values: [variable] }) => {
    verifier.require(isGlobal(variable), 'llvm.threadlocal.address first argument must be a GlobalValue');
    verifier.require(variable.threadLocal, 'llvm.threadlocal.address operand isThreadLocal() must be true');
  }),
  rule(/^preserve\.(array|struct)\.access\.index$/, (verifier: BodyVerifier, { call }) => {
    const hasType = hasAttribute(parameterAttributes(call.details.attributes, 0), 'elementtype');
    verifier.require(hasType, 'Intrinsic requires elementtype attribute on first argument.');
  }),
  recentRule(/^va_start$/, (verifier: BodyVerifier) => {
    verifier.require(verifier.body.owner.valueType.isVariadic, 'va_start called in a non-varargs function');
  }),
  recentRule(/^get\.dynamic\.area\.offset$/, (verifier: BodyVerifier, { result }) => {
    const { layout } = verifier.module;
    const fits =
      result.kind === 'integer' && result.width === layout.pointer(layout.specification.allocaAddressSpace).width;
    verifier.require(
      fits,
      'get_dynamic_area_offset result type must be scalar integer matching alloca address space width',
    );
  }),
  rule(/^stackprotector$/, (verifier: BodyVerifier, { values }) => {
    verifier.require(
      isAlloca(stripPointerCasts(values[1])),
      'llvm.stackprotector parameter #2 must resolve to an alloca.',
    );
  }),
  rule(/^init\.trampoline$/, (verifier: BodyVerifier, { values }) => {
    verifier.require(
      stripPointerCasts(values[1]).kind === 'function',
      'llvm.init_trampoline parameter #2 must resolve to a function.',
    );
  }),
  rule(/^localescape$/, (verifier: BodyVerifier, { values }) => {
    const { body, block } = verifier;
    verifier.require(block === body.owner.blocks[0], 'llvm.localescape used outside of entry block');
    verifier.require(verifier.isNew('localescape', block), 'multiple calls to llvm.localescape in one function');
    for (const value of values.filter((candidate) => !isNullValue(candidate)).map(stripPointerCasts)) {
      const isStatic =
        value.kind === 'instruction' &&
        isAlloca(value) &&
        isConstant(value.operands[0]) &&
        body.parentOf(value) === block;
      verifier.require(isStatic, 'llvm.localescape only accepts static allocas');
    }
  }),
  rule(/^localrecover$/, (verifier: BodyVerifier, { values }) => {
    const parent = stripPointerCasts(values[0]);
    verifier.require(
      parent.kind === 'function' && parent.blocks.length > 0,
      'llvm.localrecover first argument must be function defined in this module',
    );
    const escape = parent.blocks[0].instructions.find(
      (instruction) => verifier.intrinsicOf(instruction)?.name === 'llvm.localescape',
    );
    verifier.require(
      escape && immediate(values[2]) < escape.operands.length - 1,
      'all indices passed to llvm.localrecover must be less than the number of arguments passed to llvm.localescape in the parent function',
    );
  }),
  rule(/^eh\.exception(pointer|code)$/, (verifier: BodyVerifier, { values: [pad] }) => {
    verifier.require(
      pad.kind === 'instruction' && pad.opcode === 'catchpad',
      'eh.exceptionpointer argument must be a catchpad',
    );
  }),
  rule(/^experimental\.noalias\.scope\.decl$/, (verifier: BodyVerifier, { values: [list] }) => {
    verifier.require(
      list.kind === 'metadata' && list.metadata.kind === 'tuple',
      '!id.scope.list must point to an MDNode',
    );
    verifier.require(list.metadata.operands.length === 1, '!id.scope.list must point to a list with a single scope');
    checkScopeList(verifier, list.metadata);
  }),
  rule(/^reloc\.none$/, (verifier: BodyVerifier, { values: [symbol] }) => {
    verifier.require(
      symbol.kind === 'metadata' && symbol.metadata.kind === 'string',
      'llvm.reloc.none argument must be a metadata string',
    );
  }),
  rule(/^callbr\.landingpad$/, (verifier: BodyVerifier, { values: [source] }) => {
    const { block, position } = verifier;
    verifier.require(source.kind === 'instruction' && source.opcode === 'callbr', 'intrinsic requires callbr operand');
    verifier.require(new Set(block.predecessors).size === 1, 'Intrinsic in block must have 1 unique predecessor');
    verifier.require(
      source.blocks.includes(block, 1),
      "Intrinsic's corresponding callbr must have intrinsic's parent basic block in indirect destination list",
    );
    verifier.require(position === 0, 'No other instructions may precede the intrinsic');
  }),
  rule(/^experimental\.convergence\./, (verifier: BodyVerifier, { call, name }) => {
    const { owner } = verifier.body;
    const isLoop = name.endsWith('loop');
    const message = isLoop ? 'Loop intrinsic must have' : 'Entry or anchor intrinsic cannot have';
    verifier.require(hasBundle(call, 'convergencectrl') === isLoop, `${message} a convergencectrl token operand.`);
    if (!name.endsWith('entry')) return;
    verifier.require(
      hasAttribute(owner.attributes.function, 'convergent'),
      'Entry intrinsic can occur only in a convergent function.',
    );
    verifier.require(verifier.block === owner.blocks[0], 'Entry intrinsic can occur only in the entry block.');
  }),
];
