// Replaces the declarations of old or misnamed intrinsics, and rewrites their calls.
import { I1, I32 } from '../../ir/types/builtin-types.ts';
import { literalStructType, llvmFunctionType, VOID } from '../../ir/types/llvm-types.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { StructType } from '../../ir/types/types.ts';
import { OPERATIONS } from '../../support/dwarf.ts';
import { isPowerOfTwo } from '../../support/integers.ts';
import { findIntrinsic } from '../intrinsics/lookup.ts';
import { attributeSet, NO_ATTRIBUTE_LIST, NO_ATTRIBUTES, parameterAttributes } from '../model/attributes.ts';
import {
  argumentsOf,
  calleeOf,
  isCall,
  makeInstruction,
  operandSpan,
  type CallInstruction,
  type Instruction,
} from '../model/instructions.ts';
import { makeDebugExpression, type DebugRecord, type Metadata } from '../model/metadata.ts';
import type { Block, LlvmFunction } from '../model/module.ts';
import { isNullValue, type Value } from '../model/values.ts';
import { stripPointerCasts } from '../model/walk.ts';
import type { IntrinsicDeclarations } from './intrinsic-declarations.ts';
import { currentName, findOldIntrinsic, type OldIntrinsic } from './old-intrinsics.ts';

/** What takes the place of a call. The last instruction gives its result. Nothing, where the call has to stay. */
type Rewrite = (call: CallInstruction, isUsed: () => boolean) => readonly (Instruction | DebugRecord)[] | undefined;

export function upgradeIntrinsics(declarations: IntrinsicDeclarations): void {
  const { module, version } = declarations;
  const rewrites = new Map<Value, Rewrite>();
  for (const declared of module.functions.filter(({ name }) => name.startsWith('llvm.'))) {
    const rewrite = declared.blocks.length === 0 ? planRewrite(declarations, declared) : undefined;
    if (rewrite) rewrites.set(declared, rewrite);
    else declarations.resetAttributes(declared, findIntrinsic(declared.name, version));
  }
  if (rewrites.size === 0) return;
  const stillUsed = new Set<Value>();
  for (const owner of module.functions.filter(({ blocks }) => blocks.length > 0))
    rewriteCalls(owner, rewrites, stillUsed);
  module.functions = module.functions.filter((declared) => !rewrites.has(declared) || stillUsed.has(declared));
}

function rewriteCalls(owner: LlvmFunction, rewrites: ReadonlyMap<Value, Rewrite>, stillUsed: Set<Value>): void {
  const replacements = new Map<Value, Value>();
  const instructionsOf = (): Instruction[] => owner.blocks.flatMap((block) => block.instructions);
  let used: ReadonlySet<Value> | undefined;

  function rewrite(instruction: Instruction): ReturnType<Rewrite> {
    if (!isCall(instruction)) return undefined;
    const callee = calleeOf(instruction);
    const plan = rewrites.get(callee);
    if (!plan || callee.kind !== 'function') return undefined;
    const isUsed = (): boolean =>
      (used ??= new Set(instructionsOf().flatMap(({ operands }) => operands))).has(instruction);
    const result = callee.valueType === instruction.details.functionType ? plan(instruction, isUsed) : undefined;
    if (!result) stillUsed.add(callee);
    return result;
  }

  function rewriteBlock(block: Block): void {
    const instructions: Instruction[] = [];
    let records: DebugRecord[] = [];
    for (const old of block.instructions) {
      const items = rewrite(old);
      if (!items && records.length === 0) {
        instructions.push(old);
        continue;
      }
      for (const record of old.debugRecords) records.push(record);
      for (const item of items ?? [old]) {
        if (item.kind === 'instruction') {
          [item.debugRecords, records] = [records, []];
          instructions.push(item);
        } else {
          records.push(item);
        }
      }
      if (items && old.type !== VOID && instructions.at(-1) !== old) replacements.set(old, instructions.at(-1)!);
    }
    block.instructions = instructions;
  }

  owner.blocks.forEach(rewriteBlock);
  if (replacements.size > 0) for (const instruction of instructionsOf()) replaceUses(instruction, replacements);
}

function replaceUses(instruction: Instruction, replacements: ReadonlyMap<Value, Value>): void {
  function replaceWrapped(metadata: Metadata): void {
    if (metadata.kind === 'value') metadata.value = replacements.get(metadata.value) ?? metadata.value;
    if (metadata.kind === 'DIArgList') metadata.values.forEach(replaceWrapped);
  }

  instruction.operands = instruction.operands.map((operand) => replacements.get(operand) ?? operand);
  for (const operand of instruction.operands) if (operand.kind === 'metadata') replaceWrapped(operand.metadata);
  for (const record of instruction.debugRecords) record.operands.forEach(replaceWrapped);
}

