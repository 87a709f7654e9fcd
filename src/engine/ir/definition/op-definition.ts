import type { Operation } from '../operation.ts';
import type {
  AnyArguments,
  AnyView,
  OpArguments,
  OpHooks,
  OpShape,
  OpView,
  PropertySpecs,
  RegionKind,
  RegionSpecs,
  SuccessorSpec,
  SuccessorSpecs,
  ValueSpecs,
} from './op-spec.ts';
import type { Property } from './property.ts';
import { traitTable, type Trait } from './traits.ts';
import { typeSourcesOf, type TypeSource } from './type-inference.ts';
import { SEGMENT_SIZES, type ValueSlot } from './value-groups.ts';
import { viewClassOf } from './view.ts';

/** A declaration, with the tables that the parser, printer, verifier and builder derive from it. */
export class OpDefinition<View extends AnyView = AnyView, Arguments extends AnyArguments = AnyArguments> {
  readonly name: string;
  readonly dialect: string;
  readonly spec: OpShape & OpHooks<AnyView>;
  readonly traits: Readonly<Record<Trait, boolean>>;
  readonly operandSlots: readonly ValueSlot[];
  readonly resultSlots: readonly ValueSlot[];
  /** Operands and results by name. */
  readonly slots: ReadonlyMap<string, ValueSlot>;
  /** The number of operands that are single values. */
  readonly leastOperands: number;
  /** By slot id: whether it is a single value with only single ones before it. */
  readonly hasFixedPosition: readonly boolean[];
  readonly properties: ReadonlyMap<string, Property>;
  readonly requiredProperties: readonly string[];
  readonly storedDefaults: readonly (readonly [string, Property])[];
  readonly regionSlots: readonly (readonly [string, RegionKind])[];
  readonly successorSlots: readonly (readonly [string, SuccessorSpec])[];
  readonly storesSegmentSizes: boolean;
  /** The attributes that only say how the operands are grouped. */
  readonly sizeProperties: readonly string[];
  /** Whether no trait, parent or symbol ties it to what is around it. */
  readonly standsAnywhere: boolean;
  /** Whether its `verify` hook has to run for each operation, and not just for one of each signature. */
  readonly isVerifiedEachTime: boolean;
  /** Never set: it carries the type that `Builder.create` checks its arguments against. */
  declare readonly arguments?: Arguments;
  private knownTypeSources: readonly (readonly TypeSource[])[] | undefined;
  private viewClass: (new (op: Operation) => AnyView) | undefined;

  constructor(spec: OpShape & OpHooks<AnyView>) {
    this.spec = spec;
    this.name = spec.name;
    this.dialect = spec.name.split('.', 1)[0];
    this.traits = traitTable(spec.traits ?? []);
    this.operandSlots = slotsFrom(spec.operands, 'operand', 0);
    this.resultSlots = slotsFrom(spec.results, 'result', this.operandSlots.length);
    this.slots = new Map([...this.operandSlots, ...this.resultSlots].map((slot) => [slot.name, slot]));
    this.leastOperands = this.operandSlots.filter(isSingle).length;
    this.hasFixedPosition = [this.operandSlots, this.resultSlots].flatMap((side) =>
      side.map((slot) => side.slice(0, slot.position + 1).every(isSingle)),
    );
    this.properties = new Map(Object.entries(spec.properties ?? {}));
    this.requiredProperties = [...this.properties].flatMap(([name, { presence }]) =>
      presence === 'required' ? name : [],
    );
    this.storedDefaults = [...this.properties].filter(([, property]) => property.presence === 'stored-default');
    this.regionSlots = Object.entries(spec.regions ?? {});
    this.successorSlots = Object.entries(spec.successors ?? {});
    this.storesSegmentSizes = !spec.hasEqualGroups && this.operandSlots.filter((slot) => !isSingle(slot)).length > 1;
    this.sizeProperties = [
      ...(this.storesSegmentSizes ? [SEGMENT_SIZES] : []),
      ...this.operandSlots.flatMap((slot) => slot.constraint.sizesProperty ?? []),
    ];
    const { terminator, symbol, unregistered } = this.traits;
    this.standsAnywhere = !(terminator || symbol || unregistered || spec.parents || spec.verifySymbols);
    this.isVerifiedEachTime = !!spec.verify && !spec.cachedBySignature?.includes('verify');
    this.viewClass = undefined;
  }

  /** By slot id: what its type can be inferred from. */
  get typeSources(): readonly (readonly TypeSource[])[] {
    return (this.knownTypeSources ??= typeSourcesOf(this));
  }

  /** Whether an attribute of this name is part of the operation, as opposed to discardable. */
  owns(attributeName: string): boolean {
    return this.properties.has(attributeName) || this.sizeProperties.includes(attributeName);
  }

  /** For an operation known to be of this definition. */
  view(op: Operation): View {
    this.viewClass ??= viewClassOf(this);
    return new this.viewClass(op) as View;
  }

  /** The view of `op`, if it is of this definition. */
  match(op: Operation | undefined): View | undefined {
    return op?.definition === this ? this.view(op) : undefined;
  }
}

export type ViewOf<Definition> = Definition extends OpDefinition<infer View> ? View : never;

export function isSingle(slot: ValueSlot): boolean {
  return slot.constraint.arity === 'single';
}

function slotsFrom(specs: ValueSpecs = {}, side: ValueSlot['side'], firstId: number): ValueSlot[] {
  return Object.entries(specs).map(([name, constraint], position) => ({
    name,
    side,
    constraint,
    position,
    id: firstId + position,
  }));
}

type None = Record<never, never>;

/** The definition with these parts, for the signature of a function that declares a family of operations. */
export type DefinitionOf<Operands, Results = None, Properties = None, Regions = None, Successors = None> = OpDefinition<
  OpView<Operands, Results, Properties, Regions, Successors>,
  OpArguments<Operands, Properties, Regions, Successors>
>;

export function defineOp<
  Operands extends ValueSpecs = None,
  Results extends ValueSpecs = None,
  Properties extends PropertySpecs = None,
  const Regions extends RegionSpecs = None,
  const Successors extends SuccessorSpecs = None,
>(
  spec: OpShape<Operands, Results, Properties, Regions, Successors> &
    OpHooks<NoInfer<OpView<Operands, Results, Properties, Regions, Successors>>>,
): DefinitionOf<Operands, Results, Properties, Regions, Successors> {
  return new OpDefinition(spec as OpShape & OpHooks<AnyView>);
}

/** The operations among a module's exports. */
export function operationsIn(exports: object): OpDefinition[] {
  return Object.values(exports).filter((item) => item instanceof OpDefinition);
}
