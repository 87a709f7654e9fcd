// From MLIR's locations to `!DILocation`s. A scope is the metadata of a fused location, and inlining is a call site.
import { DEBUG_LOCAL_SCOPES, DISubprogram } from '../../dialects/llvm/metadata/debug-info.ts';
import type { Attribute, Location } from '../../ir/attributes/attributes.ts';
import { makeDebugNode, type DebugNodeOf, type Metadata, type MetadataNode } from '../../llvm-ir/model/metadata.ts';
import { checkOutputLength } from '../../support/limits.ts';
import { trampoline, type Recursion } from '../../support/trampoline.ts';
import { debugColumn, type DebugNodes } from './debug-nodes.ts';

export type DebugLocation = DebugNodeOf<'DILocation'>;

interface Place {
  readonly location: Location;
  readonly scope: MetadataNode | undefined;
  readonly inlinedAt: DebugLocation | undefined;
}

/** Roughly, in characters of output. */
const LOCATION_LENGTH = 50;

export class DebugLocations {
  private readonly nodes: DebugNodes;
  /** The results so far for locations that are not inlined, by scope. */
  private readonly known = new Map<MetadataNode | undefined, Map<Location, DebugLocation | undefined>>();
  private steps = 0;

  constructor(nodes: DebugNodes) {
    this.nodes = nodes;
  }

  /** Nothing where neither the location nor the caller has a scope to offer. */
  locationOf(location: Location, scope: MetadataNode | undefined): DebugLocation | undefined {
    return trampoline<Place, DebugLocation | undefined>({ location, scope, inlinedAt: undefined }, (place) =>
      this.translate(place),
    );
  }

  private *translate(place: Place): Recursion<Place, DebugLocation | undefined> {
    // Call-site locations can share their parts, so a chain of inlinings can be exponentially longer than its text.
    if (place.inlinedAt) {
      checkOutputLength(++this.steps * LOCATION_LENGTH);
      return yield* this.build(place);
    }
    const known = this.known.get(place.scope) ?? new Map<Location, DebugLocation | undefined>();
    this.known.set(place.scope, known);
    if (!known.has(place.location)) known.set(place.location, yield* this.build(place));
    return known.get(place.location);
  }

  private *build({ location, scope, inlinedAt }: Place): Recursion<Place, DebugLocation | undefined> {
    switch (location.form) {
      case 'unknown':
        return undefined;
      case 'name':
        return yield { location: location.child, scope, inlinedAt };
      case 'file':
        return (
          scope &&
          makeDebugNode('DILocation', { line: location.line, column: debugColumn(location.column), scope, inlinedAt })
        );
      case 'callsite': {
        const caller: DebugLocation | undefined = (yield { location: location.caller, scope, inlinedAt }) ?? inlinedAt;
        return caller && ((yield { location: location.callee, scope: undefined, inlinedAt: caller }) ?? caller);
      }
      case 'fused': {
        const { metadata, locations } = location;
        const inner = isLocalScope(metadata) ? this.nodes.nodeOf(metadata) : scope;
        const parts: (DebugLocation | undefined)[] = [];
        for (const part of locations) parts.push(yield { location: part, scope: inner, inlinedAt });
        return parts.reduce((left, right) => left && right && merge(left, right));
      }
    }
  }
}

function isLocalScope(attribute: Attribute | undefined): attribute is Attribute {
  return attribute?.kind === 'dialect' && DEBUG_LOCAL_SCOPES.includes(attribute.definition);
}

/** From the innermost outward, as far as the subprogram. */
function scopesAround(scope: Metadata | undefined): Metadata[] {
  const scopes: Metadata[] = [];
  for (
    ;
    scope;
    scope = scope.kind === 'DILexicalBlock' || scope.kind === 'DILexicalBlockFile' ? scope.fields.scope : undefined
  ) {
    scopes.push(scope);
  }
  return scopes;
}

function outermost(location: DebugLocation): DebugLocation {
  while (location.fields.inlinedAt?.kind === 'DILocation') location = location.fields.inlinedAt;
  return location;
}

/** What two locations have in common. */
function merge(left: DebugLocation, right: DebugLocation): DebugLocation {
  if (left.fields.inlinedAt !== right.fields.inlinedAt) return merge(outermost(left), outermost(right));
  const [first, second] = [left.fields, right.fields];
  const scopes = new Set(scopesAround(first.scope));
  const scope = scopesAround(second.scope).find((candidate) => scopes.has(candidate));
  const line = scope && first.line === second.line ? first.line : 0;
  const column = line !== 0 && first.column === second.column ? first.column : 0;
  return makeDebugNode('DILocation', { line, column, scope: scope ?? first.scope, inlinedAt: first.inlinedAt });
}

/** The subprogram that a function's location is fused with, however deep inside. */
export function subprogramIn(root: Location | undefined): Attribute | undefined {
  const seen = new Set<Location>();
  const work = root ? [root] : [];
  for (let location = work.pop(); location; location = work.pop()) {
    if (seen.has(location)) continue;
    seen.add(location);
    if (location.form === 'name') work.push(location.child);
    else if (location.form === 'callsite') work.push(location.caller, location.callee);
    else if (location.form === 'fused') {
      if (DISubprogram.is(location.metadata)) return location.metadata;
      for (const part of location.locations.toReversed()) work.push(part);
    }
  }
  return undefined;
}
