import './share.css';
import { Link } from 'lucide-react';
import { Popover } from 'radix-ui';
import { lazy, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { FLOATING } from '../ui/floating.ts';
import { OnDemand } from '../ui/OnDemand.tsx';
import { FileOffer, ShareForms } from './ShareForms.tsx';
import { share, useShared } from './sharing.ts';

const LessonFaults = lazy(() => import('../lessons/LessonFaults.tsx'));

export function ShareButton(): ReactNode {
  const shared = useShared();
  const markdown = shared?.workspace.lesson?.markdown;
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
          {markdown !== undefined && (
            <OnDemand what="The lesson's faults">
              <LessonFaults markdown={markdown} />
            </OnDemand>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
