// The flags and other keywords of LLVM IR. The LLVM dialect has most of them too.
import { CALLING_CONVENTIONS } from '../../llvm-ir/model/calling-conventions.ts';
import { glossary, pairs, type Glossary } from '../../support/glossary.ts';

const FLAGS = glossary({
  nuw: 'No unsigned wrap: the result is poison if, read as unsigned, it overflows.',
  nsw: 'No signed wrap: the result is poison if, read as signed, it overflows. C compilers put it on signed arithmetic.',
  exact: 'The result is poison if the division leaves a remainder, or the shift drops a set bit.',
  disjoint: 'The result is poison if both operands have the same bit set. So this `or` is also an `add`.',
  nneg: 'The result is poison if the operand is negative. So it may be read as signed or as unsigned.',
  samesign: 'The result is poison if the operands differ in sign. So signed and unsigned comparison agree.',
  inbounds: 'The result is poison unless every step stays inside the same object, or just past its end.',
  nusw: 'The result is poison if adding the offsets, read as signed, wraps the address.',
  inrange: 'Only this range of bytes around the result may be accessed through it.',
  fast: 'All seven fast-math flags: the operation may be treated as arithmetic on real numbers.',
  reassoc: 'Allows regrouping, as of `(a + b) + c` into `a + (b + c)`, which can change the rounding.',
  nnan: 'The result is poison if it or an operand is NaN.',
  ninf: 'The result is poison if it or an operand is infinite.',
  nsz: 'The sign of a zero does not matter.',
  arcp: 'Allows multiplying by a reciprocal in place of dividing.',
  contract: 'Allows fusing operations, as a multiplication and an addition into one with a single rounding.',
  afn: 'Allows approximations of functions such as `sqrt` and `sin`.',
  volatile: 'The access happens exactly as written. It is never removed, repeated or moved past another volatile one.',
  atomic: 'No other thread can see the access half done.',
  syncscope: 'Limits the threads with which it synchronizes, for instance to its own or to one GPU workgroup.',
  unordered: 'The weakest atomic ordering: a value is never torn, and nothing more is promised.',
  monotonic: "All threads agree on the order of changes to this one address. It is C++'s `memory_order_relaxed`.",
  acquire: 'What follows it sees all that preceded the release whose value it reads.',
  release: 'All that precedes it is visible to a thread that acquires the value.',
  acq_rel: 'Both an acquire and a release.',
  seq_cst: 'An acquire or release that also has its place in one order on which all threads agree.',
  tail: "The callee does not touch the caller's stack, so the call may become a jump.",
  musttail: "The call must reuse the caller's frame. A `ret` of its result has to follow.",
  notail: 'The call must not become a jump.',
  cleanup: 'The landing pad is entered for every exception, to clean up before unwinding goes on.',
  catch: 'The landing pad takes exceptions of this type. `null` stands for any.',
  filter: 'The landing pad takes every exception that is not of a listed type.',
  sideeffect: 'The assembly does more than its constraints say, so it stays even if its result is unused.',
  inteldialect: "The assembly is in Intel's syntax and not AT&T's.",
});

