// A typed pointer says what is loaded, stored or stepped over, so these forms name only the pointer's type.
import { AnySignlessInteger, typeWhere, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp, type OpDefinition, type ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { pointerType } from '../../../ir/types/llvm-types.ts';
import { isSignless } from '../../../ir/types/queries.ts';
import type { PointerType, Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import {
  arrayProperty,
  attributeOfKind,
  enumProperty,
  flag,
  i64Property,
  stringProperty,
  typeProperty,
} from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import {
  AnyLlvmType,
  AnyPointer,
  IntegerOrVector,
  LoadableType,
  PointerOrVector,
  isLlvmFloat,
} from '../../llvm/constraints.ts';
import { AtomicOperations, AtomicOrderings } from '../../llvm/enums.ts';
import * as llvm from '../../llvm/operations.ts';
import { denseListProperty } from '../attributes.ts';
import { GAP, identityOf, propertiesOf, revise } from '../revise.ts';
import { pointeeOf } from '../types.ts';

function verifyPointee(pointer: Value, accessed: Type, role: string): Problem | undefined {
  const pointee = pointeeOf(pointer.type);
  if (!pointee || pointee === accessed) return undefined;
  return {
    message: `expected the ${role} type ${quotedType(accessed)} to match the pointer's element type ${quotedType(pointee)}`,
    notes: [{ message: "to use the memory as another type, pass the pointer through 'llvm.bitcast' first" }],
  };
}

/** An opaque pointer needs `elem_type`, and a typed one may not have it. */
function verifyElementType(pointer: Value, stated: Type | undefined): Problem | undefined {
  if (!pointeeOf(pointer.type))
    return stated ? undefined : "expected 'elem_type' attribute if opaque pointer type is used";
  return stated && "unexpected 'elem_type' attribute when non-opaque pointer type is used";
}

function parsePointerType(parser: OpParser): PointerType {
  return parser.typeOfKind('pointer', 'LLVM pointer type');
}

export const Alloca = defineOp({
  ...identityOf(llvm.Alloca),
  operands: { count: AnySignlessInteger },
  results: { result: AnyPointer },
  properties: { alignment: omittable(i64Property), elem_type: omittable(typeProperty) },
  syntax: {
    parse(parser, draft) {
      const count = parser.operand();
      parser.expect('x');
      const { start } = parser;
      const element = parser.type();
      const elementSpan = parser.spanFrom(start);
      draft.readAttributes();
      parser.expect(':');
      draft.setOperands(
        'count',
        [count],
        parser.list('()', () => parser.type()),
      );
      parser.expect('->');
      const pointer = parsePointerType(parser);
      draft.setTypes('result', [pointer]);
      if (!pointer.pointee) draft.setProperty('elem_type', element);
      else if (pointer.pointee !== element)
        throw parser.failure(
          `expected ${quotedType(pointer.pointee)}, which is what the result points to`,
          elementSpan,
        );
    },
    print: ({ operation, count, elem_type, result }, printer) =>
      ` ${printer.value(count)} x ${printer.type(elem_type ?? result.type.pointee!)}` +
      `${printer.attributesOf(operation, ['elem_type'])} : ${printer.functionalType([count.type], [result.type])}`,
  },
  verify: ({ result, elem_type }) => verifyElementType(result, elem_type),
  cachedBySignature: ['verify', 'print'],
});

const symbolList = omittable(arrayProperty(attributeOfKind('symbol reference attribute', 'symbol')));

/** These name what an `llvm.metadata` holds. */
export const METADATA_REFERENCES = { access_groups: symbolList, alias_scopes: symbolList, noalias_scopes: symbolList };

const ACCESS = { alignment: omittable(i64Property), volatile_: flag, nontemporal: flag, ...METADATA_REFERENCES };

export const Load = defineOp({
  ...identityOf(llvm.Load),
  summary: 'Reads from memory a value of the type that the pointer points to.',
  operands: { address: AnyPointer },
  results: { result: LoadableType },
  properties: ACCESS,
  format: `('volatile' $volatile_^)? $address attr-dict ':' custom<Types>(type($address), type($result))`,
  directives: {
    Types: {
      parse(parser, draft) {
        const pointer = parsePointerType(parser);
        draft.setTypes('address', [pointer]);
        // With both types written, a mismatch is the verifier's to explain.
        if (!pointer.pointee && !parser.at('->')) throw parser.expected("'->' and the type of the result");
        draft.setTypes('result', [parser.accept('->') ? parser.type() : pointer.pointee!]);
      },
      print: ({ address, result }, printer) =>
        printer.type(address.type) + (address.type.pointee ? '' : ` -> ${printer.type(result.type)}`),
    },
  },
  verify: ({ address, result }) => verifyPointee(address, result.type, 'result'),
  cachedBySignature: ['verify', 'print'],
});

export const Store = defineOp({
  ...identityOf(llvm.Store),
  operands: { value: LoadableType, address: AnyPointer },
  properties: ACCESS,
  format: `('volatile' $volatile_^)? $value ',' $address attr-dict ':' custom<Types>(type($value), type($address))`,
  directives: {
    Types: {
      parse(parser, draft) {
        const first = parser.type();
        const [value, address] = parser.accept(',') ? [first, parsePointerType(parser)] : [pointeeOf(first), first];
        if (!value) throw parser.expected("a typed pointer, or ',' and the type of the pointer");
        draft.setTypes('value', [value]);
        draft.setTypes('address', [address]);
      },
      print: ({ value, address }, printer) => printer.typesOf(address.type.pointee ? [address] : [value, address]),
    },
  },
  verify: ({ address, value }) => verifyPointee(address, value.type, 'value'),
  cachedBySignature: ['verify', 'print'],
});

export const GetElementPtr = defineOp({
  ...identityOf(llvm.GetElementPtr),
  summary:
    'Computes the address of an element or a field, and touches no memory. The first index steps over whole objects of the type pointed to; the others go inside one.',
  operands: { base: PointerOrVector, dynamicIndices: variadic(IntegerOrVector) },
  results: { result: PointerOrVector },
  properties: { structIndices: denseListProperty('tensor'), elem_type: omittable(typeProperty) },
  format: `$base '[' custom<Indices>($dynamicIndices, $structIndices) ']' attr-dict
    ':' functional-type(operands, results) (',' $elem_type^)?`,
  directives: {
    Indices: {
      parse(parser, draft) {
        const { operands, indices } = llvm.parseIndices(parser);
        draft.setProperty('structIndices', indices);
        draft.setOperands('dynamicIndices', operands);
      },
      print: ({ dynamicIndices, structIndices }, printer) =>
        llvm.indicesText({ dynamicIndices, rawConstantIndices: structIndices }, printer),
    },
  },
  verify({ base, dynamicIndices, structIndices, elem_type }) {
    if (structIndices.length === 0) return 'expected at least one index';
    const indices = { dynamicIndices, rawConstantIndices: structIndices };
    return verifyElementType(base, elem_type) ?? llvm.verifyIndices(indices, elem_type ?? pointeeOf(base.type)!);
  },
  cachedBySignature: ['verify', 'print'],
});

/** The forms of the atomic operations name only the type of the value, and imply a pointer to it. */
const IMPLIED_POINTER: Syntax<AnyView & { readonly address: Value; readonly value: Value }> = {
  parse(parser, draft) {
    const type = parser.type();
    draft.setTypes('value', [type]);
    draft.setTypes('address', [pointerType(parser.context, 0, type)]);
  },
  print: ({ value }, printer) => printer.type(value.type),
};

function verifyAtomic(
  today: OpDefinition,
  op: AnyView & { readonly address: Value; readonly value: Value },
): Problem | undefined {
  const { type } = op.address;
  if (type.kind !== 'pointer' || !type.pointee || type.addressSpace !== 0)
    return 'expected a typed pointer into address space 0';
  return verifyPointee(op.address, op.value.type, 'value') ?? today.spec.verify!(op);
}

const LAST_ATOMIC_OPERATION = AtomicOperations.numbers.get('fsub')!;

export const AtomicRmw = defineOp({
  ...identityOf(llvm.AtomicRmw),
  operands: {
    address: AnyPointer,
    value: typeWhere('floating point LLVM type or integer', (type) => isSignless(type) || isLlvmFloat(type)),
  },
  results: { result: AnyLlvmType },
  properties: { bin_op: enumProperty(AtomicOperations), ordering: enumProperty(AtomicOrderings) },
  sameType: [['result', 'value']],
  format: `$bin_op $address ',' $value $ordering custom<Gap>() attr-dict ':' custom<Types>(type($address), type($value))`,
  directives: { ...GAP, Types: IMPLIED_POINTER },
  verify: (op) =>
    AtomicOperations.numbers.get(op.bin_op)! > LAST_ATOMIC_OPERATION
      ? `has no '${op.bin_op}' in MLIR 15`
      : verifyAtomic(llvm.AtomicRmw, op),
});

export const CmpXchg = revise(llvm.CmpXchg, {
  properties: propertiesOf(llvm.CmpXchg, 'success_ordering', 'failure_ordering'),
  format: `$address ',' $expected ',' $value $success_ordering $failure_ordering attr-dict
    ':' custom<Types>(type($address), type($value))`,
  directives: { Types: IMPLIED_POINTER },
  verify: (op: ViewOf<typeof llvm.CmpXchg>) => verifyAtomic(llvm.CmpXchg, op),
});

export const Fence = revise(llvm.Fence, {
  properties: { ...propertiesOf(llvm.Fence, 'ordering'), syncscope: storedDefault(stringProperty, '') },
});

export const MEMORY_OPERATIONS: readonly OpDefinition[] = [
  Alloca,
  Load,
  Store,
  GetElementPtr,
  AtomicRmw,
  CmpXchg,
  Fence,
];
