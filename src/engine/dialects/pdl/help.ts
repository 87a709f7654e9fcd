import type { Help } from '../help.ts';

export const PDL_HELP: Help = {
  properties: {
    benefit: 'Where several patterns match one operation, the one with the greatest is applied.',
    name: 'The function of the host that is called. Here it has to be a built-in.',
    opName: 'The name of the operation to find or create. Without it, any operation matches.',
    attributeValueNames: 'The name of each attribute among the operands.',
    constantType: 'The one type that it stands for.',
    constantTypes: 'The one list of types that it stands for.',
    index: 'The position of the result, or of the declared group of results.',
    isNegated: 'Lets the pattern match where the constraint does not hold.',
    value: 'The one attribute that it stands for.',
  },
};
