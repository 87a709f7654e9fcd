// The faults in a script's use of handles that show only while it runs.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { Operation } from '../../../ir/operation.ts';
import { quotedType } from '../../../ir/text/style.ts';
import type { Value } from '../../../ir/value.ts';
import { definite, noteAt, silenceable, type TransformFailure } from '../failure.ts';
import { AffineMapParamType, OperationType, ParamType, TypeParamType, type Payload } from '../types.ts';
import { isInProgram, type Invalidation } from './handles.ts';

/** Lists can double with each step. */
const MOST_PAYLOAD = 1_000_000;

export function staleHandle(handle: Value, invalidation: Invalidation): TransformFailure {
  const { consumer, operandIndex, ancestor, nested } = invalidation;
  const notes = [
    noteAt(
      consumer,
      `invalidated by this transform op that consumes its operand #${operandIndex} and invalidates all handles to payload IR entities associated with this operand and entities nested in them`,
    ),
    noteAt(handle, 'handle to invalidated ops'),
  ];
  if (ancestor) notes.push(noteAt(ancestor, 'ancestor payload op'), noteAt(nested!, 'nested payload op'));
  return definite('op uses a handle invalidated by a previously executed transform op', ...notes);
}

export function lostTrack(handle: Value, op: Operation, user: Operation): TransformFailure {
  return silenceable(
    'tracking listener failed to find replacement op during application of this transform op',
    noteAt(op, `replaced op: no other '${op.name}' has taken its place`),
    noteAt(handle, 'replacement is required because this handle must be updated'),
    noteAt(user, 'the handle is used again here'),
  );
}

export function checkNoRepeats(operandIndex: number, payload: readonly Payload[]): void {
  const seen = new Set<Payload>();
  const repeated = payload.filter(isInProgram).find((entry) => seen.size === seen.add(entry).size);
  if (!repeated) return;
  const message = `a handle passed as operand #${operandIndex} and consumed by this operation points to a payload entity more than once`;
  throw silenceable(message, noteAt(repeated, 'repeated target op'));
}

export function checkLength(length: number): void {
  if (length > MOST_PAYLOAD) throw definite(`a handle cannot hold more than ${MOST_PAYLOAD} entries`);
}

export function checkPayloadFits({ type }: Value, payload: readonly Payload[]): void {
  checkLength(payload.length);
  const [name, integer] = [OperationType.match(type), ParamType.match(type)];
  for (const entry of payload) {
    if (entry instanceof Operation && name !== undefined && entry.name !== name) {
      const message = `incompatible payload operation name: expected ${name} vs ${entry.name}`;
      throw silenceable(message, noteAt(entry, 'payload operation'));
    }
    if (isInProgram(entry)) continue;
    const expect = (fits: boolean, what: string): void => {
      if (!fits) throw definite(`expected a parameter of type ${quotedType(type)} to hold ${what}`);
    };
    if (integer) expect(isIntegerOf(entry, integer), `integers of type ${quotedType(integer)}`);
    if (TypeParamType.is(type)) expect(entry.kind === 'type', 'types');
    if (AffineMapParamType.is(type)) expect(entry.kind === 'affine-map', 'affine maps');
  }
}

function isIntegerOf(attribute: Attribute, type: Value['type']): boolean {
  return attribute.kind === 'integer' && attribute.type === type;
}
