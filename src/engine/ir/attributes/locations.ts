import type { ByteString } from '../../support/byte-string.ts';
import type { Context } from '../context.ts';
import { Contents, contentsOf, idsOf, uniqued, type Uniqued } from '../uniqued.ts';
import type { Attribute, Location, LocationForm } from './attributes.ts';

export const UNKNOWN_LOCATION: Location = uniqued({ kind: 'location', form: 'unknown' }, Contents.Alias);

function location(
  context: Context,
  key: string,
  form: LocationForm,
  parts: readonly (Uniqued | undefined)[],
): Location {
  return context.intern<Location>(`${form.form} location`, idsOf(parts) + key, () =>
    uniqued({ kind: 'location', ...form }, contentsOf(parts) | Contents.Alias),
  );
}

export function fileLocation(
  context: Context,
  file: ByteString,
  line: number,
  column: number,
  endLine: number = line,
  endColumn: number = column,
): Location {
  const key = `${line}:${column}:${endLine}:${endColumn} ${file}`;
  return location(context, key, { form: 'file', file, line, column, endLine, endColumn }, []);
}

export function nameLocation(context: Context, name: ByteString, child: Location = UNKNOWN_LOCATION): Location {
  return location(context, name, { form: 'name', name, child }, [child]);
}

export function callSiteLocation(context: Context, callee: Location, caller: Location): Location {
  return location(context, '', { form: 'callsite', callee, caller }, [callee, caller]);
}

/** Drops unknown and repeated parts and flattens fusions with the same metadata, so it may give back a plain location. */
export function fusedLocation(context: Context, parts: readonly Location[], metadata?: Attribute): Location {
  const flattened = parts.flatMap((part) => {
    if (part.form === 'fused' && part.metadata === metadata) return part.locations;
    return part.form === 'unknown' ? [] : part;
  });
  const locations = flattened.length > 0 ? [...new Set(flattened)] : [UNKNOWN_LOCATION];
  if (locations.length === 1 && !metadata) return locations[0];
  return location(context, '', { form: 'fused', locations, metadata }, [metadata, ...locations]);
}