function planRewrite(declarations: IntrinsicDeclarations, declared: LlvmFunction): Rewrite | undefined {
  const { name, valueType: type, span } = declared;
  const old = findOldIntrinsic(name, type, declarations.version);
  if (old) return planOldIntrinsic(declarations, declared, old);
  const properName = declarations.properName(name, type);
  if (properName === name) return undefined;
  if (properName !== undefined) return redirectTo(declarations.declareAs(properName, type, span));
  const { result } = type;
  if (result.kind !== 'struct' || (result.name === undefined && !result.isPacked)) return undefined;
  return planLiteralResult(declarations, declared, result);
}

function redirectTo(declared: LlvmFunction): Rewrite {
  return (call) => {
    call.operands[call.operands.length - 1] = declared;
    return [call];
  };
}

/** Gives a new instruction the place in the source of the call that it helps to replace. */
function inPlaceOf<Made extends Instruction>(call: CallInstruction, made: Made): Made {
  made.span = call.span;
  made.debugLocation = call.debugLocation;
  return made;
}

function newCall(old: CallInstruction, callee: LlvmFunction, values: readonly Value[]): CallInstruction {
  const functionType = callee.valueType;
  const details = { functionType, callingConvention: 0, attributes: NO_ATTRIBUTE_LIST, tail: undefined, bundles: [] };
  const call = makeInstruction('call', functionType.result, [...values, callee], details);
  const spans = values.map((value) =>
    old.operands.includes(value) ? operandSpan(old, old.operands.indexOf(value)) : old.span,
  );
  spans.push(operandSpan(old, old.operands.length - 1));
  call.useOffsets = [spans.length, ...spans.flatMap(({ start, end }) => [start, end])];
  if (call.type !== VOID) call.name = old.name;
  return inPlaceOf(old, call);
}

function planOldIntrinsic(
  declarations: IntrinsicDeclarations,
  declared: LlvmFunction,
  old: OldIntrinsic,
): Rewrite | undefined {
  const { module, version } = declarations;
  const { result, parameters, isVariadic } = declared.valueType;
  if (old.special === 'erase') return result === VOID ? () => [] : undefined;
  if (old.special === 'debug') return (call) => debugRecordFor(call, declared.name.slice('llvm.dbg.'.length));
  if (old.special === 'splice') return (call) => rewriteSplice(declarations, call);

  const sources = old.arguments?.map((source) => (typeof source === 'number' ? source : source(module, version)));
  const types = sources?.map((source) => (typeof source === 'number' ? parameters[source] : source.type)) ?? parameters;
  const type = llvmFunctionType(module.context, old.special === 'coro.end' ? VOID : result, types, isVariadic);
  const name = currentName(declared.name, old);
  if (declarations.properName(name, type) === undefined) return undefined;
  declarations.forget(declared);
  if (old.special === 'lifetime') return (call) => rewriteLifetime(declarations, name, call);
  const current = declarations.declare(name, type, declared.span)!;
  if (!sources && !old.special) return redirectTo(current);

  return (call, isUsed) => {
    if (call.opcode !== 'call') return undefined;
    const values =
      sources?.map((source) => (typeof source === 'number' ? call.operands[source] : source)) ?? argumentsOf(call);
    const made = newCall(call, current, values);
    if (old.special === 'coro.end') return isUsed() ? [made, ...hasLeftRamp(declarations, call)] : [made];
    return old.alignment ? moveAlignment(declarations, call, made, old) : [made];
  };
}

/** A marker now has no size, and only an `alloca` can have one. */
function rewriteLifetime(
  declarations: IntrinsicDeclarations,
  name: string,
  call: CallInstruction,
): Instruction[] | undefined {
  const object = stripPointerCasts(call.operands[1]);
  if (call.opcode !== 'call') return undefined;
  if (object.kind !== 'instruction' || object.opcode !== 'alloca') return [];
  const type = llvmFunctionType(declarations.module.context, VOID, [object.type]);
  return [newCall(call, declarations.declare(name, type, operandSpan(call, 2))!, [object])];
}

