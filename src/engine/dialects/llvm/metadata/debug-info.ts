// The `#llvm.di_*` attributes. Attributes cannot form cycles, so a composite type or a subprogram that is part of one
// gets a `recId`, and is referred to from inside by a stub with the same `recId` and `isRecSelf = true`.
import type { AttributeClass } from '../../../ir/attributes/attributes.ts';
import { quote, type ByteString } from '../../../support/byte-string.ts';
import { CALLING_CONVENTIONS, ENCODINGS, LANGUAGES, TAGS } from '../../../support/dwarf.ts';
import {
  defaulted,
  defineAttribute,
  defineRecordAttribute,
  listField,
  optionalField,
} from '../../../syntax/declare/define-attribute.ts';
import { booleanSpelling, stringSpelling } from '../../../syntax/declare/spelling.ts';
import { EmissionKind, NameTableKind, NodeFlags, SubprogramFlags, dwarfCode } from './debug-enums.ts';
import { DIExpression } from './debug-expression.ts';
import {
  anyAttribute,
  defineAliasedRecord,
  distinctId,
  oneOf,
  optionalFlag,
  optionalString,
  optionalUint32,
  optionalUint64,
  uint32,
} from './fields.ts';

const anyNode = oneOf('a debug info node', () => DEBUG_NODES);
const anyScope = oneOf('a debug info scope', () => DEBUG_SCOPES);
const anyType = oneOf('a debug info type', () => DEBUG_TYPES);
const anyVariable = oneOf('a debug info variable', () => DEBUG_VARIABLES);

const tag = defaulted(dwarfCode('tag', TAGS), 0);
const encoding = defaulted(dwarfCode('encoding', ENCODINGS), 0);
const flags = defaulted(NodeFlags, 0);
const optionalExpression = optionalField(DIExpression);
const optionalBound = optionalField(anyAttribute);

export const DIFile = defineAttribute<{ readonly name: ByteString; readonly directory: ByteString }>({
  name: 'llvm.di_file',
  alias: 'di_file',
  summary: 'A source file, and the directory in which it was compiled.',
  body: {
    startsHere: (parser) => parser.at('<'),
    parse: (parser) =>
      parser.inside('<>', () => {
        const name = parser.string();
        parser.expect('in');
        return { name, directory: parser.string() };
      }),
    print: ({ name, directory }) => `<${quote(name)} in ${quote(directory)}>`,
  },
});

const file = optionalField(DIFile);

export const DINullType = defineAttribute<undefined>({
  name: 'llvm.di_null_type',
  alias: 'di_null_type',
  summary: "In a subroutine's type, a result of `void` or the `...` of variadic parameters.",
  body: { parse: () => undefined, print: () => '' },
});

export const DIBasicType = defineAliasedRecord('di_basic_type', 'A source type without parts, such as `int`.', {
  tag,
  name: stringSpelling,
  sizeInBits: optionalUint64,
  encoding,
});

export const DICompileUnit = defineAliasedRecord('di_compile_unit', 'One run of a compiler over one source file.', {
  id: distinctId,
  sourceLanguage: dwarfCode('language', LANGUAGES),
  file: DIFile,
  producer: optionalString,
  isOptimized: booleanSpelling,
  emissionKind: EmissionKind,
  nameTableKind: defaulted(NameTableKind, 'Default'),
  splitDebugFilename: optionalString,
});

export const DICompositeType = defineAliasedRecord(
  'di_composite_type',
  'A source type with elements: a structure, class, union, array or enumeration.',
  {
    recId: optionalField(distinctId),
    isRecSelf: optionalFlag,
    tag,
    name: optionalString,
    file,
    line: optionalUint32,
    scope: optionalField(anyScope),
    baseType: optionalField(anyType),
    flags,
    sizeInBits: optionalUint64,
    alignInBits: optionalUint64,
    dataLocation: optionalExpression,
    rank: optionalExpression,
    allocated: optionalExpression,
    associated: optionalExpression,
    elements: listField(anyNode),
  },
);

export const DIDerivedType = defineAliasedRecord(
  'di_derived_type',
  'A source type made from one other: a pointer, typedef or qualified type. Also a member of a structure.',
  {
    tag,
    name: optionalString,
    baseType: optionalField(anyType),
    sizeInBits: optionalUint64,
    alignInBits: optionalUint32,
    offsetInBits: optionalUint64,
    dwarfAddressSpace: optionalField(uint32),
    extraData: optionalField(anyNode),
  },
);

export const DIStringType = defineAliasedRecord('di_string_type', "A string type, such as Fortran's `character`.", {
  tag,
  name: stringSpelling,
  sizeInBits: optionalUint64,
  alignInBits: optionalUint32,
  stringLength: optionalField(anyVariable),
  stringLengthExp: optionalExpression,
  stringLocationExp: optionalExpression,
  encoding,
});

export const DISubroutineType = defineAliasedRecord(
  'di_subroutine_type',
  "A function's source type: its result first, and then its parameters.",
  { callingConvention: defaulted(dwarfCode('calling convention', CALLING_CONVENTIONS), 0), types: listField(anyType) },
);

