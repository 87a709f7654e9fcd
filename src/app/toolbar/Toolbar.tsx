import './toolbar.css';
import { FolderOpen, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { DraftsList } from '../drafts/DraftsList.tsx';
import { RestoreButton } from '../drafts/RestoreButton.tsx';
import { ExamplesMenu } from '../examples/ExamplesMenu.tsx';
import { chooseFile } from '../files/files.ts';
import { LessonsMenu } from '../lessons/LessonsMenu.tsx';
import { OfflineStatus } from '../offline/OfflineStatus.tsx';
import { setPresenting } from '../present/presenting.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { ShortcutsButton } from '../shortcuts/ShortcutsButton.tsx';
import { ThemeButton } from '../theme/ThemeButton.tsx';
import { Button } from '../ui/Button.tsx';
import { useIsPhone } from '../ui/screen.ts';

export function Toolbar(): ReactNode {
  const isPhone = useIsPhone();
  return (
    <header className="toolbar">
      <h1>
        <img src="icon.svg" alt="" width={20} height={20} />
        <span className={isPhone ? 'visually-hidden' : undefined}>Lowerdeck</span>
      </h1>
      <LessonsMenu />
      <ExamplesMenu />
      <Button icon={FolderOpen} collapses onClick={chooseFile}>
        Open
      </Button>
      <DraftsList />
      <RestoreButton />
      <span className="spacer" />
      <OfflineStatus />
      {!isPhone && <ShortcutsButton />}
      <ThemeButton />
      {!isPhone && (
        <Button icon={Presentation} collapses onClick={() => setPresenting(true)}>
          Present
        </Button>
      )}
      <ShareButton />
    </header>
  );
}
