// The groups of properties that several of the dialect's operations share.
import { omittable, storedDefault } from '../../ir/definition/property.ts';
import { defineAttribute } from '../../syntax/declare/define-attribute.ts';
import { defineFlags } from '../../syntax/declare/enums.ts';
import { arrayProperty, dialectProperty, paramsProperty } from '../../syntax/declare/properties.ts';
import { enclosedSpelling } from '../../syntax/declare/spelling.ts';
import { parameterAttributesProperty } from '../shared/function-signature.ts';
import { AccessGroup, AliasScope, TbaaTag } from './metadata/memory.ts';

export const FastmathFlags = defineFlags('LLVM fastmath flags', ', ', {
  none: 0,
  nnan: 1,
  ninf: 2,
  nsz: 4,
  arcp: 8,
  contract: 16,
  afn: 32,
  reassoc: 64,
  fast: 127,
});

export const Fastmath = defineAttribute({
  name: 'llvm.fastmath',
  summary: 'What a float operation may assume of its values, and which inexact rewrites it allows.',
  body: enclosedSpelling('<>', FastmathFlags),
});

export const FASTMATH = { fastmathFlags: storedDefault(paramsProperty(Fastmath), 0) };

const aliasScopes = omittable(arrayProperty(dialectProperty(AliasScope)));

export const ALIAS_ANALYSIS = {
  access_groups: omittable(arrayProperty(dialectProperty(AccessGroup))),
  alias_scopes: aliasScopes,
  noalias_scopes: aliasScopes,
  tbaa: omittable(arrayProperty(dialectProperty(TbaaTag))),
};

export const ARGUMENT_ATTRIBUTES = { arg_attrs: parameterAttributesProperty, res_attrs: parameterAttributesProperty };
