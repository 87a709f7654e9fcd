// What each specialized node asks of its own fields.
import * as dwarf from '../../support/dwarf.ts';
import { splitExpression } from '../model/debug-expressions.ts';
import type { DebugNodeKind } from '../model/debug-fields.ts';
import {
  isDebugNode,
  isNode,
  operandsOf,
  type DebugExpression,
  type DebugNode,
  type DebugNodeOf,
  type Metadata,
  type MetadataNode,
} from '../model/metadata.ts';
import type { Verifier } from './verifier.ts';

type Kinds = ReadonlySet<Metadata['kind']>;

const kinds = (...names: Metadata['kind'][]): Kinds => new Set(names);
const TYPES = kinds(
  'DIBasicType',
  'DIDerivedType',
  'DICompositeType',
  'DISubroutineType',
  'DIStringType',
  'DISubrangeType',
  'DIFixedPointType',
);
const LOCAL_SCOPES = kinds('DISubprogram', 'DILexicalBlock', 'DILexicalBlockFile');
const SCOPES = kinds(...TYPES, ...LOCAL_SCOPES, 'DIFile', 'DICompileUnit', 'DINamespace', 'DIModule', 'DICommonBlock');
const COMPUTED = kinds('DILocalVariable', 'DIGlobalVariable', 'DIExpression');
const TEMPLATE_PARAMETERS = kinds('DITemplateTypeParameter', 'DITemplateValueParameter');
const ENTITIES = kinds(
  ...SCOPES,
  ...TEMPLATE_PARAMETERS,
  'DILocalVariable',
  'DIGlobalVariable',
  'DILabel',
  'DIImportedEntity',
  'DIEnumerator',
  'DISubrange',
  'DIGenericSubrange',
  'DIObjCProperty',
  'GenericDINode',
);
const MACROS = kinds('DIMacro', 'DIMacroFile');

/** What a field can refer to where it is not null. An array asks for a tuple of those. */
type Referents = Partial<Record<string, Kinds | readonly [Kinds]>>;

const FILE = { file: kinds('DIFile') };
const SCOPED = { ...FILE, scope: SCOPES };
const LOCAL = { ...FILE, scope: LOCAL_SCOPES };
const bounds = (allowed: Kinds): Referents => ({
  count: allowed,
  lowerBound: allowed,
  upperBound: allowed,
  stride: allowed,
});

const REFERENTS: Partial<Record<DebugNodeKind, Referents>> = {
  DILocation: { scope: LOCAL_SCOPES, inlinedAt: kinds('DILocation') },
  DISubrange: bounds(COMPUTED),
  DIGenericSubrange: bounds(COMPUTED),
  DISubrangeType: { ...bounds(kinds(...COMPUTED, 'DIDerivedType')), baseType: TYPES, bias: COMPUTED, size: kinds() },
  DIBasicType: { size: kinds() },
  DIDerivedType: { ...SCOPED, baseType: TYPES, size: COMPUTED },
  DICompositeType: {
    ...SCOPED,
    baseType: TYPES,
    size: COMPUTED,
    vtableHolder: TYPES,
    elements: kinds('tuple'),
    templateParams: [TEMPLATE_PARAMETERS],
  },
  DISubroutineType: { types: kinds('tuple') },
  DICompileUnit: {
    ...FILE,
    enums: [kinds('DICompositeType')],
    retainedTypes: [kinds(...TYPES, 'DISubprogram')],
    globals: [kinds('DIGlobalVariableExpression')],
    imports: [kinds('DIImportedEntity')],
    macros: [MACROS],
  },
  DISubprogram: {
    ...SCOPED,
    type: kinds('DISubroutineType'),
    containingType: TYPES,
    templateParams: [TEMPLATE_PARAMETERS],
    declaration: kinds('DISubprogram'),
    unit: kinds('DICompileUnit'),
    retainedNodes: [kinds('DILocalVariable', 'DILabel', 'DIImportedEntity')],
    thrownTypes: [TYPES],
  },
  DILexicalBlock: { scope: LOCAL_SCOPES },
  DILexicalBlockFile: { scope: LOCAL_SCOPES },
  DICommonBlock: { scope: SCOPES, declaration: kinds('DIGlobalVariable') },
  DINamespace: { scope: SCOPES },
  DIMacroFile: { ...FILE, nodes: [MACROS] },
  DITemplateTypeParameter: { type: TYPES },
  DITemplateValueParameter: { type: TYPES },
  DIGlobalVariable: { ...SCOPED, type: TYPES, declaration: kinds('DIDerivedType') },
  DILocalVariable: { ...LOCAL, type: kinds(...[...TYPES].filter((kind) => kind !== 'DISubroutineType')) },
  DILabel: LOCAL,
  DIGlobalVariableExpression: { var: kinds('DIGlobalVariable'), expr: kinds('DIExpression') },
  DIObjCProperty: { ...FILE, type: TYPES },
  DIImportedEntity: { scope: SCOPES, entity: ENTITIES },
};

