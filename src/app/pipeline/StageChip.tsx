import { useSortable } from '@dnd-kit/sortable';
import { ArrowLeft, ArrowRight, CircleX, EllipsisVertical, Power, PowerOff, Trash2 } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useStore } from '../store/store.ts';
import { Hint } from '../ui/Hint.tsx';
import { Menu, MenuItem } from '../ui/Menu.tsx';
import type { Chip, Outcome } from './chips.ts';
import { describeCounts, DialectBar, DialectLegend, useDialects } from './DialectCounts.tsx';
import { passName, passOptions } from './flags.ts';
import { usePasses } from './use-passes.ts';

export type ChipCommand = 'toggle' | 'earlier' | 'later' | 'remove';

const OUTCOMES: Record<Outcome, string> = {
  changed: '',
  unchanged: 'changed nothing',
  setting: '',
  script: '',
  off: 'switched off',
  failed: 'failed',
  'not-run': 'did not run',
};

interface StageChipProps {
  chip: Chip;
  name: string;
  isSelected: boolean;
  /** The strip is one stop for Tab, and arrow keys move within it. */
  isTabStop: boolean;
  onSelect: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onCommand: (command: ChipCommand) => void;
}

export function StageChip({ chip, name, isSelected, isTabStop, ...on }: StageChipProps): ReactNode {
  const { flag, outcome, counts, scriptStep } = chip;
  const dialects = useDialects();
  const isMovable = useStore((state) => chip.entry !== undefined && state.embed !== 'read-only');
  const { setNodeRef, listeners, transform, isDragging, isOver, activeIndex, index } = useSortable({
    id: chip.key,
    disabled: !isMovable,
  });
  const tabIndex = isTabStop ? 0 : -1;
  const options = flag === undefined || scriptStep ? '' : passOptions(flag);

  return (
    <li
      ref={setNodeRef}
      className="chip"
      data-outcome={outcome}
      data-script-step={scriptStep && ''}
      data-dragging={isDragging || undefined}
      data-drop={isOver && !isDragging ? (activeIndex < index ? 'after' : 'before') : undefined}
      style={{ translate: transform ? `${transform.x}px ${transform.y}px` : undefined }}
    >
      <Hint text={<ChipHint chip={chip} />}>
        <button
          type="button"
          className="chip-stage"
          {...listeners}
          tabIndex={tabIndex}
          aria-current={isSelected ? 'step' : undefined}
          aria-label={[name, OUTCOMES[outcome], describeCounts(counts, dialects)].filter(Boolean).join(', ')}
          onClick={on.onSelect}
          onKeyDown={on.onKeyDown}
          // Keeps the tooltip from covering the code while the arrow keys step through the stages.
          onFocus={(event) => event.preventDefault()}
        >
          <span className="chip-name">
            {outcome === 'failed' && <CircleX />}
            {name}
            {options && <span className="chip-options">{options}</span>}
          </span>
          {outcome !== 'script' && <DialectBar counts={counts} />}
        </button>
      </Hint>
      {isMovable && (
        <Menu
          trigger={
            <button type="button" className="chip-menu" tabIndex={tabIndex} aria-label={`Change ${name}`}>
              <EllipsisVertical />
            </button>
          }
        >
          <MenuItem
            icon={outcome === 'off' ? Power : PowerOff}
            shortcut="Space"
            onSelect={() => on.onCommand('toggle')}
          >
            Switch {outcome === 'off' ? 'on' : 'off'}
          </MenuItem>
          <MenuItem icon={ArrowLeft} shortcut="Shift ←" onSelect={() => on.onCommand('earlier')}>
            Move earlier
          </MenuItem>
          <MenuItem icon={ArrowRight} shortcut="Shift →" onSelect={() => on.onCommand('later')}>
            Move later
          </MenuItem>
          <MenuItem icon={Trash2} shortcut="Delete" onSelect={() => on.onCommand('remove')}>
            Remove
          </MenuItem>
        </Menu>
      )}
    </li>
  );
}

function ChipHint({ chip: { flag, entry, outcome, counts, scriptStep } }: { chip: Chip }): ReactNode {
  const passes = usePasses();
  const summary =
    flag === undefined ? 'The module before any pass.' : passes.find(({ name }) => name === passName(flag))?.summary;
  return (
    <div className="chip-hint">
      <p>{scriptStep ? `A step of the script. ${scriptStep.summary.replaceAll('`', '')}` : (summary ?? flag)}</p>
      {flag !== undefined && entry === undefined && !scriptStep && <p>Added because passes run on MLIR 22.</p>}
      {OUTCOMES[outcome] !== '' && (
        <p>
          This {scriptStep ? 'step' : 'pass'} {outcome === 'off' ? 'is switched off' : OUTCOMES[outcome]}.
        </p>
      )}
      {counts.length > 0 && <DialectLegend counts={counts} />}
    </div>
  );
}
