// What tells the optimizer or a tool something, and the traps.
import { AnySignlessInteger, AnyType, Int1, Int32 } from '../../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { AnyLlvmType, AnyPointer } from '../constraints.ts';
import { BUNDLE_OPERANDS, BUNDLE_TAGS, bundlesText, parseBundles, verifyBundles } from '../operand-bundles.ts';
import { ANY_RESULT, LIST_FORMAT, defineIntrinsic } from './define-intrinsic.ts';
import { doubleProperty, i8Property } from './immediates.ts';

export const Assume = defineIntrinsic('assume', {
  operands: { condition: Int1, ...BUNDLE_OPERANDS },
  properties: BUNDLE_TAGS,
  arguments: ['condition'],
  syntax: {
    parse(parser, draft) {
      const condition = parser.operand();
      parseBundles(parser, draft);
      draft.setOperands('condition', [condition], [parser.colonType()]);
      draft.readAttributes();
    },
    // Upstream leaves a space for an empty list of tags, which its importer always sets.
    print: (op, printer) =>
      ` ${printer.value(op.condition)}${bundlesText(op, printer) || (op.op_bundle_tags ? ' ' : '')} : i1${printer.attributesOf(op.operation, ['op_bundle_tags'])}`,
  },
  verify: verifyBundles,
});

const EXPECTATION = { operands: { value: AnySignlessInteger, expected: AnySignlessInteger }, results: ANY_RESULT };

export const Expect = defineIntrinsic('expect', {
  ...EXPECTATION,
  traits: ['pure', 'sameOperandsAndResultType'],
  format: `$value ',' $expected attr-dict ':' type($value)`,
});

export const ExpectWithProbability = defineIntrinsic('expect.with.probability', {
  ...EXPECTATION,
  properties: { prob: doubleProperty },
  arguments: ['value', 'expected', 'prob'],
  sameType: [['value', 'expected', 'result']],
  traits: ['pure'],
  format: `$value ',' $expected ',' $prob attr-dict ':' type($value)`,
});

export const SsaCopy = defineIntrinsic('ssa.copy', {
  operands: { value: AnyType },
  results: ANY_RESULT,
  traits: ['pure', 'sameOperandsAndResultType'],
  format: `$value attr-dict ':' type($value)`,
});

export const IsConstant = defineIntrinsic('is.constant', {
  operands: { value: AnyLlvmType },
  results: { result: Int1 },
  traits: ['pure'],
});

export const EhTypeIdFor = defineIntrinsic('eh.typeid.for', {
  operands: { typeInfo: AnyPointer },
  results: ANY_RESULT,
  format: LIST_FORMAT,
});

const SOURCE_NOTE = { annotation: AnyPointer, fileName: AnyPointer, line: Int32 };

export const VarAnnotation = defineIntrinsic('var.annotation', {
  operands: { variable: AnyPointer, ...SOURCE_NOTE, attr: AnyPointer },
  sameType: [['annotation', 'fileName', 'attr']],
});

export const PtrAnnotation = defineIntrinsic('ptr.annotation', {
  operands: { pointer: AnyPointer, ...SOURCE_NOTE, attr: AnyPointer },
  results: { result: AnyPointer },
  sameType: [
    ['result', 'pointer'],
    ['annotation', 'fileName', 'attr'],
  ],
});

export const Annotation = defineIntrinsic('annotation', {
  operands: { integer: AnySignlessInteger, ...SOURCE_NOTE },
  results: { result: AnySignlessInteger },
  sameType: [
    ['result', 'integer'],
    ['annotation', 'fileName'],
  ],
});

export const Trap = defineIntrinsic('trap', { format: 'attr-dict' });
export const DebugTrap = defineIntrinsic('debugtrap', { format: 'attr-dict' });

export const UbsanTrap = defineIntrinsic('ubsantrap', {
  properties: { failureKind: i8Property },
  arguments: ['failureKind'],
  syntax: {
    parse(parser, draft) {
      parser.inside('<>', () => parser.dictionary(draft.attributes));
      draft.readAttributes();
    },
    print({ operation }, printer) {
      const properties = printer.dictionary([['failureKind', operation.attribute('failureKind')!]]).trimStart();
      return ` <${properties}>${printer.attributesOf(operation, ['failureKind'])}`;
    },
  },
});

// prettier-ignore
export const HINT_INTRINSICS: readonly OpDefinition[] = [
  Assume, Expect, ExpectWithProbability, SsaCopy, IsConstant, EhTypeIdFor, VarAnnotation, PtrAnnotation, Annotation,
  Trap, DebugTrap, UbsanTrap,
];
