import './share.css';
import { Link } from 'lucide-react';
import { Popover } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { encodeLink, type Workspace } from '../../link/index.ts';
import { store } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { tryToCopy } from '../ui/clipboard.ts';
import { FLOATING } from '../ui/floating.ts';

export async function linkTo(workspace: Workspace): Promise<string> {
  return new URL(`#${await encodeLink(workspace)}`, location.href).href;
}

export function ShareButton(): ReactNode {
  const [shared, setShared] = useState<{ url: string; copied: boolean }>();
  const share = async (): Promise<void> => {
    try {
      const url = await linkTo(store().workspace);
      setShared({ url, copied: await tryToCopy(url) });
    } catch (error) {
      store().notify({ tone: 'problem', message: `Cannot make a link: ${(error as Error).message}.` });
    }
  };

  return (
    <Popover.Root open={shared !== undefined} onOpenChange={(open) => (open ? void share() : setShared(undefined))}>
      <Popover.Trigger asChild>
        <Button icon={Link} variant="primary">
          Share
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content {...FLOATING} align="end" className="floating form share" aria-label="Share">
          <h2>{shared?.copied ? 'Link copied' : 'Copy this link'}</h2>
          <input
            className="field code"
            aria-label="Link"
            readOnly
            value={shared?.url ?? ''}
            onFocus={({ target }) => target.select()}
          />
          <p className="floating-hint">
            The link itself holds the text, the pipeline and the view. Nothing is uploaded.
          </p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
