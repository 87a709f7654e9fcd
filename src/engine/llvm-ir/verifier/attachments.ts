// The metadata that can be attached to instructions and globals, debug info aside.
import { F32, I32, I64, integerType } from '../../ir/types/builtin-types.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { isFinite, isNegative } from '../../support/float/classify.ts';
import { isPowerOfTwo, toUnsigned } from '../../support/integers.ts';
import { CAPTURE_COMPONENTS } from '../model/attribute-values.ts';
import { isCall, type Instruction, type Opcode } from '../model/instructions.ts';
import {
  integerIn,
  isNode,
  operandsOf,
  stringIn,
  type Attachment,
  type Metadata,
  type MetadataNode,
} from '../model/metadata.ts';
import { isDeclaration, type Global } from '../model/module.ts';
import { isFloatLike } from '../model/operand-rules.ts';
import { stripPointerCasts } from '../model/walk.ts';
import { checkAccessTag } from './tbaa.ts';
import type { Verifier } from './verifier.ts';

type Operands = readonly (Metadata | undefined)[];

interface AttachmentRule {
  /** Absent where any instruction can have it. */
  readonly opcodes?: readonly Opcode[];
  readonly needsPointer?: boolean;
  readonly check?: (verifier: Verifier, operands: Operands, instruction: Instruction, node: MetadataNode) => void;
}

const CALLS: readonly Opcode[] = ['call', 'invoke', 'callbr'];
const ACCESSES: readonly Opcode[] = ['load', 'store', 'atomicrmw', 'cmpxchg'];

function typeIn(metadata: Metadata | undefined): Type | undefined {
  return metadata?.kind === 'value' ? metadata.value.type : undefined;
}

function checkEmpty(verifier: Verifier, operands: Operands): void {
  verifier.require(operands.length === 0, 'this metadata must be empty');
}

function checkByteCount(verifier: Verifier, operands: Operands): void {
  verifier.require(
    operands.length === 1 && typeIn(operands[0]) === I64 && integerIn(operands[0]) !== undefined,
    'this metadata takes one operand, an i64',
  );
}

const RULES = new Map<string, AttachmentRule>(
  Object.entries<AttachmentRule>({
    tbaa: {
      opcodes: [...ACCESSES, 'call', 'va_arg'],
      check: (verifier, _, __, node) => checkAccessTag(verifier, node),
    },
    prof: { check: checkProfile },
    range: {
      opcodes: ['load', 'call', 'invoke'],
      check: (verifier, operands, { type }) => checkRanges(verifier, operands, scalarOf(type)),
    },
    'noalias.addrspace': {
      opcodes: [...ACCESSES, 'call'],
      check: (verifier, operands) => checkRanges(verifier, operands, I32),
    },
    'invariant.group': { opcodes: ['load', 'store'] },
    nonnull: { opcodes: ['load'], needsPointer: true, check: checkEmpty },
    nofree: { opcodes: ['inttoptr'], needsPointer: true, check: checkEmpty },
    dereferenceable: { opcodes: ['load', 'inttoptr'], needsPointer: true, check: checkByteCount },
    dereferenceable_or_null: { opcodes: ['load', 'inttoptr'], needsPointer: true, check: checkByteCount },
    align: { opcodes: ['load'], needsPointer: true, check: checkAlignment },
    fpmath: { check: checkAccuracy },
    'alias.scope': { check: (verifier, _, __, node) => checkScopeList(verifier, node) },
    noalias: { check: (verifier, _, __, node) => checkScopeList(verifier, node) },
    'llvm.access.group': { check: checkAccessGroups },
    annotation: { check: checkAnnotation },
    callsite: { opcodes: CALLS, check: checkCallStack },
    memprof: { opcodes: CALLS, check: checkMemoryProfile },
    callee_type: { opcodes: CALLS, check: checkCalleeTypes },
    alloc_token: { opcodes: CALLS, check: checkAllocationToken },
    mmra: { opcodes: [...ACCESSES, ...CALLS, 'fence'], check: checkRelaxations },
    captures: { opcodes: ['store'], check: checkCaptures },
  }),
);

