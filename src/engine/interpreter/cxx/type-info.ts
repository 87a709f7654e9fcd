// Run-time types, as the Itanium ABI lays them out: `dynamic_cast`, and which handler takes an exception.
import { BUILTIN_TYPES, demangle } from '../../support/demangle.ts';
import type { Machine } from '../machine/machine.ts';
import type { Call } from '../runtime/call.ts';
import { NESTED_EXCEPTION, STANDARD_EXCEPTIONS } from './standard-classes.ts';
import { intsOf, pointer, staticTable, staticText, wordsOf } from './words.ts';

/** `si_class` has one plain base, and `vmi_class` virtual or multiple ones. */
// prettier-ignore
const KINDS = [
  'class', 'si_class', 'vmi_class', 'pointer', 'fundamental', 'enum', 'array', 'function', 'pointer_to_member',
] as const;

type Kind = (typeof KINDS)[number];

/** The words of a type_info, after its vtable pointer. */
const [NAME, BASE, QUALIFIERS, POINTEE] = [1, 2, 2, 3];
const [IS_VIRTUAL, IS_PUBLIC, OFFSET_SHIFT] = [1, 2, 8];
const [CONST, CV_QUALIFIERS] = [1, 7];

/** Handlers for a cancelled thread name it, in the library's headers. Nothing throws it. */
const FORCED_UNWIND = 'N10__cxxabiv115__forced_unwindE';

/** It only tells the kinds apart: nothing calls through it. */
function vtableOf(machine: Machine, kind: Kind): number {
  return staticTable(machine, `vtable of ${kind}`, () => [0, 0, 0]);
}

function vtablePointerOf(machine: Machine, kind: Kind): number {
  return vtableOf(machine, kind) + 2 * wordsOf(machine).size;
}

function isOfKind(machine: Machine, type: number, kind: Kind): boolean {
  return wordsOf(machine).get(type) === vtablePointerOf(machine, kind);
}

export function typeInfoVtable(machine: Machine, symbol: string): number | undefined {
  const [, name] = /^_ZTVN10__cxxabiv1\d+__(\w+)_type_infoE$/.exec(symbol) ?? [];
  const kind = KINDS.find((known) => known === name);
  return kind && vtableOf(machine, kind);
}

/** The type_info of a mangled type, if it is one that the compiled library holds. */
export function libraryType(machine: Machine, mangled: string): number | undefined {
  const describe = (kind: Kind, ...rest: number[]): number =>
    staticTable(machine, `_ZTI${mangled}`, () => [
      vtablePointerOf(machine, kind),
      staticText(machine, mangled),
      ...rest,
    ]);
  const [, indirection, builtin] = /^(PK?)?(\w\w?)$/.exec(mangled) ?? [];
  if (builtin in BUILTIN_TYPES) {
    if (!indirection) return describe('fundamental');
    const type = describe('pointer', 0, libraryType(machine, builtin)!);
    if (indirection === 'PK') intsOf(machine).set(type + QUALIFIERS * wordsOf(machine).size, 0, CONST);
    return type;
  }
  const standard = STANDARD_EXCEPTIONS.find((known) => known.mangled === mangled);
  if (standard?.base) return describe('si_class', libraryType(machine, standard.base.mangled)!);
  return standard || [NESTED_EXCEPTION.mangled, FORCED_UNWIND].includes(mangled) ? describe('class') : undefined;
}

export function typeName(machine: Machine, type: number): string {
  const mangled = machine.memory.readString(wordsOf(machine).get(type, NAME));
  return demangle(`_ZTI${mangled}`)?.name.replace('typeinfo for ', '') ?? mangled;
}

interface Subobject {
  readonly type: number;
  /** Null throughout, for the bases of what a null pointer points to. */
  readonly address: number;
  readonly isPublic: boolean;
}

