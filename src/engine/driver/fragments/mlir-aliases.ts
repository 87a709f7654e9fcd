// The aliases that a fragment of MLIR uses, and whose definitions it left behind.
import { STAND_IN_DIALECT } from '../../syntax/parser/dialect-symbols.ts';
import { ADDED, linesOf, slipsAmong } from './lines.ts';
import { insertion, listed, type Revision } from './revision.ts';

const ALIAS = /(?<![\w%])[#!][a-zA-Z_][\w$-]*(?![\w$.<-])/g;
/** How far back a line is searched for what an alias stands in. */
const CONTEXT_LENGTH = 400;

/** In a memref, any attribute but a map would be read as a memory space. */
type Role = 'location' | 'layout' | 'other';

/** By name, with the sigil. */
export function missingAliases(text: string): Map<string, Role> {
  const defined = new Set<string>();
  const used = new Map<string, Role>();
  for (const { code } of linesOf(text, 'mlir')) {
    for (const { 0: name, index } of code.matchAll(ALIAS)) {
      if (index === 0 && /^\s*=/.test(code.slice(name.length))) defined.add(name);
      else if (used.get(name) !== 'layout')
        used.set(name, roleOf(name, code.slice(Math.max(0, index - CONTEXT_LENGTH), index)));
    }
  }
  const slips = slipsAmong(new Set(used.keys()), defined);
  return new Map([...used].filter(([name]) => !defined.has(name) && !slips.has(name)));
}

function roleOf(name: string, before: string): Role {
  if (name[0] === '!') return 'other';
  const location = before.slice(Math.max(0, before.lastIndexOf('loc(')));
  const isInLocation = location.startsWith('loc(') && location.split('(').length > location.split(')').length;
  if (isInLocation && !before.endsWith('fused<')) return 'location';
  return /\bmemref<(?:[^<>]|<[^<>]*>)*$/.test(before) ? 'layout' : 'other';
}

export function dropMissingLocations(revision: Revision): void {
  const defined = new Set(revision.text.match(/(?<=^[ \t]*)#[\w$.]+(?= *=)/gm));
  revision.replace(
    /(?<!=) loc\((#[\w$.]+)\)/g,
    ([, alias]) => (defined.has(alias) ? undefined : ''),
    'dropped the references to missing locations',
  );
}

/** Those that other locations are made of. */
export function defineLocations(revision: Revision, missing: ReadonlyMap<string, Role>): void {
  const names = namesIn(missing, 'location');
  define(revision, names, () => 'loc(unknown)', `took ${listed(names)} to be unknown locations`);
}

/** A stand-in has no meaning, so it reads only where nothing asks for one. */
export function defineStandIns(revision: Revision, missing: ReadonlyMap<string, Role>): void {
  const names = namesIn(missing, 'other');
  const standIn = (name: string): string => `${name[0]}${STAND_IN_DIALECT}.missing<"${name.slice(1)}">`;
  define(revision, names, standIn, `made opaque stand-ins for ${listed(names)}`);
}

function namesIn(missing: ReadonlyMap<string, Role>, role: Role): string[] {
  return [...missing.keys()].filter((name) => missing.get(name) === role);
}

function define(revision: Revision, names: readonly string[], valueOf: (name: string) => string, why: string): void {
  if (names.length === 0) return;
  const start = revision.text.indexOf(names[0]);
  revision.assume(why, { start, end: start + names[0].length });
  const lines = names.map((name) => `${name} = ${valueOf(name)}\n`);
  revision.edit([insertion(0, `// ${ADDED}:\n${lines.join('')}\n`)]);
}
