// The fate of every field of a module and its globals. A field added to the model does not compile until it is here.
import type {
  Argument,
  Block,
  Comdat,
  GlobalAlias,
  GlobalBase,
  GlobalIFunc,
  GlobalVariable,
  LlvmFunction,
  LlvmModule,
} from '../../llvm-ir/model/module.ts';
import { CARRIER, dropped, imported, kept, type FatesOf } from './fate.ts';

export const MODULE_FATES: FatesOf<LlvmModule> = {
  context: CARRIER,
  constants: CARRIER,
  layout: CARRIER,
  globals: CARRIER,
  sourceFilename: kept('`source_filename`', 'source_filename'),
  dataLayout: [imported('`target datalayout`', '`dlti.dl_spec`'), kept('The layout string as written', 'data_layout')],
  triple: imported('`target triple`', '`llvm.target_triple`'),
  inlineAsm: imported('`module asm`', '`llvm.module_asm`'),
  comdats: imported('Comdats that a global uses', '`llvm.comdat`'),
  variables: [
    imported('Variables', '`llvm.mlir.global`'),
    imported('`@llvm.global_ctors`, `@llvm.global_dtors`', '`llvm.mlir.global_ctors`, `llvm.mlir.global_dtors`'),
  ],
  functions: imported('Functions', '`llvm.func`'),
  aliases: imported('Aliases', '`llvm.mlir.alias`'),
  ifuncs: imported('Ifuncs', '`llvm.mlir.ifunc`'),
  namedMetadata: [
    imported('Module flags that are a string, an `i32` or a profile', '`llvm.module_flags`'),
    imported('`!llvm.linker.options`', '`llvm.linker_options`'),
    imported('`!llvm.ident`, `!llvm.commandline`, `!llvm.dependent-libraries`', 'attributes of the module'),
    imported('`!llvm.dbg.cu`', 'the units that functions and variables name'),
    dropped('`!llvm.errno.tbaa`'),
    kept('Other module flags and named metadata', 'named_metadata'),
    kept('Nodes and structs that only kept things use', 'definitions'),
  ],
};

export const COMDAT_FATES: FatesOf<Comdat> = {
  name: CARRIER,
  span: CARRIER,
  selection: imported("A comdat's selection kind", '`llvm.comdat_selector`'),
};

export const GLOBAL_FATES: FatesOf<GlobalBase> = {
  id: CARRIER,
  span: CARRIER,
  nameSpan: CARRIER,
  attachments: CARRIER,
  name: [imported('Names', 'symbols'), kept('Having a number instead of a name', 'unnamed')],
  type: [
    imported('`addrspace`', "`addr_space`, or the address's type"),
    kept('`addrspace` of a function', 'address_space'),
  ],
  linkage: imported('Linkage', '`linkage`'),
  visibility: imported('Visibility', '`visibility_`'),
  dllStorage: kept('`dllimport`, `dllexport`', 'dll_storage'),
  isDsoLocal: imported('`dso_local`', '`dso_local`'),
  threadLocal: [imported('`thread_local`', '`thread_local_`'), kept('The TLS model', 'tls_model')],
  unnamedAddress: imported('`unnamed_addr`, `local_unnamed_addr`', '`unnamed_addr`'),
  partition: kept('`partition`', 'partition'),
  section: imported('`section`', '`section`'),
  alignment: imported('`align`', '`alignment`'),
  comdat: imported('`comdat`', '`comdat`'),
};

export const VARIABLE_FATES: FatesOf<GlobalVariable, GlobalBase> = {
  kind: CARRIER,
  valueType: CARRIER,
  isConstant: imported('`constant`', '`constant`'),
  isExternallyInitialized: kept('`externally_initialized`', 'externally_initialized'),
  initializer: imported('Initializers', '`value`, or a region'),
  codeModel: kept('`code_model`', 'code_model'),
  sanitizers: kept('`no_sanitize_address` and its kin', 'sanitizers'),
  attributes: imported('Attributes of a variable', '`target_specific_attrs`'),
};

export const ALIAS_FATES: FatesOf<GlobalAlias, GlobalBase> = {
  kind: CARRIER,
  valueType: CARRIER,
  target: imported('An aliasee', 'a region'),
};

export const IFUNC_FATES: FatesOf<GlobalIFunc, GlobalBase> = {
  kind: CARRIER,
  valueType: CARRIER,
  target: [imported('A resolver', '`resolver`'), kept('A resolver behind a cast', 'resolver')],
};

export const FUNCTION_FATES: FatesOf<LlvmFunction, GlobalBase> = {
  kind: CARRIER,
  valueType: CARRIER,
  bodySpan: CARRIER,
  numbers: CARRIER,
  arguments: CARRIER,
  attributes: CARRIER,
  callingConvention: [
    imported('Calling conventions', '`CConv`'),
    kept('Calling conventions that MLIR has no name for', 'calling_convention'),
  ],
  blocks: [imported('Blocks', 'blocks'), dropped('Unreachable blocks, unless their address is taken')],
  garbageCollector: imported('`gc`', '`garbageCollector`'),
  prefix: kept('`prefix`', 'prefix'),
  prologue: kept('`prologue`', 'prologue'),
  personality: [imported('`personality`', '`personality`'), kept('A personality that is no global', 'personality')],
};

export const LOCAL_FATES: FatesOf<Argument> & FatesOf<Block> = {
  kind: CARRIER,
  type: CARRIER,
  index: CARRIER,
  span: CARRIER,
  predecessors: CARRIER,
  counterpart: CARRIER,
  positionedBy: CARRIER,
  position: CARRIER,
  instructions: CARRIER,
  name: imported('Names of values and blocks', 'the names in the Readable view'),
};