function directBases(machine: Machine, { type, address, isPublic }: Subobject): Subobject[] {
  const words = wordsOf(machine);
  if (isOfKind(machine, type, 'si_class')) return [{ type: words.get(type, BASE), address, isPublic }];
  if (!isOfKind(machine, type, 'vmi_class')) return [];
  // Two ints come before the list: flags, and its length.
  const [ints, header] = [intsOf(machine), type + BASE * words.size];
  const list = header + 2 * ints.size;
  const bases: Subobject[] = [];
  for (let i = 0; i < ints.get(header, 1); i++) {
    const flags = words.get(list, 2 * i + 1);
    const offset = Math.floor(flags / 2 ** OFFSET_SHIFT);
    bases.push({
      type: words.get(list, 2 * i),
      // Where a virtual base lies is up to the whole object, so its vtable says.
      address: address && address + (flags & IS_VIRTUAL ? words.get(words.get(address) + offset) : offset),
      isPublic: isPublic && (flags & IS_PUBLIC) !== 0,
    });
  }
  return bases;
}

/** The object and all its bases. A virtual base comes once, or twice if only some ways to it are public. */
function subobjects(machine: Machine, type: number, address: number): Subobject[] {
  const found = new Map<string, Subobject>([['whole', { type, address, isPublic: true }]]);
  for (const subobject of found.values())
    for (const base of directBases(machine, subobject)) found.set(Object.values(base).join(), base);
  return [...found.values()];
}

/** Nothing where there are none, or where they are different objects. */
function soleAddress(candidates: readonly Subobject[]): number | undefined {
  return new Set(candidates.map(({ address }) => address)).size === 1 ? candidates[0].address : undefined;
}

/** The address of the object's base, which must be public and not ambiguous. */
export function upcast(machine: Machine, type: number, address: number, base: number): number | undefined {
  const candidates = subobjects(machine, type, address).filter((subobject) => subobject.type === base);
  return candidates.some(({ isPublic }) => isPublic) ? soleAddress(candidates) : undefined;
}

export function dynamicCast(call: Call): number {
  const { machine } = call;
  const [address, source, target] = [pointer(call, 0), pointer(call, 1), pointer(call, 2)];
  const words = wordsOf(machine);
  const vtable = words.get(address);
  const [wholeType, whole] = [words.get(vtable, -1), address + words.get(vtable, -2)];
  const isSource = (part: Subobject): boolean => part.isPublic && part.type === source && part.address === address;
  const parts = subobjects(machine, wholeType, whole);
  const derived = parts.filter(
    (part) => part.type === target && subobjects(machine, target, part.address).some(isSource),
  );
  // Down to a class that derives from the source, or else across, by way of the whole object.
  return soleAddress(derived) ?? (parts.some(isSource) ? upcast(machine, wholeType, whole, target) : 0) ?? 0;
}

function convertedPointer(machine: Machine, from: number, value: number, to: number, depth = 0): number | undefined {
  if (from === to) return value;
  if (!isOfKind(machine, from, 'pointer') || !isOfKind(machine, to, 'pointer')) return undefined;
  const words = wordsOf(machine);
  const [had, has] = [from, to].map((type) => intsOf(machine).get(type + QUALIFIERS * words.size) & CV_QUALIFIERS);
  if (had & ~has) return undefined;
  const [source, target] = [words.get(from, POINTEE), words.get(to, POINTEE)];
  const isToVoid = target === libraryType(machine, 'v') && !isOfKind(machine, source, 'function');
  if (source === target || (depth === 0 && isToVoid)) return value;
  if (!isOfKind(machine, source, 'pointer')) return depth === 0 ? upcast(machine, source, value, target) : undefined;
  return has & CONST ? convertedPointer(machine, source, value, target, depth + 1) : undefined;
}

/** What a handler for `handled` is given, if it takes the thrown object: the address of a base, or a pointer's value. */
export function caughtAs(machine: Machine, thrown: number, object: number, handled: number): number | undefined {
  if (!isOfKind(machine, handled, 'pointer')) return upcast(machine, thrown, object, handled);
  if (thrown === libraryType(machine, 'Dn')) return 0;
  if (!isOfKind(machine, thrown, 'pointer')) return undefined;
  return convertedPointer(machine, thrown, wordsOf(machine).get(object), handled);
}