const LINKING = glossary({
  private: 'Linkage: known to this module only, and left out of the symbol table.',
  internal: "Linkage: known to this module only, like C's `static`.",
  external:
    'Linkage: visible to other modules. It is the default, and a variable that has it written is defined elsewhere.',
  available_externally:
    'Linkage: a copy of a definition that lives elsewhere. It can be inlined, and is never emitted.',
  linkonce: 'Linkage: merged with others of its name, and dropped if unused. Another body may win.',
  linkonce_odr:
    'Linkage: merged with equivalent copies, and dropped if unused. C++ inline functions and templates have it.',
  weak: 'Linkage: an ordinary definition elsewhere overrides it. It is kept even if unused.',
  weak_odr: 'Linkage: merged with equivalent copies, and kept even if unused.',
  common: "Linkage: a zeroed variable that is merged with others of its name, like C's tentative definitions.",
  appending: 'Linkage: the linker joins all arrays of this name into one.',
  extern_weak: 'Linkage: a declaration whose address is null if nothing defines it.',
  hidden: 'Visibility: not exported from the shared library or executable.',
  protected: 'Visibility: exported, but uses inside the same library cannot be redirected.',
  default: 'Visibility: exported, and open to being overridden when the program loads.',
  dso_local: 'The symbol resolves within the same executable or library, so it can be addressed directly.',
  dso_preemptable: 'Another library may supply the symbol when the program loads. This is the default.',
  dllimport: 'The symbol comes from a Windows DLL, through its import table.',
  dllexport: 'A Windows DLL exports the symbol.',
  unnamed_addr: 'Only its contents matter and not its address, so equal constants can be merged.',
  local_unnamed_addr: 'Nothing in this module depends on its address being unique.',
  thread_local: 'Each thread has its own copy.',
  localdynamic: 'A thread-local model for variables that only their own shared library uses.',
  initialexec: 'A thread-local model for libraries that are loaded when the program starts.',
  localexec: 'A thread-local model for variables of the executable itself. It is the fastest.',
  externally_initialized: 'Something outside the module may change it before the program starts.',
  section: 'The section of the object file in which it is placed.',
  partition: 'The separately loadable part of the program to which it belongs.',
  code_model: 'How far from the code this variable may lie.',
  comdat: 'A group of sections that the linker keeps or drops as one, choosing among groups of the same name.',
  any: 'The linker may keep any one of the groups with this name.',
  exactmatch: 'All groups with this name must hold the same data.',
  largest: 'The linker keeps the largest of the groups with this name.',
  nodeduplicate: 'The linker keeps every group with this name.',
  samesize: 'All groups with this name must have the same size.',
  no_sanitize_address: 'AddressSanitizer leaves this variable alone.',
  no_sanitize_hwaddress: 'The hardware-assisted AddressSanitizer leaves this variable alone.',
  sanitize_address_dyninit: 'AddressSanitizer checks that it is not read before its constructor has run.',
});

const CONVENTIONS = glossary({
  [[...CALLING_CONVENTIONS.keys()].filter((name) => !name.includes('(')).join(' ')]:
    'A calling convention: the registers and stack slots that carry arguments and results. Caller and callee must agree.',
  'cc riscv_vls_cc': 'A calling convention, chosen by a number.',
  ccc: "The target's C calling convention, which is the default.",
  fastcc: 'A calling convention that is as fast as the target can make it, and follows no outside ABI.',
  coldcc: 'A calling convention for rare calls. The callee saves most registers, so that the caller pays little.',
  tailcc: 'A calling convention in which every call in tail position becomes a jump.',
});

const STRUCTURE = glossary({
  define: 'Defines a function, whose body is a list of blocks. The first is its entry.',
  declare: 'Declares a function that is defined elsewhere.',
  global: 'A global variable. Its name stands for its address.',
  constant: 'A global that is never written. Its name stands for its address.',
  alias: 'A second name for an address.',
  ifunc: 'A function whose body a resolver chooses when the program loads.',
  type: 'Names a struct type. Two names are two types, even with equal fields.',
  opaque: 'A struct whose fields are not known here, so it has no size.',
  attributes: 'A numbered group of attributes, for functions and calls to share.',
  target: 'Says what the module is compiled for.',
  triple: 'The architecture, vendor, operating system and environment that the module is for.',
  datalayout: "The target's byte order, and the sizes and alignments of its types.",
  source_filename: 'The file that the module was compiled from.',
  module: 'Starts assembly that goes into the output as it is, outside any function.',
  asm: 'Inline assembly: its text, and then the constraints that tie it to operands.',
  addrspace: 'The numbered address space. 0 is ordinary memory, and the target defines the others.',
  personality: 'The function that decides, for the source language, what happens when an exception passes this one.',
  gc: 'The garbage collection strategy for which code is generated.',
  prefix: "Data that lies just before the function's entry.",
  prologue: "Bytes that lie at the function's entry, and are run before its body.",
  distinct: 'This node has an identity, and is not merged with equal ones.',
  unwind: 'Says where an exception goes. On inline assembly, that it may throw.',
  caller: 'The exception leaves the function.',
  within: 'Names the pad inside which this one is nested.',
  from: 'Names the pad that ends here.',
  to: 'Names the type of the result, or the block in which control goes on.',
  'uselistorder uselistorder_bb': "Fixes the order in which LLVM lists a value's uses. It changes no meaning.",
});

