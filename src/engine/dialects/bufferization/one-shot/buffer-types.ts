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

/** What is known while the types of some loops' arguments are only assumed. */
interface Scope {
  /** A value that is being worked on has an entry without a type. */
  readonly types: Map<Value, MemRefType | undefined>;
  readonly outer: Scope | undefined;
}

type Question = readonly [value: Value, scope: Scope];

export class BufferTypeInference implements BufferTypes {
  readonly dominance = new Dominance();
  readonly symbols: SymbolTables;
  readonly boundaryLayout: LayoutChoice;
  private readonly context: Context;
  private readonly settings: Settings;
  private readonly known: Scope = { types: new Map(), outer: undefined };
  /** The operations for whose results it has had to assume any layout. */
  private readonly guessed = new Set<Operation>();

  constructor(context: Context, settings: Settings, symbols: SymbolTables) {
    this.context = context;
    this.settings = settings;
    this.symbols = symbols;
    this.boundaryLayout = settings.boundaryLayout;
  }

  typeOf(value: Value): MemRefType {
    return trampoline<Question, MemRefType>([value, this.known], (question) => this.infer(question));
  }

  /** Once an operation is rewritten, its buffer may turn out to have a better type than was assumed. */
  didBufferize(op: Operation): void {
    if (this.guessed.delete(op)) this.known.types.clear();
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

  private *infer([value, scope]: Question): Recursion<Question, MemRefType> {
    if (value.type.kind === 'memref') return value.type;
    for (let each: Scope | undefined = scope; each; each = each.outer) {
      const type = each.types.get(value);
      if (type) return type;
    }
    const tensor = value as Tensor;
    // Only a cycle of blocks with several entries leads back here.
    if (scope.types.has(value)) return this.withLayout(tensor.type, 'fully-dynamic', undefined);
    scope.types.set(value, undefined);

    const { from, backEdges = [], derive } = this.ruleFor(tensor);
    const types: MemRefType[] = [];
    for (const source of from) types.push(yield [source, scope]);
    let type = derive ? derive(types) : this.join(tensor, types);
    for (const source of backEdges) {
      const assuming = { types: new Map([[value, type]]), outer: scope };
      type = this.join(tensor, [type, yield [source, assuming]]);
    }
    scope.types.set(value, type);
    return type;
  }

  private ruleFor(tensor: Tensor): TypeRule {
    const owner = ownerOf(tensor);
    const model = this.settings.modelOf(owner);
    const rule = model?.bufferType?.(tensor, this);
    if (rule) return rule;
    const destination = model && tiedInit(tensor);
    if (destination) return { from: [destination] };
    this.guessed.add(owner);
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
