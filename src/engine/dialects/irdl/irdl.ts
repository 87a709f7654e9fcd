import { operationsIn } from '../../ir/definition/op-definition.ts';
import type { Dialect } from '../../ir/registry.ts';
import type { Help } from '../help.ts';
import type { Package } from '../package.ts';
import { readDialectFiles } from './loading/read-dialects.ts';
import * as constraints from './operations/constraints.ts';
import * as definitions from './operations/definitions.ts';
import * as parts from './operations/parts.ts';
import { AttributeHandle, RegionHandle, VariadicityArrayAttr, VariadicityAttr } from './types.ts';

const irdlDialect: Dialect = {
  name: 'irdl',
  operations: [definitions, constraints, parts].flatMap(operationsIn),
  types: [AttributeHandle, RegionHandle],
  attributes: [VariadicityAttr, VariadicityArrayAttr],
  lacksLowering: true,
};

const help: Help = {
  properties: {
    names: 'The name of each part, in order.',
    variadicity: 'For each part, how many values it stands for.',
    attributeValueNames: 'The name of each attribute, in order.',
    numberOfBlocks: 'How many blocks the region must have.',
    constrainedArguments: 'Says that the operands constrain the arguments of the entry block.',
    expected: 'The one type or attribute that is accepted.',
    'base_ref base_type': 'The definition of the type or attribute, as `@dialect::@name`.',
    base_name: 'The name of a stock type or attribute, such as `"!builtin.integer"`.',
    pred: 'An expression in C++.',
  },
  keywords: {
    single: 'Exactly one value, which is the default.',
    optional: 'One value or none.',
    variadic: 'Any number of values. They share the constraint, and so they have one type.',
    'with size': 'Gives the number of blocks that the region must have.',
  },
};

export const irdlPackage: Package = { dialects: [irdlDialect], help, readDialectFiles };
