import type { ByteString } from '../../support/byte-string.ts';
import type { Context } from '../context.ts';
import { Contents, contentsOf, uniqued } from '../uniqued.ts';
import type { Attribute, Location } from './attributes.ts';

export const UNKNOWN_LOCATION: Location = uniqued({ kind: 'location', form: 'unknown' }, Contents.Alias);

export function fileLocation(
  context: Context,
  file: ByteString,
  line: number,
  column: number,
  endLine: number = line,
  endColumn: number = column,
): Location {
  const key =
    endLine === line && endColumn === column ? [file, line, column] : [file, line, column, endLine, endColumn];
  return context.intern<Location>('file location', key, () =>
    uniqued({ kind: 'location', form: 'file', file, line, column, endLine, endColumn }, Contents.Alias),
  );
}

export function nameLocation(context: Context, name: ByteString, child: Location = UNKNOWN_LOCATION): Location {
  return context.intern<Location>('name location', [name, child], () =>
    uniqued({ kind: 'location', form: 'name', name, child }, child.contents),
  );
}

export function callSiteLocation(context: Context, callee: Location, caller: Location): Location {
  return context.intern<Location>('call site location', [callee, caller], () =>
    uniqued({ kind: 'location', form: 'callsite', callee, caller }, callee.contents | caller.contents),
  );
}

/** Drops unknown and repeated parts and flattens fusions with the same metadata, so it may give back a plain location. */
export function fusedLocation(context: Context, parts: readonly Location[], metadata?: Attribute): Location {
  const locations = parts.length === 1 && parts[0].form === 'file' ? parts : flattened(parts, metadata);
  if (locations.length === 1 && !metadata) return locations[0];
  const key = [...locations, metadata];
  return context.intern<Location>('fused location', key, () =>
    uniqued({ kind: 'location', form: 'fused', locations, metadata }, contentsOf(key)),
  );
}

function flattened(parts: readonly Location[], metadata: Attribute | undefined): Location[] {
  const locations = parts.flatMap((part) => {
    if (part.form === 'fused' && part.metadata === metadata) return part.locations;
    return part.form === 'unknown' ? [] : part;
  });
  return locations.length > 0 ? [...new Set(locations)] : [UNKNOWN_LOCATION];
}