export function checkAttachment(verifier: Verifier, instruction: Instruction, { name, node }: Attachment): void {
  const rule = RULES.get(name);
  if (!rule) return;
  if (rule.opcodes && !rule.opcodes.includes(instruction.opcode))
    verifier.fail(`!${name} applies only to ${rule.opcodes.join(', ')} instructions`);
  if (rule.needsPointer && instruction.type.kind !== 'pointer') verifier.fail(`!${name} applies only to pointer types`);
  rule.check?.(verifier, operandsOf(node), instruction, node);
}

function checkAlignment(verifier: Verifier, operands: Operands): void {
  checkByteCount(verifier, operands);
  const alignment = toUnsigned(integerIn(operands[0])!, 64);
  verifier.require(isPowerOfTwo(alignment), 'align metadata value must be a power of 2!');
  verifier.require(alignment <= 2 ** 32, 'alignment is larger that implementation defined limit');
}

function checkAccuracy(verifier: Verifier, operands: Operands, { type }: Instruction): void {
  const [accuracy] = operands;
  verifier.require(isFloatLike(type), 'fpmath requires a floating point result!');
  verifier.require(operands.length === 1, 'fpmath takes one operand!');
  verifier.require(accuracy?.kind === 'value' && accuracy.value.kind === 'float', 'invalid fpmath accuracy!');
  const { bits, type: accuracyType } = accuracy.value;
  verifier.require(accuracyType === F32, 'fpmath accuracy must have float type');
  verifier.require(
    bits !== 0n && isFinite(F32.format, bits) && !isNegative(F32.format, bits),
    'fpmath accuracy not a positive number!',
  );
}

/** Pairs of bounds, each a half-open range that may wrap around. */
function checkRanges(verifier: Verifier, operands: Operands, type: Type, allowsFullSet: boolean = false): void {
  verifier.require(operands.length % 2 === 0, 'Unfinished range!');
  verifier.require(operands.length > 0, 'It should have at least one range!');
  const ranges: [bigint, bigint][] = [];
  for (let index = 0; index < operands.length; index += 2) {
    const [lower, upper] = [integerIn(operands[index]), integerIn(operands[index + 1])];
    verifier.require(lower !== undefined && upper !== undefined, 'The limits of a range must be integers!');
    verifier.require(
      typeIn(operands[index]) === type && typeIn(operands[index + 1]) === type,
      'Range types must match instruction type!',
    );
    verifier.require(lower !== upper || (allowsFullSet && lower === -1n), 'Range must not be empty!');
    ranges.push([lower, upper]);
  }
  if (type.kind !== 'integer') return;
  const contains = ([lower, upper]: bigint[], value: bigint): boolean =>
    toUnsigned(value - lower, type.width) < toUnsigned(upper - lower, type.width);
  const checkApart = (first: bigint[], second: bigint[]): void => {
    verifier.require(!contains(first, second[0]) && !contains(second, first[0]), 'Intervals are overlapping');
    verifier.require(first[1] !== second[0] && second[1] !== first[0], 'Intervals are contiguous');
  };
  for (let index = 1; index < ranges.length; index++) {
    checkApart(ranges[index - 1], ranges[index]);
    verifier.require(ranges[index][0] > ranges[index - 1][0], 'Intervals are not in order');
  }
  if (ranges.length > 2) checkApart(ranges[0], ranges.at(-1)!);
}

/** How many weights the instruction can have. Empty where it can have none. */
function weightCounts(instruction: Instruction): number[] {
  const { opcode, blocks } = instruction;
  if (opcode === 'invoke') return [1, 2];
  if (opcode === 'call' || opcode === 'select') return [opcode === 'call' ? 1 : 2];
  return ['br', 'switch', 'indirectbr', 'callbr'].includes(opcode) ? [blocks.length] : [];
}

function checkUnknownProfile(verifier: Verifier, operands: Operands): void {
  verifier.require(
    operands.length === 2 && stringIn(operands[1]),
    "'unknown' !prof should have a single additional operand, a string that is not empty",
  );
}

