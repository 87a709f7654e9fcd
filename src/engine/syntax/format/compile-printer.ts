// Turns a format into a closure that prints. As upstream, spaces are settled here, from the format alone.
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { isFallback } from '../../ir/definition/property.ts';
import { groupValues, type ValueSlot } from '../../ir/definition/value-groups.ts';
import type { Operation } from '../../ir/operation.ts';
import { commaList } from '../../ir/text/names.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { isFlag } from '../declare/properties.ts';
import type { OpPrinter } from '../printer/op-printer.ts';
import { flatten, type FormatElement } from './format-parser.ts';

type Piece = (op: Operation, printer: OpPrinter) => string;
type Test = (op: Operation) => boolean;

export function compilePrinter(definition: OpDefinition, elements: readonly FormatElement[]): Piece {
  const spelled = flatten(elements).flatMap((element) => (element.kind === 'property' ? element.name : []));
  return new PrinterCompiler(definition, spelled).sequence(elements);
}

class PrinterCompiler {
  private readonly definition: OpDefinition;
  /** The properties that the format spells, which the dictionary therefore leaves out. */
  private readonly spelled: readonly string[];
  private wantsSpace = true;
  private isAfterPunctuation = false;

  constructor(definition: OpDefinition, spelled: readonly string[]) {
    this.definition = definition;
    this.spelled = spelled;
  }

  sequence(elements: readonly FormatElement[]): Piece {
    const pieces = elements.map((element) => this.piece(element));
    return (op, printer) => {
      let text = '';
      for (const piece of pieces) text += typeof piece === 'string' ? piece : piece(op, printer);
      return text;
    };
  }

  private piece(element: FormatElement): Piece | string {
    switch (element.kind) {
      case 'literal':
        return this.literal(element.text);
      case 'space':
        this.wantsSpace = false;
        this.isAfterPunctuation = element.text !== ' ';
        return element.text === '\n' ? (_, printer) => printer.newline : element.text;
      case 'attr-dict':
        this.isAfterPunctuation = false;
        return (op, printer) => printer.attributesOf(op, this.spelled, element.keyword);
      case 'group':
        return this.choice(this.presenceOf([element.anchor]), element.present, element.absent);
      case 'clauses': {
        const clauses = element.clauses.map(({ keyword, elements }) =>
          this.choice(this.presenceOf(elements), [{ kind: 'literal', text: keyword }, ...elements], []),
        );
        return (op, printer) => clauses.map((clause) => clause(op, printer)).join('');
      }
      case 'property':
        return this.property(element.name, element.isQualified);
      default:
        return this.spaced(this.content(element));
    }
  }

  private choice(isPresent: Test, present: readonly FormatElement[], absent: readonly FormatElement[]): Piece {
    const [whenPresent, whenAbsent] = [this.sequence(present), this.sequence(absent)];
    return (op, printer) => (isPresent(op) ? whenPresent : whenAbsent)(op, printer);
  }

  private literal(text: string): string {
    const hugsLeft = text.length === 1 && (this.isAfterPunctuation ? '>)}],' : '<>(){}[],').includes(text);
    const space = this.wantsSpace && !hugsLeft ? ' ' : '';
    this.wantsSpace = !['<', '(', '{', '['].includes(text);
    this.isAfterPunctuation = !/^[a-zA-Z_]/.test(text);
    return space + text;
  }

  private spaced(piece: Piece): Piece {
    const hasSpace = this.wantsSpace || !this.isAfterPunctuation;
    this.wantsSpace = true;
    this.isAfterPunctuation = false;
    return hasSpace ? (op, printer) => ` ${piece(op, printer)}` : piece;
  }

  private property(name: string, isQualified: boolean): Piece | string {
    const property = this.definition.properties.get(name)!;
    if (isFlag(property)) return '';
    const spelling = isQualified ? undefined : property.spelling;
    const piece = this.spaced((op, printer) => {
      const attribute = op.attribute(name) ?? property.write(op.context, property.fallback)!;
      return spelling ? spelling.print(property.read(attribute), printer.style) : printer.attribute(attribute);
    });
    return property.presence === 'optional' ? (op, printer) => (op.attribute(name) ? piece(op, printer) : '') : piece;
  }

  private content(
    element: Extract<
      FormatElement,
      { kind: 'operands' | 'types' | 'functional-type' | 'region' | 'successor' | 'custom' }
    >,
  ): Piece {
    const { definition } = this;
    switch (element.kind) {
      case 'operands':
        return (op, printer) => printer.values(valuesOf(op, element.slots));
      case 'types':
        return (op, printer) => printer.typesOf(valuesOf(op, element.slots));
      case 'functional-type':
        return (op, printer) =>
          printer.functionalType(typesOf(valuesOf(op, element.inputs)), typesOf(valuesOf(op, element.results)));
      case 'successor': {
        const index = definition.successorSlots.findIndex(([name]) => name === element.name);
        return (op, printer) => printer.successor(op.successors[index]);
      }
      case 'region': {
        const index = definition.regionSlots.findIndex(([name]) => name === element.name);
        const end = definition.regionSlots[index][1] === 'variadic-one-block' ? undefined : index + 1;
        const terminator = definition.spec.implicitTerminator ? 'unless-bare' : 'shown';
        return (op, printer) =>
          commaList(op.regions.slice(index, end), (region) => printer.region(region, { terminator }));
      }
      case 'custom':
        return (op, printer) => definition.spec.directives![element.name].print(definition.view(op), printer);
    }
  }

  /** Whether any of these elements has something to say. */
  private presenceOf(elements: readonly FormatElement[]): Test {
    const { properties, regionSlots } = this.definition;
    const tests = flatten(elements).flatMap((element): Test | [] => {
      switch (element.kind) {
        case 'operands':
        case 'types':
          return (op) => valuesOf(op, element.slots).length > 0;
        case 'functional-type':
          return (op) => valuesOf(op, element.inputs).length > 0;
        case 'property':
          return (op) => {
            const attribute = op.attribute(element.name);
            return attribute !== undefined && !isFallback(op.context, properties.get(element.name)!, attribute);
          };
        case 'region':
          return (op) => op.regions[regionSlots.findIndex(([name]) => name === element.name)]?.isEmpty === false;
        default:
          return [];
      }
    });
    return tests.length === 1 ? tests[0] : (op) => tests.some((test) => test(op));
  }
}

function valuesOf(op: Operation, slots: readonly ValueSlot[]): readonly Value[] {
  return slots.length === 1 ? groupValues(op, slots[0]) : slots.flatMap((slot) => groupValues(op, slot));
}
