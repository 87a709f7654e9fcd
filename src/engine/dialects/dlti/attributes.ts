import type { Attribute } from '../../ir/attributes/attributes.ts';
import { commaList } from '../../ir/text/names.ts';
import { TextStyle } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import { quote, type ByteString } from '../../support/byte-string.ts';
import { defineAttribute, type AttributeDefinition } from '../../syntax/declare/define-attribute.ts';
import { booleanSpelling, enclosedSpelling } from '../../syntax/declare/spelling.ts';
import type { Parser } from '../../syntax/parser/parser.ts';

export interface LayoutEntry {
  readonly key: Type | ByteString;
  readonly value: Attribute;
}

function keyText(key: LayoutEntry['key'], style: TextStyle = new TextStyle()): string {
  return typeof key === 'string' ? quote(key) : style.type(key);
}

function parseEntry(parser: Parser, separator: string): LayoutEntry {
  const key = parser.atKind('string') ? parser.string() : parser.type();
  parser.expect(separator);
  return { key, value: parser.attribute() };
}

export const DataLayoutEntry = defineAttribute<LayoutEntry>({
  name: 'dlti.dl_entry',
  summary: 'One fact about the target, keyed by a type or a name.',
  body: enclosedSpelling('<>', {
    parse: (parser) => parseEntry(parser, ','),
    print: ({ key, value }, style) => `${keyText(key, style)}, ${style.attribute(value)}`,
  }),
});

function defineEntries(
  name: string,
  summary: string,
  check?: (entry: LayoutEntry) => string | undefined,
): AttributeDefinition<readonly LayoutEntry[]> {
  function parse(parser: Parser): readonly LayoutEntry[] {
    const keys = new Set<LayoutEntry['key']>();
    return parser.list('<>', () => {
      const { start } = parser;
      const entry = parser.atKind('hash') ? DataLayoutEntry.parse(parser).params : parseEntry(parser, '=');
      const refuse = (message: string): unknown => parser.failure(message, parser.spanFrom(start));
      if (entry.key === '') throw refuse('empty string as DLTI key is not allowed');
      if (keys.has(entry.key)) throw refuse(`repeated DLTI key: ${keyText(entry.key)}`);
      const problem = check?.(entry);
      if (problem) throw refuse(problem);
      keys.add(entry.key);
      return entry;
    });
  }
  const print = (entries: readonly LayoutEntry[], style: TextStyle): string =>
    `<${commaList(entries, ({ key, value }) => `${keyText(key, style)} = ${style.attribute(value)}`)}>`;
  return defineAttribute({ name, summary, body: { parse, print } });
}

function checkNamedKey({ key }: LayoutEntry): string | undefined {
  return typeof key === 'string' ? undefined : `type as DLTI key is not allowed here: ${keyText(key)}`;
}

export const DataLayoutSpec = defineEntries(
  'dlti.dl_spec',
  "The target's data layout: sizes and alignments of types in bits, byte order and address spaces.",
);

export const DltiMap = defineEntries('dlti.map', 'Free-form facts about the target, by key.');

export const TargetDeviceSpec = defineEntries(
  'dlti.target_device_spec',
  'Facts about one device, such as its cache sizes.',
  checkNamedKey,
);

export const TargetSystemSpec = defineEntries('dlti.target_system_spec', 'The devices of a system, by name.', (entry) =>
  TargetDeviceSpec.is(entry.value)
    ? checkNamedKey(entry)
    : `value associated with key ${keyText(entry.key)} is not a DLTI device spec`,
);

export const FunctionPointerAlignment = defineAttribute<{
  readonly alignment: number;
  readonly isFunctionDependent: boolean;
}>({
  name: 'dlti.function_pointer_alignment',
  summary: "The alignment of function pointers, and whether a function's own alignment adds to it.",
  body: enclosedSpelling('<>', {
    parse(parser) {
      const alignment = parser.integer(0);
      for (const token of [',', 'function_dependent', '=']) parser.expect(token);
      return { alignment, isFunctionDependent: booleanSpelling.parse(parser) };
    },
    print: ({ alignment, isFunctionDependent }) => `${alignment}, function_dependent = ${isFunctionDependent}`,
  }),
});
