// The cursor on a handle of a script lights up the operations that it holds.
import type { Conversion } from '../../driver/conversion.ts';
import { guarded } from '../../driver/guard.ts';
import { placeKey, separateOrigins } from '../../driver/origins.ts';
import { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { NO_SPAN, type PrintedText } from '../../support/span.ts';
import { parseText } from '../parsed-text.ts';
import { marksBy, MOST_MARKS, type MappedText, type Mark } from './links.ts';

/** A stage, with what each handle has held up to there. */
interface Snapshot {
  readonly held: ReadonlyMap<string, ReadonlySet<Operation | Value>>;
  /** Each of its operations has an origin of its own. */
  readonly printed: PrintedText | undefined;
}

/** Moving the cursor asks about the same few stages again and again. */
const snapshots = new WeakMap<Conversion, Map<number, Snapshot | undefined>>();

/**
 * The marks for each text, where the cursor is at `offset` in the first. A stage at which the handle holds operations
 * shows just those. Any other text shows, more faintly, what has the same origin. Nothing where no handle is there.
 */
export function followHandle(
  conversion: Conversion,
  texts: readonly MappedText[],
  offset: number,
): Mark[][] | undefined {
  const range = conversion.stages?.scriptRange;
  const keys = range ? keysAt(texts[0], offset) : [];
  const heldIn = (snapshot: Snapshot | undefined): (Operation | Value)[] =>
    keys.flatMap((key) => [...(snapshot?.held.get(key) ?? [])]);
  const atEnd = range && keys.length > 0 ? snapshotAt(conversion, range.last) : undefined;
  if (!range || !keys.some((key) => atEnd?.held.has(key))) return undefined;

  const origins = new Map(
    heldIn(atEnd).flatMap(({ span }) => (span === NO_SPAN ? [] : [[placeKey(span), span] as const])),
  );
  const marksIn = ({ text, ranges, stage = -1 }: MappedText): Mark[] => {
    if (!ranges) {
      const written = new Set(heldIn(snapshotAt(conversion, range.first)).map(({ span }) => placeKey(span)));
      return [...origins].map(([place, span]) => ({ span, role: written.has(place) ? 'main' : 'related' }));
    }
    const snapshot = range.first <= stage && stage <= range.last ? snapshotAt(conversion, stage) : undefined;
    const held = new Set(heldIn(snapshot).map(({ span }) => span));
    const own =
      snapshot?.printed?.text === text
        ? marksBy(snapshot.printed.ranges, (origin) => (held.has(origin) ? 'main' : undefined))
        : [];
    return own.length > 0 ? own : marksBy(ranges, (origin) => (origins.has(placeKey(origin)) ? 'related' : undefined));
  };
  return texts.map((text) => marksIn(text).slice(0, MOST_MARKS));
}

/** Several for the definition of a group such as `%loops:3`. */
function keysAt(pane: MappedText, offset: number): string[] {
  const parsed = pane.language === 'mlir' ? parseText(pane) : undefined;
  if (parsed?.language !== 'mlir') return [];
  const values = parsed.mentions.flatMap((mention) => {
    if (mention.role !== 'value' || offset < mention.span.start || mention.span.end < offset) return [];
    const { value, isDefinition } = mention;
    const group = isDefinition ? value.definingOp?.results : undefined;
    return group?.filter(({ span }) => span.start === value.span.start) ?? value;
  });
  const inSource = (start: number): number | undefined =>
    pane.ranges ? pane.ranges.find(({ output }) => output.start === start)?.origin.start : start;
  return values.map((value) => keyOf(value, inSource));
}

/** The same for a value in every copy of the module: where its operation starts in the source, and its place there. */
function keyOf(
  { definingOp, argumentOf, index }: Value,
  inSource = (start: number): number | undefined => start,
): string {
  const owner = definingOp ?? argumentOf?.parentOp;
  const region = argumentOf ? owner?.regions.indexOf(argumentOf.region!) : 'result';
  return `${owner && inSource(owner.span.start)} ${region} ${index}`;
}

function snapshotAt(conversion: Conversion, stage: number): Snapshot | undefined {
  const known = snapshots.get(conversion) ?? new Map<number, Snapshot | undefined>();
  snapshots.set(conversion, known);
  if (!known.has(stage))
    known.set(
      stage,
      guarded(new Diagnostics(), () => takeSnapshot(conversion, stage)),
    );
  return known.get(stage);
}

function takeSnapshot(conversion: Conversion, stage: number): Snapshot {
  const held = new Map<string, Set<Operation | Value>>();
  const module = conversion.stages!.replayScript(stage, (handle, payload) => {
    const entries = held.get(keyOf(handle)) ?? new Set();
    held.set(keyOf(handle), entries);
    for (const entry of payload) entries.add(entry instanceof Operation ? entry : (entry.definingOp ?? entry));
  });
  // What has been erased keeps the span that it shared, which no printed operation has after this.
  separateOrigins(module);
  return { held, printed: conversion.print(module) };
}
