export * from './operations/creation.ts';
export * from './operations/elements.ts';
export * from './operations/regions.ts';
export * from './operations/reshapes.ts';
export * from './operations/slices.ts';
