import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Value } from '../../../ir/value.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { mixedListSyntax, staticListProperty, type StaticList } from '../../shared/mixed-values.ts';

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
