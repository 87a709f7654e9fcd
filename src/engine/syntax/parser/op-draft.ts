import type { Attribute } from '../../ir/attributes/attributes.ts';
import { sizesAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { inferType } from '../../ir/definition/type-inference.ts';
import { SEGMENT_SIZES, type ValueSlot } from '../../ir/definition/value-groups.ts';
import type { OperationParts } from '../../ir/operation.ts';
import { Region } from '../../ir/region.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { trimmed } from '../../support/lists.ts';
import type { Span } from '../../support/span.ts';
import { dictionaryKey } from '../shadowed-names.ts';
import type { OpParser } from './op-parser.ts';
import type { OperandName } from './scopes.ts';

/** For code that works on any operation, and gets its names from the definition. */
export type UntypedView = AnyView & Record<string, unknown>;

type Name<View> = keyof View & string;

/** Collects the parts of an operation by their declared names, in whatever order its custom form has them. */
export class OpDraft<View = UntypedView> {
  readonly definition: OpDefinition;
  /** Of the operation's name. */
  readonly span: Span;
  /** Properties and discardable attributes together. */
  readonly attributes = new Map<ByteString, Attribute>();
  private readonly parser: OpParser;
  /** Both by slot id. */
  private readonly operandNames: (readonly OperandName[] | undefined)[] = [];
  private readonly typeLists: (readonly Type[] | undefined)[] = [];
  private readonly regionLists: (readonly Region[] | undefined)[] = [];
  private readonly successorLists: (readonly Block[] | undefined)[] = [];

  constructor(parser: OpParser, definition: OpDefinition, span: Span) {
    this.parser = parser;
    this.definition = definition;
    this.span = span;
  }

  /** Their types may be set now or later, or left to be inferred from the declaration. */
  setOperands(name: Name<View>, operands: readonly OperandName[], types?: readonly Type[]): void {
    this.operandNames[this.definition.slots.get(name)!.id] = operands;
    if (types) this.setTypes(name, types);
  }

  setNestedOperands(name: Name<View>, lists: readonly (readonly OperandName[])[], types: readonly Type[]): void {
    this.setOperands(name, lists.flat(), types);
    const sizes = lists.map((list) => list.length);
    this.attributes.set(
      this.definition.slots.get(name)!.constraint.sizesProperty!,
      sizesAttr(this.parser.context, sizes),
    );
  }

  operandsOf(name: Name<View>): readonly OperandName[] {
    return this.operandNames[this.definition.slots.get(name)!.id] ?? [];
  }

  /** Of an operand or a result. */
  setTypes(name: Name<View>, types: readonly Type[]): void {
    this.typeLists[this.definition.slots.get(name)!.id] = types;
  }

  typesOf(name: Name<View>): readonly Type[] {
    return this.typeLists[this.definition.slots.get(name)!.id] ?? [];
  }

  setProperty<N extends Name<View>>(name: N, value: View[N]): void {
    if (value === undefined) return;
    const attribute = this.definition.properties.get(name)!.write(this.parser.context, value);
    if (attribute) this.attributes.set(name, attribute);
  }

  /** A property that has been read already. */
  propertyOf<N extends Name<View>>(name: N): View[N] | undefined {
    const attribute = this.attributes.get(name);
    return attribute && (this.definition.properties.get(name)!.read(attribute) as View[N]);
  }

  setRegions(name: Name<View>, regions: readonly Region[]): void {
    this.regionLists[this.definition.regionSlots.findIndex(([slot]) => slot === name)] = regions;
  }

  get hasRegions(): boolean {
    return this.regionLists.length > 0;
  }

  setSuccessors(name: Name<View>, blocks: readonly Block[]): void {
    this.successorLists[this.definition.successorSlots.findIndex(([slot]) => slot === name)] = blocks;
  }

  /** Reads an attribute dictionary, if there is one. */
  readAttributes(keyword?: 'attributes'): void {
    if (keyword ? this.parser.accept(keyword) : this.parser.at('{'))
      this.parser.dictionary(this.attributes, (name) => dictionaryKey(this.definition, name));
  }

  /** Infers the missing types and resolves the operands. */
  finish(): OperationParts {
    const { definition, parser, attributes } = this;
    const known = this.typeLists.map((types) => types?.[0]);
    const operands: Value[] = [];
    for (const slot of definition.operandSlots) {
      const names = this.operandNames[slot.id] ?? [];
      const types = this.typeLists[slot.id];
      if (types && types.length !== names.length) {
        const message = `number of operands and types do not match: got ${names.length} operands and ${types.length} types`;
        throw parser.failure(message, parser.spanFrom(names[0]?.span.start ?? this.span.start));
      }
      for (let i = 0; i < names.length; i++)
        operands.push(parser.scopes.use(names[i], types?.[i] ?? this.inferred(slot, known)));
      if (slot.constraint.sizesProperty && !attributes.has(slot.constraint.sizesProperty)) {
        attributes.set(slot.constraint.sizesProperty, sizesAttr(parser.context, []));
      }
    }
    if (definition.storesSegmentSizes) {
      const sizes = definition.operandSlots.map((slot) => this.operandNames[slot.id]?.length ?? 0);
      attributes.set(SEGMENT_SIZES, sizesAttr(parser.context, sizes));
    }
    const resultTypes: Type[] = [];
    for (const slot of definition.resultSlots) {
      const written = this.typeLists[slot.id];
      if (written) for (const type of written) resultTypes.push(type);
      else if (slot.constraint.arity === 'single') resultTypes.push(this.inferred(slot, known));
    }
    const successors =
      this.successorLists.length > 0 ? this.successorLists.flatMap((blocks) => blocks ?? []) : undefined;
    return { operands, resultTypes, attributes, regions: this.regions(), successors };
  }

  private regions(): Region[] | undefined {
    const { regionSlots } = this.definition;
    if (regionSlots.length === 0) return undefined;
    const regions: Region[] = [];
    regionSlots.forEach(([, kind], i) => {
      for (const region of this.regionLists[i] ?? (kind === 'variadic-one-block' ? [] : [new Region()]))
        regions.push(region);
    });
    return trimmed(regions);
  }

  private inferred(slot: ValueSlot, known: (Type | undefined)[]): Type {
    const type = (known[slot.id] ??= inferType(this.parser.context, this.definition, slot, known, this.attributes));
    if (type) return type;
    const message = `the type of '${slot.name}' does not follow from the types that are written`;
    throw this.parser.failure(`'${this.definition.name}' op ${message}`, this.parser.spanFrom(this.span.start));
  }
}
