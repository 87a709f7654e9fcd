// A module as LLVM holds it in memory once it is parsed and upgraded.
import { Context } from '../../ir/context.ts';
import { DEFAULT_LAYOUT, type DataLayout } from '../../ir/data-layout/data-layout.ts';
import { LABEL, pointerType } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType, PointerType, Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Positioned } from '../../support/flow-order.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import { NO_ATTRIBUTE_LIST, NO_ATTRIBUTES, type AttributeList, type AttributeSet } from './attributes.ts';
import { ConstantPool } from './constant-pool.ts';
import type { Instruction } from './instructions.ts';
import { NO_ATTACHMENTS, type Attachment, type MetadataNode } from './metadata.ts';
import { nextConstantId, type Constant } from './values.ts';

/** A line such as `target triple = "…"`. */
export interface ModuleString {
  readonly text: ByteString;
  readonly span: Span;
}

export interface NamedMetadata {
  readonly name: ByteString;
  operands: MetadataNode[];
  readonly span: Span;
}

export class LlvmModule {
  readonly context: Context;
  readonly constants: ConstantPool;
  sourceFilename: ModuleString | undefined = undefined;
  dataLayout: ModuleString | undefined = undefined;
  /** What `dataLayout` says. */
  layout: DataLayout = DEFAULT_LAYOUT;
  triple: ModuleString | undefined = undefined;
  /** The `module asm` lines, each ended by a line feed. */
  inlineAsm: ModuleString | undefined = undefined;
  readonly comdats = new Map<ByteString, Comdat>();
  variables: GlobalVariable[] = [];
  functions: LlvmFunction[] = [];
  aliases: GlobalAlias[] = [];
  ifuncs: GlobalIFunc[] = [];
  readonly namedMetadata = new Map<ByteString, NamedMetadata>();

  constructor(context: Context = new Context()) {
    this.context = context;
    this.constants = new ConstantPool(context);
  }

  globals(): Global[] {
    return [...this.variables, ...this.aliases, ...this.ifuncs, ...this.functions];
  }
}

export const COMDAT_SELECTIONS = ['any', 'exactmatch', 'largest', 'nodeduplicate', 'samesize'] as const;

export interface Comdat {
  readonly name: ByteString;
  selection: (typeof COMDAT_SELECTIONS)[number];
  span: Span;
}

export const LINKAGES = [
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
] as const;

export type Linkage = (typeof LINKAGES)[number];
export type Visibility = 'default' | 'hidden' | 'protected';
/** `generaldynamic` is written as a bare `thread_local`. */
export type ThreadLocalModel = 'generaldynamic' | 'localdynamic' | 'initialexec' | 'localexec';

export const CODE_MODELS = ['tiny', 'small', 'kernel', 'medium', 'large'] as const;
export const SANITIZER_KEYWORDS = [
  'no_sanitize_address',
  'no_sanitize_hwaddress',
  'sanitize_memtag',
  'sanitize_address_dyninit',
] as const;

/** What every `@name` has. As a value it is the constant address of what it defines. */
export interface GlobalBase {
  readonly id: number;
  /** Empty for a numbered one, such as `@0`. */
  name: ByteString;
  type: PointerType;
  linkage: Linkage;
  visibility: Visibility;
  dllStorage: 'dllimport' | 'dllexport' | undefined;
  /** Also true where local linkage or hidden visibility implies it. */
  isDsoLocal: boolean;
  threadLocal: ThreadLocalModel | undefined;
  unnamedAddress: 'unnamed_addr' | 'local_unnamed_addr' | undefined;
  partition: ByteString;
  /** These four are never set on an alias. */
  section: ByteString;
  alignment: number | undefined;
  comdat: Comdat | undefined;
  /** In LLVM's order of kinds, `dbg` first. A kind can repeat. */
  attachments: readonly Attachment[];
  /** The whole definition. Of a function, without its body. */
  span: Span;
  nameSpan: Span;
}

export interface GlobalVariable extends GlobalBase {
  readonly kind: 'variable';
  valueType: Type;
  isConstant: boolean;
  isExternallyInitialized: boolean;
  initializer: Constant | undefined;
  codeModel: (typeof CODE_MODELS)[number] | undefined;
  sanitizers: readonly (typeof SANITIZER_KEYWORDS)[number][];
  attributes: AttributeSet;
}

export interface GlobalAlias extends GlobalBase {
  readonly kind: 'alias';
  valueType: Type;
  target: Constant;
}

export interface GlobalIFunc extends GlobalBase {
  readonly kind: 'ifunc';
  valueType: Type;
  /** The resolver. */
  target: Constant;
}

