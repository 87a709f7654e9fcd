import { defineEnum, defineFlags } from '../../syntax/declare/enums.ts';

/** Reads a table such as `a=0 b=2`, for the long enumerations. */
function numbered(table: string): Record<string, number> {
  return Object.fromEntries([...table.matchAll(/(\w+)=(\d+)/g)].map(([, name, number]) => [name, Number(number)]));
}

export const Linkages = defineEnum('a linkage', [
  'external',
  'available_externally',
  'linkonce',
  'linkonce_odr',
  'weak',
  'weak_odr',
  'appending',
  'internal',
  'private',
  'extern_weak',
  'common',
]);

export const CallingConventions = defineEnum(
  'a calling convention',
  numbered(`ccc=0 fastcc=8 coldcc=9 cc_10=10 cc_11=11 anyregcc=13 preserve_mostcc=14 preserve_allcc=15 swiftcc=16
    cxx_fast_tlscc=17 tailcc=18 cfguard_checkcc=19 swifttailcc=20 x86_stdcallcc=64 x86_fastcallcc=65 arm_apcscc=66
    arm_aapcscc=67 arm_aapcs_vfpcc=68 msp430_intrcc=69 x86_thiscallcc=70 ptx_kernelcc=71 ptx_devicecc=72 spir_funccc=75
    spir_kernelcc=76 intel_ocl_bicc=77 x86_64_sysvcc=78 win64cc=79 x86_vectorcallcc=80 hhvmcc=81 hhvm_ccc=82
    x86_intrcc=83 avr_intrcc=84 avr_builtincc=86 amdgpu_vscc=87 amdgpu_gscc=88 amdgpu_cscc=90 amdgpu_kernelcc=91
    x86_regcallcc=92 amdgpu_hscc=93 msp430_builtincc=94 amdgpu_lscc=95 amdgpu_escc=96 aarch64_vectorcallcc=97
    aarch64_sve_vectorcallcc=98 wasm_emscripten_invokecc=99 amdgpu_gfxcc=100 m68k_intrcc=101`),
);

/** In these two, the default is the empty keyword. */
export const Visibilities = defineEnum('a visibility', ['', 'hidden', 'protected']);
export const UnnamedAddresses = defineEnum('an unnamed_addr kind', ['', 'local_unnamed_addr', 'unnamed_addr']);

export const TailCallKinds = defineEnum('a tail call kind', ['none', 'tail', 'musttail', 'notail']);
export const ComdatKinds = defineEnum('a comdat selection', [
  'any',
  'exactmatch',
  'largest',
  'nodeduplicate',
  'samesize',
]);
export const FramePointerKinds = defineEnum('a frame pointer kind', [
  'none',
  'non-leaf',
  'all',
  'reserved',
  'non-leaf-no-reserve',
]);
export const UnwindTableKinds = defineEnum('an unwind table kind', ['none', 'sync', 'async']);
export const MemoryAccesses = defineEnum('a kind of memory access', ['none', 'read', 'write', 'readwrite']);
export const AsmDialects = defineEnum('an assembly dialect', ['att', 'intel']);

export const IntegerPredicates = defineEnum('an icmp predicate', [
  'eq',
  'ne',
  'slt',
  'sle',
  'sgt',
  'sge',
  'ult',
  'ule',
  'ugt',
  'uge',
]);

// prettier-ignore
export const FloatPredicates = defineEnum('an fcmp predicate', [
  '_false', 'oeq', 'ogt', 'oge', 'olt', 'ole', 'one', 'ord', 'ueq', 'ugt', 'uge', 'ult', 'ule', 'une', 'uno', '_true',
]);

export const AtomicOrderings = defineEnum('an atomic ordering', {
  not_atomic: 0,
  unordered: 1,
  monotonic: 2,
  acquire: 4,
  release: 5,
  acq_rel: 6,
  seq_cst: 7,
});

// prettier-ignore
export const AtomicOperations = defineEnum('an atomicrmw operation', [
  'xchg', 'add', 'sub', '_and', 'nand', '_or', '_xor', 'max', 'min', 'umax', 'umin',
  'fadd', 'fsub', 'fmax', 'fmin', 'uinc_wrap', 'udec_wrap', 'usub_cond', 'usub_sat', 'fmaximum', 'fminimum',
]);

export const OverflowFlags = defineFlags('an overflow flag', ', ', { none: 0, nsw: 1, nuw: 2 });
export const GepFlags = defineFlags('a getelementptr flag', '|', {
  none: 0,
  inbounds_flag: 1,
  nusw: 2,
  nuw: 4,
  inbounds: 3,
});
