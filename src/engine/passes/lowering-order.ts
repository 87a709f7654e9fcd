// Which pass lowers what, and in which order they work together.
import { UnrealizedCast } from '../dialects/builtin/operations.ts';
import { needsLibm } from '../dialects/math/math-to-libm.ts';
import type { Operation } from '../ir/operation.ts';

export const RECONCILE = 'reconcile-unrealized-casts';

/** No pass makes an operation that an earlier one lowers. */
export const LOWERING_ORDER: readonly string[] = [
  'convert-vector-to-scf',
  'lower-affine',
  'convert-scf-to-cf',
  'convert-math-to-llvm',
  'convert-math-to-libm',
  'convert-vector-to-llvm',
  'finalize-memref-to-llvm',
  'convert-index-to-llvm',
  'arith-expand',
  'convert-arith-to-llvm',
  'convert-func-to-llvm',
  'convert-cf-to-llvm',
  'convert-ub-to-llvm',
  'convert-std-to-llvm',
  'convert-to-llvm',
  RECONCILE,
];

const BY_DIALECT = new Map([
  ['affine', 'lower-affine'],
  ['scf', 'convert-scf-to-cf'],
  ['memref', 'finalize-memref-to-llvm'],
  ...['vector', 'math', 'index', 'arith', 'func', 'cf', 'ub'].map((name) => [name, `convert-${name}-to-llvm`] as const),
]);

/** Whether it has an equal in LLVM IR as it is. */
export function isLowered(op: Operation): boolean {
  return op.definition.dialect === 'llvm' || op.name === 'builtin.module';
}

/** The pass that takes the operation one step down, if there is one. */
export function passThatLowers(op: Operation): string | undefined {
  if (op.has('unregistered')) return undefined;
  if (op.definition === UnrealizedCast) return RECONCILE;
  if (op.name === 'vector.print' && op.operands[0]?.type.kind === 'vector') return 'convert-vector-to-scf';
  if (op.name.startsWith('arith.scaling_')) return 'arith-expand';
  if (needsLibm(op)) return 'convert-math-to-libm';
  return passThatLowersDialect(op.definition.dialect);
}

export function passThatLowersDialect(dialect: string): string | undefined {
  return BY_DIALECT.get(dialect);
}

/** Its place in the order, or -1 for a pass that lowers nothing. */
export function rankOf(pass: string): number {
  return LOWERING_ORDER.indexOf(pass);
}

export function unloweredOperations(module: Operation): Operation[] {
  const found: Operation[] = [];
  module.walk((op) => isLowered(op) || found.push(op));
  return found;
}
