// What upstream's lowerings work on, so that one that Lowerdeck lacks can be skipped where it has nothing to do.
import type { Operation } from '../ir/operation.ts';
import { partsOf } from '../ir/types/queries.ts';
import type { Type } from '../ir/types/types.ts';
import { typesOf } from '../ir/value.ts';
import { isUpstreamPass } from './upstream-passes.ts';

export interface Subject {
  /** Completes "the module has no ...". */
  readonly title: string;
  firstIn(module: Operation): Operation | undefined;
}

/** The first row that matches gives the dialects and operations. `$1` is what its pattern has captured. */
const SUBJECTS: readonly (readonly [RegExp, string])[] = [
  [/^convert-openmp-to-/, 'omp'],
  [/^convert-openacc-to-/, 'acc'],
  [/^convert-arm-sme-to-/, 'arm_sme'],
  [/^convert-affine-for-to-/, 'affine.for'],
  [/^convert-parallel-loops-to-|^convert-scf-to-openmp$/, 'scf.parallel'],
  [/^convert-shape-|^remove-shape-constraints$/, 'shape'],
  [/^convert-elementwise-to-/, 'tensor bufferization'],
  [/^convert-(\w+)-to-/, '$1'],
  [/^(tosa|gpu|async|shape)-(to|func-to|lower-to|module-to|kernel-outlining)/, '$1'],
  [/^lower-sparse-|^sparse-tensor-(codegen|conversion)$|^sparse-storage-specifier-to-/, 'sparse_tensor tensor'],
  [/^lower-quant-ops$/, 'quant'],
  [/^affine-expand-index-ops/, 'affine.linearize_index affine.delinearize_index'],
  [/^lower-vector-mask$/, 'vector.mask'],
  [/^math-expand-ops$/, 'math'],
];

/** Nothing for a pass that is no lowering: what an optimization would do cannot be told from the outside. */
export function subjectOfLowering(pass: string): Subject | undefined {
  const row = isUpstreamPass(pass) ? SUBJECTS.find(([pattern]) => pattern.test(pass)) : undefined;
  if (!row) return undefined;
  const names = row[1].replace('$1', row[0].exec(pass)![1]).split(' ');
  const isNamed = (op: Operation): boolean => names.some((name) => op.name === name || op.name.startsWith(`${name}.`));
  // The lowerings of tensor, complex, memref and vector also convert the builtin type of that name.
  const isNamedType = (type: Type): boolean => names.includes(type.kind);
  return {
    title: names.length === 1 ? `'${names[0]}' operation` : 'operation or type that it lowers',
    firstIn(module) {
      let first: Operation | undefined;
      module.walk((op) => {
        if (!first && (isNamed(op) || typesIn(op).some(isNamedType))) first = op;
      });
      return first;
    },
  };
}

/** With the types that they are made of. */
function typesIn(op: Operation): Type[] {
  const signature = op.attributes.get('function_type');
  const types = new Set([...typesOf(op.operands), ...typesOf(op.results)]);
  if (signature?.kind === 'type') types.add(signature.value);
  for (const type of types) for (const part of partsOf(type)) types.add(part);
  return [...types];
}