const CONSTANTS = glossary({
  true: 'The `i1` constant 1.',
  false: 'The `i1` constant 0.',
  null: 'The pointer whose bits are all zero. In metadata, an absent node.',
  none: 'The empty token. In an attribute, nothing at all.',
  undef: 'Any bit pattern, and possibly another at each use.',
  poison: 'The result of a broken promise. It spreads to what is computed from it, and branching on it is undefined.',
  zeroinitializer: 'The value of any type whose bits are all zero.',
  splat: 'A vector with this value in every lane.',
  c: 'An array of bytes, written as a string. No zero is added at its end.',
  blockaddress: 'The address of a block, for `indirectbr` to jump to.',
  dso_local_equivalent: 'A stand-in for a function that is sure to be in the same executable or library.',
  no_cfi: "A function's real address, and not the entry that control-flow integrity puts in its place.",
  ptrauth: 'A pointer that is signed with a key and a discriminator.',
});

export const LLVM_KEYWORDS: Glossary = new Map([...FLAGS, ...LINKING, ...CONVENTIONS, ...STRUCTURE, ...CONSTANTS]);

/** Those that the LLVM dialect also has, in these words, unless `KEYWORDS_IN_MLIR` says otherwise. */
export const SHARED_KEYWORDS: Glossary = new Map([...FLAGS, ...LINKING, ...CONVENTIONS]);

/** How the LLVM dialect says it, where that differs. An empty spelling means that it has none. */
export const KEYWORDS_IN_MLIR: ReadonlyMap<string, string> = new Map([
  ...pairs(`define=llvm.func declare=llvm.func global=llvm.mlir.global constant=llvm.mlir.global alias=llvm.mlir.alias
    ifunc=llvm.mlir.ifunc type=!llvm.struct opaque=opaque triple=llvm.target_triple datalayout=dlti.dl_spec
    source_filename=lowerdeck.source_filename module=llvm.module_asm asm=llvm.inline_asm addrspace=addr_space
    personality=personality gc=garbageCollector prefix=lowerdeck.prefix prologue=lowerdeck.prologue distinct=distinct
    null=llvm.mlir.zero zeroinitializer=llvm.mlir.zero undef=llvm.mlir.undef poison=llvm.mlir.poison
    true=llvm.mlir.constant false=llvm.mlir.constant splat=dense c=llvm.mlir.constant blockaddress=llvm.blockaddress
    dso_local_equivalent=llvm.dso_local_equivalent no_cfi=lowerdeck.constant ptrauth=lowerdeck.constant
    sideeffect=has_side_effects inteldialect=intel dllimport=lowerdeck.dll_storage dllexport=lowerdeck.dll_storage
    localdynamic=lowerdeck.tls_model initialexec=lowerdeck.tls_model localexec=lowerdeck.tls_model
    partition=lowerdeck.partition code_model=lowerdeck.code_model no_sanitize_address=lowerdeck.sanitizers
    no_sanitize_hwaddress=lowerdeck.sanitizers sanitize_address_dyninit=lowerdeck.sanitizers
    samesign= inrange= dso_preemptable= default=`),
  ...['nsw', 'nuw'].map((flag) => [flag, `overflow<${flag}>`] as const),
  ...'fast reassoc nnan ninf nsz arcp contract afn'
    .split(' ')
    .map((flag) => [flag, `#llvm.fastmath<${flag}>`] as const),
]);
