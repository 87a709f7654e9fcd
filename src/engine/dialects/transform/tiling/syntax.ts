// The lists of sizes in tiling steps, whose entries are numbers or handles.
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { denseArrayProperty } from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { mixedList, mixedListSyntax, staticListProperty, type StaticList } from '../../shared/mixed-values.ts';

interface ScalableList extends AnyView {
  readonly dynamic_sizes: readonly Value[];
  readonly static_sizes: StaticList;
  readonly scalable_sizes: readonly number[];
}

/** `[8, %size, [4]]`, where a size in brackets is a multiple of the target's vector length. */
export const scalableListSyntax: Syntax<ScalableList> = {
  parse(parser, draft) {
    const entries = parser.list('[]', () => {
      const isScalable = parser.accept('[');
      const size = parser.atOperand ? parser.operand() : parser.integer();
      if (isScalable) parser.expect(']');
      return { size, isScalable };
    });
    const statics = entries.map(({ size }) => (typeof size === 'number' ? size : undefined));
    const scalable = entries.map(({ isScalable }) => (isScalable ? -1 : 0));
    draft.attributes.set('static_sizes', staticListProperty.write(parser.context, statics)!);
    draft.attributes.set('scalable_sizes', denseArrayProperty(I1).write(parser.context, scalable)!);
    draft.setOperands(
      'dynamic_sizes',
      entries.flatMap(({ size }) => (typeof size === 'number' ? [] : [size])),
    );
  },
  print({ static_sizes, dynamic_sizes, scalable_sizes }, printer) {
    const entries = mixedList(static_sizes, dynamic_sizes).map((size, i) => {
      const text = typeof size === 'number' ? `${size}` : printer.value(size);
      return scalable_sizes[i] ? `[${text}]` : text;
    });
    return `[${entries.join(', ')}]`;
  },
};

type PackedList<Name extends string> = AnyView &
  Readonly<Record<Name, readonly Value[]> & Record<`static_${Name}`, StaticList>> &
  Readonly<Record<`packed_${Name}`, Value | undefined>>;

/** `[8, %size]`, or `*(%sizes)` for one handle that holds them all. */
export function packedListSyntax<Name extends 'num_threads' | 'tile_sizes'>(name: Name): Syntax<PackedList<Name>> {
  const list = mixedListSyntax(name, `static_${name}` as const);
  return {
    parse(parser, draft) {
      if (!parser.accept('*')) return list.parse(parser, draft);
      parser.expect('(');
      draft.setOperands(`packed_${name}`, [parser.operand()]);
      parser.expect(')');
      draft.attributes.set(`static_${name}`, staticListProperty.write(parser.context, [])!);
    },
    print(op, printer) {
      const packed: Value | undefined = op[`packed_${name}`];
      return packed ? `*(${printer.value(packed)})` : list.print(op, printer);
    },
  };
}