const tags = (names: string): ReadonlySet<number | undefined> =>
  new Set(names.split(/\s+/).map((name) => dwarf.TAGS.codes.get(`DW_TAG_${name}`)));

const ALLOWED_TAGS: Partial<Record<DebugNodeKind, ReadonlySet<number | undefined>>> = {
  DIBasicType: tags('base_type unspecified_type string_type'),
  DIFixedPointType: tags('base_type'),
  DIStringType: tags('string_type'),
  DIDerivedType:
    tags(`typedef pointer_type ptr_to_member_type reference_type rvalue_reference_type const_type immutable_type
    volatile_type restrict_type atomic_type LLVM_ptrauth_type member variable inheritance friend set_type template_alias`),
  DICompositeType: tags(
    'array_type structure_type union_type enumeration_type class_type variant_part variant namelist',
  ),
  DITemplateValueParameter: tags('template_value_parameter GNU_template_template_param GNU_template_parameter_pack'),
  DIImportedEntity: tags('imported_module imported_declaration'),
};

const CHECKSUM_LENGTHS = [0, 32, 40, 64];

function hasTag({ tag }: { tag: number }, ...names: string[]): boolean {
  return names.includes(dwarf.TAGS.names.get(tag)?.slice(dwarf.TAGS.prefix.length) ?? '');
}

function hasFlag({ flags }: { flags: number }, name: string): boolean {
  return (flags & dwarf.DEBUG_FLAGS.codes.get(`DIFlag${name}`)!) !== 0;
}

function isDefinition({ fields }: DebugNodeOf<'DISubprogram'>): boolean {
  return (fields.spFlags & dwarf.SUBPROGRAM_FLAGS.codes.get('DISPFlagDefinition')!) !== 0;
}

/** The subprogram around a local scope. */
export function subprogramOf(scope: Metadata | undefined): DebugNodeOf<'DISubprogram'> | undefined {
  // Floyd's cycle detection: the hare takes two steps for each of the tortoise's, and meets it on a cycle.
  let [hare, tortoise] = [scope, scope];
  for (let step = 1; hare?.kind === 'DILexicalBlock' || hare?.kind === 'DILexicalBlockFile'; step++) {
    hare = hare.fields.scope;
    if (hare === tortoise) return undefined;
    if (step % 2 === 0) tortoise = (tortoise as DebugNodeOf<'DILexicalBlock'>).fields.scope;
  }
  return hare?.kind === 'DISubprogram' ? hare : undefined;
}

const REFERENT_LISTS = new Map(Object.entries(REFERENTS).map(([kind, referents]) => [kind, Object.entries(referents)]));

function checkReferents(verifier: Verifier, node: DebugNode): void {
  const fields = node.fields as Record<string, Metadata | bigint | undefined>;
  for (const [name, allowed] of REFERENT_LISTS.get(node.kind) ?? []) {
    const field = fields[name];
    if (typeof field !== 'object' || !allowed) continue;
    const isValid =
      'has' in allowed
        ? allowed.has(field.kind)
        : field.kind === 'tuple' && field.operands.every((item) => item && allowed[0].has(item.kind));
    if (!isValid) verifier.fail(`invalid ${name} in !${node.kind}`);
  }
}

