// The dialects that MLIR 22 knows, to tell one that no package defines from a typing slip.

const DIALECTS = new Set(
  `acc affine amdgpu amx arith arm_neon arm_sme arm_sve async bufferization builtin cf complex dlti emitc func gpu
  index irdl linalg llvm math memref ml_program mpi nvgpu nvvm omp pdl pdl_interp ptr quant rocdl scf shape shard
  smt sparse_tensor spirv tensor tosa transform ub vector wasmssa x86vector xegpu xevm`.split(/\s+/),
);

export function isUpstreamDialect(name: string): boolean {
  return DIALECTS.has(name);
}
