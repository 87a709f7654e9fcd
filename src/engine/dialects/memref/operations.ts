export * from './operations/atomics.ts';
export * from './operations/buffers.ts';
export * from './operations/casts.ts';
export * from './operations/globals.ts';
export * from './operations/reshapes.ts';
export * from './operations/scope.ts';
export * from './operations/views.ts';
