// The attributes of parameters, arguments and results, as the dictionaries in `arg_attrs` and `res_attrs`.
import { ConstantRange } from '../../dialects/llvm/attributes.ts';
import type { Attribute, DictionaryAttr } from '../../ir/attributes/attributes.ts';
import { UNIT, arrayAttr, dictionaryAttr, integerAttr, typeAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { I64 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import {
  hasAttribute,
  parameterAttributes,
  type Attribute as LlvmAttribute,
  type AttributeList,
  type AttributeSet,
} from '../../llvm-ir/model/attributes.ts';
import type { LlvmFunction } from '../../llvm-ir/model/module.ts';
import type { Span } from '../../support/span.ts';
import { IMPORTED_VALUE_ATTRIBUTES, VALUE_HINTS, isAmong } from '../fates/attributes.ts';
import type { ModuleImporter } from '../module-importer.ts';

export class ValueAttributes {
  private readonly importer: ModuleImporter;
  /** The parser shares equal sets, so a module has few. */
  private readonly dictionaries = new Map<AttributeSet, DictionaryAttr>();

  constructor(importer: ModuleImporter) {
    this.importer = importer;
  }

  attachToFunction(op: Operation, { attributes, arguments: parameters, valueType }: LlvmFunction): void {
    const sets = parameters.map(({ index, type }) => this.fitting(parameterAttributes(attributes, index), type, op));
    this.attach(op, 'arg_attrs', sets, isImported);
    this.attach(op, 'res_attrs', [this.fitting(attributes.result, valueType.result, op)], isImported);
    this.settleRest(op, attributes, (attribute) => isImported(attribute));
  }

  /** A function cannot have `llvm.align` on a vector of pointers. */
  private fitting(set: AttributeSet, type: Type, { span }: Operation): AttributeSet {
    if (type.kind === 'pointer' || !hasAttribute(set, 'align')) return set;
    this.importer.dropped.add("'align' on a vector of pointers", span);
    return set.filter(({ name }) => name !== 'align');
  }

  /** `positions` are those of the arguments that are operands of `op`. */
  attachToCall(op: Operation, attributes: AttributeList, positions: readonly number[]): void {
    this.attach(
      op,
      'arg_attrs',
      positions.map((position) => parameterAttributes(attributes, position)),
    );
    if (attributes.result.length > 0) this.attach(op, 'res_attrs', [attributes.result]);
    this.settleRest(op, attributes, isImported);
  }

  /** Keeps or drops each attribute that is not `isPlaced`. The result has no position. */
  settleRest(
    op: Operation,
    { parameters, result }: AttributeList,
    isPlaced: (attribute: LlvmAttribute, position?: number) => boolean,
  ): void {
    const { keeper } = this.importer;
    let keptSets: Map<number, AttributeSet> | undefined;
    for (let position = 0; position < parameters.length; position++) {
      const kept = this.sift(parameters[position], op.span, isPlaced, position);
      if (kept) (keptSets ??= new Map()).set(position, kept);
    }
    if (keptSets) keeper.argumentAttributes(op, keptSets);
    const keptOfResult = this.sift(result, op.span, isPlaced, undefined);
    if (keptOfResult) keeper.attributes(op, 'result_attributes', keptOfResult);
  }

  private sift(
    set: AttributeSet,
    span: Span,
    isPlaced: (attribute: LlvmAttribute, position?: number) => boolean,
    position: number | undefined,
  ): AttributeSet | undefined {
    let kept: LlvmAttribute[] | undefined;
    for (const attribute of set) {
      if (isPlaced(attribute, position) || attribute.name === 'immarg') continue;
      // On an argument, `align` can say how an intrinsic or a `byval` copy accesses memory.
      const isHint = isAmong(VALUE_HINTS, attribute) || (attribute.name === 'align' && position === undefined);
      if (isHint) this.importer.dropped.add(`the attribute '${attribute.name}'`, span);
      else (kept ??= []).push(attribute);
    }
    return kept;
  }

  /**
   * Sets the property only if `counts` holds for some attribute. Upstream sets it on a call even if all are dropped.
   */
  private attach(
    op: Operation,
    name: string,
    sets: readonly AttributeSet[],
    counts: (attribute: LlvmAttribute) => boolean = () => true,
  ): void {
    if (sets.some((set) => set.some(counts)))
      op.setAttribute(
        name,
        arrayAttr(
          op.context,
          sets.map((set) => this.dictionary(set)),
        ),
      );
  }

  private dictionary(set: AttributeSet): DictionaryAttr {
    let dictionary = this.dictionaries.get(set);
    if (!dictionary) {
      const entries = set.filter(isImported).map((attribute) => [nameOf(attribute), this.valueOf(attribute)] as const);
      this.dictionaries.set(set, (dictionary = dictionaryAttr(this.importer.context, entries)));
    }
    return dictionary;
  }

  private valueOf(attribute: LlvmAttribute): Attribute {
    const { context, type } = this.importer;
    switch (attribute.kind) {
      case 'integer':
        return isNoCapture(attribute) ? UNIT : integerAttr(context, I64, attribute.value);
      case 'type':
        return typeAttr(context, type(attribute.type));
      case 'range': {
        const [lower, upper] = attribute.range;
        return ConstantRange.create(context, { width: attribute.type.width, lower, upper });
      }
      default:
        return UNIT;
    }
  }
}

function isNoCapture(attribute: LlvmAttribute): boolean {
  return attribute.kind === 'integer' && attribute.name === 'captures' && attribute.value === 0n;
}

function isImported(attribute: LlvmAttribute): boolean {
  return isAmong(IMPORTED_VALUE_ATTRIBUTES, attribute) || isNoCapture(attribute);
}

function nameOf(attribute: LlvmAttribute): string {
  return isNoCapture(attribute) ? 'llvm.nocapture' : `llvm.${attribute.name}`;
}
