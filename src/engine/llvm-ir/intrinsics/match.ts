// From a declaration back to the overloaded types, or to the first place where it departs from the signature.
import type { Context } from '../../ir/context.ts';
import { INVALID_TYPE } from '../../ir/types/builtin-types.ts';
import { isScalableVector, laneCount, scalarOf } from '../../ir/types/queries.ts';
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { quotedType } from '../type-text.ts';
import { decodeType, type Instance } from './declare.ts';
import type { Intrinsic } from './lookup.ts';
import type { Constraint, Descriptor } from './signature.ts';

export interface Mismatch {
  /** The index of a parameter, or the part of the declaration that is wrong as a whole. */
  readonly place: number | 'result' | 'parameters';
  readonly wanted: string;
  readonly found: string;
  /** A whole diagnostic: LLVM's wording, then the wanted and the found type. */
  readonly message: string;
}

export type Match =
  | { readonly overloads: readonly Type[]; readonly mismatch?: undefined }
  | { readonly overloads?: undefined; readonly mismatch: Mismatch };

/** A descriptor beside the type that a declaration has in its place. */
interface Pair {
  readonly place: number | 'result';
  readonly descriptor: Descriptor;
  readonly type: Type;
}

export function matchIntrinsic(context: Context, intrinsic: Intrinsic, type: LlvmFunctionType): Match {
  const { signature } = intrinsic;
  if (type.parameters.length !== signature.parameters.length || type.isVariadic !== signature.isVariadic) {
    return { mismatch: arityMismatch(intrinsic, type) };
  }
  const pairs: Pair[] = [
    ...resultPairs(signature.result.type, type.result),
    ...signature.parameters.map((slot, place) => ({ place, descriptor: slot.type, type: type.parameters[place] })),
  ];

  // The first use of an overloaded type settles it. Other types may derive from it even before that.
  const sources = signature.overloads.map((_, index) =>
    pairs.find(({ descriptor }) => descriptor.kind === 'overload' && descriptor.index === index),
  );
  const overloads = sources.map((source) => source?.type ?? INVALID_TYPE);
  for (const [index, source] of sources.entries()) {
    const wanted = source && unmetConstraint(signature.overloads[index], source.type, overloads);
    if (wanted) return { mismatch: typeMismatch(intrinsic, source, wanted) };
  }

  const instance = { context, overloads, hasTypedPointers: intrinsic.version === 15 };
  const wrong = pairs.find((pair) => !fits(pair, instance));
  return wrong ? { mismatch: typeMismatch(intrinsic, wrong, wantedText(wrong.descriptor, instance)) } : { overloads };
}

/** Several results come as a literal struct, and are matched one by one. */
function resultPairs(descriptor: Descriptor, type: Type): Pair[] {
  const isPlainStruct = type.kind === 'struct' && type.name === undefined && !type.isPacked;
  if (descriptor.kind !== 'struct' || !isPlainStruct || type.fields.length !== descriptor.fields.length) {
    return [{ place: 'result', descriptor, type }];
  }
  return descriptor.fields.map((field, index) => ({ place: 'result', descriptor: field, type: type.fields[index] }));
}

function fits({ descriptor, type }: Pair, instance: Instance): boolean {
  // LLVM 15 had opaque pointers too.
  const hasTypedPointers = instance.hasTypedPointers && type.kind === 'pointer' && type.pointee !== undefined;
  return type === decodeType(descriptor, { ...instance, hasTypedPointers });
}

/** What the constraint asks for, if the type is not that. */
function unmetConstraint(constraint: Constraint, type: Type, overloads: readonly Type[]): string | undefined {
  const scalar = scalarOf(type);
  switch (constraint.kind) {
    case 'any':
      return undefined;
    case 'int':
      return scalar.kind === 'integer' ? undefined : 'an integer or a vector of integers';
    case 'float':
      return scalar.kind === 'float' || scalar.kind === 'ppc_fp128' ? undefined : 'a float or a vector of floats';
    case 'vector':
      return laneCount(type) > 0 ? undefined : 'a vector';
    case 'ptr':
      return type.kind === 'pointer' ? undefined : 'a pointer';
    case 'pointers': {
      const data = overloads[constraint.index];
      const hasSameLanes = laneCount(type) === laneCount(data) && isScalableVector(type) === isScalableVector(data);
      const pointsToLane = scalar.kind === 'pointer' && (!scalar.pointee || scalar.pointee === scalarOf(data));
      return hasSameLanes && pointsToLane ? undefined : `a vector of pointers to the lanes of ${quotedType(data)}`;
    }
  }
}

function wantedText(descriptor: Descriptor, instance: Instance): string {
  const type = decodeType(descriptor, instance);
  if (!holdsInvalid(type)) return quotedType(type);
  if (descriptor.kind === 'struct') return `a literal struct of ${descriptor.fields.length} fields`;
  if (descriptor.kind !== 'part') return 'a valid type';
  return `a vector with exactly 1/${descriptor.divisor} of the lanes of ${quotedType(instance.overloads[descriptor.index])}`;
}

function typeMismatch({ name }: Intrinsic, { place, type }: Pair, wanted: string): Mismatch {
  const found = quotedType(type);
  const subject =
    place === 'result' ? `return type: '${name}' returns` : `argument type: argument ${place + 1} of '${name}' is`;
  return { place, wanted, found, message: `intrinsic has incorrect ${subject} ${wanted}, not ${found}` };
}

function arityMismatch({ name, signature }: Intrinsic, type: LlvmFunctionType): Mismatch {
  const arityText = (count: number, isVariadic: boolean): string =>
    `${count} argument${count === 1 ? '' : 's'}${isVariadic ? " and '...'" : ''}`;
  const wanted = arityText(signature.parameters.length, signature.isVariadic);
  const found = arityText(type.parameters.length, type.isVariadic);
  const message = `intrinsic has incorrect argument type: '${name}' takes ${wanted}, not ${found}`;
  return { place: 'parameters', wanted, found, message };
}
