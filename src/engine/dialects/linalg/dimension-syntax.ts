// The custom form of map, reduce, transpose and broadcast.
import { denseArrayAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { storedSizes } from '../../ir/definition/value-groups.ts';
import { initsOf, inputsOf } from '../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { commaList } from '../../ir/text/names.ts';
import { typeText } from '../../ir/text/style.ts';
import { I64 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { Span } from '../../support/span.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';
import { hintAtPresent } from '../../syntax/parser/old-syntax.ts';
import { customDefinition } from '../../syntax/parser/op-names.ts';
import type { OpParser, RegionArgument } from '../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../syntax/printer/op-printer.ts';
import { FastMathAttr } from '../arith/attributes.ts';
import { impliedBody, type Payload } from './body.ts';
import { insOutsText, parseInsOuts, setBody } from './ins-outs.ts';
import { unregisteredOp } from './scalar-functions.ts';
import { elementOf } from './structured.ts';

/** Which elements the one operation of a short form such as `{ arith.addf }` takes. */
type ShortForm = 'on-inputs' | 'on-init-and-input';

interface Form {
  /** The property that is written `name = [0, 1]`. */
  readonly list?: string;
  /** Absent where the body only passes the input on, and is never written. */
  readonly payload?: ShortForm;
}

type WithBody = AnyView & { readonly body: Region; readonly results: readonly Value[] };

export const PASS_INPUT_ON: Payload = (_, [input]) => [input];

export function dimensionSyntax({ list, payload }: Form): Syntax<WithBody> {
  return {
    parse(parser, draft) {
      const { context } = parser;
      const implied = payload ? parseShortForm(parser, payload) : PASS_INPUT_ON;
      draft.readAttributes();
      const written = parseInsOuts(parser, draft);
      if (list) {
        parser.expect(list);
        parser.expect('=');
        const dimensions = parser.list('[]', () => parser.integer());
        draft.attributes.set(list, denseArrayAttr(context, I64, dimensions));
      }
      draft.readAttributes();
      const span = parser.spanFrom(draft.span.start);
      const initTypes = draft.typesOf(draft.definition.operandSlots[1].name as keyof WithBody);
      if (initTypes.length === 0 || (draft.definition.spec.hasEqualGroups && written.length !== 2 * initTypes.length))
        throw parser.failure(`'${draft.definition.name}' op needs one output for each input`, span);
      draft.setTypes(
        'results',
        initTypes.filter((type) => type.kind === 'tensor'),
      );
      const types = written.map(({ type }) => type);
      const body = implied && impliedBody(context, { span, loc: undefined }, types, implied);
      setBody(draft, body ?? parseBody(parser, types, payload), written);
    },
    print({ operation, body }, printer) {
      const short = payload && shortFormOperation(body.first!, payload);
      return (
        (short ? shortFormText(short, printer) : '') +
        insOutsText(inputsOf(operation), initsOf(operation), printer) +
        (list ? ` ${list} = [${storedSizes(operation, list)!.join(', ')}] ` : '') +
        printer.attributesOf(operation, list ? [list] : []) +
        (payload && !short ? bodyText(body, printer) : '')
      );
    },
  };
}

function shortFormOperands(elements: readonly Value[], form: ShortForm): Value[] {
  const inputs = elements.slice(0, -1);
  return form === 'on-inputs' ? inputs : [elements.at(-1)!, ...inputs];
}

function parseShortForm(parser: OpParser, form: ShortForm): Payload | undefined {
  if (!parser.at('{')) return undefined;
  return parser.inside('{}', () => {
    if (!parser.atKind('word')) throw parser.expected('an operation');
    const named = customDefinition(parser, undefined).definition;
    const definition = named.traits.opaque ? unregisteredOp(named.name) : named;
    const attributes = parser.at('{') ? parser.dictionary() : undefined;
    return (builder, elements) => {
      const operands = shortFormOperands(elements, form);
      return builder.createGeneric(definition, { operands, attributes, resultTypes: [elements.at(-1)!.type] }).results;
    };
  });
}

/** The body's one operation, where the short form says all there is to it. */
function shortFormOperation({ first, last, arguments: elements }: Block, form: ShortForm): Operation | undefined {
  if (!first || first.next !== last || first.regions.length > 0 || first.has('opaque')) return undefined;
  const wanted = shortFormOperands(elements, form);
  const takesElements = first.operandCount === wanted.length && wanted.every((value, i) => first.operand(i) === value);
  const isYielded = last!.operandCount === 1 && last!.operand(0) === first.soleResult;
  return wanted.length > 0 && takesElements && isYielded ? first : undefined;
}

function shortFormText({ name, attributes }: Operation, printer: OpPrinter): string {
  return ` { ${name}${printer.dictionary([...attributes].filter(([, value]) => FastMathAttr.match(value) !== 0))} }`;
}

function parseBody(parser: OpParser, operandTypes: readonly Type[], form: ShortForm | undefined): Region {
  if (!parser.at('(')) return parser.region();
  const { start } = parser;
  const named = parser.list<RegionArgument>('()', () => ({
    ...parser.argumentName(),
    type: parser.colonType(),
    location: parser.optionalLocation(),
  }));
  if (form === 'on-inputs' && named.length === operandTypes.length - 1)
    named.push(missingInitArgument(parser, parser.spanFrom(start), elementOf(operandTypes.at(-1)!)));
  return parser.region({ arguments: named });
}

/** Before MLIR 22, the body of a map had no argument for the output. `list` spans those that it has. */
function missingInitArgument(parser: OpParser, list: Span, type: Type): RegionArgument {
  let name = '%init';
  while (parser.text.includes(name)) name += '_';
  const others = parser.text.slice(list.start + 1, list.end - 1).trim();
  hintAtPresent(parser, list, `(${others && `${others}, `}${name}: ${typeText(type)})`);
  return { name, type, span: list };
}

function bodyText(body: Region, printer: OpPrinter): string {
  const named = commaList(body.first!.arguments, (argument) => printer.argument(argument));
  return `${printer.newline}  (${named}) ${printer.region(body, { entryArguments: false, isIndented: true })}`;
}
