import './drafts.css';
import { History, Trash2 } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { LANGUAGE_NAMES } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { describeLength } from '../ui/describe-length.ts';
import { FLOATING } from '../ui/floating.ts';
import { deleteDraft, openDraft, recentDrafts } from './actions.ts';
import { describeDraft, type StoredDraft } from './draft.ts';

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export function DraftsList(): ReactNode {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button icon={History} collapses>
          Drafts
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content {...FLOATING} className="floating drafts" aria-label="Drafts">
          <Rows />
          <p className="floating-hint">Kept in this browser. Whatever gets replaced stays here.</p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Rows(): ReactNode {
  const currentId = useStore((state) => state.draft.id);
  const [drafts, setDrafts] = useState(recentDrafts);
  const remove = (draft: StoredDraft): void => {
    deleteDraft(draft);
    setDrafts(drafts.filter((other) => other !== draft));
  };

  return (
    <ul>
      {drafts.map((draft) => (
        <li key={draft.id}>
          <Popover.Close className="menu-item two-line" onClick={() => openDraft(draft.id)}>
            <span className="item-title">{describeDraft(draft)}</span>
            <span className="item-detail">{details(draft)}</span>
          </Popover.Close>
          {draft.id === currentId ? (
            <span className="badge accent">Open</span>
          ) : (
            <IconButton icon={Trash2} label={`Delete ${describeDraft(draft)}`} onClick={() => remove(draft)} />
          )}
        </li>
      ))}
    </ul>
  );
}

function details({ workspace: { language, text }, savedAt }: StoredDraft): string {
  return [LANGUAGE_NAMES[language], describeLength(text), DATE_FORMAT.format(savedAt)].join(' · ');
}
