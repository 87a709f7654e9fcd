import './toolbar.css';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { DraftsList } from '../drafts/DraftsList.tsx';
import { RestoreButton } from '../drafts/RestoreButton.tsx';
import { ExamplesMenu } from '../examples/ExamplesMenu.tsx';
import { OpenButton } from '../files/OpenButton.tsx';
import { ShareButton } from '../share/ShareButton.tsx';
import { chooseTheme, useTheme } from '../theme/theme.ts';
import { IconButton } from '../ui/Button.tsx';

export function Toolbar(): ReactNode {
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  return (
    <header className="toolbar">
      <h1>
        <img src="icon.svg" alt="" width={20} height={20} />
        <span>Lowerdeck</span>
      </h1>
      <ExamplesMenu />
      <OpenButton />
      <DraftsList />
      <RestoreButton />
      <span className="spacer" />
      <IconButton
        icon={other === 'dark' ? Moon : Sun}
        label={`Use the ${other} theme`}
        onClick={() => chooseTheme(other)}
      />
      <ShareButton />
    </header>
  );
}
