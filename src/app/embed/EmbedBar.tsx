import './embed.css';
import { ExternalLink, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { RestoreButton } from '../drafts/RestoreButton.tsx';
import { linkTo, saveAsFile } from '../share/sharing.ts';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';

/** Takes the toolbar's place in an embed. */
export function EmbedBar(): ReactNode {
  const isReadOnly = useStore((state) => state.embed === 'read-only');
  return (
    <header className="toolbar embed-bar">
      <h1>
        <img src="icon.svg" alt="" width={16} height={16} />
        Lowerdeck
      </h1>
      {isReadOnly ? (
        <span className="badge">
          <Lock /> Read-only
        </span>
      ) : (
        <RestoreButton />
      )}
      <span className="spacer" />
      <Button icon={ExternalLink} onClick={() => void openInFull()}>
        Open in Lowerdeck
      </Button>
    </header>
  );
}

async function openInFull(): Promise<void> {
  const link = await linkTo(store().workspace);
  if ('url' in link) return void open(link.url, '_blank', 'noopener');
  const action = { label: 'Save a file', run: () => saveAsFile(link.workspace) };
  store().notify({ tone: 'problem', message: link.whyNoLink, action });
}