export const DISubrange = defineRecordAttribute({
  name: 'llvm.di_subrange',
  summary: 'One dimension of an array. Each bound is an integer, a variable or an expression.',
  fields: { count: optionalBound, lowerBound: optionalBound, upperBound: optionalBound, stride: optionalBound },
});

export const DIGenericSubrange = defineRecordAttribute({
  name: 'llvm.di_generic_subrange',
  summary: 'Every dimension of an array whose rank is known only at run time.',
  fields: { count: optionalBound, lowerBound: anyAttribute, upperBound: optionalBound, stride: anyAttribute },
});

export const DIGlobalVariable = defineAliasedRecord('di_global_variable', 'A source variable with static storage.', {
  scope: optionalField(anyScope),
  name: optionalString,
  linkageName: optionalString,
  file: DIFile,
  line: uint32,
  type: anyType,
  isLocalToUnit: optionalFlag,
  isDefined: optionalFlag,
  alignInBits: optionalUint32,
});

export const DIGlobalVariableExpression = defineAliasedRecord(
  'di_global_variable_expression',
  'Says which source variable a global holds, and how to get at it.',
  { var: DIGlobalVariable, expr: optionalExpression },
);

export const DILocalVariable = defineAliasedRecord(
  'di_local_variable',
  'A source variable of a function. `arg` counts parameters from one.',
  {
    scope: anyScope,
    name: optionalString,
    file,
    line: optionalUint32,
    arg: optionalUint32,
    alignInBits: optionalUint32,
    type: optionalField(anyType),
    flags,
  },
);

export const DILabel = defineAliasedRecord('di_label', 'A label in the source.', {
  scope: anyScope,
  name: optionalString,
  file,
  line: optionalUint32,
});

export const DISubprogram = defineAliasedRecord(
  'di_subprogram',
  "A source function. A definition has an `id`, and is attached through its function's location.",
  {
    recId: optionalField(distinctId),
    isRecSelf: optionalFlag,
    id: optionalField(distinctId),
    compileUnit: optionalField(DICompileUnit),
    scope: optionalField(anyScope),
    name: optionalString,
    linkageName: optionalString,
    file,
    line: optionalUint32,
    scopeLine: optionalUint32,
    subprogramFlags: defaulted(SubprogramFlags, 0),
    type: optionalField(DISubroutineType),
    retainedNodes: listField(anyNode),
    annotations: listField(anyNode),
  },
);

export const DILexicalBlock = defineAliasedRecord('di_lexical_block', 'A nested scope in a source function.', {
  scope: anyScope,
  file,
  line: optionalUint32,
  column: optionalUint32,
});

export const DILexicalBlockFile = defineAliasedRecord(
  'di_lexical_block_file',
  'A part of a scope that comes from another file, or that a profiler has to tell from the rest of its line.',
  { scope: anyScope, file, discriminator: uint32 },
);

export const DINamespace = defineAliasedRecord('di_namespace', 'A source namespace.', {
  name: optionalString,
  scope: optionalField(anyScope),
  exportSymbols: booleanSpelling,
});

export const DIModule = defineAliasedRecord('di_module', 'A source module, as Fortran and Clang have them.', {
  file,
  scope: optionalField(anyScope),
  name: optionalString,
  configMacros: optionalString,
  includePath: optionalString,
  apinotes: optionalString,
  line: optionalUint32,
  isDecl: optionalFlag,
});

export const DICommonBlock = defineAliasedRecord('di_common_block', 'A Fortran common block.', {
  scope: anyScope,
  decl: optionalField(DIGlobalVariable),
  name: stringSpelling,
  file,
  line: optionalUint32,
});

export const DIImportedEntity = defineAliasedRecord(
  'di_imported_entity',
  'A name brought into a scope, as by `using` or `use`.',
  {
    tag,
    scope: anyScope,
    entity: anyNode,
    file,
    line: optionalUint32,
    name: optionalString,
    elements: listField(anyNode),
  },
);

export const DIAnnotation = defineRecordAttribute({
  name: 'llvm.di_annotation',
  summary: 'A free-form pair of strings on a subprogram, such as a `btf_decl_tag`.',
  fields: { name: stringSpelling, value: stringSpelling },
});

const DEBUG_TYPES: readonly AttributeClass[] = [
  DINullType,
  DIBasicType,
  DICompositeType,
  DIDerivedType,
  DIStringType,
  DISubroutineType,
];
const DEBUG_VARIABLES: readonly AttributeClass[] = [DILocalVariable, DIGlobalVariable];
export const DEBUG_LOCAL_SCOPES: readonly AttributeClass[] = [DISubprogram, DILexicalBlock, DILexicalBlockFile];
export const DEBUG_SCOPES: readonly AttributeClass[] = [
  ...DEBUG_LOCAL_SCOPES,
  DICommonBlock,
  DICompileUnit,
  DICompositeType,
  DIFile,
  DIModule,
  DINamespace,
];
export const DEBUG_NODES: readonly AttributeClass[] = [
  ...new Set([...DEBUG_TYPES, ...DEBUG_VARIABLES, ...DEBUG_SCOPES]),
  DIAnnotation,
  DIGenericSubrange,
  DIImportedEntity,
  DILabel,
  DISubrange,
];
