import { Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { DrawnBuffer, Profile } from '../../worker/protocol.ts';
import { IconButton } from '../ui/Button.tsx';
import { counted } from '../ui/counted.ts';
import { COLOURS, pixelsAt } from './pixels.ts';
import type { Playhead } from './use-playhead.ts';

/** In pixels. */
const LONGEST_SIDE = 128;
const LARGEST_CELL = 10;

export function Playback({ profile, playhead }: { profile: Profile; playhead: Playhead }): ReactNode {
  const { frames, buffers, accessesPerFrame, isCut } = profile;
  const { share, isPlaying } = playhead;
  const last = frames.length - 1;
  const frame = Math.round(share * last);
  const pixels = useMemo(() => pixelsAt(profile, frame), [profile, frame]);

  return (
    <div className="playback" role="group" aria-label="Order of accesses">
      <div className="playback-controls">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause the playback' : 'Play the accesses'}
          onClick={() => playhead.move({ share: share === 1 ? 0 : share, isPlaying: !isPlaying })}
        />
        <input
          type="range"
          aria-label="Place in the run"
          aria-valuetext={`step ${frame + 1} of ${frames.length}`}
          max={last}
          value={frame}
          onChange={(event) => playhead.move({ share: event.target.valueAsNumber / last, isPlaying: false })}
        />
      </div>
      <div className="playback-buffers">
        {buffers.map((buffer) => (
          <Picture key={buffer.firstCell} buffer={buffer} pixels={pixels} />
        ))}
      </div>
      {isCut && <p className="item-detail">Only the first {buffers.length} buffers are drawn.</p>}
      <ul className="playback-legend item-detail">
        {Object.entries(COLOURS).map(([kind, colour]) => (
          <li key={kind}>
            <i style={{ background: `rgb(${colour.join()})` }} /> {kind}
          </li>
        ))}
        {accessesPerFrame > 1 && <li>{accessesPerFrame.toLocaleString()} accesses a step</li>}
      </ul>
    </div>
  );
}

function Picture({ buffer, pixels }: { buffer: DrawnBuffer; pixels: Uint8ClampedArray }): ReactNode {
  const { name, line, isArgument, sizes, bytes, rows, columns, firstCell } = buffer;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const own = pixels.slice(4 * firstCell, 4 * (firstCell + rows * columns));
    canvas.current!.getContext('2d')!.putImageData(new ImageData(own, columns, rows), 0, 0);
  }, [pixels, firstCell, rows, columns]);

  const cell = Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(rows, columns)));
  const title = name ?? (isArgument ? 'argument' : line === undefined ? 'runtime' : `line ${line}`);
  const extent = sizes?.join('×') ?? counted(bytes, 'byte');
  return (
    <figure>
      <canvas
        ref={canvas}
        role="img"
        aria-label={`The accesses to ${title}`}
        width={columns}
        height={rows}
        style={{ width: columns * cell, aspectRatio: `${columns} / ${rows}` }}
      />
      <figcaption>
        <code title={title}>{title}</code>
        <span className="item-detail">{extent}</span>
      </figcaption>
    </figure>
  );
}
