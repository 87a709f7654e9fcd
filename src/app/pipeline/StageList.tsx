import { closestCenter, DndContext, type DragEndEvent, MouseSensor, useSensor, useSensors } from '@dnd-kit/core';
import { SortableContext } from '@dnd-kit/sortable';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { selectedStage } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { entriesFor, movePass, removePass, togglePass } from './actions.ts';
import { type Chip, chipsFor } from './chips.ts';
import { passName } from './flags.ts';
import { scrollToSelected } from './scroll-to-selected.ts';
import { type ChipCommand, StageChip } from './StageChip.tsx';

/** A drag starts only after this many pixels, so that a click stays a click. */
const DRAG_START = { activationConstraint: { distance: 5 } };

/** Chips differ in width and wrap, so they do not make way for a drag. A line marks where it would land. */
const STAY_IN_PLACE = (): null => null;

const COMMAND_KEYS = new Map<string, ChipCommand>([
  [' ', 'toggle'],
  ['Shift ArrowLeft', 'earlier'],
  ['Shift ArrowRight', 'later'],
  ['Delete', 'remove'],
  ['Backspace', 'remove'],
]);

export function StageList({ children }: { children: ReactNode }): ReactNode {
  const run = useStore((state) => state.run);
  const source = useStore((state) => state.workspace.language);
  const pipeline = useStore((state) => state.workspace.pipeline);
  const stage = useStore(selectedStage);
  const chips = chipsFor(entriesFor(pipeline, run), run);
  const list = useRef<HTMLOListElement>(null);
  const [focusedKey, setFocusedKey] = useState<string>();
  const sensors = useSensors(useSensor(MouseSensor, DRAG_START));
  const tabStop = chips.find(({ key }) => key === focusedKey) ?? chips.find((chip) => chip.stage === stage) ?? chips[0];

  useEffect(() => scrollToSelected(list.current!), [stage]);

  const focus = (place: number): void => {
    const buttons = list.current!.querySelectorAll<HTMLElement>('.chip-stage');
    buttons[Math.min(place, buttons.length - 1)].focus();
  };

  const select = (chip: Chip): void => {
    setFocusedKey(chip.key);
    if (chip.stage !== undefined) store().update({ stage: chip.stage });
  };

  const runCommand = (command: ChipCommand, { entry }: Chip, place: number): void => {
    if (entry === undefined) return;
    const shift = command === 'earlier' ? -1 : command === 'later' ? 1 : 0;
    if (shift !== 0 && !chips.some((chip) => chip.entry === entry + shift)) return;
    // The chips must be in their new places before one of them can take the focus.
    flushSync(() => {
      if (command === 'toggle') togglePass(entry);
      else if (command === 'remove') removePass(entry);
      else movePass(entry, entry + shift);
    });
    // A pass may have moved past the steps of a script.
    const now = chipsFor(entriesFor(store().workspace.pipeline, store().run), store().run);
    focus(shift === 0 ? place : now.findIndex((chip) => chip.entry === entry + shift));
  };

  const onKeyDown = (event: KeyboardEvent, chip: Chip, place: number): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const command = COMMAND_KEYS.get(event.shiftKey ? `Shift ${event.key}` : event.key);
    const target = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: chips.length - 1 }[event.key];
    if (command && chip.entry !== undefined) {
      event.preventDefault();
      runCommand(command, chip, place);
    } else if (target !== undefined && chips[target]) {
      event.preventDefault();
      select(chips[target]);
      focus(target);
    }
  };

  const onDragEnd = ({ active, over }: DragEndEvent): void => {
    const [from, to] = [active.id, over?.id].map((id) => chips.find(({ key }) => key === id)?.entry);
    if (from !== undefined && to !== undefined) movePass(from, to);
  };

  return (
    <DndContext sensors={sensors} collisionDetection={closestCenter} onDragEnd={onDragEnd}>
      <SortableContext items={chips.map(({ key }) => key)} strategy={STAY_IN_PLACE}>
        <ol ref={list} className="stages" aria-label="Stages">
          {chips.map((chip, place) => (
            <StageChip
              key={chip.key}
              chip={chip}
              name={
                chip.flag === undefined
                  ? source === 'mlir'
                    ? 'Source'
                    : 'Imported'
                  : (chip.scriptStep?.name ?? passName(chip.flag))
              }
              isSelected={chip.stage === stage}
              isTabStop={chip === tabStop}
              onSelect={() => select(chip.outcome === 'script' ? chips[place + 1] : chip)}
              onKeyDown={(event) => onKeyDown(event, chip, place)}
              onCommand={(command) => runCommand(command, chip, place)}
            />
          ))}
          <li>{children}</li>
        </ol>
      </SortableContext>
    </DndContext>
  );
}
