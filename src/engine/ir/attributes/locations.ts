import type { ByteString } from '../../support/byte-string.ts';
import type { Context } from '../context.ts';
import { Contents, contentsOf, newId, uniqued } from '../uniqued.ts';
import type { Attribute, Location } from './attributes.ts';
import { hashText, mix } from '../../support/hash.ts';

export const UNKNOWN_LOCATION: Location = uniqued({ kind: 'location', form: 'unknown' }, Contents.Alias);

export function fileLocation(
  context: Context,
  file: ByteString,
  line: number,
  column: number,
  endLine: number = line,
  endColumn: number = column,
): Location {
  return context.internByHash<Location>(
    mix(mix(mix(hashText(file), line), column), mix(endLine, endColumn)),
    (other) =>
      isOfForm(other, 'file') &&
      other.line === line &&
      other.column === column &&
      other.endLine === endLine &&
      other.endColumn === endColumn &&
      other.file === file,
    () => ({
      id: newId(),
      contents: Contents.Alias,
      cachedText: undefined,
      kind: 'location',
      form: 'file',
      file,
      line,
      column,
      endLine,
      endColumn,
    }),
  );
}

function isOfForm<Form extends Location['form']>(
  attribute: Attribute,
  form: Form,
): attribute is Location & { form: Form } {
  return attribute.kind === 'location' && attribute.form === form;
}

export function nameLocation(context: Context, name: ByteString, child: Location = UNKNOWN_LOCATION): Location {
  return context.intern<Location>('name location', [name, child], () =>
    uniqued({ kind: 'location', form: 'name', name, child }, child.contents),
  );
}

export function callSiteLocation(context: Context, callee: Location, caller: Location): Location {
  const contents = callee.contents | caller.contents;
  return context.internByHash<Location>(
    mix(mix(1, callee.id), caller.id),
    (other) => isOfForm(other, 'callsite') && other.callee === callee && other.caller === caller,
    () => ({ id: newId(), contents, cachedText: undefined, kind: 'location', form: 'callsite', callee, caller }),
  );
}

/** Drops unknown and repeated parts and flattens fusions with the same metadata, so it may give back a plain location. */
export function fusedLocation(context: Context, parts: readonly Location[], metadata?: Attribute): Location {
  const locations = parts.length === 1 && parts[0].form === 'file' ? parts : flattened(parts, metadata);
  if (locations.length === 1 && !metadata) return locations[0];
  const contents = contentsOf(locations) | (metadata?.contents ?? 0);
  return context.internByHash<Location>(
    locations.reduce((hash, { id }) => mix(hash, id), mix(0, metadata?.id ?? 0)),
    (other) =>
      isOfForm(other, 'fused') &&
      other.metadata === metadata &&
      other.locations.length === locations.length &&
      other.locations.every((part, index) => part === locations[index]),
    () => ({ id: newId(), contents, cachedText: undefined, kind: 'location', form: 'fused', locations, metadata }),
  );
}

function flattened(parts: readonly Location[], metadata: Attribute | undefined): Location[] {
  const locations = parts.flatMap((part) => {
    if (part.form === 'fused' && part.metadata === metadata) return part.locations;
    return part.form === 'unknown' ? [] : part;
  });
  return locations.length > 0 ? [...new Set(locations)] : [UNKNOWN_LOCATION];
}
