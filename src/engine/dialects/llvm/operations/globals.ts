import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { symbolRefAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import type { Region } from '../../../ir/region.ts';
import { symbolText } from '../../../ir/text/names.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I8 } from '../../../ir/types/builtin-types.ts';
import { arrayType } from '../../../ir/types/llvm-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import { isPowerOfTwo } from '../../../support/integers.ts';
import type { CaseOf } from '../../../syntax/declare/enums.ts';
import {
  anyAttribute,
  arrayProperty,
  attributeOfKind,
  dialectProperty,
  enumProperty,
  flag,
  i32Property,
  i64Property,
  paramsProperty,
  stringProperty,
  symbolProperty,
  typeProperty,
} from '../../../syntax/declare/properties.ts';
import type { OpDraft } from '../../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import { unresolvedSymbol } from '../../shared/symbol-uses.ts';
import { Linkage, LocalEquivalent } from '../attributes.ts';
import { AnyPointer, isLlvmType } from '../constraints.ts';
import { Linkages, UnnamedAddresses, Visibilities } from '../enums.ts';
import { DIGlobalVariableExpression } from '../metadata/debug-info.ts';
import { checkFits, checkStringType } from './constants.ts';
import { Func } from './functions.ts';
import { IN_COMDAT, SYMBOL, comdatText, keywordsText, optionalKeyword, parseComdat, verifyComdat } from './symbols.ts';

const LINKED = { ...SYMBOL, linkage: paramsProperty(Linkage) };
const SPELLED = ['sym_name', 'linkage', 'visibility_', 'thread_local_', 'unnamed_addr'];

type Keywords = AnyView & {
  readonly linkage: CaseOf<typeof Linkages>;
  readonly visibility_: CaseOf<typeof Visibilities>;
  readonly thread_local_: boolean;
  readonly unnamed_addr: CaseOf<typeof UnnamedAddresses> | undefined;
};

function parseKeywords(parser: OpParser, draft: OpDraft<Keywords>): void {
  draft.setProperty('linkage', optionalKeyword(parser, Linkages, 'external'));
  draft.setProperty('visibility_', optionalKeyword(parser, Visibilities, ''));
  draft.setProperty('thread_local_', parser.accept('thread_local'));
  draft.setProperty('unnamed_addr', optionalKeyword(parser, UnnamedAddresses, ''));
}

function keywordsOf(op: Keywords): string {
  return keywordsText(op.linkage, op.visibility_, op.thread_local_ && 'thread_local', op.unnamed_addr);
}

function verifyPlacement({ operation }: AnyView, type: Type): Problem | undefined {
  if (!isLlvmType(type) || ['void', 'token', 'metadata', 'label'].includes(type.kind)) {
    return `expects type to be a valid element type for an LLVM global, found ${quotedType(type)}`;
  }
  const parent = operation.parentOp;
  return !parent || (parent.has('symbolTable') && parent.has('isolatedFromAbove'))
    ? undefined
    : 'must appear at the module level';
}

function verifyInitializer(
  { first: block }: Region,
  accepts: (type: Type) => Problem | undefined,
): Problem | undefined {
  if (!block) return undefined;
  if (block.last?.name !== 'llvm.return') return "expects regions to end with 'llvm.return'";
  if (block.last.operands.length === 0) return 'initializer region cannot return void';
  const at = block.operations().find((op) => !isEffectFree(op));
  return (
    accepts(block.last.operands[0].type) ??
    (at && { at, message: 'has side effects, which are not allowed in global initializers' })
  );
}

function isZero(value: Attribute): boolean {
  if (value.kind === 'array') return value.elements.every(isZero);
  if (value.kind === 'dense') return value.values.every((element) => element === 0n);
  return (value.kind === 'integer' && value.value === 0n) || (value.kind === 'float' && value.bits === 0n);
}

type GlobalRest = AnyView & {
  readonly constant: boolean;
  readonly sym_name: ByteString;
  readonly value: Attribute | undefined;
  readonly global_type: Type;
  readonly initializer: Region;
};

/** All that follows the linkage and the keywords after it. */
export function parseGlobalRest(parser: OpParser, draft: OpDraft<GlobalRest>): void {
  draft.setProperty('constant', parser.accept('constant'));
  draft.setProperty('sym_name', parser.symbolName());
  const value = parser.inside('()', () => (parser.at(')') ? undefined : parser.attribute()));
  draft.setProperty('value', value);
  if (draft.definition.owns('comdat')) parseComdat(parser, draft);
  draft.readAttributes();
  if (value?.kind === 'string' && !parser.at(':'))
    return draft.setProperty('global_type', arrayType(parser.context, value.value.length, I8));
  draft.setProperty('global_type', parser.colonType());
  if (parser.at('{')) draft.setRegions('initializer', [parser.region()]);
}

export const Global = defineOp({
  name: 'llvm.mlir.global',
  summary:
    'A global variable or constant. Its first value is an attribute, or what its region computes; with neither, it is defined elsewhere.',
  properties: {
    ...LINKED,
    ...IN_COMDAT,
    global_type: typeProperty,
    constant: flag,
    thread_local_: flag,
    externally_initialized: flag,
    value: omittable(anyAttribute),
    alignment: omittable(i64Property),
    addr_space: storedDefault(i32Property, 0),
    section: omittable(stringProperty),
    dbg_exprs: omittable(arrayProperty(dialectProperty(DIGlobalVariableExpression))),
    target_specific_attrs: omittable(attributeOfKind('array attribute', 'array')),
  },
  regions: { initializer: 'at-most-one-block' },
  traits: ['symbol', 'isolatedFromAbove'],
  syntax: {
    parse(parser, draft) {
      parseKeywords(parser, draft);
      parseGlobalRest(parser, draft);
    },
    print(op, printer) {
      const { value, initializer } = op;
      const spelled = [...SPELLED, 'constant', 'global_type', 'value', 'comdat'];
      const head =
        `${keywordsOf(op)}${keywordsText(op.constant && 'constant', symbolText(op.sym_name))}(${value ? printer.attribute(value) : ''})` +
        comdatText(op, printer) +
        // Unlike other defaults, address space 0 is printed.
        printer.dictionary([...op.operation.attributes].filter(([name]) => !spelled.includes(name)));
      if (value?.kind === 'string') return head;
      return `${head} : ${printer.type(op.global_type)}${initializer.isEmpty ? '' : ` ${printer.region(initializer)}`}`;
    },
  },
  verify(op) {
    const { global_type: type, value, linkage, alignment } = op;
    if (value && !op.initializer.isEmpty) return 'cannot have both initializer value and region';
    if (op.addr_space < 0) return "attribute 'addr_space' cannot be negative";
    if (linkage === 'common' && value && !isZero(value)) return "expected zero value for 'common' linkage";
    if (linkage === 'appending' && type.kind !== 'array') return "expected array type for 'appending' linkage";
    if (alignment !== undefined && !isPowerOfTwo(BigInt(alignment))) return 'alignment attribute is not a power of 2';
    return (
      verifyPlacement(op, type) ??
      (value?.kind === 'string' ? checkStringType(value.value.length, type) : value && checkFits(value, type))
    );
  },
  verifyRegions: ({ initializer, global_type }) =>
    verifyInitializer(initializer, (type) =>
      type === global_type
        ? undefined
        : `initializer region type ${quotedType(type)} does not match global type ${quotedType(global_type)}`,
    ),
  verifySymbols: verifyComdat,
});

function verifyAliasLinkage(linkage: string): Problem | undefined {
  return ['appending', 'extern_weak', 'common'].includes(linkage)
    ? `'${linkage}' linkage not supported here`
    : undefined;
}

export const Alias = defineOp({
  name: 'llvm.mlir.alias',
  summary: 'Another name for an address in a global or a function, which its region computes.',
  properties: { ...LINKED, alias_type: typeProperty, thread_local_: flag },
  regions: { initializer: 'one-block' },
  traits: ['symbol', 'isolatedFromAbove'],
  syntax: {
    parse(parser, draft) {
      parseKeywords(parser, draft);
      draft.setProperty('sym_name', parser.symbolName());
      draft.readAttributes();
      draft.setProperty('alias_type', parser.colonType());
      draft.setRegions('initializer', [parser.region()]);
    },
    print: (op, printer) =>
      `${keywordsOf(op)} ${symbolText(op.sym_name)}${printer.attributesOf(op.operation, [...SPELLED, 'alias_type'])}` +
      ` : ${printer.type(op.alias_type)} ${printer.region(op.initializer)}`,
  },
  verify: (op) => verifyPlacement(op, op.alias_type) ?? verifyAliasLinkage(op.linkage),
  verifyRegions: ({ initializer }) =>
    verifyInitializer(initializer, (type) =>
      type.kind === 'pointer' ? undefined : 'initializer region must always return a pointer',
    ),
});

export const IFunc = defineOp({
  name: 'llvm.mlir.ifunc',
  summary: 'A function whose address a resolver picks when the program is loaded.',
  properties: {
    ...LINKED,
    linkage: { ...LINKED.linkage, spelling: Linkages },
    unnamed_addr: storedDefault(enumProperty(UnnamedAddresses), ''),
    i_func_type: typeProperty,
    resolver: symbolProperty,
    resolver_type: typeProperty,
    address_space: storedDefault(i32Property, 0),
  },
  traits: ['symbol'],
  format: `$linkage ($visibility_^)? ($unnamed_addr^)? $sym_name ':' $i_func_type ',' $resolver_type $resolver attr-dict`,
  verify: ({ linkage }) => verifyAliasLinkage(linkage),
  verifySymbols({ operation, resolver }, symbols) {
    const target = symbols.lookup(operation, resolver);
    const func = Func.match(target);
    if (!func)
      return Alias.match(target) ? undefined : unresolvedSymbol(operation, resolver, 'resolver function', symbols);
    if (func.body.isEmpty || func.linkage === 'available_externally') return 'resolver must be a definition';
    return func.function_type.result.kind === 'pointer' ? undefined : 'resolver must return a pointer';
  },
});

/** A mangled name can fill several lines. */
const LONGEST_READABLE_NAME = 32;

export const AddressOf = defineOp({
  name: 'llvm.mlir.addressof',
  summary: 'The address of a global or a function, as a value. In LLVM IR the name itself is that pointer.',
  results: { result: AnyPointer },
  properties: { global_name: symbolProperty },
  traits: ['pure', 'constant'],
  format: `$global_name attr-dict ':' type($result)`,
  readableName: ({ global_name }) => global_name.slice(0, LONGEST_READABLE_NAME),
  constantValue: ({ context, global_name }) => symbolRefAttr(context, global_name),
  verifySymbols({ operation, global_name, result }, symbols) {
    const target = symbols.lookup(operation, global_name);
    if (![Global, Func, Alias, IFunc].some((definition) => definition === target?.definition)) {
      return unresolvedSymbol(operation, global_name, 'LLVM global, alias or function', symbols);
    }
    const space = Global.match(target)?.addr_space ?? result.type.addressSpace;
    return space === result.type.addressSpace
      ? undefined
      : 'pointer address space must match address space of the referenced global or alias';
  },
});

export const DsoLocalEquivalent = defineOp({
  name: 'llvm.dso_local_equivalent',
  summary: 'The address of something that behaves like a function, and is sure to lie in the same shared object.',
  results: { result: AnyPointer },
  properties: { function_name: symbolProperty },
  traits: ['pure', 'constant'],
  format: `$function_name attr-dict ':' type($result)`,
  constantValue: ({ context, function_name }) => LocalEquivalent.create(context, function_name),
  verifySymbols({ operation, function_name }, symbols) {
    const target = symbols.lookup(operation, function_name);
    const linkage = (Func.match(target) ?? Alias.match(target))?.linkage;
    if (!linkage) return unresolvedSymbol(operation, function_name, 'LLVM function or alias', symbols);
    return linkage === 'extern_weak' ? "target function with 'extern_weak' linkage not allowed" : undefined;
  },
});