export function checkDebugNode(verifier: Verifier, node: MetadataNode): void {
  if (node.kind === 'tuple') return;
  if (node.kind === 'DIExpression') return verifier.require(isValidExpression(node), 'invalid expression');
  checkReferents(verifier, node);
  if ('tag' in node.fields)
    verifier.require(ALLOWED_TAGS[node.kind]?.has(node.fields.tag) ?? node.fields.tag !== 0, 'invalid tag');
  const { kind, fields } = node;
  switch (kind) {
    case 'DILexicalBlock':
    case 'DILexicalBlockFile':
    case 'DILocation':
      verifier.require(
        kind !== 'DILexicalBlock' || fields.line !== 0 || fields.column === 0,
        'cannot have column info without line info',
      );
      return verifier.require(
        fields.scope?.kind !== 'DISubprogram' || isDefinition(fields.scope),
        'scope points into the type hierarchy',
      );
    case 'DISubrange':
      return verifier.require(
        fields.count === undefined || fields.upperBound === undefined,
        'Subrange can have any one of count or upperBound',
      );
    case 'DIGenericSubrange':
      verifier.require(
        fields.count === undefined || fields.upperBound === undefined,
        'GenericSubrange can have any one of count or upperBound',
      );
      verifier.require(fields.lowerBound !== undefined, 'GenericSubrange must contain lowerBound');
      return verifier.require(fields.stride !== undefined, 'GenericSubrange must contain stride');
    case 'DIBasicType':
    case 'DIStringType':
      return verifier.require(
        kind === 'DIStringType' || !hasFlag(fields, 'BigEndian') || !hasFlag(fields, 'LittleEndian'),
        'has conflicting flags',
      );
    case 'DIFixedPointType':
      verifier.require(dwarf.ENCODINGS.names.get(fields.encoding)?.endsWith('_fixed'), 'invalid encoding');
      if (dwarf.FIXED_POINT_KINDS.names.get(fields.kind) === 'Rational')
        return verifier.require(fields.factor === 0, 'factor should be 0 for rationals');
      return verifier.require(
        fields.numerator === 0n && fields.denominator === 0n,
        'numerator and denominator should be 0 for non-rationals',
      );
    case 'DIDerivedType':
      return checkDerivedType(verifier, fields);
    case 'DICompositeType':
      return checkCompositeType(verifier, fields);
    case 'DISubroutineType':
      checkReferenceFlags(verifier, fields);
      return verifier.require(
        operandsOf(fields.types).every((type) => !type || TYPES.has(type.kind)),
        'invalid subroutine type ref',
      );
    case 'DIFile':
      verifier.require(
        (fields.checksum ?? '').length === CHECKSUM_LENGTHS[fields.checksumkind],
        'invalid checksum length',
      );
      return verifier.require(/^[\da-f]*$/i.test(fields.checksum ?? ''), 'invalid checksum');
    case 'DICompileUnit':
      return checkCompileUnit(verifier, node);
    case 'DISubprogram':
      return checkSubprogram(verifier, node);
    case 'DIModule':
      return verifier.require(fields.name !== '', 'anonymous module');
    case 'DIMacro':
      verifier.require(/_(define|undef)$/.test(dwarf.MACRO_KINDS.names.get(fields.type) ?? ''), 'invalid macinfo type');
      return verifier.require(fields.name !== '', 'anonymous macro');
    case 'DIMacroFile':
      return verifier.require(
        dwarf.MACRO_KINDS.names.get(fields.type) === 'DW_MACINFO_start_file',
        'invalid macinfo type',
      );
    case 'DIGlobalVariable':
      return verifier.require(fields.type || !fields.isDefinition, 'missing global variable type');
    case 'DIGlobalVariableExpression':
      verifier.require(fields.var, 'missing variable');
      return checkFragment(verifier, fields.var, fields.expr);
  }
}

