import type { ReactNode } from 'react';
import type { TreeRow } from '../../worker/protocol.ts';
import { hueOf } from './hue.ts';

export function TypeTree({
  rows,
  onChoose,
}: {
  rows: readonly TreeRow[];
  onChoose: (type: string) => void;
}): ReactNode {
  return (
    <table className="type-tree" aria-label="Parts">
      <thead>
        <tr>
          <th>Parts</th>
          <th>Offset</th>
          <th>Size</th>
          <th>Align</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ depth, role, type, offset, size, alignment, field }, index) => (
          <tr key={index}>
            <th scope="row">
              <div style={{ paddingLeft: Math.max(depth - 1, 0) * 17 }}>
                {depth > 0 && (
                  <i className="swatch" data-filled={depth === 1 && offset !== undefined} style={hueOf(field ?? 0)} />
                )}
                {role && <span className="item-detail">{role}</span>}
                {type && (
                  <button type="button" onClick={() => onChoose(type)}>
                    <code>{type}</code>
                  </button>
                )}
              </div>
            </th>
            <td>{depth > 0 && offset?.toString()}</td>
            <td>{size?.toString()}</td>
            <td>{alignment}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
