import { pairs } from '../../support/glossary.ts';
import { counterparts, WRITTEN_IN_PLACE, type Help } from '../help.ts';

export const LLVM_HELP: Help = {
  properties: {
    operand_attrs: 'A dictionary of attributes for each argument.',
    indbr_operand_segments: 'How many operands each successor is passed.',
    op_bundle_sizes: 'How many operands each bundle has.',
    op_bundle_tags: 'The names of the operand bundles: extra operands that the callee does not receive.',
    function_name: 'The function that is meant.',
    global_name: 'The global that is meant.',
    var_callee_type: "A variadic callee's type, which the arguments alone do not give.",
    'global_type alias_type i_func_type': 'The type of what the symbol names.',
    fastmathFlags: 'What a float operation may assume of its values, and which inexact rewrites it allows.',
    noWrapFlags: 'What is promised of the address: that it stays in bounds, or does not wrap.',
    fpExceptionBehavior: 'Whether float exceptions have to be raised exactly as written.',
    'position pos': 'The constant indices of the element.',
    mask: 'For each lane of the result, the lane of the joined operands that it is taken from.',
    elem_type: 'The type of the objects that are allocated, or that the indices step over.',
    'rawConstantIndices structIndices': 'The indices that are constants. The least `i32` marks one that is an operand.',
    description: 'A name for people to read.',
    domain: 'The family of alias scopes to which it belongs.',
    CConv: 'The calling convention.',
    'TailCallKind tail_call_kind': "Whether the call may, must or must not reuse its caller's frame.",
    linkage: 'Who can see the symbol, and what the linker does where two have one name.',
    visibility_: 'Whether the symbol is exported from its executable or library.',
    'passthrough target_specific_attrs':
      'LLVM attributes that have no property of their own. They go to LLVM IR as they are.',
    function_entry_count: 'How often the function was entered in a profiled run.',
    vec_type_hint: 'The type that an OpenCL kernel mostly computes with.',
    work_group_size_hint: 'The work-group size with which an OpenCL kernel is likely to run.',
    reqd_work_group_size: 'The work-group size with which an OpenCL kernel has to run.',
    intel_reqd_sub_group_size: 'The sub-group size with which an OpenCL kernel has to run.',
    asm_string: 'The text of the inline assembly.',
    constraints: 'How operands and results are tied to registers and memory, and what the assembly overwrites.',
    asm_dialect: "Whether the assembly is in AT&T's syntax or Intel's.",
    is_align_stack: 'The stack is aligned before the assembly runs.',
    block_addr: 'The block whose address is taken, by its function and its tag.',
    tag: 'The number by which `llvm.blockaddress` finds this block.',
    dbg_exprs: 'The source variables that this global holds.',
    resolver: 'The function that chooses the body when the program loads.',
    resolver_type: "The type of the resolver's address.",
    bin_op: 'How the operand is combined with the value in memory.',
    ordering: 'What the access promises about the order of others, as other threads see them.',
    success_ordering: 'The atomic ordering if the exchange happens.',
    failure_ordering: 'The atomic ordering if the values differ.',
    ctors: 'The functions that run before `main`.',
    dtors: 'The functions that run when the program ends.',
    priorities: 'The place of each function in the order of running.',
    data: 'For each function, a global without which it is dropped.',
    options: 'Options to pass to the linker.',
    flags: 'Settings of the whole module.',
    intrin: "The intrinsic's name in LLVM IR.",
    is_zero_poison: 'A zero operand gives poison, and not the width.',
    is_int_min_poison: 'The least signed value gives poison, and not itself.',
    bit: 'The classes of float that are tested for, a bit each.',
    len: 'The number of bytes.',
    size: 'The size of the object in bytes, or -1 if it is not known.',
    rw: 'Whether the data is fetched for reading (0) or writing (1).',
    hint: 'How long the data should stay in the cache, from 0 to 3.',
    cache: 'Whether it goes to the instruction cache (0) or the data cache (1).',
    scope: 'The alias scope that starts here.',
    'rows lhs_rows': 'The number of rows of the matrix, or of the left one.',
    'columns lhs_columns': 'The number of columns of the matrix, or of the left one.',
    rhs_columns: 'The number of columns of the right matrix.',
    prob: 'How likely the expected value is, from 0 to 1.',
    failureKind: 'The number of the check that failed.',
    varInfo: 'The source variable.',
    locationExpr: "How the variable's value or address follows from the operand.",
    label: 'The label in the source.',
    'llvm.emit_c_interface':
      'Lowering adds a wrapper, `_mlir_ciface_NAME`, that takes memrefs as pointers to descriptors.',
  },
  keywords: {
    vararg: "The variadic callee's type, which the arguments alone do not give.",
    unwind: 'Names the block in which control goes on if the call throws.',
    x: 'Stands between a count and the type of what is counted.',
    att: "The assembly is in AT&T's syntax.",
    id: 'A number that tells it from others of its kind.',
    function: 'The function in which the block lies.',
  },
  inLlvm: {
    ...counterparts(`add addrspacecast alloca and ashr atomicrmw bitcast blockaddress br call cmpxchg comdat
    dso_local_equivalent extractelement extractvalue fadd fcmp fdiv fence fmul fneg fpext fptosi fptoui fptrunc
    freeze frem fsub getelementptr icmp indirectbr insertelement insertvalue inttoptr invoke landingpad load lshr
    mul or ptrtoint resume sdiv select sext shl shufflevector sitofp srem store sub switch trunc udiv uitofp
    unreachable urem va_arg xor zext blocktag=blockaddress call_intrinsic=call comdat_selector=comdat cond_br=br
    func=define inline_asm=asm linker_options=!llvm.linker.options mlir.alias=alias mlir.global=global
    mlir.global_ctors=@llvm.global_ctors mlir.global_dtors=@llvm.global_dtors mlir.ifunc=ifunc mlir.none=none
    mlir.poison=poison mlir.undef=undef mlir.zero=zeroinitializer module_flags=!llvm.module.flags return=ret`),
    'mlir.addressof': WRITTEN_IN_PLACE,
  },
};

/** The keywords of LLVM IR that MLIR spells in other ways. */
export const KEYWORDS_IN_LLVM = pairs(`isExact=exact isDisjoint=disjoint nonNeg=nneg volatile_=volatile
  isVolatile=volatile thread_local_=thread_local has_side_effects=sideeffect intel=inteldialect garbageCollector=gc
  addr_space=addrspace address_space=addrspace personality=personality llvm.target_triple=triple dlti.dl_spec=datalayout
  llvm.data_layout=datalayout llvm.module_asm=asm`);
