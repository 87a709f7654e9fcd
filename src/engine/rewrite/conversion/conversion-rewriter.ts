import type { Block } from '../../ir/block.ts';
import { Builder } from '../../ir/builder.ts';
import type { Context } from '../../ir/context.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Origin } from '../../ir/origin.ts';
import type { Region } from '../../ir/region.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { SymbolTables } from '../../ir/symbols.ts';
import type { Type } from '../../ir/types/types.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';
import type { Value } from '../../ir/value.ts';
import { allPresent } from '../../support/lists.ts';
import { reconcileCasts } from './casts.ts';

export interface TypeConverter {
  /** Nothing where the type has no conversion. */
  convert(type: Type): Type | undefined;
  /** Builds one value for a value of type `original` that was converted into several, such as a memref argument. */
  materializeSource?(builder: Builder, original: Type, parts: readonly Value[]): Value | undefined;
}

/** A pattern has changed blocks, or an operation in place, and then had to be taken back. */
export class FailedRollback extends Error {}

/** A state to go back to. */
export interface Checkpoint {
  readonly undoCount: number;
  readonly createdCount: number;
  readonly restructurings: number;
  readonly hasChanged: boolean;
}

/**
 * A rewriter whose replacements may have other types than what they replace. They take effect only in `commit`, which
 * materializes casts between the types: until then a replaced operation stays in place, and folders and patterns still see it.
 */
export class ConversionRewriter<Types extends TypeConverter | undefined = TypeConverter | undefined> extends Rewriter {
  readonly types: Types;
  readonly symbols = new SymbolTables();
  /** Every operation that patterns have made or moved, in order. */
  readonly created: Operation[] = [];
  /** From a value to its replacement. Where that is several values, their cast is found under the first. */
  private readonly mapping = new Map<Value, readonly Value[]>();
  private readonly replacedValues: Value[] = [];
  private readonly erased = new Set<Operation>();
  /** Erasures that an earlier commit has left for the last one. */
  private readonly deferred: Operation[] = [];
  /** The casts that were made here, each with the type that its value had before the conversion. */
  private readonly casts = new Map<Operation, Type>();
  private readonly undoLog: (() => void)[] = [];
  /** Changes to blocks and in place are not logged, so there is no way back past one. */
  private restructurings = 0;

  constructor(context: Context, types: Types) {
    super(context);
    this.types = types;
  }

  /** Whether it has been replaced or erased. */
  isErased(op: Operation): boolean {
    return this.erased.has(op);
  }

  /** The replacement of `value` in its converted type, through a cast if need be. Nothing where the type has no conversion. */
  converted(value: Value): Value | undefined {
    const type = this.types ? this.types.convert(value.type) : value.type;
    if (!type) return undefined;
    return (
      this.mappedOfType(value, type) ??
      this.materializeCast(this.latest(value, 'before-casts'), type, value.type, this.origin)
    );
  }

  convertedValues(values: readonly Value[]): Value[] | undefined {
    return allPresent(values.map((value) => this.converted(value)));
  }

  /** Gives the block new arguments: for each old one, as many as it has types here. */
  convertSignature(block: Block, types: readonly (readonly Type[])[]): void {
    const old = [...block.arguments];
    if (old.every(({ type, index }) => types[index].length === 1 && types[index][0] === type)) return;
    block.eraseArguments(() => true);
    for (const argument of old) {
      const parts = types[argument.index].map((type) => block.addArgument(type, argument));
      this.mapValue(argument, parts);
    }
    this.didRestructure();
  }

  override replaceAllUses(value: Value, replacement: Value): void {
    if (value !== replacement) this.mapValue(value, [replacement]);
  }

  override erase(op: Operation): void {
    op.walk((inner) => {
      if (this.erased.has(inner)) return;
      this.erased.add(inner);
      this.undoLog.push(() => this.erased.delete(inner));
    });
    this.hasChanged = true;
  }

  override eraseBlock(block: Block): void {
    for (const op of block.operations()) this.erase(op);
    block.region?.remove(block);
    this.didRestructure();
  }

  override modify(op: Operation, change: () => void): void {
    super.modify(op, change);
    this.didRestructure();
  }

  override move(op: Operation, block: Block, anchor?: Operation): void {
    this.didRestructure(() => super.move(op, block, anchor));
  }

  override inlineBlock(source: Block, values: readonly Value[], target: Block, anchor?: Operation): void {
    this.didRestructure(() => super.inlineBlock(source, values, target, anchor));
  }

  override inlineRegion(source: Region, target: Region, anchor?: Block): void {
    this.didRestructure(() => super.inlineRegion(source, target, anchor));
  }

  override splitBlock(block: Block, first: Operation | undefined): Block {
    let rest = block;
    this.didRestructure(() => (rest = super.splitBlock(block, first)));
    return rest;
  }

