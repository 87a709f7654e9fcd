// The lists of sizes that steps take, whose entries are numbers or handles.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { Operation } from '../../ir/operation.ts';
import { I1, INDEX } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { denseArrayProperty } from '../../syntax/declare/properties.ts';
import type { Syntax } from '../../syntax/op-syntax.ts';
import { mixedList, staticListProperty, type Mixed, type StaticList } from '../shared/mixed-values.ts';
import { noteAt, silenceable } from './failure.ts';
import type { TransformState } from './interfaces.ts';

type ScalableList<Operands extends string, Statics extends string> = AnyView &
  Readonly<Record<Operands, readonly Value[]> & Record<Statics, StaticList> & { scalable_sizes: readonly number[] }>;

/** `[8, %size, [4]]`, where a size in brackets is a multiple of the target's vector length. */
export function scalableListSyntax<Operands extends string, Statics extends string>(
  operandsName: Operands,
  staticsName: Statics,
): Syntax<ScalableList<Operands, Statics>> {
  return {
    parse(parser, draft) {
      const entries = parser.list('[]', () => {
        const isScalable = parser.accept('[');
        const size = parser.atOperand ? parser.operand() : parser.integer();
        if (isScalable) parser.expect(']');
        return { size, isScalable };
      });
      const statics = entries.map(({ size }) => (typeof size === 'number' ? size : undefined));
      const scalable = entries.map(({ isScalable }) => (isScalable ? -1 : 0));
      draft.attributes.set(staticsName, staticListProperty.write(parser.context, statics)!);
      draft.attributes.set('scalable_sizes', denseArrayProperty(I1).write(parser.context, scalable)!);
      draft.setOperands(
        operandsName,
        entries.flatMap(({ size }) => (typeof size === 'number' ? [] : [size])),
      );
    },
    print(op, printer) {
      const entries = mixedList(op[staticsName], op[operandsName]).map((size, i) => {
        const text = typeof size === 'number' ? `${size}` : printer.value(size);
        return op.scalable_sizes[i] ? `[${text}]` : text;
      });
      return `[${entries.join(', ')}]`;
    },
  };
}

/** What a handle or a parameter holds, as numbers and as values of the payload. */
function sizesIn(state: TransformState, handle: Value): Mixed[] {
  return state.payload(handle).map((entry) => {
    if (entry instanceof Operation) {
      if (entry.soleResult?.type === INDEX) return entry.soleResult;
      const message = 'expected sizes to be produced by ops with a single index-type result';
      throw silenceable(message, noteAt(entry, 'size producer op'), noteAt(handle, 'for this handle'));
    }
    const parameter = entry as Attribute;
    if (parameter.kind === 'integer' && Number.isSafeInteger(Number(parameter.value))) return Number(parameter.value);
    throw silenceable('expected the parameter to be associated with an integer', noteAt(handle, 'for this parameter'));
  });
}

/** For each entry that is a handle, the `count` sizes that it has to hold. */
export function sizeLists(state: TransformState, entries: readonly Mixed[], count: number): Mixed[][] {
  return entries.map((entry) => {
    if (typeof entry === 'number') return Array.from({ length: count }, () => entry);
    const sizes = sizesIn(state, entry);
    if (sizes.length === count) return sizes;
    throw silenceable(
      `expected ${count} sizes in a handle, but it holds ${sizes.length}`,
      noteAt(entry, 'this handle'),
    );
  });
}

/** The same for every target. */
export function commonSizes(state: TransformState, entries: readonly Mixed[], packed?: Value): Mixed[] {
  return packed ? sizesIn(state, packed) : sizeLists(state, entries, 1).flat();
}
