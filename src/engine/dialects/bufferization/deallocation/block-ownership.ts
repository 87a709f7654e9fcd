// Which buffers a block has to free. Ownership is an `i1` beside each memref, since it can depend on the path taken.
import type { Builder } from '../../../ir/builder.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import { viewSourceOf } from '../../../ir/interfaces/view-like.ts';
import { Region } from '../../../ir/region.ts';
import { memRefType } from '../../../ir/types/builtin-types.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { Select } from '../../arith/operations.ts';
import * as memref from '../../memref/operations.ts';
import * as scf from '../../scf/operations.ts';
import { storedSlice } from '../../shared/slices.ts';
import { Clone } from '../operations.ts';
import { isBuffer, truth } from './buffers.ts';

export class BlockOwnership {
  private readonly builder: Builder;
  /** A buffer without one is a mixture, such as a select, or comes from an operation that says nothing of it. */
  private readonly indicators = new Map<Value, Value>();
  /** Those that the block frees at its end, where it owns them and hands them on to nobody. */
  private readonly candidates: Value[] = [];

  constructor(builder: Builder) {
    this.builder = builder;
  }

  indicatorOf(buffer: Value): Value | undefined {
    return this.indicators.get(buffer);
  }

  take(buffer: Value, indicator: Value): void {
    this.indicators.set(buffer, indicator);
    this.candidates.push(buffer);
  }

  /** For a buffer that is not this block's to free, such as a global. */
  borrow(buffer: Value, no: Value): void {
    this.indicators.set(buffer, no);
  }

  /** For the result of an operation that does not allocate. */
  derive(buffer: Value): void {
    if (!buffer.definingOp!.operands.some(isBuffer)) return this.borrow(buffer, truth(this.builder, false));
    const source = viewSourceOf(buffer);
    const indicator = source && this.indicators.get(source);
    if (indicator) this.indicators.set(buffer, indicator);
  }

  /** The buffer itself where the block owns it, and otherwise a clone, so that a caller can always free it. */
  surelyOwned(buffer: Value): Value {
    const { builder } = this;
    const clone = (): Value => builder.value(Clone, { input: buffer }, buffer.type);
    const condition = this.indicators.get(buffer) ?? this.selectedIndicator(buffer);
    if (condition && constantIntegerOf(condition)) return buffer;
    let owned: Value;
    if (condition) {
      const [thenRegion, elseRegion] = [new Region(), new Region()];
      owned = builder.value(scf.If, { condition, thenRegion, elseRegion }, buffer.type);
      builder.aside(() => {
        builder.createBlock(thenRegion);
        builder.create(scf.Yield, { values: [buffer] });
        builder.createBlock(elseRegion);
        builder.create(scf.Yield, { values: [clone()] });
      });
    } else owned = clone();
    this.take(owned, truth(builder, true));
    return owned;
  }

  /** The operands of a `bufferization.dealloc` at the block's end. Only a whole allocation can be freed, not a view. */
  toFree(): { memrefs: Value[]; conditions: Value[] } {
    return {
      memrefs: this.candidates.map((buffer) => baseBufferOf(buffer, this.builder)),
      conditions: this.candidates.map((buffer) => this.indicators.get(buffer)!),
    };
  }

  private selectedIndicator({ definingOp }: Value): Value | undefined {
    const select = Select.match(definingOp);
    if (!select) return undefined;
    const [trueValue, falseValue] = [select.trueValue, select.falseValue].map((side) => this.indicators.get(side));
    return (
      trueValue && falseValue && this.builder.value(Select, { condition: select.condition, trueValue, falseValue })
    );
  }
}

function baseBufferOf(buffer: Value, builder: Builder): Value {
  const { isRanked, element, memorySpace } = buffer.type as MemRefType;
  if (isRanked)
    return stridesOf(buffer.type as MemRefType) ? memref.createMetadata(builder, buffer).base_buffer : buffer;
  const parts = { source: buffer, ...storedSlice({ offsets: [0], sizes: [], strides: [] }) };
  const type = memRefType(builder.context, [], element, undefined, memorySpace);
  return baseBufferOf(builder.value(memref.ReinterpretCast, parts, type), builder);
}
