// The type that a tensor's buffer will have. It is asked for before the operation that makes the buffer is rewritten.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { stridedAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../../ir/context.ts';
import { Dominance } from '../../../ir/dominance.ts';
import {
  BufferizationFailure,
  fixedType,
  type BufferTypes,
  type LayoutChoice,
  type Tensor,
  type TypeRule,
} from '../../../ir/interfaces/bufferizable.ts';
import { tiedInit } from '../../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import { memRefType } from '../../../ir/types/builtin-types.ts';
import type { MemRefType, TensorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { trampoline, type Recursion } from '../../../support/trampoline.ts';
import type { Settings } from './settings.ts';
import { ownerOf } from './tensor-graph.ts';

/** `open` are the values being worked on since the type of a loop's argument was last assumed. */
type Question = readonly [value: Value, open: Set<Value>];

export class BufferTypeInference implements BufferTypes {
  readonly dominance = new Dominance();
  readonly symbols: SymbolTables;
  readonly boundaryLayout: LayoutChoice;
  private readonly context: Context;
  private readonly settings: Settings;
  private readonly known = new Map<Value, MemRefType>();
  /** The keys of `known` in order, so that what followed from a wrong assumption can be forgotten. */
  private readonly learned: Value[] = [];
  /** The operations for whose results it has had to assume any layout, each with how much it had learned before. */
  private readonly guessed = new Map<Operation, number>();
  private learnedBeforeQuestion = 0;

  constructor(context: Context, settings: Settings, symbols: SymbolTables) {
    this.context = context;
    this.settings = settings;
    this.symbols = symbols;
    this.boundaryLayout = settings.boundaryLayout;
  }

  typeOf(value: Value): MemRefType {
    this.learnedBeforeQuestion = this.learned.length;
    return trampoline<Question, MemRefType>([value, new Set()], (question) => this.infer(question));
  }

  /** Once an operation is rewritten, its buffer may turn out to have a better type than was assumed. */
  didBufferize(op: Operation): void {
    const mark = this.guessed.get(op);
    if (mark !== undefined) this.forgetSince(mark);
  }

  defaultMemorySpace({ encoding }: TensorType, user: Operation): Attribute | undefined {
    const { memorySpace } = this.settings;
    if (memorySpace === 'inferred') throw new BufferizationFailure(user, 'could not infer memory space');
    return memorySpace === 'encoding' ? encoding : undefined;
  }

  withLayout({ isRanked, shape, element }: TensorType, choice: LayoutChoice, space: Attribute | undefined): MemRefType {
    if (!isRanked) return memRefType(this.context, undefined, element, undefined, space);
    const unknownStrides = shape.map(() => undefined);
    const layout = choice === 'identity' ? undefined : stridedAttr(this.context, unknownStrides, undefined);
    return memRefType(this.context, shape, element, layout, space);
  }

  private *infer([value, open]: Question): Recursion<Question, MemRefType> {
    if (value.type.kind === 'memref') return value.type;
    const known = this.known.get(value);
    if (known) return known;
    const tensor = value as Tensor;
    // Only a cycle of blocks with several entries leads back here.
    if (open.has(value)) return this.withLayout(tensor.type, 'fully-dynamic', undefined);
    open.add(value);

    const { from, backEdges = [], derive } = this.ruleFor(tensor);
    const types: MemRefType[] = [];
    for (const source of from) types.push(yield [source, open]);
    let type = derive ? derive(types) : this.join(tensor, types);
    const mark = this.learned.length;
    this.learn(value, type);
    for (const source of backEdges) {
      const joined = this.join(tensor, [type, yield [source, new Set()]]);
      if (joined === type) continue;
      this.forgetSince(mark);
      this.learn(value, (type = joined));
    }
    open.delete(value);
    return type;
  }

  private learn(value: Value, type: MemRefType): void {
    this.known.set(value, type);
    this.learned.push(value);
  }

  private forgetSince(mark: number): void {
    for (const value of this.learned.splice(mark)) this.known.delete(value);
  }

  private ruleFor(tensor: Tensor): TypeRule {
    const owner = ownerOf(tensor);
    const model = this.settings.modelOf(owner);
    const rule = model?.bufferType?.(tensor, this);
    if (rule) return rule;
    const destination = model && tiedInit(tensor);
    if (destination) return { from: [destination] };
    this.guessed.set(owner, Math.min(this.guessed.get(owner) ?? Infinity, this.learnedBeforeQuestion));
    const space = this.defaultMemorySpace(tensor.type, owner);
    return fixedType(this.withLayout(tensor.type, this.settings.unknownLayout, space));
  }

  private join(tensor: Tensor, types: readonly MemRefType[]): MemRefType {
    const [first] = types;
    if (types.every((type) => type === first)) return first;
    if (types.some(({ memorySpace }) => memorySpace !== first.memorySpace))
      throw new BufferizationFailure(ownerOf(tensor), 'is given buffers in inconsistent memory spaces for one value');
    return this.withLayout(tensor.type, 'fully-dynamic', first.memorySpace);
  }
}
