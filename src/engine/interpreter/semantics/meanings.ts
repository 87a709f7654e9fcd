import type { Meaning } from '../machine/assembler.ts';
import { ARITHMETIC } from './arithmetic.ts';
import { CONTROL } from './control.ts';
import { HINTS } from './hints.ts';
import { LLVM_AGGREGATES } from './llvm-aggregates.ts';
import { LLVM_MEMORY } from './llvm-memory.ts';
import { AFFINE } from './affine.ts';
import { MEMREFS } from './memrefs.ts';
import { STRUCTURED } from './structured.ts';
import { VECTORS } from './vectors.ts';

/** Every operation that the interpreter can run, by name. */
export const MEANINGS: ReadonlyMap<string, Meaning> = new Map([
  ...ARITHMETIC,
  ...CONTROL,
  ...HINTS,
  ...LLVM_AGGREGATES,
  ...LLVM_MEMORY,
  ...STRUCTURED,
  ...AFFINE,
  ...MEMREFS,
  ...VECTORS,
]);
