// Turns a format into a closure that parses.
import { UNIT } from '../../ir/attributes/builtin-attributes.ts';
import { Block } from '../../ir/block.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { ValueSlot } from '../../ir/definition/value-groups.ts';
import type { Region } from '../../ir/region.ts';
import { sumOf } from '../../support/lists.ts';
import { isFlag } from '../declare/properties.ts';
import { startsAttribute } from '../parser/attribute-parser.ts';
import type { OpDraft } from '../parser/op-draft.ts';
import type { OpParser } from '../parser/op-parser.ts';
import { startsType } from '../parser/type-parser.ts';
import type { Clause, FormatElement } from './format-parser.ts';

type Step = (parser: OpParser, draft: OpDraft) => void;
type Lookahead = (parser: OpParser) => boolean;

export function compileParser(definition: OpDefinition, elements: readonly FormatElement[]): Step {
  const steps = elements.filter((element) => element.kind !== 'space').map((element) => stepFor(definition, element));
  return (parser, draft) => {
    for (const step of steps) step(parser, draft);
  };
}

function stepFor(definition: OpDefinition, element: Exclude<FormatElement, { kind: 'space' }>): Step {
  switch (element.kind) {
    case 'literal':
      return (parser) => parser.expect(element.text);
    case 'attr-dict':
      return (_, draft) => draft.readAttributes(element.keyword);
    case 'operands': {
      const { slots } = element;
      const read = listReader(
        slots,
        (parser) => parser.atOperand,
        (parser) => parser.operand(),
      );
      return (parser, draft) =>
        distribute(parser, draft, slots, read(parser), (name, part) => draft.setOperands(name, part));
    }
    case 'types': {
      const { slots } = element;
      const read = listReader(slots, startsType, (parser) => parser.type());
      return (parser, draft) =>
        distribute(parser, draft, slots, read(parser), (name, part) => draft.setTypes(name, part));
    }
    case 'functional-type':
      return (parser, draft) => {
        const { inputs, results } = parser.typeOfKind('function');
        distribute(parser, draft, element.inputs, inputs, (name, part) => draft.setTypes(name, part));
        distribute(parser, draft, element.results, results, (name, part) => draft.setTypes(name, part));
      };
    case 'property':
      return propertyStep(definition, element.name, element.isQualified);
    case 'region':
      return regionStep(definition, element.name);
    case 'successor':
      return (parser, draft) => draft.setSuccessors(element.name, [parser.successor()]);
    case 'custom': {
      const directive = definition.spec.directives![element.name];
      return (parser, draft) => directive.parse(parser, draft);
    }
    case 'group': {
      const isPresent = lookaheadFor(
        definition,
        element.present.find(({ kind }) => kind !== 'space')!,
      );
      const [present, absent] = [element.present, element.absent].map((branch) => compileParser(definition, branch));
      return (parser, draft) => (isPresent(parser) ? present : absent)(parser, draft);
    }
    case 'clauses':
      return clausesStep(definition, element.clauses);
  }
}

function listReader<T>(
  slots: readonly ValueSlot[],
  startsHere: Lookahead,
  item: (parser: OpParser) => T,
): (parser: OpParser) => T[] {
  const arity = slots.length === 1 ? slots[0].constraint.arity : 'variadic';
  if (arity === 'single') return (parser) => [item(parser)];
  if (arity === 'optional') return (parser) => (startsHere(parser) ? [item(parser)] : []);
  return (parser) => (startsHere(parser) ? parser.commaSeparated(() => item(parser)) : []);
}

/** Shares one written list among slots. Where the operands have been read, their types follow them. */
function distribute<T>(
  parser: OpParser,
  draft: OpDraft,
  slots: readonly ValueSlot[],
  items: readonly T[],
  assign: (name: string, part: readonly T[]) => void,
): void {
  if (slots.length === 1) return assign(slots[0].name, items);
  const sizes = slots.map((slot) => (slot.constraint.arity === 'single' ? 1 : draft.operandsOf(slot.name).length));
  const surplus = items.length - sumOf(sizes);
  const flexible = slots.findLastIndex((slot) => slot.constraint.arity !== 'single');
  if (surplus < 0 || (surplus > 0 && flexible < 0)) {
    const message = `'${draft.definition.name}' op takes a list of ${items.length - surplus} here, but found ${items.length}`;
    throw parser.failure(message, parser.spanFrom(draft.span.start));
  }
  let next = 0;
  slots.forEach((slot, i) => assign(slot.name, items.slice(next, (next += sizes[i] + (i === flexible ? surplus : 0)))));
}

function propertyStep(definition: OpDefinition, name: string, isQualified: boolean): Step {
  const property = definition.properties.get(name)!;
  // A flag has no text of its own: the keyword of its group or clause stands for it.
  if (isFlag(property)) return (_, draft) => void draft.attributes.set(name, UNIT);
  const spelling = isQualified ? undefined : property.spelling;
  const isThere = property.presence === 'required' ? undefined : spelling ? spelling.startsHere : startsAttribute;
  return (parser, draft) => {
    if (isThere && !isThere(parser)) return;
    const { start } = parser;
    if (spelling) draft.setProperty(name, spelling.parse(parser));
    else draft.attributes.set(name, parser.attribute());
    parser.mentions?.push({ role: 'attribute-name', span: parser.spanFrom(start), name });
  };
}

function regionStep(definition: OpDefinition, name: string): Step {
  const [, kind] = definition.regionSlots.find(([slot]) => slot === name)!;
  const read = (parser: OpParser): Region => {
    const region = parser.region({ terminator: definition.spec.implicitTerminator?.() });
    if (kind === 'one-block' && region.isEmpty) region.insert(new Block());
    return region;
  };
  if (kind !== 'variadic-one-block') return (parser, draft) => draft.setRegions(name, [read(parser)]);
  return (parser, draft) => draft.setRegions(name, parser.at('{') ? parser.commaSeparated(() => read(parser)) : []);
}

function clausesStep(definition: OpDefinition, clauses: readonly Clause[]): Step {
  const steps = new Map(clauses.map(({ keyword, elements }) => [keyword, compileParser(definition, elements)]));
  return (parser, draft) => {
    const seen = new Set<string>();
    for (let keyword = parser.spelling; steps.has(keyword); keyword = parser.spelling) {
      if (seen.has(keyword)) throw parser.failure(`'${keyword}' clause can appear at most once`);
      seen.add(parser.take());
      steps.get(keyword)!(parser, draft);
    }
  };
}

function lookaheadFor(definition: OpDefinition, first: FormatElement): Lookahead {
  switch (first.kind) {
    case 'literal':
      return (parser) => parser.at(first.text);
    case 'operands':
      return (parser) => parser.atOperand;
    case 'types':
      return startsType;
    case 'region':
      return (parser) => parser.at('{');
    case 'property':
      return definition.properties.get(first.name)!.spelling?.startsHere ?? startsAttribute;
    case 'custom':
      return definition.spec.directives![first.name].startsHere!;
    default:
      throw new Error(`format of ${definition.name}: an optional group cannot start with ${first.kind}`);
  }
}