function checkReferenceFlags(verifier: Verifier, fields: { flags: number }): void {
  const hasBoth = (first: string, second: string): boolean => hasFlag(fields, first) && hasFlag(fields, second);
  verifier.require(
    !hasBoth('LValueReference', 'RValueReference') && !hasBoth('TypePassByValue', 'TypePassByReference'),
    'invalid reference flags',
  );
}

function checkDerivedType(verifier: Verifier, fields: DebugNodeOf<'DIDerivedType'>['fields']): void {
  const { extraData, baseType, dwarfAddressSpace } = fields;
  verifier.require(!hasTag(fields, 'variable') || hasFlag(fields, 'StaticMember'), 'invalid tag');
  if (hasTag(fields, 'ptr_to_member_type'))
    verifier.require(!extraData || TYPES.has(extraData.kind), 'invalid pointer to member type');
  if (hasTag(fields, 'template_alias'))
    verifier.require(!extraData || extraData.kind === 'tuple', 'invalid template parameters');
  if (hasTag(fields, 'inheritance', 'member', 'variable') && isNode(extraData) && extraData.kind !== 'DIObjCProperty') {
    const isConstant = operandsOf(extraData).length === 1 && operandsOf(extraData)[0]?.kind === 'value';
    verifier.require(
      isConstant,
      'extraData must be ConstantAsMetadata, MDString, DIObjCProperty, or MDTuple with single ConstantAsMetadata operand',
    );
  }
  if (hasTag(fields, 'set_type') && baseType) {
    const isOrdinal =
      baseType.kind === 'DISubrangeType' ||
      (baseType.kind === 'DICompositeType' && hasTag(baseType.fields, 'enumeration_type')) ||
      (baseType.kind === 'DIBasicType' &&
        /_((un)?signed(_char)?|boolean)$/.test(dwarf.ENCODINGS.names.get(baseType.fields.encoding) ?? ''));
    verifier.require(isOrdinal, 'invalid set base type');
  }
  const isAddress = hasTag(fields, 'pointer_type', 'reference_type', 'rvalue_reference_type');
  verifier.require(
    dwarfAddressSpace === undefined || isAddress,
    'DWARF address space only applies to pointer or reference types',
  );
}

function checkCompositeType(verifier: Verifier, fields: DebugNodeOf<'DICompositeType'>['fields']): void {
  const elements = operandsOf(fields.elements);
  const isArray = hasTag(fields, 'array_type');
  checkReferenceFlags(verifier, fields);
  verifier.require(!hasFlag(fields, 'ReservedBit4'), 'DIBlockByRefStruct on DICompositeType is no longer supported');
  verifier.require(!elements.includes(undefined), 'DICompositeType contains null entry in `elements` field');
  verifier.require(
    !hasFlag(fields, 'Vector') || (elements.length === 1 && elements[0]?.kind === 'DISubrange'),
    'invalid vector, expected one element of type subrange',
  );
  verifier.require(
    !fields.discriminator || (fields.discriminator.kind === 'DIDerivedType' && hasTag(fields, 'variant_part')),
    'discriminator can only appear on variant part',
  );
  for (const name of ['dataLocation', 'associated', 'allocated', 'rank'] as const) {
    if (!isArray && fields[name] !== undefined) verifier.fail(`${name} can only appear in array type`);
  }
  verifier.require(!isArray || fields.baseType, 'array types must have a base type');
}

function checkCompileUnit(verifier: Verifier, unit: DebugNodeOf<'DICompileUnit'>): void {
  const { file, enums, retainedTypes } = unit.fields;
  verifier.require(file?.kind === 'DIFile' && file.fields.filename !== '', 'invalid filename');
  verifier.require(
    operandsOf(enums).every((type) => type?.kind === 'DICompositeType' && hasTag(type.fields, 'enumeration_type')),
    'invalid enum type',
  );
  verifier.require(
    operandsOf(retainedTypes).every((type) => type?.kind !== 'DISubprogram' || !isDefinition(type)),
    'invalid retained type',
  );
  verifier.require(
    verifier.module.namedMetadata.get('llvm.dbg.cu')?.operands.includes(unit),
    'DICompileUnit not listed in llvm.dbg.cu',
  );
}

