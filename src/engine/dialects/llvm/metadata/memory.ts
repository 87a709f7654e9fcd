// What is known about the memory that an operation touches.
import type { Attribute, DialectAttr } from '../../../ir/attributes/attributes.ts';
import { quote, type ByteString } from '../../../support/byte-string.ts';
import { defineAttribute, defineRecordAttribute, fieldsSpelling } from '../../../syntax/declare/define-attribute.ts';
import { attributeSpelling, enclosedSpelling, stringSpelling } from '../../../syntax/declare/spelling.ts';
import {
  anyAttribute,
  defineAliasedRecord,
  distinctId,
  int64,
  nonEmptyList,
  oneOf,
  optionalFlag,
  optionalString,
  uint64,
} from './fields.ts';

export const AccessGroup = defineAliasedRecord(
  'access_group',
  'Names a set of memory accesses, so that a loop can declare them free of dependencies between its iterations.',
  { id: distinctId },
);

export const AliasScopeDomain = defineAliasedRecord(
  'alias_scope_domain',
  'A family of alias scopes, such as those of one inlined call. Scopes are compared within a domain only.',
  { id: anyAttribute, description: optionalString },
);

const scopeId = attributeSpelling(
  'a string or distinct[N]<> as the id of an alias scope',
  (id): id is Attribute => id.kind === 'string' || id.kind === 'distinct',
);

export const AliasScope = defineAliasedRecord(
  'alias_scope',
  'A set of accesses. One that lists it in `noalias_scopes` does not overlap one that lists it in `alias_scopes`.',
  { id: scopeId, domain: AliasScopeDomain, description: optionalString },
);

const rootFields = fieldsSpelling({ id: optionalString });

export const TbaaRoot = defineAttribute<{ readonly id: ByteString | undefined }>({
  name: 'llvm.tbaa_root',
  alias: 'tbaa_root',
  summary: "The root of one language's tree of types for type-based alias analysis.",
  body: {
    parse: (parser) => (parser.at('<') ? rootFields.parse(parser) : { id: undefined }),
    print: (root, style) => (root.id === undefined ? '' : rootFields.print(root, style)),
  },
});

const tbaaNode = oneOf('#llvm.tbaa_root or #llvm.tbaa_type_desc', () => [TbaaRoot, TbaaTypeDescriptor]);

export const TbaaMember = defineAttribute<{ readonly type: DialectAttr; readonly offset: bigint }>({
  name: 'llvm.tbaa_member',
  summary: 'A field of a TBAA type and its offset in bytes. The one member of a scalar is its parent.',
  body: enclosedSpelling('<>', {
    parse(parser) {
      const type = tbaaNode.parse(parser);
      parser.expect(',');
      return { type, offset: int64.parse(parser) };
    },
    print: ({ type, offset }, style) => `${style.attribute(type)}, ${offset}`,
  }),
});

export const TbaaTypeDescriptor = defineAliasedRecord(
  'tbaa_type_desc',
  'A type, as type-based alias analysis sees it.',
  {
    id: stringSpelling,
    members: enclosedSpelling('{}', nonEmptyList(TbaaMember)),
  },
);

export const TbaaTag = defineAliasedRecord(
  'tbaa_tag',
  'Says that an access is to a field of `access_type`, at `offset` in an object of `base_type`.',
  { base_type: TbaaTypeDescriptor, access_type: TbaaTypeDescriptor, offset: int64, constant: optionalFlag },
);

export const Dereferenceable = defineRecordAttribute({
  name: 'llvm.dereferenceable',
  summary: 'Promises that this many bytes can be read through a pointer without a trap.',
  fields: { bytes: uint64, mayBeNull: optionalFlag },
});

export const MmraTag = defineAttribute<{ readonly prefix: ByteString; readonly suffix: ByteString }>({
  name: 'llvm.mmra_tag',
  alias: 'mmra_tag',
  summary: 'A memory model relaxation tag. Operations with one prefix but no common tag are not ordered.',
  body: enclosedSpelling('<>', {
    parse(parser) {
      const prefix = parser.string();
      parser.expect(':');
      return { prefix, suffix: parser.string() };
    },
    print: ({ prefix, suffix }) => `${quote(prefix)}:${quote(suffix)}`,
  }),
});
