// Cases are built as the inputs of a comparison are.
export { choices, randomNumbers, type Pick } from '../../interpreter/refinement/choices.ts';
