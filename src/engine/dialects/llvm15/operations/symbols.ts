// Functions, globals, and the metadata that MLIR 15 held in symbols.
import { defineOp, type OpDefinition, type ViewOf } from '../../../ir/definition/op-definition.ts';
import type { PropertySpecs } from '../../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import { quotedType } from '../../../ir/text/style.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import {
  anyAttribute,
  arrayProperty,
  enumProperty,
  flag,
  i32Property,
  paramsProperty,
  stringProperty,
  symbolNameProperty,
  symbolProperty,
  typeProperty,
  typePropertyOfKind,
} from '../../../syntax/declare/properties.ts';
import { Linkage } from '../../llvm/attributes.ts';
import { CallingConventions, Linkages, UnnamedAddresses } from '../../llvm/enums.ts';
import * as llvm from '../../llvm/operations.ts';
import { optionalKeyword } from '../../llvm/operations/symbols.ts';
import { parseFunctionBody, verifySignature } from '../../shared/function-signature.ts';
import { unresolvedSymbol } from '../../shared/symbol-uses.ts';
import { identityOf, propertiesOf, revise } from '../revise.ts';

/** Those of its parameter attributes that MLIR 15 passes on to LLVM. `byval` and `sret` take the pointer's type. */
export const PARAMETER_ATTRIBUTES_15: readonly string[] = [
  'llvm.noalias',
  'llvm.align',
  'llvm.byval',
  'llvm.sret',
  'llvm.nest',
];

const TODAY_FUNC = llvm.Func.spec.syntax!;

export const Func = defineOp({
  ...identityOf(llvm.Func),
  properties: {
    sym_name: symbolNameProperty,
    function_type: typePropertyOfKind('llvm-function'),
    linkage: storedDefault(paramsProperty(Linkage), 'external'),
    ...llvm.CALLABLE,
    ...propertiesOf(llvm.Func, 'dso_local', 'garbageCollector', 'passthrough', 'sym_visibility'),
    personality: omittable(symbolProperty),
  },
  regions: { body: 'any' },
  syntax: {
    parse(parser, draft) {
      draft.setProperty('linkage', optionalKeyword(parser, Linkages, 'external'));
      draft.setProperty('CConv', optionalKeyword(parser, CallingConventions, 'ccc'));
      const signature = llvm.parseNameAndSignature(parser, draft);
      draft.readAttributes('attributes');
      const body = parseFunctionBody(parser, signature);
      if (body) draft.setRegions('body', [body]);
    },
    // The keywords that came later are simply absent from the view.
    print: (op, printer) => TODAY_FUNC.print(op, printer),
  },
  verify: (op) => llvm.verifyLinkage(op) ?? verifySignature(llvm.signatureOf(op), op.body),
});

export const Global = defineOp({
  ...identityOf(llvm.Global),
  properties: {
    sym_name: symbolNameProperty,
    global_type: typeProperty,
    linkage: paramsProperty(Linkage),
    constant: flag,
    thread_local_: flag,
    unnamed_addr: omittable(enumProperty(UnnamedAddresses)),
    value: omittable(anyAttribute),
    addr_space: omittable(i32Property),
    ...propertiesOf(llvm.Global, 'dso_local', 'alignment', 'section'),
  },
  regions: { initializer: 'at-most-one-block' },
  syntax: {
    parse(parser, draft) {
      draft.setProperty('linkage', optionalKeyword(parser, Linkages, 'external'));
      // MLIR 15 prints these two in one order, and reads them in the other.
      draft.setProperty('thread_local_', parser.accept('thread_local'));
      draft.setProperty('unnamed_addr', optionalKeyword(parser, UnnamedAddresses, ''));
      draft.setProperty('thread_local_', parser.accept('thread_local'));
      llvm.parseGlobalRest(parser, draft);
    },
    print: (op, printer) => llvm.Global.spec.syntax!.print(op, printer),
  },
  verify: (op) => llvm.Global.spec.verify!(op),
  verifyRegions: (op) => llvm.Global.spec.verifyRegions!(op),
});

export const AddressOf = revise(llvm.AddressOf, {
  properties: propertiesOf(llvm.AddressOf, 'global_name'),
  verifySymbols({ operation, global_name, result: { type } }: ViewOf<typeof llvm.AddressOf>, symbols) {
    const target = symbols.lookup(operation, global_name);
    const global = Global.match(target);
    const content = global?.global_type ?? Func.match(target)?.function_type;
    if (!content) return unresolvedSymbol(operation, global_name, 'LLVM global or function', symbols);
    if (global && (global.addr_space ?? 0) !== type.addressSpace)
      return 'pointer address space must match address space of the referenced global';
    if (!type.pointee || type.pointee === content) return undefined;
    return `the type must be a pointer to the type of the referenced ${global ? 'global' : 'function'}, ${quotedType(content)}`;
  },
});

function structors(today: OpDefinition, list: 'ctors' | 'dtors'): OpDefinition {
  return defineOp({
    ...identityOf(today),
    properties: { [list]: arrayProperty(symbolProperty), ...propertiesOf(today, 'priorities') },
    format: 'attr-dict',
    verifySymbols({ operation }, symbols) {
      const [names, priorities] = [list, 'priorities'].map(
        (name) => today.properties.get(name)!.read(operation.attribute(name)!) as ByteString[],
      );
      if (names.length !== priorities.length)
        return `mismatch between the number of ${list} and the number of priorities`;
      return llvm.verifyDefined(operation, names, symbols);
    },
  });
}

export const Metadata = defineOp({
  name: 'llvm.metadata',
  summary: 'Holds the access groups and alias scopes that loads and stores name. In MLIR 22 they are attributes.',
  properties: { sym_name: symbolNameProperty },
  regions: { body: 'one-block' },
  traits: ['symbol', 'symbolTable'],
  format: '$sym_name attr-dict-with-keyword $body',
});

function metadataEntry(mnemonic: string, summary: string, properties: PropertySpecs = {}): OpDefinition {
  return defineOp({
    name: `llvm.${mnemonic}`,
    summary,
    properties: { sym_name: symbolNameProperty, ...properties },
    traits: ['symbol'],
    parents: [Metadata.name],
    format: '$sym_name attr-dict',
  });
}

const description = omittable(stringProperty);

export const SYMBOL_OPERATIONS: readonly OpDefinition[] = [
  Func,
  Global,
  AddressOf,
  structors(llvm.GlobalCtors, 'ctors'),
  structors(llvm.GlobalDtors, 'dtors'),
  Metadata,
  metadataEntry('access_group', 'A set of memory accesses that a loop can declare to be independent.'),
  metadataEntry('alias_scope_domain', 'A family of alias scopes.', { description }),
  metadataEntry('alias_scope', 'A set of memory accesses that others can promise not to overlap.', {
    domain: symbolProperty,
    description,
  }),
];
