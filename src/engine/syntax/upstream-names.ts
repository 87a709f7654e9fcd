// The names that MLIR 22 knows and Lowerdeck does not, to tell them from typing slips.

const DIALECTS = new Set(
  `acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex dlti emitc func gpu
  index irdl linalg llvm math memref ml_program mpi nvgpu nvvm omp pdl pdl_interp ptr quant rocdl scf shape shard
  smt sparse_tensor spirv tensor tosa transform ub vector wasmssa x86vector xegpu xevm`.split(/\s+/),
);

/** Every operation of the dialects that are supported in part. */
const OPERATIONS: Readonly<Record<string, string>> = {
  scf: `condition execute_region for forall forall.in_parallel if index_switch parallel reduce reduce.return
    while yield`,
  memref: `alloc alloca alloca_scope alloca_scope.return assume_alignment atomic_rmw atomic_yield cast
    collapse_shape copy dealloc dim distinct_objects dma_start dma_wait expand_shape
    extract_aligned_pointer_as_index extract_strided_metadata generic_atomic_rmw get_global global load
    memory_space_cast prefetch rank realloc reinterpret_cast reshape store subview transpose view`,
  affine: `apply delinearize_index dma_start dma_wait for if linearize_index load max min parallel prefetch store
    vector_load vector_store yield`,
  vector: `bitcast broadcast compressstore constant_mask contract create_mask deinterleave expandload extract
    extract_strided_slice fma from_elements gather insert insert_strided_slice interleave load mask
    maskedload maskedstore multi_reduction outerproduct print reduction scalable.extract scalable.insert
    scan scatter shape_cast shuffle step store to_elements transfer_read transfer_write transpose type_cast
    vscale yield`,
};

const QUALIFIED = new Set(
  Object.entries(OPERATIONS).flatMap(([dialect, names]) => names.split(/\s+/).map((name) => `${dialect}.${name}`)),
);

export function isUpstreamDialect(name: string): boolean {
  return DIALECTS.has(name);
}

export function isUpstreamOperation(name: string): boolean {
  return QUALIFIED.has(name);
}
