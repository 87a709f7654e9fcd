// The fields of every specialized debug-info node, in the order in which they are printed.
// The parser, the printer, uniquing and the nodes' TypeScript types all derive from this table.
import type { ByteString } from '../../support/byte-string.ts';
import * as dwarf from '../../support/dwarf.ts';
import type { Metadata } from './metadata.ts';

export type FieldSyntax =
  | 'metadata'
  | 'list'
  | 'string'
  | 'boolean'
  /** An integer in `min..max`, held as a number. */
  | 'number'
  /** An integer in `min..max` where those are given, held as a bigint. */
  | 'bigint'
  | 'bigint-or-metadata'
  /** A number, or one of `names`. */
  | 'enumeration'
  /** Numbers or `names`, joined by `|`. */
  | 'flags';

export interface FieldRule<Held = unknown> {
  readonly syntax: FieldSyntax;
  /** Its value where it is not written. */
  readonly initial: Held;
  readonly min?: bigint;
  readonly max?: bigint;
  readonly names?: dwarf.Enumeration;
  readonly isRequired?: boolean;
  /** Refuses `null` and the empty string. */
  readonly isNeverEmpty?: boolean;
  /** Printed even where it has its initial value. */
  readonly isAlwaysPrinted?: boolean;
}

/** Stands for `Metadata` in the table, which that type is itself derived from. */
interface Reference {
  readonly isReference: true;
}

type Resolved<Held> = Held extends Reference
  ? Metadata
  : Held extends readonly Reference[]
    ? readonly (Metadata | undefined)[]
    : Held;

const U64_MAX = 2n ** 64n - 1n;
const I64_RANGE = { min: -(2n ** 63n), max: 2n ** 63n - 1n };

const unsigned = (bits: number): FieldRule<number> => ({
  syntax: 'number',
  initial: 0,
  min: 0n,
  max: 2n ** BigInt(bits) - 1n,
});
const oneOf = (names: dwarf.Enumeration, max: bigint, initial = 0): FieldRule<number> => ({
  syntax: 'enumeration',
  initial,
  names,
  min: 0n,
  max,
});
const flagsOf = (names: dwarf.Enumeration): FieldRule<number> => ({ ...unsigned(32), syntax: 'flags', names });
const printed = <Held>(rule: FieldRule<Held>): FieldRule<Held> => ({ ...rule, isAlwaysPrinted: true });
const required = <Held>(rule: FieldRule<Held>): FieldRule<Held> => ({ ...printed(rule), isRequired: true });
const neverEmpty = <Held>(rule: FieldRule<Held>): FieldRule<Held> => ({ ...rule, isNeverEmpty: true });
const optional = <Held>(rule: FieldRule<Held>): FieldRule<Held | undefined> => ({ ...rule, initial: undefined });
const tagged = (name: string): FieldRule<number> => oneOf(dwarf.TAGS, 0xffffn, dwarf.TAGS.codes.get(name));

const node: FieldRule<Reference | undefined> = { syntax: 'metadata', initial: undefined };
const list: FieldRule<readonly Reference[]> = { syntax: 'list', initial: [] };
const text: FieldRule<ByteString> = { syntax: 'string', initial: '' };
const no: FieldRule<boolean> = { syntax: 'boolean', initial: false };
const yes: FieldRule<boolean> = { syntax: 'boolean', initial: true };
const u32 = unsigned(32);
const i32: FieldRule<number> = { syntax: 'number', initial: 0, min: -(2n ** 31n), max: 2n ** 31n - 1n };
const u64: FieldRule<bigint> = { syntax: 'bigint', initial: 0n, min: 0n, max: U64_MAX };
const anyInteger: FieldRule<bigint> = { syntax: 'bigint', initial: 0n };
/** A size or an offset in bits. */
const extent: FieldRule<bigint | Reference | undefined> = { ...u64, syntax: 'bigint-or-metadata' };
const bound: FieldRule<bigint | Reference | undefined> = {
  syntax: 'bigint-or-metadata',
  initial: undefined,
  ...I64_RANGE,
};

const tag = required(oneOf(dwarf.TAGS, 0xffffn));
const flags = flagsOf(dwarf.DEBUG_FLAGS);
const encoding = oneOf(dwarf.ENCODINGS, 0xffn);
const language = oneOf(dwarf.LANGUAGES, 0xffffn);
const scope = required(neverEmpty(node));
const column = unsigned(16);
const place = { file: node, line: u32 };

