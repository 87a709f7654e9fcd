import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { countOnView, useCost } from './cost-store.ts';
import { COUNT_NAMES, COUNTS } from './wording.ts';

const KILOBYTE = 1024;
const CACHE_SIZES = Array.from({ length: 13 }, (_, power) => 256 * 2 ** power);
const SEGMENTS = COUNT_NAMES.map((value) => ({ value, label: COUNTS[value].label, hint: COUNTS[value].hint }));

export function CostControls(): ReactNode {
  const name = useCost(countOnView);
  const cacheBytes = useCost((state) => state.cacheBytes);
  const showsHeat = useCost((state) => state.showsHeat);
  return (
    <div className="cost-controls">
      <Segmented label="Count" segments={SEGMENTS} value={name} onChange={(chosen) => useCost.setState({ chosen })} />
      <select
        className="field"
        aria-label="Size of the simulated cache"
        value={cacheBytes}
        onChange={(event) => useCost.setState({ cacheBytes: Number(event.target.value) })}
      >
        {CACHE_SIZES.map((bytes) => (
          <option key={bytes} value={bytes}>
            {bytes < KILOBYTE ? `${bytes} B` : `${bytes / KILOBYTE} KB`} cache
          </option>
        ))}
      </select>
      <IconButton
        icon={Flame}
        label="Heat on the lines"
        aria-pressed={showsHeat}
        onClick={() => useCost.setState({ showsHeat: !showsHeat })}
      />
      <span className="item-detail">Counts of a model</span>
    </div>
  );
}
