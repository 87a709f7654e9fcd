// Every operation of the dialect but the intrinsics: `import * as llvm from './operations.ts'`.
export * from './operations/aggregates.ts';
export * from './operations/arithmetic.ts';
export * from './operations/calls.ts';
export * from './operations/casts.ts';
export * from './operations/constants.ts';
export * from './operations/control-flow.ts';
export * from './operations/exceptions.ts';
export * from './operations/functions.ts';
export * from './operations/getelementptr.ts';
export * from './operations/globals.ts';
export * from './operations/memory.ts';
export * from './operations/module-level.ts';
export { Comdat, ComdatSelector } from './operations/symbols.ts';
