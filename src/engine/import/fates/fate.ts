import type { KeptName } from '../../dialects/llvm/kept.ts';

/** What the import does with one thing that LLVM IR can say. `subject` is how the docs call it. */
export type Fate =
  | { readonly kind: 'imported'; readonly subject: string; readonly becomes: string }
  | { readonly kind: 'kept'; readonly subject: string; readonly name: KeptName }
  | { readonly kind: 'dropped' | 'refused'; readonly subject: string }
  /** It says nothing of its own: a span, say, or a list whose members have their own table. */
  | { readonly kind: 'carrier' };

export const CARRIER: Fate = { kind: 'carrier' };

export function imported(subject: string, becomes: string): Fate {
  return { kind: 'imported', subject, becomes };
}

export function kept(subject: string, name: KeptName): Fate {
  return { kind: 'kept', subject, name };
}

export function dropped(subject: string): Fate {
  return { kind: 'dropped', subject };
}

export function refused(subject: string): Fate {
  return { kind: 'refused', subject };
}

/** A table with an entry for every field of `T`, apart from those of `Base`. Some fields have several cases. */
export type FatesOf<T, Base = unknown> = Readonly<Record<Exclude<keyof T, keyof Base>, Fate | readonly Fate[]>>;

export function words(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}