export interface LlvmFunction extends GlobalBase {
  readonly kind: 'function';
  valueType: LlvmFunctionType;
  /** LLVM's number for it: see calling-conventions.ts. */
  callingConvention: number;
  attributes: AttributeList;
  arguments: readonly Argument[];
  /** Empty in a declaration. */
  blocks: Block[];
  garbageCollector: ByteString | undefined;
  prefix: Constant | undefined;
  prologue: Constant | undefined;
  personality: Constant | undefined;
  /** From brace to brace. */
  bodySpan: Span | undefined;
  /** Rising numbers for what has no name, where they are not to be counted from 0. */
  numbers?: ReadonlyMap<Argument | Block | Instruction, number>;
}

export type Global = GlobalVariable | GlobalAlias | GlobalIFunc | LlvmFunction;

export interface Argument {
  readonly kind: 'argument';
  readonly type: Type;
  /** Empty for a numbered one. */
  name: ByteString;
  readonly index: number;
  /** Its type, attributes and name. */
  span: Span;
}

export interface Block extends Positioned {
  readonly kind: 'block';
  readonly type: Type;
  /** Empty for a numbered one. */
  name: ByteString;
  /** Phis first, the terminator last. */
  instructions: Instruction[];
  /** Its label. Where that is left out, the first word of its first instruction. */
  span: Span;
  /** Scratch for the verifier: a block once for each edge. */
  predecessors: Block[];
  /** Scratch for the importer. */
  counterpart: unknown;
}

export function makeArgument(type: Type, index: number, span: Span = NO_SPAN): Argument {
  return { kind: 'argument', type, name: '', index, span };
}

export function makeBlock(name: ByteString = '', span: Span = NO_SPAN): Block {
  return {
    kind: 'block',
    type: LABEL,
    name,
    instructions: [],
    span,
    predecessors: [],
    counterpart: undefined,
    positionedBy: 0,
    position: 0,
  };
}

export function makeGlobalBase(name: ByteString, type: PointerType, span: Span = NO_SPAN): GlobalBase {
  return {
    id: nextConstantId(),
    name,
    type,
    linkage: 'external',
    visibility: 'default',
    dllStorage: undefined,
    isDsoLocal: false,
    threadLocal: undefined,
    unnamedAddress: undefined,
    partition: '',
    section: '',
    alignment: undefined,
    comdat: undefined,
    attachments: NO_ATTACHMENTS,
    span,
    nameSpan: span,
  };
}

/** Makes `base` a declared variable. The caller adds it to the module. */
export function makeVariable(base: GlobalBase, valueType: Type): GlobalVariable {
  return Object.assign(base, {
    kind: 'variable' as const,
    valueType,
    isConstant: false,
    isExternallyInitialized: false,
    initializer: undefined,
    codeModel: undefined,
    sanitizers: [],
    attributes: NO_ATTRIBUTES,
  });
}

/** Makes `base` a declared function, with unnamed arguments. The caller adds it to the module. */
export function makeFunction(base: GlobalBase, valueType: LlvmFunctionType): LlvmFunction {
  const { span } = base;
  return Object.assign(base, {
    kind: 'function' as const,
    valueType,
    callingConvention: 0,
    attributes: NO_ATTRIBUTE_LIST,
    arguments: valueType.parameters.map((type, index): Argument => ({ kind: 'argument', type, name: '', index, span })),
    blocks: [],
    garbageCollector: undefined,
    prefix: undefined,
    prologue: undefined,
    personality: undefined,
    bodySpan: undefined,
  });
}

/** Makes `base` an alias or an ifunc. The caller adds it to the module. */
export function makeIndirectSymbol<Kind extends 'alias' | 'ifunc'>(
  base: GlobalBase,
  kind: Kind,
  valueType: Type,
  target: Constant,
): GlobalBase & { kind: Kind; valueType: Type; target: Constant } {
  return Object.assign(base, { kind, valueType, target });
}

/** Adds a declaration with an opaque address to the module. */
export function declareFunction(
  module: LlvmModule,
  name: ByteString,
  type: LlvmFunctionType,
  span: Span = NO_SPAN,
): LlvmFunction {
  const declared = makeFunction(makeGlobalBase(name, pointerType(module.context), span), type);
  module.functions.push(declared);
  return declared;
}

export function isDeclaration(global: Global): boolean {
  if (global.kind === 'function') return global.blocks.length === 0;
  return global.kind === 'variable' && !global.initializer;
}

export function hasLocalLinkage(global: Pick<GlobalBase, 'linkage'>): boolean {
  return global.linkage === 'internal' || global.linkage === 'private';
}

/** Whether `dso_local` goes without saying. */
export function isImplicitlyDsoLocal(global: Pick<GlobalBase, 'linkage' | 'visibility'>): boolean {
  return hasLocalLinkage(global) || (global.visibility !== 'default' && global.linkage !== 'extern_weak');
}
