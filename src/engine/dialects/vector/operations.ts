export * from './operations/arithmetic.ts';
export * from './operations/lanes.ts';
export * from './operations/memory.ts';
export * from './operations/shapes.ts';
export * from './operations/transfers.ts';
