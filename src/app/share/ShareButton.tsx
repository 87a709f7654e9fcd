import './share.css';
import { Link } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { FLOATING } from '../ui/floating.ts';
import { FileOffer, ShareForms } from './ShareForms.tsx';
import { share, useShared } from './sharing.ts';

export function ShareButton(): ReactNode {
  const shared = useShared();
  return (
    <Popover.Root
      open={shared !== undefined}
      onOpenChange={(open) => (open ? void share() : useShared.setState(undefined, true))}
    >
      <Popover.Trigger asChild>
        <Button icon={Link} variant="primary">
          Share
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content {...FLOATING} align="end" className="floating share" aria-label="Share">
          {shared && 'url' in shared && <ShareForms shared={shared} />}
          {shared && 'whyNoLink' in shared && (
            <FileOffer workspace={shared.workspace} isNeeded>
              {shared.whyNoLink} Send a file, which Open reads.
            </FileOffer>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