/** The alignment was an argument, and is now an attribute of the pointers. */
function moveAlignment(
  { module }: IntrinsicDeclarations,
  call: CallInstruction,
  made: CallInstruction,
  old: OldIntrinsic,
): Instruction[] | undefined {
  const { from, to } = old.alignment!;
  const written = call.operands[from];
  if (written.kind !== 'integer' || (written.value !== 0n && !isPowerOfTwo(written.value))) return undefined;
  const isMasked = old.isRecent;
  const data = made.type === VOID ? made.operands[0].type : made.type;
  const value = written.value || (isMasked ? BigInt(module.layout.abiAlignment(scalarOf(data))) : 0n);
  const kept = isMasked ? NO_ATTRIBUTE_LIST : call.details.attributes;
  const parameters = old.arguments!.map((source, index) => {
    const attributes = typeof source === 'number' ? parameterAttributes(kept, source) : NO_ATTRIBUTES;
    const others = attributes.filter(({ name }) => name !== 'align');
    if (!to.includes(index)) return attributes;
    return attributeSet(value === 0n ? others : [...others, { kind: 'integer', name: 'align', value }]);
  });
  made.details.attributes = { ...kept, parameters };
  if (isMasked) {
    made.attachments = call.attachments;
    made.details.tail = call.details.tail;
  }
  return [made];
}

/** What `coro.end` used to return. */
function hasLeftRamp(declarations: IntrinsicDeclarations, call: CallInstruction): Instruction[] {
  const { context, constants } = declarations.module;
  const query = newCall(
    call,
    declarations.declare('llvm.coro.is_in_ramp', llvmFunctionType(context, I1, []), call.span)!,
    [],
  );
  const negation = inPlaceOf(call, makeInstruction('xor', I1, [query, constants.integer(I1, 1)], undefined));
  [query.name, negation.name] = ['', call.name];
  return [query, negation];
}

/** A negative offset counted from the end of the first vector. */
function rewriteSplice(declarations: IntrinsicDeclarations, call: CallInstruction): Instruction[] | undefined {
  const [first, second, offset] = call.operands;
  if (offset.kind !== 'integer' || call.opcode !== 'call') return undefined;
  const isLeft = offset.value >= 0n;
  const current = declarations.declare(
    `llvm.vector.splice.${isLeft ? 'left' : 'right'}`,
    call.details.functionType,
    call.span,
  );
  const distance = declarations.module.constants.integer(I32, isLeft ? offset.value : -offset.value);
  return current && [newCall(call, current, [first, second, distance])];
}

function debugRecordFor(call: CallInstruction, name: string): DebugRecord[] | undefined {
  const values = argumentsOf(call);
  if (name === 'value' && values.length === 4) {
    // The offset is gone, and a value at any other than zero cannot be described.
    const [offset] = values.splice(1, 1);
    if (!isNullValue(offset)) return [];
  }
  const operands = values.flatMap((value) => (value.kind === 'metadata' ? [value.metadata] : []));
  const count = name === 'label' ? 1 : name === 'assign' ? 6 : 3;
  if (call.opcode !== 'call' || call.type !== VOID) return undefined;
  if (operands.length !== count || values.length !== count) return [];
  const expression = operands[2];
  if (name === 'addr' && expression.kind === 'DIExpression') {
    const elements = [...expression.elements];
    const fragment =
      elements.at(-3) === BigInt(OPERATIONS.codes.get('DW_OP_LLVM_fragment')!) ? elements.splice(-3) : [];
    operands[2] = makeDebugExpression(
      [...elements, BigInt(OPERATIONS.codes.get('DW_OP_deref')!), ...fragment],
      expression.span,
    );
  }
  const kind = name === 'addr' ? 'value' : (name as DebugRecord['kind']);
  return [{ kind, operands, debugLocation: call.debugLocation, span: call.span }];
}

/** An intrinsic returns a literal struct. The named one that was written is put together from its fields. */
function planLiteralResult(
  declarations: IntrinsicDeclarations,
  declared: LlvmFunction,
  written: StructType,
): Rewrite | undefined {
  const { context, constants } = declarations.module;
  const { parameters, isVariadic } = declared.valueType;
  const type = llvmFunctionType(context, literalStructType(context, written.fields), parameters, isVariadic);
  if (declarations.properName(declared.name, type) === undefined) return undefined;
  declarations.forget(declared);
  const current = declarations.declare(declared.name, type, declared.span)!;
  return (call) => {
    if (call.opcode !== 'call') return undefined;
    const made = newCall(call, current, argumentsOf(call));
    made.name = '';
    made.details.attributes = call.details.attributes;
    let whole: Value = constants.poison(written);
    const steps = written.fields.flatMap((field, index) => {
      const part = inPlaceOf(call, makeInstruction('extractvalue', field, [made], { indices: [index] }));
      const joined = inPlaceOf(call, makeInstruction('insertvalue', written, [whole, part], { indices: [index] }));
      whole = joined;
      return [part, joined];
    });
    return [made, ...steps];
  };
}
