// Every operation of the dialect, and nothing else.
export * from './floats.ts';
export * from './functions.ts';
export * from './integers.ts';
