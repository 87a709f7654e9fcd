import { AnySignlessInteger, typeWhere } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Effect, Problem } from '../../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import { literalStructType } from '../../../ir/types/llvm-types.ts';
import { bitWidth, isScalableVector, isSignless, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import { isPowerOfTwo } from '../../../support/integers.ts';
import type { CaseOf } from '../../../syntax/declare/enums.ts';
import {
  dialectProperty,
  enumProperty,
  flag,
  i64Property,
  stringProperty,
  typeProperty,
} from '../../../syntax/declare/properties.ts';
import { AnyLlvmType, AnyPointer, LoadableType, isLlvmFloat } from '../constraints.ts';
import { AtomicOperations, AtomicOrderings } from '../enums.ts';
import { Dereferenceable } from '../metadata/memory.ts';
import { ALIAS_ANALYSIS } from '../properties.ts';

type Ordering = CaseOf<typeof AtomicOrderings>;

export const Alloca = defineOp({
  name: 'llvm.alloca',
  summary: "Reserves room in the function's stack frame, which lasts until the function returns.",
  operands: { count: AnySignlessInteger },
  results: { result: AnyPointer },
  properties: { alignment: omittable(i64Property), elem_type: typeProperty, inalloca: flag },
  effects: ({ result }) => [{ kind: 'allocate', on: result }],
  syntax: {
    parse(parser, draft) {
      draft.setProperty('inalloca', parser.accept('inalloca'));
      const count = parser.operand();
      parser.expect('x');
      draft.setProperty('elem_type', parser.type());
      draft.readAttributes();
      const alignment = draft.attributes.get('alignment');
      if (alignment?.kind === 'integer' && alignment.value === 0n) draft.attributes.delete('alignment');
      parser.expect(':');
      const { start } = parser;
      const { inputs, results } = parser.typeOfKind('function');
      if (results.length !== 1)
        throw parser.failure(
          'expected trailing function type with one argument and one result',
          parser.spanFrom(start),
        );
      draft.setOperands('count', [count], inputs);
      draft.setTypes('result', results);
    },
    print: ({ operation, inalloca, count, elem_type, alignment, result }, printer) =>
      `${inalloca ? ' inalloca' : ''} ${printer.value(count)} x ${printer.type(elem_type)}` +
      printer.attributesOf(operation, alignment ? ['inalloca', 'elem_type'] : ['inalloca', 'elem_type', 'alignment']) +
      ` : ${printer.functionalType([count.type], [result.type])}`,
  },
  cachedBySignature: ['print'],
});

const ORDERING = enumProperty(AtomicOrderings);
const SYNCSCOPE = { syncscope: omittable(stringProperty) };
const SYNCSCOPE_FORMAT = `('syncscope' '(' $syncscope^ ')')?`;
const ACCESS = { alignment: omittable(i64Property), volatile_: flag, ...SYNCSCOPE, ...ALIAS_ANALYSIS };
const PLAIN_ACCESS = {
  ...ACCESS,
  nontemporal: flag,
  invariantGroup: flag,
  ordering: storedDefault(ORDERING, 'not_atomic'),
};

/** Pointers count, whatever their width. */
function fitsAtomically(type: Type): boolean {
  if (type.kind === 'pointer') return true;
  return (isSignless(type) || isLlvmFloat(type)) && bitWidth(type) >= 8 && isPowerOfTwo(BigInt(bitWidth(type)));
}

interface Access {
  readonly ordering: Ordering;
  readonly syncscope: ByteString | undefined;
  readonly alignment: number | undefined;
  readonly volatile_: boolean;
}

function verifyAccess({ ordering, syncscope, alignment }: Access, type: Type, oneSided: Ordering): Problem | undefined {
  if (ordering === 'not_atomic')
    return syncscope === undefined ? undefined : 'expected syncscope to be null for non-atomic access';
  if (!fitsAtomically(type)) return `unsupported type ${quotedType(type)} for atomic access`;
  if (ordering === oneSided || ordering === 'acq_rel') return `unsupported ordering '${ordering}'`;
  return alignment === undefined ? 'expected alignment for atomic access' : undefined;
}

/** A volatile or ordered access also keeps its place among all others. */
function effectsOfAccess({ ordering, volatile_ }: Access, own: Effect): Effect[] {
  const isOrdered = volatile_ || (ordering !== 'not_atomic' && ordering !== 'unordered');
  return isOrdered ? [own, { kind: 'write' }, { kind: 'read' }] : [own];
}

export const Load = defineOp({
  name: 'llvm.load',
  summary: 'Reads a value from memory. The pointer does not say what it points to, so the load names the type.',
  operands: { address: AnyPointer },
  results: { result: LoadableType },
  properties: { ...PLAIN_ACCESS, invariant: flag, dereferenceable: omittable(dialectProperty(Dereferenceable)) },
  format: `('volatile' $volatile_^)? $address ('atomic' ${SYNCSCOPE_FORMAT} $ordering^)?
    ('invariant' $invariant^)? ('invariant_group' $invariantGroup^)? ('dereferenceable' '' $dereferenceable^)?
    attr-dict ':' type($address) '->' type($result)`,
  verify: (op) =>
    op.dereferenceable && op.result.type.kind !== 'pointer'
      ? 'expected op to return a single LLVM pointer type'
      : verifyAccess(op, op.result.type, 'release'),
  effects: (op) => effectsOfAccess(op, { kind: 'read', on: op.address }),
  cachedBySignature: ['verify'],
});

export const Store = defineOp({
  name: 'llvm.store',
  summary: 'Writes a value to memory.',
  operands: { value: LoadableType, address: AnyPointer },
  properties: PLAIN_ACCESS,
  format: `('volatile' $volatile_^)? $value ',' $address ('atomic' ${SYNCSCOPE_FORMAT} $ordering^)?
    ('invariant_group' $invariantGroup^)? attr-dict ':' type($value) ',' type($address)`,
  verify: (op) => verifyAccess(op, op.value.type, 'acquire'),
  effects: (op) => effectsOfAccess(op, { kind: 'write', on: op.address }),
  cachedBySignature: ['verify'],
});

const isBelowMonotonic = (ordering: Ordering): boolean => ordering === 'not_atomic' || ordering === 'unordered';

export const AtomicRmw = defineOp({
  name: 'llvm.atomicrmw',
  summary: 'Changes a value in memory in one indivisible step, and gives what was there before.',
  operands: { address: AnyPointer, value: AnyLlvmType },
  results: { result: AnyLlvmType },
  properties: { bin_op: enumProperty(AtomicOperations), ordering: ORDERING, ...ACCESS },
  sameType: [['result', 'value']],
  format: `('volatile' $volatile_^)? $bin_op $address ',' $value ${SYNCSCOPE_FORMAT} $ordering
    attr-dict ':' type($address) ',' type($value)`,
  verify({ bin_op, value: { type }, ordering }) {
    if (bin_op.startsWith('f')) {
      if (!isLlvmFloat(scalarOf(type)) || isScalableVector(type)) return 'expected LLVM IR floating point type';
    } else if (bin_op === 'xchg') {
      if (!fitsAtomically(type)) return "unexpected LLVM IR type for 'xchg' bin_op";
    } else if (!isSignless(type) || ![8, 16, 32, 64].includes(type.width)) return 'expected LLVM IR integer type';
    return isBelowMonotonic(ordering) ? "expected at least 'monotonic' ordering" : undefined;
  },
});

const Exchangeable = typeWhere(
  'signless integer or LLVM pointer type',
  (type) => isSignless(type) || type.kind === 'pointer',
);

export const CmpXchg = defineOp({
  name: 'llvm.cmpxchg',
  summary:
    'Stores a value if memory holds the expected one, in one indivisible step. It gives the old value, and whether it stored.',
  operands: { address: AnyPointer, expected: Exchangeable, value: Exchangeable },
  results: { result: AnyLlvmType },
  properties: { success_ordering: ORDERING, failure_ordering: ORDERING, weak: flag, ...ACCESS },
  sameType: [['expected', 'value']],
  derivedTypes: {
    result: {
      from: 'value',
      derive: (type, context) => literalStructType(context, [type, I1]),
      summary: 'the result is a struct of the type of the value and i1',
    },
  },
  format: `('weak' $weak^)? ('volatile' $volatile_^)? $address ',' $expected ',' $value ${SYNCSCOPE_FORMAT}
    $success_ordering $failure_ordering attr-dict ':' type($address) ',' type($value)`,
  verify({ value, success_ordering: success, failure_ordering: failure }) {
    if (!fitsAtomically(value.type)) return 'unexpected LLVM IR type';
    if (isBelowMonotonic(success) || isBelowMonotonic(failure)) return "ordering must be at least 'monotonic'";
    return failure === 'release' || failure === 'acq_rel'
      ? "failure ordering cannot be 'release' or 'acq_rel'"
      : undefined;
  },
});

export const Fence = defineOp({
  name: 'llvm.fence',
  summary: 'Orders the memory accesses around it, as other threads see them.',
  properties: { ordering: ORDERING, ...SYNCSCOPE },
  format: `${SYNCSCOPE_FORMAT} $ordering attr-dict`,
  verify: ({ ordering }) =>
    isBelowMonotonic(ordering) || ordering === 'monotonic'
      ? 'can be given only acquire, release, acq_rel, and seq_cst orderings'
      : undefined,
});

export const VaArg = defineOp({
  name: 'llvm.va_arg',
  summary: 'Takes the next of the variable arguments from a va_list.',
  operands: { list: AnyPointer },
  results: { result: AnyLlvmType },
  format: `$list attr-dict ':' functional-type($list, $result)`,
});