function checkSubprogram(verifier: Verifier, subprogram: DebugNodeOf<'DISubprogram'>): void {
  const { fields } = subprogram;
  const { declaration, unit } = fields;
  checkReferenceFlags(verifier, fields);
  verifier.require(fields.file || fields.line === 0, 'line specified with no file');
  verifier.require(
    declaration?.kind !== 'DISubprogram' || !isDefinition(declaration),
    'invalid subprogram declaration',
  );
  for (const retained of operandsOf(fields.retainedNodes) as DebugNodeOf<'DILocalVariable'>[]) {
    verifier.require(
      subprogramOf(retained.fields.scope) === subprogram,
      'invalid retained nodes, retained node does not belong to subprogram',
    );
  }
  if (isDefinition(subprogram)) return verifier.require(unit, 'subprogram definitions must have a compile unit');
  verifier.require(!unit, 'subprogram declarations must not have a compile unit');
  verifier.require(!declaration, 'subprogram declaration must not have a declaration field');
  verifier.require(!hasFlag(fields, 'AllCallsDescribed'), 'DIFlagAllCallsDescribed must be attached to a definition');
}

const PLAIN_OPERATION =
  /^DW_OP_(LLVM_(implicit_pointer|convert|arg|tag_offset|extract_bits_[sz]ext)|const[us]|plus(_uconst)?|minus|mul|div|mod|or|and|xor|sh(l|r|ra)|x?deref|deref_size|lit0|not|dup|b?regx|push_object_address|over|eq|ne|[gl][et]|rot|drop|neg|abs|swap)$/;

function isValidExpression({ elements }: DebugExpression): boolean {
  const steps = splitExpression(elements);
  if (!steps) return false;
  for (const [index, { name, operands }] of steps.entries()) {
    const next = steps.at(index + 1)?.name;
    if (/^DW_OP_b?reg\d/.test(name)) return true;
    if (name === 'DW_OP_LLVM_fragment') return next === undefined;
    if (name === 'DW_OP_LLVM_entry_value') {
      const isFirst = index === 0 || (index === 1 && steps[0].name === 'DW_OP_LLVM_arg' && steps[0].operands[0] === 0n);
      if (!isFirst || operands[0] !== 1n) return false;
    } else if (name === 'DW_OP_stack_value' ? next && next !== 'DW_OP_LLVM_fragment' : !PLAIN_OPERATION.test(name)) {
      return false;
    }
  }
  return steps.length !== 1 || steps[0].name !== 'DW_OP_swap';
}

function sizeOfType(declared: Metadata | undefined): bigint | undefined {
  const seen = new Set<Metadata>();
  for (let type = declared; isDebugNode(type) && seen.size < seen.add(type).size;) {
    if ('size' in type.fields && typeof type.fields.size === 'bigint' && type.fields.size !== 0n)
      return type.fields.size;
    type = type.kind === 'DIDerivedType' ? type.fields.baseType : undefined;
  }
  return undefined;
}

/** An expression that describes a piece of a variable must describe a proper one. */
export function checkFragment(verifier: Verifier, variable: Metadata, expression: Metadata | undefined): void {
  if (expression?.kind !== 'DIExpression' || expression.elements.length < 3) return;
  if (
    variable.kind !== 'DIGlobalVariable' &&
    (variable.kind !== 'DILocalVariable' || hasFlag(variable.fields, 'Artificial'))
  )
    return;
  const last = splitExpression(expression.elements)?.at(-1);
  const whole = last?.name === 'DW_OP_LLVM_fragment' ? sizeOfType(variable.fields.type) : undefined;
  if (!last || whole === undefined) return;
  const [offset, size] = last.operands;
  verifier.require(offset + size <= whole, 'fragment is larger than or outside of variable');
  verifier.require(size !== whole, 'fragment covers entire variable');
}
