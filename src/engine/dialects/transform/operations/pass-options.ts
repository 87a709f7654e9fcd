// The options of `transform.apply_registered_pass`: a dictionary in which a parameter may stand for a value.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { arrayAttr, dictionaryAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { storedDefault } from '../../../ir/definition/property.ts';
import { commaList } from '../../../ir/text/names.ts';
import type { Value } from '../../../ir/value.ts';
import { quote } from '../../../support/byte-string.ts';
import { property } from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import type { OperandName } from '../../../syntax/parser/scopes.ts';
import { ParamOperand } from '../attributes.ts';

type Entries = ReadonlyMap<string, Attribute>;

export interface WithPassOptions extends AnyView {
  readonly options: Entries;
  readonly dynamicOptions: readonly Value[];
}

export const passOptionsProperty = storedDefault<Entries>(
  property<'dictionary', Entries>('dictionary of named attribute values', 'dictionary', {
    read: ({ entries }): Entries => entries,
    write: dictionaryAttr,
  }),
  new Map(),
);

export const passOptionsSyntax: Syntax<WithPassOptions> = {
  parse(parser, draft) {
    const params: OperandName[] = [];
    const options = new Map<string, Attribute>();
    const readValue = (): Attribute => {
      if (parser.at('['))
        return arrayAttr(
          parser.context,
          parser.nested(() => parser.list('[]', readValue)),
        );
      return parser.atOperand
        ? ParamOperand.create(parser.context, params.push(parser.operand()) - 1)
        : parser.attribute();
    };
    parser.list('{}', () => {
      const { span } = parser;
      const key = parser.wordOrString('the name of an option');
      if (options.has(key)) throw parser.failure('duplicate keys found in options dictionary', span);
      parser.expect('=');
      options.set(key, readValue());
    });
    draft.setProperty('options', options);
    draft.setOperands('dynamicOptions', params);
  },
  print({ options, dynamicOptions }, printer) {
    const valueText = (value: Attribute): string => {
      if (value.kind === 'array') return `[${commaList(value.elements, valueText)}]`;
      return ParamOperand.is(value) ? printer.value(dynamicOptions[value.params]) : printer.attribute(value);
    };
    return `{${commaList([...options], ([key, value]) => `${quote(key)} = ${valueText(value)}`)}}`;
  },
};

/** What an option's value is made of, with its arrays opened. */
export function leavesOf(value: Attribute): Attribute[] {
  return value.kind === 'array' ? value.elements.flatMap(leavesOf) : [value];
}

export function verifyPassOptions({ options, dynamicOptions }: WithPassOptions): string | undefined {
  const indices = [...options.values()].flatMap(leavesOf).flatMap((leaf) => ParamOperand.match(leaf) ?? []);
  const isOneEach =
    indices.length === dynamicOptions.length && dynamicOptions.every((_, index) => indices.includes(index));
  return isOneEach ? undefined : 'expects each parameter to stand for exactly one value among the options';
}