function checkProfile(verifier: Verifier, operands: Operands, instruction: Instruction): void {
  const name = stringIn(operands[0]);
  const counts = weightCounts(instruction);
  verifier.require(name !== undefined, 'expected string with name of the !prof annotation');
  if (name === 'unknown') {
    verifier.require(
      counts.length > 0,
      "'unknown' !prof should only appear on instructions on which 'branch_weights' would",
    );
    return checkUnknownProfile(verifier, operands);
  }
  verifier.require(operands.length >= 2, '!prof annotations should have no less than 2 operands');
  if (name === 'branch_weights') {
    const weights = operands.slice(stringIn(operands[1]) === undefined ? 1 : 2);
    verifier.require(counts.length > 0, '!prof branch_weights are not allowed for this instruction');
    verifier.require(
      counts.includes(weights.length),
      `Wrong number of operands: expected ${counts.join(' or ')} branch weights`,
    );
    verifier.require(
      weights.every((weight) => integerIn(weight) !== undefined),
      '!prof branch_weights operand is not a const int',
    );
  } else if (verifier.version === 22) {
    const kind = integerIn(operands[1]);
    verifier.require(name === 'VP', 'expected either branch_weights or VP profile name');
    verifier.require(kind !== undefined && kind >= 0n && kind <= 2n, 'Invalid VP !prof kind');
    verifier.require(
      operands.length >= 5 && operands.length % 2 === 1,
      "VP !prof should have an even number of arguments after 'VP'",
    );
    verifier.require(
      kind === 2n || isCall(instruction),
      'VP !prof indirect call or memop size expected to be applied to CallBase instructions only',
    );
  }
}

export function checkScopeList(verifier: Verifier, list: MetadataNode): void {
  if (!verifier.isNew('scope list', list)) return;
  const isIdentified = (node: Metadata): boolean =>
    operandsOf(node)[0] === node || operandsOf(node)[0]?.kind === 'string';
  for (const scope of operandsOf(list)) {
    verifier.require(isNode(scope), 'scope list must consist of MDNodes');
    const [, domain, description] = operandsOf(scope);
    const { span } = scope;
    verifier.require([2, 3].includes(operandsOf(scope).length), 'scope must have two or three operands', span);
    verifier.require(isIdentified(scope), 'first scope operand must be self-referential or string', span);
    verifier.require(
      operandsOf(scope).length === 2 || description?.kind === 'string',
      'third scope operand must be string (if used)',
      span,
    );
    verifier.require(isNode(domain), 'second scope operand must be MDNode', span);
    const parts = operandsOf(domain);
    verifier.require(parts.length === 1 || parts.length === 2, 'domain must have one or two operands', domain.span);
    verifier.require(isIdentified(domain), 'first domain operand must be self-referential or string', domain.span);
    verifier.require(
      parts.length === 1 || parts[1]?.kind === 'string',
      'second domain operand must be string (if used)',
      domain.span,
    );
  }
}

function checkAccessGroups(verifier: Verifier, operands: Operands): void {
  const isGroup = (group: Metadata | undefined): boolean =>
    group?.kind === 'tuple' && group.isDistinct && group.operands.length === 0;
  verifier.require(operands.every(isGroup), 'Access scope list contains invalid access scope');
}

function areStrings(operands: Operands): boolean {
  return operands.every((operand) => operand?.kind === 'string');
}

function areIntegers(operands: Operands): boolean {
  return operands.every((operand) => integerIn(operand) !== undefined);
}

function checkAnnotation(verifier: Verifier, operands: Operands): void {
  const isText = (operand: Metadata | undefined): boolean =>
    operand?.kind === 'string' || (operand?.kind === 'tuple' && areStrings(operand.operands));
  verifier.require(operands.length > 0, 'annotation must have at least one operand');
  verifier.require(operands.every(isText), 'operands must be a string or a tuple of strings');
}

function checkCallStack(verifier: Verifier, operands: Operands): void {
  verifier.require(operands.length > 0, 'call stack metadata should have at least 1 operand');
  verifier.require(areIntegers(operands), 'call stack metadata operand should be constant integer');
}

