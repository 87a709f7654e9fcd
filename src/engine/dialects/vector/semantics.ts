import { semanticsOf, semanticsOfEach } from '../../interpreter/interfaces.ts';
import type { Assembler } from '../../interpreter/machine/assembler.ts';
import type { Machine } from '../../interpreter/machine/machine.ts';
import { load, store, type Codec } from '../../interpreter/memory/codecs.ts';
import { shortRealText } from '../../interpreter/runtime/printf.ts';
import { LIBM } from '../../interpreter/scalars/float-ops.ts';
import { unsupported } from '../../interpreter/stops.ts';
import { bitcast, lanewise } from '../../interpreter/toolkit/lanewise.ts';
import { addressing, aligned, indicesIn } from '../../interpreter/toolkit/memrefs.ts';
import {
  COMBINERS,
  CONSECUTIVE,
  emitReduction,
  emitShuffle,
  maskedLoader,
  maskedStorer,
  poisoned,
  type Placement,
} from '../../interpreter/toolkit/vectors.ts';
import {
  definedNumber,
  isAggregate,
  lanesOf,
  partAt,
  Poison,
  shaped,
  withPartAt,
  type Datum,
  type Lane,
} from '../../interpreter/values/datum.ts';
import { FALSE, TRUE, Width } from '../../interpreter/values/integers.ts';
import { realFromNumber } from '../../interpreter/values/reals.ts';
import { zeroOf } from '../../interpreter/values/typed.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { fastMathModels } from '../../ir/interfaces/fast-math.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../ir/text/style.ts';
import { arrayType } from '../../ir/types/llvm-types.ts';
import { bitWidth, isScalableVector, isUnsigned, scalarOf } from '../../ir/types/queries.ts';
import type { MemRefType, Type, VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { Span } from '../../support/span.ts';
import { FastMath } from '../arith/attributes.ts';
import type { ReductionKind } from './attributes.ts';
import * as vector from './operations.ts';
import { positionOf, positionsIn, type StoredPosition } from './positions.ts';

const PUNCTUATION = { no_punctuation: '', newline: '\n', comma: ', ', open: '( ', close: ' )' };

// prettier-ignore
const COMBINER_NAMES = {
  add: 'add', mul: 'mul', and: 'and', or: 'or', xor: 'xor', minui: 'umin', minsi: 'smin', maxui: 'umax', maxsi: 'smax',
  minnumf: 'fmin', maxnumf: 'fmax', minimumf: 'fminimum', maximumf: 'fmaximum',
} as const satisfies Record<ReductionKind, keyof typeof COMBINERS>;

function fixed(type: VectorType): readonly number[] {
  if (isScalableVector(type)) throw unsupported('scalable vectors');
  return type.shape;
}

function printed(machine: Machine, datum: Datum, type: Type, at: Span): string {
  if (isAggregate(datum)) return `( ${datum.map((part) => printed(machine, part, type, at)).join(', ')} )`;
  const value = machine.shown(datum as Lane, at);
  if (type.kind === 'float') return shortRealText(value, type.format);
  const isNatural = type.kind === 'index' || isUnsigned(type) || bitWidth(type) === 1;
  return String(isNatural ? new Width(bitWidth(type)).unsigned(value) : value);
}

/** Gives the path to a part, or the poison that comes of a position where there is none. */
function pathFinder(
  op: AnyView & StoredPosition,
  { shape }: VectorType,
  part: Type,
): (indices: Datum[]) => number[] | Poison {
  const position = positionOf(op);
  const isLoneLane = shape.length === 0 && part.kind !== 'vector';
  return (indices) => {
    const poison = indices.find((index) => index instanceof Poison);
    if (poison) return poison;
    const path = position.map((index) => (typeof index === 'number' ? index : Number(indices.shift())));
    if (path.every((index, i) => index >= 0 && index < shape[i])) return isLoneLane ? [0] : path;
    return new Poison(0, `there is no position [${path.join(', ')}] in the vector`, op.operation.span);
  };
}

function mask(type: VectorType, counts: readonly number[]): Datum {
  const positions = positionsIn(fixed(type).length > 0 ? type.shape : [1]);
  return shaped(type.shape, (lane) => (positions[lane].every((index, i) => index < counts[i]) ? TRUE : FALSE));
}

/** Like `Assembler.compute`, with the address before the operands. */
function emitAccess(
  code: Assembler,
  { base, indices, alignment }: { base: Value & { type: MemRefType }; indices: readonly Value[]; alignment?: number },
  lanes: VectorType,
  result: Value | undefined,
  operands: readonly Value[],
  access: (address: number, ...operands: Datum[]) => Datum | void,
): void {
  if (lanes.shape.length > 1 && base.type.element !== lanes)
    throw unsupported(`an access to ${quotedType(lanes)}, which has several dimensions`);
  const [address, from] = [aligned(addressing(code, base, indicesIn(code, indices)), alignment), code.slots(operands)];
  const to = result ? code.slot(result) : code.temporary();
  code.emit((slots) => {
    slots[to] = access(address(slots), ...from.map((slot) => slots[slot])) ?? 0;
  });
}

/** In a memref, lanes are spaced as array elements are. LLVM's vectors are packed, which differs for `i4` or `i24`. */
function codecIn({ machine }: Assembler, { element }: MemRefType, lanes: VectorType): Codec {
  if (element.kind === 'vector') return machine.codecs.of(lanes);
  return machine.codecs.of(
    arrayType(machine.linker.module.context, fixed(lanes).at(-1) ?? 1, machine.codecs.lowered(element)),
  );
}

function elementsOf({ machine }: Assembler, { element }: MemRefType): Placement {
  const { stride } = machine.codecs.of(element);
  return (pointer, _, lane, taken) => CONSECUTIVE(pointer, stride, lane, taken);
}

export const VECTOR_SEMANTICS: readonly Model[] = [
  semanticsOf(vector.Print, ({ operation, source, stringLiteral, punctuation }, code) => {
    const { machine } = code;
    const lane = source && scalarOf(source.type);
    if (lane && bitWidth(lane) === 0) throw unsupported(`the printing of ${quotedType(source.type)}`);
    code.compute(undefined, operation.operands, (datum) =>
      machine.console.write(
        'stdout',
        stringLiteral ?? (lane ? printed(machine, datum, lane, operation.span) : '') + PUNCTUATION[punctuation],
      ),
    );
  }),

  semanticsOf(vector.Broadcast, ({ source, result }, code) => {
    const [from, to] = [source.type.kind === 'vector' ? source.type.shape : [], fixed(result.type)];
    const sourceLanes = positionsIn(to).map((position) =>
      from.reduce((outer, size, i) => outer * size + (position[to.length - from.length + i] % size), 0),
    );
    code.compute(result, [source], (datum) => {
      const lanes = lanesOf(datum);
      return shaped(to, (lane) => lanes[sourceLanes[lane]]);
    });
  }),

  semanticsOf(vector.Reduction, ({ operation, kind, vector: lanes, acc }, code) => {
    const name = COMBINER_NAMES[kind];
    const [{ element }, inputs] = [lanes.type, acc ? [acc, lanes] : [lanes]];
    if (element.kind !== 'float' || (name !== 'add' && name !== 'mul'))
      return emitReduction(operation, code, COMBINERS[name], inputs);
    // A sum starts from +0, as it does when lowered, so that of negative zeros is positive.
    const start = name === 'add' && !acc ? [realFromNumber(element.format, 0)] : [];
    emitReduction(operation, code, COMBINERS[`f${name}`], inputs, start);
  }),

  semanticsOf(vector.Extract, (op, code) => {
    const { source, result } = op;
    const [find, zero] = [pathFinder(op, source.type, result.type), zeroOf(result.type)];
    code.compute(result, op.operation.operands, (whole, ...indices) => {
      const path = find(indices);
      if (path instanceof Poison) return poisoned(zero, path);
      const part = partAt(whole, path);
      return isAggregate(zero) && !isAggregate(part) ? [part] : part;
    });
  }),

  semanticsOf(vector.Insert, (op, code) => {
    const { value, dest, result } = op;
    const find = pathFinder(op, dest.type, value.type);
    code.compute(result, op.operation.operands, (part, whole, ...indices) => {
      const path = find(indices);
      if (path instanceof Poison) return poisoned(whole, path);
      return withPartAt(whole, path, isAggregate(partAt(whole, path)) ? part : lanesOf(part)[0]);
    });
  }),

  semanticsOf(vector.Shuffle, ({ operation, mask: picks }, code) =>
    emitShuffle(operation, code, picks, (first, second) => [first, second].flat()),
  ),
  ...semanticsOfEach([vector.ShapeCast, vector.FromElements], ({ operation }, code) => {
    const [result] = operation.results;
    const shape = fixed(result.type as VectorType);
    code.compute(result, operation.operands, (...parts) => {
      const lanes = lanesOf(parts);
      return shaped(shape, (lane) => lanes[lane]);
    });
  }),
  semanticsOf(vector.Bitcast, bitcast),
  semanticsOf(vector.Fma, lanewise(LIBM.fma)),
  ...fastMathModels([vector.Reduction], 'fastmath', FastMath.bits),

  semanticsOf(vector.ConstantMask, ({ mask_dim_sizes, result }, code) =>
    code.constant(result, mask(result.type, mask_dim_sizes)),
  ),
  semanticsOf(vector.CreateMask, ({ counts, result }, code) =>
    code.compute(result, counts, (...given) =>
      mask(
        result.type,
        given.map((count) => definedNumber(count, 'masking with')),
      ),
    ),
  ),

  semanticsOf(vector.Load, (op, code) => {
    const [{ memory }, codec] = [code.machine, codecIn(code, op.base.type, op.result.type)];
    emitAccess(code, op, op.result.type, op.result, [], (address) => load(memory, codec, address));
  }),
  semanticsOf(vector.Store, (op, code) => {
    const [{ memory }, codec] = [code.machine, codecIn(code, op.base.type, op.value.type)];
    emitAccess(code, op, op.value.type, undefined, [op.value], (address, datum) =>
      store(memory, codec, address, datum),
    );
  }),
  semanticsOf(vector.MaskedLoad, (op, code) =>
    emitAccess(
      code,
      op,
      op.result.type,
      op.result,
      [op.mask, op.passThrough],
      maskedLoader(code, op.result, elementsOf(code, op.base.type)),
    ),
  ),
  semanticsOf(vector.MaskedStore, (op, code) => {
    const storeLanes = maskedStorer(code, op.value, elementsOf(code, op.base.type));
    emitAccess(code, op, op.value.type, undefined, [op.value, op.mask], (address, datum, bits) =>
      storeLanes(datum, address, bits),
    );
  }),
];
