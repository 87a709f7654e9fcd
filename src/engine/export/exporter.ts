import { BlockTag } from '../dialects/llvm/operations.ts';
import type { Location } from '../ir/attributes/attributes.ts';
import type { Block } from '../ir/block.ts';
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import type { Origin } from '../ir/origin.ts';
import { SymbolTables } from '../ir/symbols.ts';
import { pointerType } from '../ir/types/llvm-types.ts';
import type { PointerType, Type } from '../ir/types/types.ts';
import type { LlvmVersion } from '../llvm-ir/intrinsics/lookup.ts';
import type { ConstantPool } from '../llvm-ir/model/constant-pool.ts';
import type { MetadataNode } from '../llvm-ir/model/metadata.ts';
import { makeBlock, type Block as LlvmBlock, type Global, type LlvmModule } from '../llvm-ir/model/module.ts';
import { IntrinsicDeclarations } from '../llvm-ir/upgrade/intrinsic-declarations.ts';
import { fromByteString, type ByteString } from '../support/byte-string.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { Folder } from './folding/folder.ts';
import { Fragments } from './kept/fragments.ts';
import { DebugLocations } from './metadata/debug-locations.ts';
import { DebugNodes } from './metadata/debug-nodes.ts';
import { Tuples } from './metadata/tuples.ts';
import { Refusal } from './refusal.ts';
import { TypeChecker } from './types.ts';

export interface ExportOptions {
  /** Whether values and blocks keep the names that they have in the MLIR. Upstream numbers them all. */
  readonly keepsNames?: boolean;
  /**
   * The LLVM IR that the module was imported from, where the export is to stay close to it and not to upstream's: its
   * numbers stay, none of its instructions is folded, and no module flag is added.
   */
  readonly follows?: string;
  /** The location of what has no `loc(...)`. In a function with debug info, upstream takes its place in the file. */
  readonly locate?: (origin: Origin) => Location;
}

/** What the export of one module shares among its parts. */
export class Exporter {
  readonly source: Operation;
  readonly module: LlvmModule;
  readonly context: Context;
  readonly pool: ConstantPool;
  readonly diagnostics: Diagnostics;
  readonly options: ExportOptions;
  /** 15 where pointers are typed. */
  readonly version: LlvmVersion;
  readonly folder: Folder;
  readonly types = new TypeChecker();
  readonly symbols = new SymbolTables();
  /** By their symbols. All are declared before any body or initializer is exported. */
  readonly globals = new Map<ByteString, Global>();
  readonly debugNodes = new DebugNodes((unit) => this.addNamedMetadata('llvm.dbg.cu', unit));
  readonly locations = new DebugLocations(this.debugNodes);
  readonly tuples: Tuples;
  /** Of the output so far, how much spells out splats. Knowing that early spares building what would be refused. */
  splatLength = 0;
  private readonly blocks = new Map<Block, LlvmBlock>();
  private readonly tags = new Map<ByteString, Map<number | undefined, Block>>();
  private keptTexts: Fragments | undefined;
  private declarations: IntrinsicDeclarations | undefined;

  /** `module` already has its data layout and triple. */
  constructor(source: Operation, module: LlvmModule, diagnostics: Diagnostics, options: ExportOptions) {
    this.source = source;
    this.module = module;
    this.context = module.context;
    this.pool = module.constants;
    this.diagnostics = diagnostics;
    this.options = options;
    this.version = source.context.registry.rulebook === 'mlir-15' ? 15 : 22;
    this.folder = new Folder(module);
    this.tuples = new Tuples(this.pool, this.locations);
  }

  /** Made on first use, by when it can see those that the module declares itself. */
  get intrinsics(): IntrinsicDeclarations {
    return (this.declarations ??= new IntrinsicDeclarations(this.module, this.version));
  }

  /** Reads the `lowerdeck.*` attributes. Made on first use, by when all globals are declared. */
  get fragments(): Fragments {
    return (this.keptTexts ??= new Fragments(this.source, this.module, this.globals, this.version === 15));
  }

  /** The address of a global that holds `content`. */
  addressOf(content: Type, addressSpace: number): PointerType {
    return pointerType(this.context, addressSpace, this.version === 15 ? content : undefined);
  }

  global(symbol: ByteString): Global {
    const global = this.globals.get(symbol);
    if (!global) throw new Refusal(`'@${fromByteString(symbol)}' is not a global of the LLVM dialect`);
    return global;
  }

  /** A `blockaddress` may ask for one before its function is exported. */
  blockOf(block: Block): LlvmBlock {
    let exported = this.blocks.get(block);
    if (!exported) this.blocks.set(block, (exported = makeBlock(this.nameOf(block), block.span)));
    return exported;
  }

  /** The block of a function in which the `llvm.blocktag` with this id stands. */
  blockTagged(symbol: ByteString, id: number): LlvmBlock {
    if (!this.tags.has(symbol)) {
      const blocks = new Map<number | undefined, Block>();
      this.symbols
        .lookup(this.source, symbol)
        ?.forEachChild((op) => blocks.set(BlockTag.match(op)?.tag.params.id, op.block!));
      this.tags.set(symbol, blocks);
    }
    const block = this.tags.get(symbol)!.get(id);
    if (!block) throw new Refusal(`'@${fromByteString(symbol)}' has no block with the tag ${id}`);
    return this.blockOf(block);
  }

  /** A name that is only a number is left to LLVM's own numbering. */
  nameOf({ name }: { readonly name: string | undefined }): ByteString {
    if (this.options.follows !== undefined) return name ?? '';
    return this.options.keepsNames && name !== undefined && !/^\d/.test(name) ? name : '';
  }

  addNamedMetadata(name: ByteString, node: MetadataNode): void {
    const { namedMetadata } = this.module;
    if (!namedMetadata.has(name)) namedMetadata.set(name, { name, operands: [], span: node.span });
    namedMetadata.get(name)!.operands.push(node);
  }
}
