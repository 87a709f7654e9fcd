// MLIR 15's attributes, and the properties that it stored in another way than 22 does.
// Attributes are uniqued by name and parameters. Those that share a name with one of 22 wrap theirs, to stay apart.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { denseAttr } from '../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import { impliedDefault } from '../../ir/definition/property.ts';
import { commaList } from '../../ir/text/names.ts';
import { typeText } from '../../ir/text/style.ts';
import { I32, I64, tensorType, vectorType } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { defineAttribute } from '../../syntax/declare/define-attribute.ts';
import { defineEnum } from '../../syntax/declare/enums.ts';
import { arrayProperty, integerProperty, property, type RequiredProperty } from '../../syntax/declare/properties.ts';
import {
  attributeSpelling,
  booleanSpelling,
  bracketedSpelling,
  enclosedSpelling,
} from '../../syntax/declare/spelling.ts';
import { DataLayoutEntry, DataLayoutSpec, type LayoutEntry } from '../dlti/attributes.ts';
import { Fastmath, FastmathFlags } from '../llvm/properties.ts';

export const Fastmath15 = defineAttribute<{ readonly flags: number }>({
  name: Fastmath.name,
  summary: Fastmath.summary,
  body: enclosedSpelling('<>', {
    parse: (parser) => ({ flags: parser.at('>') ? 0 : FastmathFlags.parse(parser) }),
    print: ({ flags }, style) => (flags === 0 ? '' : FastmathFlags.print(flags, style)),
  }),
});

export const DataLayoutSpec15 = defineAttribute<{ readonly entries: readonly LayoutEntry[] }>({
  name: DataLayoutSpec.name,
  summary: DataLayoutSpec.summary,
  body: {
    parse: (parser) => ({ entries: DataLayoutSpec.parseBody(parser) }),
    print: ({ entries }, style) =>
      `<${commaList(entries, (entry) => `#${DataLayoutEntry.name}${DataLayoutEntry.printBody(entry, style)}`)}>`,
  },
});

const LoopOptionNames = defineEnum('a loop option', [
  'disable_unroll',
  'disable_licm',
  'interleave_count',
  'disable_pipeline',
  'pipeline_initiation_interval',
]);

export const LoopOptions = defineAttribute({
  name: 'llvm.loopopts',
  summary: 'What the optimizer should and should not do to a loop.',
  body: bracketedSpelling<readonly [string, boolean | number]>('<>', {
    parse(parser) {
      const name = LoopOptionNames.parse(parser);
      parser.expect('=');
      return [name, name.startsWith('disable_') ? booleanSpelling.parse(parser) : parser.integer()];
    },
    print: ([name, value]) => `${name} = ${value}`,
  }),
});

export const FASTMATH_15 = {
  fastmathFlags: impliedDefault(
    property('LLVM fastmath flags', 'dialect', {
      accepts: Fastmath15.is,
      read: (attribute) => Fastmath15.match(attribute)!.flags,
      write: (context, flags: number) => Fastmath15.create(context, { flags }),
    }),
    0,
  ),
};

/** `[0 : i32, 1 : i32]`. Any integer type is read, and `written` is the one that is made. */
export function integerListProperty(written: Type): RequiredProperty<readonly number[]> {
  const list = arrayProperty({ ...integerProperty(written), accepts: ({ kind }) => kind === 'integer' });
  const whole = attributeSpelling('a list of integers', (found): found is Attribute => list.accepts(found));
  const suffix = written === I64 ? '' : ` : ${typeText(written)}`;
  return {
    ...list,
    spelling: {
      parse: (parser) => list.read(whole.parse(parser)),
      print: (items) => `[${commaList(items, (item) => `${item}${suffix}`)}]`,
    },
  };
}

/** `dense<[1, 2]> : vector<2xi32>`, where 22 has `array<i32: 1, 2>`. */
export function denseListProperty(kind: 'vector' | 'tensor'): RequiredProperty<readonly number[]> {
  return property('32-bit signless integer elements attribute', 'dense', {
    accepts: ({ type }) => type.element === I32 && type.shape.length === 1 && type.shape[0] <= LONGEST_LIST,
    read: (list): readonly number[] =>
      Array.from({ length: list.type.shape[0] }, (_, i) => Number(denseElementAt(list, i))),
    write(context, items: readonly number[]) {
      const type = (kind === 'vector' ? vectorType : tensorType)(context, [items.length], I32);
      return denseAttr(context, type, items.map(BigInt));
    },
  });
}

/** A splat of a few characters could stand for billions. */
const LONGEST_LIST = 2 ** 20;
