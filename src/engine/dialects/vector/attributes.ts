import { defineAttribute } from '../../syntax/declare/define-attribute.ts';
import { defineEnum } from '../../syntax/declare/enums.ts';
import { enclosedSpelling } from '../../syntax/declare/spelling.ts';

// prettier-ignore
export const REDUCTION_KINDS = [
  'add', 'mul', 'minui', 'minsi', 'minnumf', 'maxui', 'maxsi', 'maxnumf', 'and', 'or', 'xor', 'minimumf', 'maximumf',
] as const;

export type ReductionKind = (typeof REDUCTION_KINDS)[number];

export const CombiningKind = defineAttribute({
  name: 'vector.kind',
  summary: 'The operation with which a reduction combines lanes.',
  body: enclosedSpelling('<>', defineEnum('a kind of reduction', REDUCTION_KINDS)),
});

export const Punctuation = defineAttribute({
  name: 'vector.punctuation',
  summary: 'What vector.print puts after its value.',
  body: enclosedSpelling('<>', defineEnum('a punctuation', ['no_punctuation', 'newline', 'comma', 'open', 'close'])),
});

export const IteratorType = defineAttribute({
  name: 'vector.iterator_type',
  summary: 'Whether a dimension of a contraction is kept in the result or summed over.',
  body: enclosedSpelling('<>', defineEnum('an iterator type', ['parallel', 'reduction'])),
});
