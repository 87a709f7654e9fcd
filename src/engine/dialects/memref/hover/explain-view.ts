// The hover of a view: the part of the buffer beneath that it covers, and its offset and strides in words.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { Explainable, type OpExplanation, type ValueNamer } from '../../../ir/interfaces/explanation.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import { bitWidth } from '../../../ir/types/queries.ts';
import { stridesOf, type Strides } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { productOf } from '../../../support/lists.ts';
import { layoutAround } from '../../dlti/layout-around.ts';
import { knownNumber, mixedSizes, type Mixed } from '../../shared/mixed-values.ts';
import { DERIVED_VIEWS, rowMajorGeometry, ViewGeometry, type Geometry } from '../geometry.ts';
import { extentOf } from '../layouts.ts';
import * as memref from '../operations.ts';
import { drawGrid, isNumbered, reachOf } from './grid.ts';

/** What to draw for what only a run can tell: the size of each `?`, and the value of each operand. The first that fits wins. */
const EXAMPLES = [8, 12, 6].flatMap((size) => [2, 1, 3, 4, 0].map((operand) => ({ size, operand })));

interface Scene {
  /** Of the buffer beneath. */
  readonly shape: readonly number[];
  readonly view: Geometry;
}

/** The views that lead to the result of `op`, from the first, and the buffer that they start from. */
function chainTo(op: Operation): { buffer: Value; views: Operation[] } {
  const chain = new Set([op]);
  let buffer = op.operand(0);
  for (const { operands } of chain) {
    const next = (buffer = operands[0]).definingOp;
    const keepsElements =
      memref.Cast.match(next) ?? memref.AssumeAlignment.match(next) ?? memref.ExtractStridedMetadata.match(next);
    const isRanked = next?.operandCount && memref.Strided.accepts(next.operand(0).type);
    if (isRanked && (keepsElements || ViewGeometry.isImplementedBy(next))) chain.add(next);
  }
  return { buffer, views: [...chain].reverse() };
}

function sceneOf(
  shape: readonly number[],
  views: readonly Operation[],
  numberOf: (item: Mixed) => number,
): Scene | string {
  let view = rowMajorGeometry(shape);
  for (const op of views) {
    if (op.definition === memref.ExtractStridedMetadata) view = rowMajorGeometry([]);
    const next = ViewGeometry.of(op)?.(view, numberOf) ?? view;
    if (typeof next === 'string') return next;
    view = next;
  }
  return { shape, view };
}

function elements(count: number): string {
  return `${count} element${Math.abs(count) === 1 ? '' : 's'}`;
}

function stepsInWords({ strides }: Strides): string {
  const steps = strides.map(
    (stride, i) =>
      `along dimension ${i} moves ${stride === undefined ? 'a distance known only at run time' : elements(stride)}`,
  );
  return steps.length > 0 ? `A step ${steps.join('; ')}.` : 'It is a single element.';
}

function layoutInWords(layout: Strides): string {
  const start =
    layout.offset === undefined ? 'Its offset is known only at run time.' : `It starts at offset ${layout.offset}.`;
  return `${start} ${stepsInWords(layout)}`;
}

/** A `reinterpret_cast` may reach past the shape of its source, or count in an allocation that has another. */
function figureOf(name: string, { shape, view }: Scene, isRowMajor: boolean): string[] {
  if (view.sizes.includes(0)) return [`no element of ${name}`];
  const [first, last] = reachOf(view);
  if (first < 0) return [`starts ${elements(-first)} before the allocation of ${name}`];
  const marks = isNumbered(view) ? "numbered in the view's order" : 'marked ■';
  if (isRowMajor && last < productOf(shape)) return [`in ${name}, ${marks}:`, ...drawGrid(name, shape, view)];
  return [`in the allocation of ${name}, ${marks}:`, ...drawGrid(name, [last + 1], view)];
}

function explainView({ operation }: AnyView, nameOf: ValueNamer): OpExplanation {
  const { buffer, views } = chainTo(operation);
  const { shape, layout } = buffer.type as MemRefType;
  const stated = stridesOf(operation.results[0].type as MemRefType)!;
  const isRowMajor = !layout || !views.some((op) => op.definition === memref.ReinterpretCast);
  for (const example of EXAMPLES) {
    const assumed = new Set(shape.includes(DYNAMIC) ? [`each ? of ${nameOf(buffer)} is ${example.size}`] : []);
    const numberOf = (item: Mixed): number => {
      const known = knownNumber(item);
      if (known === undefined) assumed.add(`${nameOf(item as Value)} = ${example.operand}`);
      return known ?? example.operand;
    };
    const scene = sceneOf(
      shape.map((size) => extentOf(size) ?? example.size),
      views,
      numberOf,
    );
    if (typeof scene === 'string') {
      if (assumed.size === 0) return { figure: [], prose: `Using this view is undefined behaviour: ${scene}.` };
      continue;
    }
    const caveat = assumed.size > 0 ? [`if, for example, ${[...assumed].join(', ')}`] : [];
    return {
      figure: [...figureOf(nameOf(buffer), scene, isRowMajor), ...caveat],
      prose: layoutInWords(assumed.size === 0 && !layout ? scene.view : stated),
    };
  }
  return { figure: [], prose: layoutInWords(stated) };
}

function explainBytes(op: ViewOf<typeof memref.View>, nameOf: ValueNamer): OpExplanation {
  const {
    operation,
    source,
    byte_shift,
    sizes,
    result: { type },
  } = op;
  const known = mixedSizes(type.shape, sizes).map(knownNumber);
  const [shift, [length]] = [knownNumber(byte_shift), source.type.shape];
  const prose = `From the byte at which it starts, it is row-major. ${stepsInWords(stridesOf(type)!)}`;
  if (shift === undefined || !known.every((size) => size !== undefined) || bitWidth(type.element) === 0)
    return { figure: [], prose };
  const bytes = productOf(known) * Number(layoutAround(operation).allocSize(integerType(bitWidth(type.element))));
  const view = { offset: shift, sizes: [bytes], strides: [1] };
  return { figure: figureOf(nameOf(source), { shape: [length], view }, true), prose };
}

export const VIEW_EXPLANATIONS: readonly Model[] = [
  ...DERIVED_VIEWS.map((definition) => Explainable.attach(definition, explainView)),
  Explainable.attach(memref.View, explainBytes),
];