function checkMemoryProfile(verifier: Verifier, operands: Operands): void {
  verifier.require(operands.length > 0, '!memprof annotations should have at least 1 metadata operand (MemInfoBlock)');
  for (const [stack, kind, ...sizes] of operands.map(operandsOf)) {
    verifier.require(isNode(stack), '!memprof MemInfoBlock first operand should be an MDNode');
    checkCallStack(verifier, operandsOf(stack));
    verifier.require(kind?.kind === 'string', '!memprof MemInfoBlock second operand should be an MDString');
    const arePairs = sizes.map(operandsOf).every((pair) => pair.length === 2 && areIntegers(pair));
    verifier.require(arePairs, 'Not all !memprof MemInfoBlock operands 2 to N are MDNode with 2 ConstantInt operands');
  }
}

function checkCalleeTypes(verifier: Verifier, operands: Operands): void {
  for (const type of operands.map(operandsOf)) {
    verifier.require(type.length === 2, 'Well-formed generalized type metadata must contain exactly two operands');
    verifier.require(integerIn(type[0]) === 0n, 'The first operand of type metadata for functions must be zero');
    verifier.require(
      stringIn(type[1])?.endsWith('.generalized'),
      'Only generalized type metadata can be part of the callee_type metadata list',
    );
  }
}

function checkAllocationToken(verifier: Verifier, operands: Operands): void {
  const isWellFormed = operands.length === 2 && operands[0]?.kind === 'string' && integerIn(operands[1]) !== undefined;
  verifier.require(isWellFormed, '!alloc_token must have 2 operands, a string and an integer');
}

function checkRelaxations(verifier: Verifier, operands: Operands): void {
  const isTag = (parts: Operands): boolean => parts.length === 2 && areStrings(parts);
  verifier.require(
    isTag(operands) || operands.map(operandsOf).every(isTag),
    '!mmra metadata tuple operand is not an MMRA tag',
  );
}

function checkCaptures(verifier: Verifier, operands: Operands, store: Instruction): void {
  verifier.require(
    store.operands[0].type.kind === 'pointer',
    '!captures metadata can only be applied to store with value operand of pointer type',
  );
  verifier.require(operands.length > 0, '!captures metadata cannot be empty');
  verifier.require(
    operands.every((operand) => CAPTURE_COMPONENTS.has(stringIn(operand) ?? '')),
    'invalid entry in !captures metadata',
  );
}

export function checkGlobalAttachment(verifier: Verifier, global: Global, attachment: Attachment): void {
  const { name } = attachment;
  const operands = operandsOf(attachment.node);
  const [first] = operands;
  if (name === 'associated' || name === 'implicit.ref') {
    verifier.require(
      name === 'associated' || !isDeclaration(global),
      'ref metadata must not be placed on a declaration',
    );
    verifier.require(operands.length === 1, `${name} metadata must have one operand`);
    verifier.require(
      first?.kind === 'value' && first.value.type.kind === 'pointer',
      `${name} value must be pointer typed`,
    );
    const target = stripPointerCasts(first.value);
    verifier.require(target !== global, 'global values should not associate to themselves');
  } else if (name === 'absolute_symbol') {
    checkRanges(verifier, operands, integerType(verifier.module.layout.pointer(global.type.addressSpace).width), true);
  } else if (global.kind === 'function' && (name === 'prof' || name === 'kcfi_type')) {
    verifier.require(
      global.attachments.find((other) => other.name === name) === attachment,
      `function must have a single !${name} attachment`,
    );
    if (name === 'prof') return checkEntryCount(verifier, global, operands);
    verifier.require(
      operands.length === 1 && typeIn(first) === I32 && areIntegers(operands),
      'expected a 32-bit integer constant operand for !kcfi_type',
    );
  }
}

function checkEntryCount(verifier: Verifier, owner: Global, operands: Operands): void {
  const name = stringIn(operands[0]);
  verifier.require(!isDeclaration(owner), 'function declaration may not have a !prof attachment');
  if (name === 'unknown') return checkUnknownProfile(verifier, operands);
  verifier.require(
    name === 'function_entry_count' || name === 'synthetic_function_entry_count',
    "first operand should be 'function_entry_count' or 'synthetic_function_entry_count'",
  );
  verifier.require(operands[1]?.kind === 'value', 'expected integer argument to function_entry_count');
}
