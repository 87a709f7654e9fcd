// What all parts of the import share.
import type { Location } from '../ir/attributes/attributes.ts';
import { fileLocation } from '../ir/attributes/locations.ts';
import { Builder } from '../ir/builder.ts';
import type { Context } from '../ir/context.ts';
import type { Origin } from '../ir/origin.ts';
import type { Type } from '../ir/types/types.ts';
import type { AttributeSet } from '../llvm-ir/model/attributes.ts';
import type { Global, LlvmModule } from '../llvm-ir/model/module.ts';
import type { ByteString } from '../support/byte-string.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import type { Span } from '../support/span.ts';
import type { SortedAttributes } from './attributes/function-attributes.ts';
import { ValueAttributes } from './attributes/value-attributes.ts';
import { BlockTags } from './block-tags.ts';
import { DebugNodes } from './debug/debug-nodes.ts';
import { Locations } from './debug/locations.ts';
import { DroppedHints } from './dropped-hints.ts';
import { Intrinsics } from './intrinsics.ts';
import { Keeper } from './keeper.ts';
import { AliasAnalysis } from './metadata/alias-analysis.ts';
import { LoopAnnotations } from './metadata/loops.ts';
import { TypeImporter } from './types.ts';
import type { OpAttributes } from '../ir/op-attributes.ts';
import type { Constant } from '../llvm-ir/model/values.ts';

declare module '../ir/registry.ts' {
  interface RegistryHooks {
    /** Whether the version's importer takes unreachable blocks too. */
    readonly importsDeadCode?: boolean;
  }
}

export class ModuleImporter {
  readonly source: LlvmModule;
  readonly context: Context;
  readonly diagnostics: Diagnostics;
  /** Makes the module's own operations. */
  readonly builder: Builder;
  readonly type: (type: Type) => Type;
  readonly dropped = new DroppedHints();
  readonly keeper: Keeper;
  readonly debugNodes: DebugNodes;
  readonly locations: Locations;
  readonly aliasing: AliasAnalysis;
  readonly loops: LoopAnnotations;
  readonly valueAttributes: ValueAttributes;
  /** The functions of one `#group` share their set. */
  readonly functionAttributes = new Map<AttributeSet, SortedAttributes>();
  /** The attributes of each constant's `llvm.mlir.constant`, shared among the functions that materialize it. */
  readonly constantAttributes = new Map<Constant, OpAttributes>();
  readonly intrinsics: Intrinsics;
  readonly blockTags: BlockTags;
  private readonly location: Location;
  private readonly madeUpSymbols = new Map<Global, ByteString>();
  private takenSymbols: Set<ByteString> | undefined = undefined;

  constructor(source: LlvmModule, context: Context, diagnostics: Diagnostics) {
    this.source = source;
    this.context = context;
    this.diagnostics = diagnostics;
    this.builder = new Builder(context);
    this.type = new TypeImporter(context).of;
    this.keeper = new Keeper(source, (global) => this.symbolOf(global));
    this.debugNodes = new DebugNodes(context, this.dropped);
    this.locations = new Locations(context, this.debugNodes);
    this.aliasing = new AliasAnalysis(context, source);
    this.loops = new LoopAnnotations(this);
    this.valueAttributes = new ValueAttributes(this);
    this.intrinsics = new Intrinsics(context, source);
    this.blockTags = new BlockTags(source);
    this.location = fileLocation(context, source.sourceFilename?.text ?? '<stdin>', 0, 0);
  }

  /** For what stands outside of functions. */
  originAt(span: Span): Origin {
    return { span, loc: this.location };
  }

  /** A symbol needs a name, so a numbered global gets one when it is first mentioned. */
  symbolOf(global: Global): ByteString {
    if (global.name !== '') return global.name;
    let symbol = this.madeUpSymbols.get(global);
    if (symbol === undefined) {
      symbol = this.freshSymbol('mlir.llvm.nameless_global', this.madeUpSymbols.size);
      this.madeUpSymbols.set(global, symbol);
    }
    return symbol;
  }

  refuse(span: Span, what: string, reason: string): void {
    this.diagnostics.error('unsupported', span, `${what} cannot be imported: ${reason}`);
  }

  private freshSymbol(stem: string, firstNumber: number): ByteString {
    const taken = (this.takenSymbols ??= new Set(this.source.globals().map(({ name }) => name)));
    let number = firstNumber;
    while (taken.has(`${stem}_${number}`)) number++;
    taken.add(`${stem}_${number}`);
    return `${stem}_${number}`;
  }
}
