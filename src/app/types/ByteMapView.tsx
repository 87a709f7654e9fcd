import type { CSSProperties, ReactNode } from 'react';
import type { ByteMap, ByteRun } from '../../worker/protocol.ts';
import { counted } from '../ui/counted.ts';
import { hueOf } from './hue.ts';

export function ByteMapView({ map: { bytesPerRow, padding, rows } }: { map: ByteMap }): ReactNode {
  const runs = new Set(rows.flatMap(({ cells }) => cells.map(({ run }) => run)));
  return (
    <section className="byte-map" style={{ '--columns': bytesPerRow } as CSSProperties}>
      <h3>Bytes{padding > 0n && `, ${padding.toLocaleString()} of them padding`}</h3>
      <div className="byte-grid" role="img" aria-label={`Byte map: ${[...runs].map(describe).join('; ')}`}>
        <span />
        {Array.from({ length: bytesPerRow }, (_, column) => (
          <span key={column} className="byte-column">
            {column}
          </span>
        ))}
        {rows.map(({ offset, repeats, cells }) => [
          <span key={`row ${offset}`} className="byte-offset">
            {offset.toString()}
          </span>,
          ...cells.map(({ run, bytes }) => (
            <span
              key={`${offset} ${run.offset}`}
              className={run.type === undefined ? 'byte-run padding' : 'byte-run'}
              style={{ ...hueOf(run.field), gridColumn: `span ${bytes}`, '--bytes': bytes } as CSSProperties}
              title={describe(run)}
            >
              {(run.type ?? (bytes > 1 && 'padding')) || ''}
              {repeats > 1n && <small>{counted(repeats, 'row')}</small>}
            </span>
          )),
        ])}
      </div>
    </section>
  );
}

function describe({ offset, size, type, path }: ByteRun): string {
  return `${type ?? 'padding'}${path && ` (${path})`}, ${counted(size, 'byte')} at ${offset}`;
}
