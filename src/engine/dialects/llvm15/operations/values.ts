// Constants, arithmetic, casts, vectors and aggregates: what touches neither memory nor control.
import { defineOp, type OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { DerivedType } from '../../../ir/definition/op-spec.ts';
import { I1, I32, I64 } from '../../../ir/types/builtin-types.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import { AnyLlvmVector, AnyPointer, isLlvmVector } from '../../llvm/constraints.ts';
import * as llvm from '../../llvm/operations.ts';
import { FASTMATH_15, integerListProperty } from '../attributes.ts';
import { GAP, identityOf, propertiesOf, revise } from '../revise.ts';
import { vectorLike } from '../types.ts';

export const Null = defineOp({
  name: 'llvm.mlir.null',
  summary: 'The null pointer. In MLIR 22 it is llvm.mlir.zero.',
  results: { result: AnyPointer },
  traits: ['pure'],
  format: `attr-dict ':' type($result)`,
  readableName: () => 'null',
});

const BINARY = { format: `$lhs ',' $rhs custom<Gap>() attr-dict ':' type($result)`, directives: GAP };

// prettier-ignore
const ARITHMETIC = [
  ...[llvm.Add, llvm.Sub, llvm.Mul, llvm.UDiv, llvm.SDiv, llvm.URem, llvm.SRem, llvm.And, llvm.Or, llvm.Xor, llvm.Shl, llvm.LShr, llvm.AShr]
    .map((today) => revise(today, BINARY)),
  ...[llvm.FAdd, llvm.FSub, llvm.FMul, llvm.FDiv, llvm.FRem].map((today) => revise(today, { ...BINARY, properties: FASTMATH_15 })),
  revise(llvm.FNeg, { properties: FASTMATH_15, format: `$operand custom<Gap>() attr-dict ':' type($result)`, directives: GAP }),
];

const ONE_BIT_EACH: DerivedType = {
  ...llvm.ICmp.spec.derivedTypes!.result,
  derive: (type, context) => (isLlvmVector(type) ? vectorLike(context, type, I1) : I1),
};

const COMPARISONS = [
  revise(llvm.ICmp, { properties: propertiesOf(llvm.ICmp, 'predicate'), derivedTypes: { result: ONE_BIT_EACH } }),
  revise(llvm.FCmp, {
    properties: { ...propertiesOf(llvm.FCmp, 'predicate'), ...FASTMATH_15 },
    derivedTypes: { result: ONE_BIT_EACH },
  }),
  revise(llvm.Select),
];

/** These have gained a flag since. The other casts are as they were. */
const CASTS = [llvm.Trunc, llvm.ZExt, llvm.UIToFP, llvm.IntToPtr].map((today) =>
  revise(today, { format: llvm.SExt.spec.format }),
);

const POSITION = { position: integerListProperty(I64) };

const AGGREGATES = [
  revise(llvm.InsertValue, {
    properties: POSITION,
    format: `$value ',' $container '' $position attr-dict ':' type($container) '' custom<Member>(type($value))`,
  }),
  revise(llvm.ExtractValue, {
    properties: POSITION,
    format: `$container '' $position attr-dict ':' type($container) '' custom<Member>(type($result))`,
  }),
];

const ShuffleVector = defineOp({
  ...identityOf(llvm.ShuffleVector),
  operands: { first: AnyLlvmVector, second: AnyLlvmVector },
  results: { result: AnyLlvmVector },
  properties: { mask: integerListProperty(I32) },
  sameType: [['first', 'second']],
  format: `$first ',' $second $mask attr-dict ':' type($first) ',' type($second) '' custom<Shuffled>(type($result))`,
  directives: {
    Shuffled: {
      parse(parser, draft) {
        const [[type], { length }] = [draft.typesOf('first'), draft.propertyOf('mask')!];
        if (!isLlvmVector(type) || length === 0)
          throw parser.failure(
            'expected a vector type, and a mask that is not empty',
            parser.spanFrom(draft.span.start),
          );
        draft.setTypes('result', [vectorLike(parser.context, type, scalarOf(type), length)]);
      },
      print: () => '',
    },
  },
  verify: (op) => llvm.ShuffleVector.spec.verify!(op),
});

// prettier-ignore
const UNCHANGED = [
  llvm.Constant, llvm.Undef, llvm.Freeze, llvm.ExtractElement, llvm.InsertElement, llvm.SExt, llvm.FPTrunc, llvm.FPExt,
  llvm.SIToFP, llvm.FPToSI, llvm.FPToUI, llvm.PtrToInt, llvm.AddrSpaceCast, llvm.Bitcast,
];

export const VALUE_OPERATIONS: readonly OpDefinition[] = [
  Null,
  ShuffleVector,
  ...ARITHMETIC,
  ...COMPARISONS,
  ...CASTS,
  ...AGGREGATES,
  ...UNCHANGED,
];
