// The messages for memory accesses that are undefined behaviour.
import type { Note } from '../../support/diagnostics.ts';
import { NO_SPAN } from '../../support/span.ts';
import { undefinedBehaviour, type Trap } from '../stops.ts';
import { Poison, isPoison, type Datum } from '../values/datum.ts';
import type { Allocation } from './allocation.ts';

const NULL_PAGE = 4096;

/** `object` is the one that the bits of the address point into or near. */
export function accessFault(
  access: 'load' | 'store',
  address: Datum,
  size: number,
  object: Allocation | undefined,
): Trap {
  if (!(address instanceof Poison))
    return undefinedBehaviour(faultAt(access, address, size, object)!, ...notesOn(address, object));
  // In compiled C an overrun first makes the address poison, through `inbounds`. The overrun is the clearer message.
  const plain =
    isPoison(address) && (object || address.bits !== 0) ? faultAt(access, address.bits, size, object) : undefined;
  const through = `${access} through ${isPoison(address) ? 'a poison' : 'an undef'} pointer`;
  return undefinedBehaviour(
    plain ? `${plain}; the pointer is poison` : through,
    address.note,
    ...notesOn(address.bits, object),
  );
}

function faultAt(
  access: 'load' | 'store',
  address: Datum,
  size: number,
  object: Allocation | undefined,
): string | undefined {
  if (!object || object.storage === 'code') {
    const isNull = typeof address === 'number' && Math.abs(address) < NULL_PAGE;
    return `${access} through ${isNull ? 'a null pointer' : 'a pointer that points to no object'}`;
  }
  if (object.liveness === 'dormant' && access === 'store') return 'store outside the lifetime of a stack slot';
  if (object.liveness === 'released')
    return object.storage === 'heap'
      ? `use after free, by a ${access}`
      : `${access} through a pointer into a stack frame that is gone`;
  const offset = (address as number) - object.base;
  if (offset < 0 || offset + size > object.size)
    return `out-of-bounds ${access} of ${bytesText(size)} at offset ${offset} of an object of ${bytesText(object.size)}`;
  return access === 'store' && object.storage === 'constant' ? 'store to a constant' : undefined;
}

export function bytesText(count: number): string {
  return count === 1 ? '1 byte' : `${count} bytes`;
}

export function notesOn(address: Datum, object: Allocation | undefined): Note[] {
  if (address instanceof Poison) return [address.note];
  if (!object) return [];
  const notes = [
    { message: 'the object is made here', span: object.createdAt },
    { message: 'its life ends here', span: object.releasedAt === object.createdAt ? NO_SPAN : object.releasedAt },
  ];
  return notes.filter(({ span }) => span !== NO_SPAN);
}

export function checkApart(name: string, target: number, targetSize: number, source: number, sourceSize: number): void {
  if (target < source + sourceSize && source < target + targetSize)
    throw undefinedBehaviour(`the source and the target of a ${name} overlap`);
}

export function isAligned(address: number, alignment: number): boolean {
  return (address & (alignment - 1)) === 0;
}

/** A poison or huge address passes here, since the access itself reports it. */
export function checkAlignment(address: Datum, alignment: number): void {
  if (typeof address !== 'number' || alignment <= 1 || isAligned(address, alignment)) return;
  throw undefinedBehaviour(
    `misaligned access: it claims an alignment of ${alignment}, and its address has one of ${address & -address}`,
  );
}
