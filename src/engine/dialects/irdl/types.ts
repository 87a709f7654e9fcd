import { defineAttribute } from '../../syntax/declare/define-attribute.ts';
import { defineType } from '../../syntax/declare/define-type.ts';
import { defineEnum, type CaseOf } from '../../syntax/declare/enums.ts';
import { bracketedSpelling, type Spelling } from '../../syntax/declare/spelling.ts';

export const AttributeHandle = defineType({
  name: 'irdl.attribute',
  summary: 'A constraint on a type or an attribute. Within one check, all its uses stand for the same one.',
});

export const RegionHandle = defineType({ name: 'irdl.region', summary: 'A constraint on a region.' });

export const Variadicities = defineEnum('variadicity kind', ['single', 'optional', 'variadic']);
export type Variadicity = CaseOf<typeof Variadicities>;

const afterSpace: Spelling<Variadicity> = { ...Variadicities, print: (word) => ` ${word}` };

export const VariadicityAttr = defineAttribute({
  name: 'irdl.variadicity',
  summary: 'How many values an operand or a result stands for: one, at most one, or any number.',
  body: afterSpace,
});

export const VariadicityArrayAttr = defineAttribute({
  name: 'irdl.variadicity_array',
  summary: 'For each operand or result, how many values it stands for.',
  body: bracketedSpelling('[]', afterSpace),
});
