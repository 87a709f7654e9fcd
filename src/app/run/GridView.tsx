import './grid.css';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Grid } from '../../worker/protocol.ts';
import { IconButton } from '../ui/Button.tsx';
import { copy } from '../ui/clipboard.ts';

interface Props {
  readonly grid: Grid;
  /** The same value at the pause before. The cells that differ from it are marked. */
  readonly earlier?: Grid;
  /** The value as a list, which is how it is typed as an argument. */
  readonly text: string;
}

/** A tensor or a memref, as a table for each plane of its last two dimensions. */
export function GridView({ grid: { sizes, planes, isCut }, earlier, text }: Props): ReactNode {
  const hasRows = sizes.length > 1;
  return (
    <div className="value-grid">
      {planes.map(({ index, rows }, plane) => (
        <table key={plane}>
          {index.length > 0 && <caption>[{index.join(', ')}, :, :]</caption>}
          <thead>
            <tr>
              {hasRows && <td />}
              {rows[0].map((_, column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {hasRows && <th scope="row">{row}</th>}
                {cells.map((cell, column) => (
                  <Cell key={column} text={cell} before={earlier?.planes[plane]?.rows[row]?.[column]} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <span className="value-grid-shape">
        {isCut && 'the first of '}
        {sizes.join(' × ')}
        <IconButton icon={Copy} label="Copy as a list" onClick={() => void copy(text, 'the list')} />
      </span>
      {isCut && (
        <details>
          <summary>As a list</summary>
          <pre>{text}</pre>
        </details>
      )}
    </div>
  );
}

function Cell({ text, before = text }: { text: string; before: string | undefined }): ReactNode {
  // The bits behind an undefined element are an accident, and would widen its column.
  const noValue = /^(undef|poison)/.exec(text)?.[0];
  return (
    <td data-changed={before !== text || undefined} data-no-value={noValue}>
      {noValue ?? text}
    </td>
  );
}
