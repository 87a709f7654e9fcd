import { counterparts, type Help } from '../help.ts';

export const VECTOR_HELP: Help = {
  properties: {
    static_position: 'The constant indices of the element.',
    mask: 'For each lane of the result, the lane of the joined operands that it is taken from.',
    mask_dim_sizes: 'How many leading lanes are set in each dimension.',
    kind: 'The operation that combines the lanes.',
    punctuation: 'What is printed after the value.',
    'stringLiteral str': 'Text to print.',
  },
  inLlvm: counterparts(`bitcast load store extract=extractelement fma=@llvm.fma insert=insertelement
    maskedload=@llvm.masked.load maskedstore=@llvm.masked.store shuffle=shufflevector`),
};
