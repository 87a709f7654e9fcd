// Every operation of the dialect: `import * as arith from './operations.ts'`.
export { Constant } from './constant.ts';
export * from './operations/casts.ts';
export * from './operations/choices.ts';
export * from './operations/floats.ts';
export * from './operations/integers.ts';
