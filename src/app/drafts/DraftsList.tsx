import './drafts.css';
import { Download, History, Trash2, TriangleAlert } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useMemo, useState } from 'react';
import { download } from '../files/files.ts';
import { LANGUAGE_NAMES } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { describeLength } from '../ui/describe-length.ts';
import { FLOATING } from '../ui/floating.ts';
import { deleteDraft, openDraft, recentDrafts } from './actions.ts';
import { ARCHIVE_NAME, encodeArchive } from './archive.ts';
import { nameOf, previewOf } from './describe.ts';
import type { StoredDraft } from './draft.ts';
import { useIsPersistent } from './persistence.ts';
import { shelf } from './shelf.ts';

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
          <Contents />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Contents(): ReactNode {
  const [drafts, setDrafts] = useState(recentDrafts);
  const names = useMemo(() => drafts.map(({ workspace }) => nameOf(workspace)), [drafts]);
  const isPersistent = useIsPersistent();
  const own = drafts.filter(({ status }) => status !== 'example');
  const remove = (draft: StoredDraft): void => {
    deleteDraft(draft);
    setDrafts(drafts.filter((other) => other !== draft));
  };
  /** The next newer draft of the same name, or for the newest, the next older. */
  const namesakeOf = (at: number): StoredDraft | undefined => {
    const newer = names.slice(0, at).lastIndexOf(names[at]);
    return drafts[newer >= 0 ? newer : names.indexOf(names[at], at + 1)];
  };

  return (
    <>
      <ul>
        {drafts.map((draft, at) => (
          <Row key={draft.id} draft={draft} name={names[at]} namesake={namesakeOf(at)} onDelete={remove} />
        ))}
      </ul>
      <div className="drafts-footer">
        <p className="item-detail">
          {isPersistent
            ? 'Kept in this browser until you delete them.'
            : 'Kept in this browser, which may clear them if you stay away.'}{' '}
          Open reads a saved file back.
        </p>
        <Button
          icon={Download}
          disabled={own.length === 0}
          onClick={() => download(encodeArchive(own), ARCHIVE_NAME, 'application/json')}
        >
          Save all drafts
        </Button>
      </div>
    </>
  );
}

interface RowProps {
  draft: StoredDraft;
  name: string;
  namesake: StoredDraft | undefined;
  onDelete: (draft: StoredDraft) => void;
}

function Row({ draft, name, namesake, onDelete }: RowProps): ReactNode {
  const isOpen = useStore((state) => state.draft.id === draft.id);
  const preview = useMemo(() => previewOf(draft.workspace, namesake?.workspace), [draft, namesake]);
  return (
    <li>
      <Popover.Close className="menu-item two-line" onClick={() => openDraft(draft.id)}>
        <span className="item-title">
          {name} <span className="item-detail">{draft.title}</span>
        </span>
        <span className="item-detail">
          {shelf.atRisk.some(({ id }) => id === draft.id) && (
            <span className="badge warning">
              <TriangleAlert /> Not saved
            </span>
          )}
          {details(draft)}
        </span>
        {preview && (
          <code className="draft-preview" aria-hidden>
            {preview}
          </code>
        )}
      </Popover.Close>
      {isOpen ? (
        <span className="badge accent">Open</span>
      ) : (
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => onDelete(draft)} />
      )}
    </li>
  );
}

function details({ workspace: { language, text, pipeline, lesson }, isEarlierVersion, savedAt }: StoredDraft): string {
  const passes = pipeline === 'auto' ? 0 : pipeline.length;
  const facts = [
    isEarlierVersion && 'Earlier version',
    lesson?.editing ? 'Markdown' : LANGUAGE_NAMES[language],
    describeLength((lesson?.editing && lesson.markdown) || text),
    passes > 0 && `${passes} ${passes === 1 ? 'pass' : 'passes'}`,
    DATE_FORMAT.format(savedAt),
  ];
  return facts.filter(Boolean).join(' · ');
}