export const DEBUG_NODE_FIELDS = {
  DILocation: {
    line: printed(u32),
    column,
    scope,
    inlinedAt: node,
    isImplicitCode: no,
    atomGroup: u64,
    atomRank: unsigned(8),
  },
  DIAssignID: {},
  GenericDINode: { tag, header: text, operands: list },
  DISubrange: { count: { ...bound, min: -1n }, lowerBound: bound, upperBound: bound, stride: bound },
  /** LLVM holds a number here as the expression `DW_OP_consts, N`. */
  DIGenericSubrange: { count: bound, lowerBound: bound, upperBound: bound, stride: bound },
  DISubrangeType: {
    name: text,
    scope: node,
    ...place,
    size: extent,
    align: u32,
    flags,
    baseType: node,
    lowerBound: bound,
    upperBound: bound,
    stride: bound,
    bias: bound,
  },
  DIEnumerator: { name: required(text), value: required(anyInteger), isUnsigned: no },
  DIBasicType: {
    tag: tagged('DW_TAG_base_type'),
    name: text,
    size: extent,
    align: u32,
    dataSize: u32,
    encoding,
    num_extra_inhabitants: u32,
    flags,
  },
  DIFixedPointType: {
    tag: tagged('DW_TAG_base_type'),
    name: text,
    size: extent,
    align: u32,
    encoding,
    flags,
    kind: printed(oneOf(dwarf.FIXED_POINT_KINDS, 2n)),
    factor: i32,
    numerator: anyInteger,
    denominator: anyInteger,
  },
  DIStringType: {
    tag: tagged('DW_TAG_string_type'),
    name: text,
    stringLength: node,
    stringLengthExpression: node,
    stringLocationExpression: node,
    size: extent,
    align: u32,
    encoding,
  },
  DIDerivedType: {
    tag,
    name: text,
    scope: node,
    ...place,
    baseType: required(node),
    size: extent,
    align: u32,
    offset: extent,
    flags,
    extraData: node,
    dwarfAddressSpace: optional(u32),
    annotations: node,
    ptrAuthKey: unsigned(3),
    ptrAuthIsAddressDiscriminated: no,
    ptrAuthExtraDiscriminator: unsigned(16),
    ptrAuthIsaPointer: no,
    ptrAuthAuthenticatesNullValues: no,
  },
  DICompositeType: {
    tag,
    name: text,
    scope: node,
    ...place,
    baseType: node,
    size: extent,
    align: u32,
    offset: extent,
    num_extra_inhabitants: u32,
    flags,
    elements: node,
    runtimeLang: language,
    vtableHolder: node,
    templateParams: node,
    identifier: text,
    discriminator: node,
    dataLocation: node,
    associated: node,
    allocated: node,
    rank: bound,
    annotations: node,
    specification: node,
    enumKind: optional(oneOf(dwarf.ENUM_KINDS, 1n)),
    bitStride: node,
  },
  DISubroutineType: { flags, cc: oneOf(dwarf.CALLING_CONVENTIONS, 0xffn), types: required(node) },
  DIFile: {
    filename: required(text),
    directory: required(text),
    checksumkind: oneOf(dwarf.CHECKSUM_KINDS, 3n),
    checksum: optional(text),
    source: optional(text),
  },
  DICompileUnit: {
    language: optional(language),
    sourceLanguageName: optional(oneOf(dwarf.LANGUAGE_NAMES, 0xffffn)),
    sourceLanguageVersion: u32,
    file: scope,
    producer: text,
    isOptimized: printed(no),
    flags: text,
    runtimeVersion: printed(u32),
    splitDebugFilename: text,
    emissionKind: printed(oneOf(dwarf.EMISSION_KINDS, 3n)),
    enums: node,
    retainedTypes: node,
    globals: node,
    imports: node,
    macros: node,
    dwoId: u64,
    splitDebugInlining: yes,
    debugInfoForProfiling: no,
    nameTableKind: oneOf(dwarf.NAME_TABLE_KINDS, 3n),
    rangesBaseAddress: no,
    sysroot: text,
    sdk: text,
  },
  /** The older `isLocal`, `isDefinition`, `isOptimized` and `virtuality` are read into `spFlags`. */
  DISubprogram: {
    name: text,
    linkageName: text,
    scope: printed(node),
    ...place,
    type: node,
    scopeLine: u32,
    containingType: node,
    virtualIndex: u32,
    thisAdjustment: i32,
    flags,
    spFlags: printed(flagsOf(dwarf.SUBPROGRAM_FLAGS)),
    unit: node,
    templateParams: node,
    declaration: node,
    retainedNodes: node,
    thrownTypes: node,
    annotations: node,
    targetFuncName: text,
    keyInstructions: no,
  },
  DILexicalBlock: { scope, ...place, column },
  DILexicalBlockFile: { scope, file: node, discriminator: required(u32) },
  DICommonBlock: { scope: required(node), declaration: printed(node), name: text, ...place },
  DINamespace: { name: text, scope: required(node), exportSymbols: no },
  DIMacro: { type: required(oneOf(dwarf.MACRO_KINDS, 0xffn)), line: u32, name: required(text), value: text },
  DIMacroFile: { type: oneOf(dwarf.MACRO_KINDS, 0xffn, 3), line: u32, file: required(node), nodes: node },
  DIModule: {
    scope: required(node),
    name: required(text),
    configMacros: text,
    includePath: text,
    apinotes: text,
    ...place,
    isDecl: no,
  },
  DITemplateTypeParameter: { name: text, type: required(node), defaulted: no },
  DITemplateValueParameter: {
    tag: tagged('DW_TAG_template_value_parameter'),
    name: text,
    type: node,
    defaulted: no,
    value: required(node),
  },
  DIGlobalVariable: {
    name: neverEmpty(text),
    linkageName: text,
    scope: printed(node),
    ...place,
    type: node,
    isLocal: printed(no),
    isDefinition: printed(yes),
    declaration: node,
    templateParams: node,
    align: u32,
    annotations: node,
  },
  DILocalVariable: { name: text, arg: unsigned(16), scope, ...place, type: node, flags, align: u32, annotations: node },
  DILabel: {
    scope,
    name: required(text),
    file: required(node),
    line: required(u32),
    column,
    isArtificial: no,
    coroSuspendIdx: optional(u32),
  },
  DIGlobalVariableExpression: { var: required(node), expr: required(node) },
  DIObjCProperty: { name: text, ...place, setter: text, getter: text, attributes: u32, type: node },
  DIImportedEntity: { tag, name: text, scope: required(node), entity: node, ...place, elements: node },
} satisfies Record<string, Record<string, FieldRule>>;

type Table = typeof DEBUG_NODE_FIELDS;

export type DebugNodeKind = keyof Table;

export type DebugFields<Kind extends DebugNodeKind> = {
  [Name in keyof Table[Kind]]: Table[Kind][Name] extends FieldRule<infer Held> ? Resolved<Held> : never;
};
