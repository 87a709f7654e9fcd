/** What a type or an attribute holds at any depth, so that nobody has to walk it to find out. */
export const Contents = {
  Nothing: 0,
  /** The placeholder for something that was refused. Its error is already reported. */
  Invalid: 1,
  /** Something whose text depends on the module around it: it gets an alias, or a `distinct` number. */
  Alias: 2,
  NamedStruct: 4,
} as const;

/** What types and attributes share. Equal ones are the same object. */
export interface Uniqued {
  /** Identifies it in the uniquing keys of the types and attributes that hold it. */
  readonly id: number;
  /** A union of `Contents` flags. */
  readonly contents: number;
  /** The text without aliases, once it has been asked for. */
  cachedText: string | undefined;
}

let nextId = 0;

/** For the kinds that are made too often to go through `uniqued`, whose object spread is slow. */
export function newId(): number {
  return nextId++;
}

export function uniqued<const F extends object>(fields: F, contents: number = Contents.Nothing): Uniqued & F {
  return { id: newId(), contents, cachedText: undefined, ...fields };
}

export function contentsOf(parts: readonly (Uniqued | undefined)[]): number {
  let contents = 0;
  for (const part of parts) contents |= part?.contents ?? 0;
  return contents;
}

export function idsOf(parts: readonly (Uniqued | undefined)[]): string {
  let ids = '';
  for (const part of parts) ids += part ? `${part.id},` : ',';
  return ids;
}

/** Whether a refused type or attribute is part of this one. Checks skip those, so that one slip gives one error. */
export function holdsInvalid(item: Uniqued): boolean {
  return (item.contents & Contents.Invalid) !== 0;
}
