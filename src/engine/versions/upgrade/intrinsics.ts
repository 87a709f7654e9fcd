// Brings each call of an intrinsic up to LLVM 22, by the table that does so for LLVM IR, and gives it its operation.
import { CallIntrinsic } from '../../dialects/llvm/intrinsics/call-intrinsic.ts';
import { intrinsicOp } from '../../dialects/llvm/intrinsics/intrinsics.ts';
import { keptText } from '../../dialects/llvm/kept.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { Fastmath, FastmathFlags } from '../../dialects/llvm/properties.ts';
import type { ParameterAttributes } from '../../dialects/shared/function-signature.ts';
import type { Attribute, DictionaryAttr } from '../../ir/attributes/attributes.ts';
import { TRUE, boolAttr, integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import { typeOfAttribute } from '../../ir/attributes/queries.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Context } from '../../ir/context.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { groupValues } from '../../ir/definition/value-groups.ts';
import { constantOf } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import { I1, I32 } from '../../ir/types/builtin-types.ts';
import { VOID, llvmFunctionType } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import { Value } from '../../ir/value.ts';
import { findIntrinsic, type Intrinsic } from '../../llvm-ir/intrinsics/lookup.ts';
import { intrinsicName } from '../../llvm-ir/intrinsics/mangle.ts';
import { matchIntrinsic } from '../../llvm-ir/intrinsics/match.ts';
import { currentName, findOldIntrinsic } from '../../llvm-ir/upgrade/old-intrinsics.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { dictionaryList } from '../downgrade/downgrader.ts';
import { builderAt, operationsInside, replaceOperation, stepsToFirstMember } from '../recast.ts';

interface Argument {
  /** Absent where an optional operand was left out. */
  readonly value: Value | Attribute | undefined;
  readonly attributes?: DictionaryAttr;
}

interface IntrinsicUse {
  /** It may still end in the old mangled types. */
  readonly name: ByteString;
  readonly inputs: readonly Argument[];
  readonly resultType: Type;
  /** For the masked accesses, where it was an argument. */
  readonly alignment?: Attribute;
}

/** Of a module whose pointers are opaque by now. */
export function upgradeIntrinsicCalls(module: Operation): void {
  const ops = operationsInside(module);
  const stillNamed = new Set<ByteString | undefined>();
  for (const op of ops) {
    const use = op.isErased ? undefined : useIn(op);
    const { operands } = op;
    if (use && upgradeUse(op, use)) {
      for (const { definingOp } of operands) if (definingOp?.has('constant') && !definingOp.isUsed) definingOp.erase();
    } else stillNamed.add((llvm.Call.match(op) ?? llvm.Invoke.match(op))?.callee);
  }
  for (const op of ops) {
    const name = llvm.Func.match(op)?.sym_name;
    if (name !== undefined && findIntrinsic(name, 15) && !stillNamed.has(name)) op.erase();
  }
}

function inputsOf(values: readonly Value[], lists: ParameterAttributes): Argument[] {
  return values.map((value, index) => ({ value, attributes: lists?.[index] }));
}

function useIn(op: Operation): IntrinsicUse | undefined {
  const { definition, context } = op;
  const resultType = op.results.at(0)?.type ?? VOID;
  const call = llvm.Call.match(op);
  if (call?.callee !== undefined && findIntrinsic(call.callee, 15))
    return { name: call.callee, inputs: inputsOf(call.calleeOperands, call.arg_attrs), resultType };
  const named =
    op.attribute('op_bundle_tags') || keptText(op, 'metadata_arguments') ? undefined : CallIntrinsic.match(op);
  if (named) return { name: named.intrin, inputs: inputsOf(named.inputs, named.arg_attrs), resultType };
  const { intrinsic } = definition.spec;
  if (!intrinsic || context.registry.operations.get(op.name) === definition) return undefined;
  const inputs = intrinsic.arguments.map(({ kind, name }) => ({
    value: kind === 'operand' ? groupValues(op, definition.slots.get(name)!).at(0) : op.attribute(name),
  }));
  return { name: intrinsic.name, inputs, resultType };
}

const typeOfArgument = ({ value }: Argument, fallback: Type): Type =>
  value instanceof Value ? value.type : (typeOfAttribute(value) ?? fallback);

const immediateOf = ({ value }: Argument): Attribute | undefined =>
  value instanceof Value ? constantOf(value) : value;

function signatureOf(context: Context, { inputs, resultType }: IntrinsicUse): LlvmFunctionType {
  return llvmFunctionType(
    context,
    resultType,
    inputs.map((input) => typeOfArgument(input, resultType)),
  );
}

/** False where the call has to stay as it is. */
function upgradeUse(op: Operation, use: IntrinsicUse): boolean {
  const builder = builderAt(op);
  const type = signatureOf(op.context, use);
  // The table's patterns expect the mangled types after an overloaded name.
  const name = findOldIntrinsic(use.name, type, 22) ? use.name : `${use.name}.`;
  const old = findOldIntrinsic(name, type, 22);
  if (!old) return replaceCall(op, use);
  const { inputs } = use;

  if (old.special === 'lifetime' && !llvm.Alloca.match(underlying(inputs[1].value as Value).definingOp)) {
    op.erase();
    return true;
  }
  if (old.special === 'lifetime')
    return replaceCall(op, { ...use, inputs: [{ value: underlying(inputs[1].value as Value) }] });
  if (old.special === 'coro.end') {
    if (op.isUsed) op.results[0].replaceAllUsesWith(hasLeftRamp(builderAt(op).after(op)));
    const token = old.arguments ? [{ value: builder.value(llvm.NoneToken, {}) }] : [];
    return replaceCall(op, { ...use, inputs: [...inputs, ...token], resultType: VOID });
  }
  if (old.special === 'splice') {
    const offset = immediateOf(inputs[2]);
    if (offset?.kind !== 'integer') return false;
    const distance = { value: integerAttr(op.context, I32, offset.value < 0n ? -offset.value : offset.value) };
    return replaceCall(op, {
      ...use,
      name: `llvm.vector.splice.${offset.value < 0n ? 'right' : 'left'}`,
      inputs: inputs.with(2, distance),
    });
  }
  const positions = old.arguments ?? inputs.map((_, position) => position);
  if (old.special || !positions.every((position) => typeof position === 'number')) return false;
  return replaceCall(op, {
    ...use,
    name: currentName(name, old).replace(/\.$/, ''),
    inputs: positions.map((position) => inputs[position]),
    alignment: old.isRecent && old.alignment ? immediateOf(inputs[old.alignment.from]) : undefined,
  });
}

function underlying(pointer: Value): Value {
  const { definingOp } = pointer;
  return definingOp && stepsToFirstMember(definingOp) ? definingOp.operands[0] : pointer;
}

/** What `coro.end` used to return. */
function hasLeftRamp(builder: Builder): Value {
  const lhs = builder.value(CallIntrinsic, { intrin: 'llvm.coro.is_in_ramp' }, I1);
  return builder.value(llvm.Xor, { lhs, rhs: builder.value(llvm.Constant, { value: boolAttr(true) }, I1) });
}

function replaceCall(op: Operation, use: IntrinsicUse): boolean {
  const intrinsic = findIntrinsic(use.name, 22);
  if (!intrinsic) return false;
  const made = asOwnOperation(op, use, intrinsicOp(intrinsic.name)) ?? asCallByName(op, use, intrinsic);
  for (const [name, value] of op.attributes) {
    const isShared = name === 'fastmathFlags' || name === 'res_attrs';
    if (op.definition.owns(name) ? isShared && made.definition.owns(name) : true) made.setAttribute(name, value);
  }
  if (op.attribute('reassoc') === TRUE)
    made.setAttribute('fastmathFlags', Fastmath.create(op.context, FastmathFlags.bits.reassoc));
  if (op.isUsed) replaceOperation(op, made.results);
  else op.erase();
  return true;
}

function operandOf(op: Operation, { value }: Argument): Value | undefined {
  return value instanceof Value || !value
    ? value
    : builderAt(op).value(llvm.Constant, { value }, typeOfAttribute(value));
}

function argumentAttributes(context: Context, inputs: readonly Argument[]): Attribute | undefined {
  return dictionaryList(
    context,
    inputs.map(({ attributes }) => [...(attributes?.entries ?? [])]),
  );
}

/** Nothing where the call has something that the operation cannot hold. */
function asOwnOperation(op: Operation, use: IntrinsicUse, definition: OpDefinition | undefined): Operation | undefined {
  const places = definition?.spec.intrinsic!.arguments;
  if (!definition || places?.length !== use.inputs.length) return undefined;
  const attributes = new Map<string, Attribute>(use.alignment && [['alignment', use.alignment]]);
  const operands = new Map<string, Argument>();
  for (const [position, { kind, name }] of places.entries()) {
    const input = use.inputs[position];
    const immediate = immediateOf(input);
    if (kind === 'operand') operands.set(name, input);
    else if (immediate && definition.properties.get(name)!.accepts(immediate)) attributes.set(name, immediate);
    else return undefined;
  }
  const lists = argumentAttributes(op.context, [...operands.values()]);
  if (lists && !definition.owns('arg_attrs') && !use.alignment) return undefined;
  if (lists && definition.owns('arg_attrs')) attributes.set('arg_attrs', lists);
  const named = Object.fromEntries([...operands].map(([name, input]) => [name, operandOf(op, input)]));
  return builderAt(op).create(
    definition,
    { ...named, attributes },
    definition.resultSlots.length > 0 ? [use.resultType] : [],
  );
}

function asCallByName(op: Operation, use: IntrinsicUse, intrinsic: Intrinsic): Operation {
  const { context } = op;
  const { parameters, isVariadic } = intrinsic.signature;
  const called = signatureOf(context, use);
  const fixed = isVariadic ? called.parameters.slice(0, parameters.length) : called.parameters;
  const { overloads = [] } = matchIntrinsic(
    context,
    intrinsic,
    llvmFunctionType(context, called.result, fixed, isVariadic),
  );
  const inputs = use.inputs.flatMap((input) => operandOf(op, input) ?? []);
  const made = builderAt(op).create(
    CallIntrinsic,
    { intrin: intrinsicName(intrinsic, overloads), inputs },
    use.resultType === VOID ? [] : [use.resultType],
  );
  made.setAttribute('arg_attrs', argumentAttributes(context, use.inputs));
  return made;
}
