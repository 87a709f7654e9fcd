// LLVM IR's metadata. Most kinds of debug node are described by the attribute that they become.
import { DEBUG_NODE_FIELDS } from '../../llvm-ir/model/debug-fields.ts';
import { glossary, pairs } from '../../support/glossary.ts';

export const ATTACHMENTS = glossary({
  dbg: 'The place in the source. On a function or a global, its description for a debugger.',
  tbaa: 'The source type of the access. Accesses of unrelated types are taken not to overlap.',
  'tbaa.struct': 'The offsets, sizes and source types of the fields that a copy moves.',
  prof: 'What a profile says: the weights of branches, or how often a function was entered.',
  fpmath: 'How far the result may be off, in units of its last place.',
  range: 'The integer is poison unless it lies in one of these half-open ranges.',
  'invariant.load': 'The memory holds the same value whenever it can be read.',
  'invariant.group': 'Marked loads and stores through this pointer all see one value, as those of a vtable pointer do.',
  'alias.scope': 'The alias scopes to which this access belongs.',
  noalias: 'The alias scopes whose accesses this one does not overlap.',
  'noalias.addrspace': 'The address spaces in which the accessed memory does not lie.',
  nontemporal: 'The data will not be needed again soon, so it may bypass the cache.',
  nonnull: 'The loaded pointer is poison if it is null.',
  noundef: 'Behaviour is undefined if the loaded value is poison or has undefined bits.',
  align: 'The loaded pointer is a multiple of this many bytes.',
  dereferenceable: 'This many bytes can be read through the resulting pointer.',
  dereferenceable_or_null: 'The resulting pointer is null, or this many bytes can be read through it.',
  nofree: 'The object that the resulting pointer points into is not freed afterwards.',
  captures: 'What may be done with the pointer that this store puts in memory.',
  'make.implicit': 'This null check may be left to a hardware fault.',
  unpredictable: 'The condition has no pattern, so a conditional move beats a branch.',
  'llvm.loop': 'Hints for the loop whose back edge this is, such as whether to unroll it.',
  'llvm.access.group': 'The groups of this access. A loop can declare a group free of dependencies between iterations.',
  'llvm.mem.parallel_loop_access': 'The loops in which this access depends on no other iteration.',
  irr_loop: 'The profiled weight of a header of a loop that has several.',
  type: 'A type that this global has at an offset, for control-flow integrity and devirtualization.',
  kcfi_type: "A hash of the function's type, which indirect calls in a kernel check.",
  callee_type: 'The types of the functions that this indirect call may reach.',
  callees: 'The functions that this indirect call may reach.',
  callback: 'Which argument is a function that gets called, and which others are passed to it.',
  vcall_visibility: 'From how far away calls through this vtable can come.',
  section_prefix: 'A prefix for its section, such as `hot`, by which the linker groups like with like.',
  absolute_symbol: 'The symbol is a fixed number in this range, and not a relocated address.',
  associated: 'The linker keeps this global only as long as it keeps the other.',
  'implicit.ref': 'The linker must keep another global for as long as it keeps this one.',
  exclude: 'Its section is left out of the linked program.',
  pcsections: "The sections in which this code's address is recorded.",
  annotation: 'Strings that optimization remarks can report.',
  nosanitize: 'Sanitizers add no checks to this instruction.',
  func_sanitize: "The signature against which a sanitizer checks the function's indirect calls.",
  memprof: 'What a memory profile says of this allocation, for each call stack.',
  callsite: 'The place of this call in the call stacks of a memory profile.',
  alloc_token: 'The source type that is being allocated.',
  heapallocsite: 'The source type that is being allocated, for a debugger.',
  srcloc: 'Where the inline assembly was written, for its error messages.',
  mmra: 'Tags that relax the memory model: operations with incompatible tags are not ordered.',
  'llvm.preserve.access.index': 'The source type of a field access that BPF relocates when the program loads.',
  'coro.outside.frame': "The slot stays on the stack, and is not moved into the coroutine's frame.",
  DIAssignID: 'Ties a store to the debug records that describe the assignment.',
});

