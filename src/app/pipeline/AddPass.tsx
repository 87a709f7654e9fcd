import { Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { PassInfo } from '../../worker/protocol.ts';
import { Button } from '../ui/Button.tsx';
import { FLOATING } from '../ui/floating.ts';
import { addPasses } from './actions.ts';
import { usePasses } from './use-passes.ts';

export function AddPass(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const add = (name: string): void => {
    addPasses([`--${name}`]);
    setOpen(false);
  };
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger asChild>
        <Button icon={Plus}>Add pass</Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content {...FLOATING} className="floating add-pass" aria-label="Add a pass">
          <PassSearch onChoose={add} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** Matches in a name come before matches in an explanation. */
function search(passes: readonly PassInfo[], query: string): PassInfo[] {
  const words = query.toLowerCase().split(/\s+/);
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const byName = passes.filter(({ name }) => hasAll(name));
  return [...byName, ...passes.filter((pass) => !byName.includes(pass) && hasAll(`${pass.name} ${pass.summary}`))];
}

function PassSearch({ onChoose }: { onChoose: (name: string) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const id = useId();
  const query = typed.trim().replace(/^-+/, '');
  const found = search(usePasses(), query);
  // This is how a pass gets options, and how one that was renamed gets an answer that names its successor.
  if (found.length === 0 && query !== '') found.push({ name: query, summary: 'Not in the list. Add it as typed.' });

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || found.length === 0) return;
    event.preventDefault();
    if (step === 0) return onChoose(found[active].name);
    const next = (active + step + found.length) % found.length;
    setActive(next);
    document.getElementById(id + next)?.scrollIntoView({ block: 'nearest' });
  };

  return (
    <>
      <input
        className="field"
        role="combobox"
        aria-label="Search passes"
        aria-expanded
        aria-controls={id}
        aria-activedescendant={found.length > 0 ? id + active : undefined}
        placeholder="Search passes"
        spellCheck={false}
        autoCapitalize="off"
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <ul id={id} role="listbox" aria-label="Passes">
        {found.map(({ name, summary }, index) => (
          <li
            key={name}
            id={id + index}
            role="option"
            aria-selected={index === active}
            className="menu-item two-line"
            onPointerMove={() => setActive(index)}
            onClick={() => onChoose(name)}
          >
            <span className="item-title">{name}</span>
            <span className="item-detail">{summary}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
