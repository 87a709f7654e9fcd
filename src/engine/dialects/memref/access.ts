// What the loads and stores of `memref`, `affine` and `vector` share.
import type { AnyView, DerivedType, Problem } from '../../ir/definition/op-spec.ts';
import { impliedDefault, omittable } from '../../ir/definition/property.ts';
import type { ShapedType } from '../../ir/types/types.ts';
import { isPowerOfTwo } from '../../support/integers.ts';
import { booleanProperty, i64Property } from '../../syntax/declare/properties.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';

export const ALIGNMENT = {
  alignment: omittable<number>({
    ...i64Property,
    summary: '64-bit signless integer attribute whose value is a power of two',
    accepts: (attribute) =>
      attribute.kind === 'integer' && i64Property.accepts(attribute) && isPowerOfTwo(attribute.value),
  }),
};

export const ACCESS_HINTS = { nontemporal: impliedDefault(booleanProperty, false), ...ALIGNMENT };

export const ELEMENT_OF_MEMREF: DerivedType = {
  from: 'memref',
  derive: (type) => (type.kind === 'memref' ? type.element : undefined),
  summary: "the value's type matches the element type of 'memref'",
};

export function verifyIndexCount({ shape }: ShapedType, count: number): Problem | undefined {
  return count === shape.length ? undefined : `incorrect number of indices: expected ${shape.length}, but got ${count}`;
}

interface PrefetchHints extends AnyView {
  readonly isWrite: boolean;
  readonly localityHint: number;
  readonly isDataCache: boolean;
}

/** `read, locality<3>, data` */
export const PREFETCH_HINTS: Syntax<PrefetchHints> = {
  parse(parser, draft) {
    const isFirstOf = (first: string, second: string): boolean => {
      if (!parser.at(first) && !parser.at(second)) throw parser.expected(`'${first}' or '${second}'`);
      return parser.take() === first;
    };
    draft.setProperty('isWrite', !isFirstOf('read', 'write'));
    parser.expect(',');
    parser.expect('locality');
    draft.setProperty(
      'localityHint',
      parser.inside('<>', () => parser.integer(0, 3)),
    );
    parser.expect(',');
    draft.setProperty('isDataCache', isFirstOf('data', 'instr'));
  },
  print: ({ isWrite, localityHint, isDataCache }) =>
    `${isWrite ? 'write' : 'read'}, locality<${localityHint}>, ${isDataCache ? 'data' : 'instr'}`,
};
