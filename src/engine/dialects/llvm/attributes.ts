// The dialect's attributes, other than those that stand for metadata.
import type { Attribute, IntegerAttr } from '../../ir/attributes/attributes.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { toSigned } from '../../support/integers.ts';
import {
  defaulted,
  defineAttribute,
  defineRecordAttribute,
  optionalField,
  type AttributeDefinition,
} from '../../syntax/declare/define-attribute.ts';
import {
  attributeSpelling,
  booleanSpelling,
  bracketedSpelling,
  enclosedSpelling,
  integerSpelling,
  stringSpelling,
  symbolSpelling,
  typeSpelling,
  type Spelling,
} from '../../syntax/declare/spelling.ts';
import * as enums from './enums.ts';
import { Fastmath } from './properties.ts';

function wrapping<T>(mnemonic: string, summary: string, value: Spelling<T>): AttributeDefinition<T> {
  return defineAttribute({ name: `llvm.${mnemonic}`, summary, body: enclosedSpelling('<>', value) });
}

function bare(mnemonic: string, summary: string): AttributeDefinition<undefined> {
  return defineAttribute({ name: `llvm.${mnemonic}`, summary, body: { parse: () => undefined, print: () => '' } });
}

export const Linkage = wrapping(
  'linkage',
  'Who can see a symbol, and what the linker does where two have one name.',
  enums.Linkages,
);
export const CallingConvention = wrapping(
  'cconv',
  'Which registers and stack slots carry the arguments and the result.',
  enums.CallingConventions,
);
export const TailCallKind = wrapping(
  'tailcallkind',
  "Whether a call may, must or must not reuse its caller's frame.",
  enums.TailCallKinds,
);
export const FramePointerKind = wrapping(
  'framePointerKind',
  'Which functions keep a frame pointer.',
  enums.FramePointerKinds,
);
export const UnwindTableKind = wrapping(
  'uwtableKind',
  'Whether unwind tables hold at calls only, or at every instruction.',
  enums.UnwindTableKinds,
);
export const Overflow = wrapping(
  'overflow',
  'The kinds of wrap-around that make the result poison.',
  enums.OverflowFlags,
);
export const AddressSpace = wrapping('address_space', 'The number of an LLVM address space.', integerSpelling);

export const TargetFeatures = wrapping<readonly ByteString[]>(
  'target_features',
  'The processor features that code may use (+) or may not (-).',
  bracketedSpelling('[]', stringSpelling),
);

export const ZeroValue = bare('zero', 'The value of any type whose bits are all zero.');
export const UndefValue = bare('undef', 'A value that may be any bit pattern, and another at each use.');
export const PoisonValue = bare('poison', 'The result of an operation that broke its promise.');

export const ComdatKind = defineAttribute({
  name: 'llvm.comdat',
  summary: 'How the linker chooses among sections with one comdat name.',
  body: { parse: (parser) => enums.ComdatKinds.parse(parser), print: (kind) => ` ${kind}` },
});

export const MemoryEffects = defineRecordAttribute({
  name: 'llvm.memory_effects',
  summary: 'Which kinds of memory a function may read and write.',
  fields: {
    other: enums.MemoryAccesses,
    argMem: enums.MemoryAccesses,
    inaccessibleMem: enums.MemoryAccesses,
    errnoMem: enums.MemoryAccesses,
    targetMem0: enums.MemoryAccesses,
    targetMem1: enums.MemoryAccesses,
  },
});

const integerAttribute = attributeSpelling(
  'an integer',
  (attribute: Attribute): attribute is IntegerAttr => attribute.kind === 'integer',
);

export const VScaleRange = defineRecordAttribute({
  name: 'llvm.vscale_range',
  summary: 'The least and the greatest value that vscale can have.',
  fields: { minRange: integerAttribute, maxRange: integerAttribute },
});

export const VectorTypeHint = defineRecordAttribute({
  name: 'llvm.vec_type_hint',
  summary: 'The type that an OpenCL kernel mostly computes with.',
  fields: { hint: typeSpelling, is_signed: defaulted(booleanSpelling, false) },
});

export const Target = defineRecordAttribute({
  name: 'llvm.target',
  summary: 'The machine that a module is compiled for.',
  fields: { triple: stringSpelling, chip: stringSpelling, features: optionalField(TargetFeatures) },
});

export const BlockTagId = defineRecordAttribute({
  name: 'llvm.blocktag',
  summary: 'Numbers a block whose address is taken.',
  fields: { id: integerSpelling },
});

export const BlockReference = defineRecordAttribute({
  name: 'llvm.blockaddress',
  summary: 'Names a block by its function and its tag.',
  fields: { function: symbolSpelling, tag: BlockTagId },
});

export const LocalEquivalent = defineAttribute<ByteString>({
  name: 'llvm.dso_local_equivalent',
  summary: 'An equivalent of a function that is sure to be in the same shared object.',
  body: { parse: (parser) => parser.symbolName(), print: (name, style) => ` ${symbolSpelling.print(name, style)}` },
});

/** The bounds are signed. */
export const ConstantRange = wrapping<{ readonly width: number; readonly lower: bigint; readonly upper: bigint }>(
  'constant_range',
  'The integers from the first bound up to the second, wrapping around if need be.',
  {
    parse(parser) {
      const { width } = parser.typeOfKind('integer');
      const bound = (): bigint => {
        parser.expect(',');
        return toSigned(parser.bigInteger(), width);
      };
      return { width, lower: bound(), upper: bound() };
    },
    print: ({ width, lower, upper }) => `i${width}, ${lower}, ${upper}`,
  },
);

export const WorkgroupAttribution = wrapping<{ readonly count: IntegerAttr; readonly element: Type }>(
  'mlir.workgroup_attribution',
  'The buffer in workgroup memory that a GPU kernel argument stands for.',
  {
    parse(parser) {
      const count = integerAttribute.parse(parser);
      parser.expect(',');
      return { count, element: parser.type() };
    },
    print: ({ count, element }, style) => `${style.attribute(count)}, ${style.type(element)}`,
  },
);

export const PLAIN_ATTRIBUTES = [
  Linkage,
  CallingConvention,
  TailCallKind,
  FramePointerKind,
  UnwindTableKind,
  Overflow,
  Fastmath,
  AddressSpace,
  TargetFeatures,
  ZeroValue,
  UndefValue,
  PoisonValue,
  ComdatKind,
  MemoryEffects,
  VScaleRange,
  VectorTypeHint,
  Target,
  BlockTagId,
  BlockReference,
  LocalEquivalent,
  ConstantRange,
  WorkgroupAttribution,
];
