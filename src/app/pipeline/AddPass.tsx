import { Plus } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { PassInfo } from '../../worker/protocol.ts';
import { Button } from '../ui/Button.tsx';
import { FLOATING } from '../ui/floating.ts';
import { addPasses } from './actions.ts';
import { byTopic, search } from './pass-list.ts';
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

function PassSearch({ onChoose }: { onChoose: (name: string) => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const [active, setActive] = useState(0);
  const id = useId();
  const query = typed.trim().replace(/^-+/, '');
  const all = usePasses();
  const groups = byTopic(all);
  const found = query === '' ? groups.flatMap(({ passes }) => passes) : search(all, query);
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

  const option = (pass: PassInfo): ReactNode => {
    const index = found.indexOf(pass);
    return (
      <div
        key={pass.name}
        id={id + index}
        role="option"
        aria-selected={index === active}
        className="menu-item two-line"
        onPointerMove={() => setActive(index)}
        onClick={() => onChoose(pass.name)}
      >
        <span className="item-title">{pass.name}</span>
        <span className="item-detail">{pass.summary}</span>
      </div>
    );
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
      <div id={id} role="listbox" aria-label="Passes">
        {query === ''
          ? groups.map(({ title, passes }) => (
              <div key={title} role="group" aria-label={title}>
                <div className="menu-label" aria-hidden>
                  {title}
                </div>
                {passes.map(option)}
              </div>
            ))
          : found.map(option)}
      </div>
    </>
  );
}