  checkpoint(): Checkpoint {
    const { undoLog, created, restructurings, hasChanged } = this;
    return { undoCount: undoLog.length, createdCount: created.length, restructurings, hasChanged };
  }

  /** Undoes all since the checkpoint. Throws where that cannot be done. */
  rollBack({ undoCount, createdCount, restructurings, hasChanged }: Checkpoint): void {
    if (restructurings !== this.restructurings) throw new FailedRollback();
    for (const undo of this.undoLog.splice(undoCount).reverse()) undo();
    for (const op of this.created.splice(createdCount).reverse()) op.erase();
    this.hasChanged = hasChanged;
  }

  /** Makes the replacements, and leaves a cast wherever old and new types still meet. The children of `keptParent` are erased later. */
  commit(keptParent?: Operation): void {
    const mapped = new Set<Value>();
    for (const values of this.mapping.values()) for (const value of values) mapped.add(value);
    for (const value of this.replacedValues) {
      if (!value.isUsedOutside(this.erased) && !mapped.has(value)) continue;
      const replacement =
        this.mappedOfType(value, value.type) ??
        this.materializeCast(this.latest(value, 'after-casts'), value.type, value.type, value);
      replacement.name ??= value.name;
      value.replaceAllUsesWith(replacement);
    }
    const plain = new Rewriter(this.context);
    for (const op of this.erased) {
      if (keptParent && op.parentOp === keptParent) this.deferred.push(op);
      else if (!op.isErased) op.erase();
    }
    if (!keptParent) for (const op of this.deferred) op.erase();
    reconcileCasts(
      [...this.casts.keys()].filter((cast) => !cast.isErased),
      plain,
    );
    for (const [cast, original] of this.casts) {
      if (cast.isErased) continue;
      const whole = this.types?.materializeSource?.(plain.startAt(cast), original, cast.operands);
      if (whole?.type === cast.results[0].type) plain.replace(cast, [whole]);
      else if (whole) cast.setOperands([whole]);
    }
    for (const table of [this.mapping, this.erased, this.casts]) table.clear();
    this.created.length = this.replacedValues.length = this.undoLog.length = 0;
  }

  protected override didInsert(op: Operation): void {
    super.didInsert(op);
    this.created.push(op);
  }

  /** Operations that `change` only moves do not count as created. */
  private didRestructure(change?: () => void): void {
    const count = this.created.length;
    change?.();
    this.created.length = count;
    this.restructurings++;
    this.hasChanged = true;
  }

  private mapValue(value: Value, replacement: readonly Value[]): void {
    if (replacement.length === 1 && !replacement[0].isUsed) replacement[0].name ??= value.name;
    this.link(value, replacement);
    this.replacedValues.push(value);
    this.undoLog.push(() => this.replacedValues.pop());
  }

  private link(value: Value, replacement: readonly Value[]): void {
    const earlier = this.mapping.get(value);
    this.mapping.set(value, replacement);
    this.undoLog.push(() => (earlier ? this.mapping.set(value, earlier) : this.mapping.delete(value)));
  }

  /** The last in the chain of replacements that has this type. A value that has been replaced does not count. */
  private mappedOfType(value: Value, type: Type): Value | undefined {
    let found: Value | undefined;
    for (let link: readonly Value[] | undefined = [value], next; link; link = next) {
      next = this.mapping.get(link[0]);
      if (link.length === 1 && link[0].type === type && (!next || this.isMaterialization(link, next))) found = link[0];
    }
    return found;
  }

  /** The end of the chain of replacements. */
  private latest(value: Value, end: 'before-casts' | 'after-casts'): readonly Value[] {
    let latest: readonly Value[] = [value];
    for (let link = latest, next; (next = this.mapping.get(link[0])); link = next) {
      if (end === 'after-casts' || !this.isMaterialization(link, next)) latest = next;
    }
    return latest;
  }

  /** Whether the second is a cast of the first. A cast of something else is a replacement like any other. */
  private isMaterialization([from]: readonly Value[], [{ definingOp }]: readonly Value[]): boolean {
    return definingOp !== undefined && this.casts.has(definingOp) && definingOp.operands[0] === from;
  }

  /** Casts right after the definition, where every later use can share it. */
  private materializeCast(inputs: readonly Value[], type: Type, original: Type, origin: Origin): Value {
    const builder = new Builder(this.context).afterDefinitionOf(inputs.at(-1)!);
    builder.origin = origin;
    const cast = builder.create(UnrealizedCast, { inputs }, [type]);
    this.casts.set(cast, original);
    this.undoLog.push(() => cast.erase());
    this.link(inputs[0], cast.results);
    return cast.results[0];
  }
}
