// Rewrites one operation at a time. `to_tensor` and `to_buffer` join what is rewritten to what is not, until they cancel.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { Context } from '../../../ir/context.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import { BufferizationFailure, isTensor, type Bufferizer, type Tensor } from '../../../ir/interfaces/bufferizable.ts';
import { ReifyResultShapes } from '../../../ir/interfaces/reify-shapes.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import * as memref from '../../memref/operations.ts';
import { asValue } from '../../shared/mixed-values.ts';
import { Dim } from '../../tensor/operations.ts';
import { AllocTensor, ToBuffer, ToTensor } from '../operations.ts';
import { castOrCopy } from '../reallocation.ts';
import { BufferTypeInference } from './buffer-types.ts';
import type { ConstantGlobals } from './constant-globals.ts';
import { hasTensorSemantics, type Settings } from './settings.ts';

/** It remembers the types that it has inferred, so copies have to be inserted by another one, and first. */
export class OneShotBufferizer extends Rewriter implements Bufferizer {
  readonly types: BufferTypeInference;
  private readonly settings: Settings;
  private readonly globals: ConstantGlobals;
  private readonly worklist: Operation[] = [];

  constructor(context: Context, settings: Settings, symbols: SymbolTables, globals: ConstantGlobals) {
    super(context);
    this.settings = settings;
    this.globals = globals;
    this.types = new BufferTypeInference(context, settings, symbols);
  }

  bufferizeAllIn(root: Operation): void {
    const { settings, worklist } = this;
    root.walkPostOrder((op) => hasTensorSemantics(op) && worklist.push(op));
    if (worklist.length === 0) return;
    for (const op of worklist) {
      if (op.isErased || !hasTensorSemantics(op)) continue;
      settings.modelOf(op)?.bufferize(this.startAt(op));
      this.types.didBufferize(op);
    }
    for (const op of worklist) if (op.definition === ToBuffer && !op.isErased) this.cancel(op);
    for (const op of worklist) if (op.definition === ToTensor && !op.isErased && !op.isUsed) this.erase(op);
    const left = settings.allowsUnknownOps ? undefined : worklist.find((op) => this.isLeftOver(op));
    if (left) throw notBufferized(left);
  }

  bufferOf(value: Value): Value {
    if (!isTensor(value)) return value;
    const buffer = ToTensor.match(value.definingOp)?.buffer;
    if (buffer) return buffer;
    return this.aside(() => this.afterDefinitionOf(value).bufferAs(value, this.bufferTypeOf(value)));
  }

  bufferTypeOf(value: Value): MemRefType {
    return this.types.typeOf(value);
  }

  bufferAs(tensor: Value, type: MemRefType): Value {
    return this.cancelled(tensor, type) ?? this.value(ToBuffer, { tensor }, type);
  }

  bufferFor(tensor: Value, target: Value): Value {
    if (!isTensor(tensor)) return tensor;
    const [source, type] = [this.bufferOf(tensor), this.bufferTypeOf(target)];
    return source.type === type ? source : this.value(memref.Cast, { source }, type);
  }

  allocateLike(value: Value, contents: 'copied' | 'undefined'): Value {
    const { type } = value as Tensor;
    if (!type.isRanked) throw new BufferizationFailure(this.anchor!, 'copying of unranked tensors is not implemented');
    if (contents === 'copied') return this.value(AllocTensor, { copy: value }, type);
    const parts = {
      dynamicSizes: this.dynamicSizesOf(value as Tensor),
      memory_space: this.bufferTypeOf(value).memorySpace,
    };
    return this.value(AllocTensor, parts, type);
  }

  allocate(type: MemRefType, dynamicSizes: readonly Value[]): Value {
    return this.value(memref.Alloc, { dynamicSizes, alignment: this.settings.alignment }, type);
  }

  bufferOfConstant(elements: Attribute, type: MemRefType): Value {
    return this.value(memref.GetGlobal, { name: this.globals.nameFor(this, elements, type) }, type);
  }

  replaceWithBuffers(op: Operation, buffers: readonly Value[]): void {
    this.before(op);
    for (const result of op.results) {
      if (isTensor(result)) this.replaceWithBuffer(result, buffers[result.index]);
      else this.replaceAllUses(result, buffers[result.index]);
    }
    this.erase(op);
  }

  replaceWithBuffer(tensor: Value, buffer: Value): void {
    buffer.name ??= tensor.name;
    this.replaceAllUses(tensor, this.value(ToTensor, { buffer }, tensor.type));
  }

  retype(values: readonly Value[]): void {
    const retyped = values.filter(isTensor).map((value) => ({ value, type: this.bufferTypeOf(value) }));
    // Each conversion goes before the earlier ones, which upstream's order for results has to make up for.
    for (const { value, type } of values[0]?.definingOp ? retyped.toReversed() : retyped) {
      const [uses, tensorType] = [value.uses(), value.type];
      value.retype(type);
      const tensor = this.aside(() => this.afterDefinitionOf(value).value(ToTensor, { buffer: value }, tensorType));
      for (const { owner, index } of uses) owner.setOperand(index, tensor);
    }
  }

  protected override didInsert(op: Operation): void {
    super.didInsert(op);
    if (hasTensorSemantics(op)) this.worklist.push(op);
  }

  /** From the operands of the operation that makes it where possible, since that one may be about to go. */
  private dynamicSizesOf(source: Tensor): Value[] {
    const sizes = source.definingOp && ReifyResultShapes.of(source.definingOp, this)?.[source.index];
    return source.type.shape.flatMap((size, i) => {
      if (size !== DYNAMIC) return [];
      return sizes ? asValue(this, sizes[i]) : this.value(Dim, { source, index: asValue(this, i) });
    });
  }

  private cancel(toBuffer: Operation): void {
    const { tensor, buffer } = ToBuffer.view(toBuffer);
    const replacement = this.startAt(toBuffer).cancelled(tensor, buffer.type);
    if (replacement) this.replace(toBuffer, [replacement]);
  }

  /** The buffer of a tensor that was made from one. */
  private cancelled(tensor: Value, type: MemRefType): Value | undefined {
    const source = ToTensor.match(tensor.definingOp)?.buffer;
    return source && castOrCopy(this, source, type, this.settings.alignment);
  }

  private isLeftOver(op: Operation): boolean {
    if (op.isErased || op.definition === ToTensor || op.definition === ToBuffer) return false;
    return this.settings.isAllowed(op) && hasTensorSemantics(op) && (op.isUsed || !isEffectFree(op));
  }
}

function notBufferized(op: Operation): BufferizationFailure {
  const advice = op.has('elementwise')
    ? "'--convert-elementwise-to-linalg' has to run first"
    : "with the option 'allow-unknown-ops', it keeps its tensors and the rest is bufferized";
  return new BufferizationFailure(op, 'was not bufferized', advice);
}