export const NAMED_METADATA = glossary({
  'llvm.module.flags': 'Settings of the whole module, each with a rule for when linked modules disagree.',
  'llvm.ident': 'The compiler that made the module.',
  'llvm.commandline': 'The command that made the module.',
  'llvm.dbg.cu': 'The compile units, from which all debug info is reached.',
  'llvm.linker.options': 'Options to pass to the linker.',
  'llvm.dependent-libraries': 'Libraries that the linker is asked to add.',
  'llvm.errno.tbaa': 'The source type through which `errno` is accessed.',
});

export const METADATA_IN_MLIR = pairs(`dbg=loc tbaa=tbaa alias.scope=alias_scopes noalias=noalias_scopes
  llvm.access.group=access_groups llvm.loop=loop_annotation prof=branch_weights nontemporal=nontemporal
  invariant.load=invariant invariant.group=invariantGroup dereferenceable=dereferenceable
  dereferenceable_or_null=dereferenceable mmra=llvm.mmra llvm.module.flags=llvm.module_flags llvm.ident=llvm.ident
  llvm.commandline=llvm.commandline llvm.linker.options=llvm.linker_options DILocation=loc
  llvm.dependent-libraries=llvm.dependent_libraries llvm.dbg.cu=#llvm.di_compile_unit`);

/** Each with the name that its attribute has, if MLIR has one: `DIBasicType` is `llvm.di_basic_type`. */
export const DEBUG_NODE_KINDS: ReadonlyMap<string, string> = new Map(
  [...Object.keys(DEBUG_NODE_FIELDS), 'DIExpression'].map((kind) => [
    kind,
    `llvm.di${kind.slice(2).replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)}`,
  ]),
);

/** Those that have no attribute in MLIR. */
export const DEBUG_NODES = glossary({
  DILocation: 'A line and a column in a scope, and the call at which it was inlined, if it was.',
  DIArgList: 'Several values from which an expression computes one variable.',
  DIEnumerator: 'One named value of an enumeration.',
  DIFixedPointType: 'A source type for numbers with a fixed scale.',
  DISubrangeType: 'A source type that holds a range of another, as Ada and Pascal have.',
  DIMacro: 'A preprocessor macro being defined or undefined.',
  DIMacroFile: 'An included file, with the macros that it defines.',
  DIObjCProperty: 'An Objective-C property.',
  DITemplateTypeParameter: 'A type argument of a template.',
  DITemplateValueParameter: 'A value argument of a template.',
  GenericDINode: 'A DWARF entry for which LLVM has no node of its own.',
});

export const DEBUG_RECORDS = glossary({
  dbg_value: 'From here on, a source variable has this value.',
  dbg_declare: 'A source variable lives at this address.',
  dbg_declare_value: 'A source variable has this value for the whole of its life.',
  dbg_assign: 'A source variable is assigned here, by the store that has the same `DIAssignID`.',
  dbg_label: 'A label of the source stands here.',
});

/** The constants in debug nodes, by how they start. */
export const DEBUG_CONSTANTS = glossary({
  DW_TAG_: 'A DWARF tag: which kind of thing the node describes.',
  DW_ATE_: "A DWARF encoding: how the type's bits are read.",
  DW_LANG_: 'The source language, as DWARF numbers it.',
  DW_OP_: "A step of a DWARF stack program, which computes a variable's value or address.",
  DW_CC_: 'The calling convention, as DWARF numbers it.',
  DW_: 'A constant of the DWARF debug format.',
  DIFlag: 'A property of a declaration in the source, such as its access or that it has a prototype.',
  DISPFlag: 'A property of a source function, such as that it is defined here or was optimized.',
  CSK_: "The hash with which the file's checksum was made.",
  'FullDebug LineTablesOnly DebugDirectivesOnly NoDebug': 'How much debug info is emitted.',
  'None Default GNU Apple': 'Which index of names is emitted, for a debugger to search.',
});
