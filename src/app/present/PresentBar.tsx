import './present.css';
import { ChevronLeft, ChevronRight, EyeOff, Maximize, Minus, Plus, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { ShortcutsButton } from '../shortcuts/ShortcutsButton.tsx';
import { TYPE_SIZES } from '../store/present-slice.ts';
import { store, useStore } from '../store/store.ts';
import { ThemeButton } from '../theme/ThemeButton.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { coverEachNewResult, move, setPresenting, toggleFullScreen, toggleHiding } from './presenting.ts';

/** Takes the toolbar's place while presenting. */
export function PresentBar(): ReactNode {
  const title = useStore((state) => state.draft.title);
  const size = useStore((state) => state.typeSize);
  const hidesResults = useStore((state) => state.hidesResults);
  useEffect(() => coverEachNewResult(), []);
  useEffect(() => document.documentElement.style.setProperty('--type-size', `${size}px`), [size]);

  return (
    <header className="toolbar present-bar">
      <h1>
        <img src="icon.svg" alt="" width={20} height={20} />
        <span>{title || 'Lowerdeck'}</span>
      </h1>
      <IconButton icon={ChevronLeft} label="Back" onClick={() => move(-1)} />
      <IconButton icon={ChevronRight} label="Forward" onClick={() => move(1)} />
      <Button icon={EyeOff} collapses aria-pressed={hidesResults} onClick={toggleHiding}>
        Hide results
      </Button>
      <IconButton
        icon={Minus}
        label="Smaller type"
        disabled={size <= TYPE_SIZES.smallest}
        onClick={() => store().resizeType(-1)}
      />
      <IconButton
        icon={Plus}
        label="Larger type"
        disabled={size >= TYPE_SIZES.largest}
        onClick={() => store().resizeType(1)}
      />
      <ThemeButton />
      <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />
      <ShortcutsButton />
      <IconButton icon={X} label="Stop presenting" onClick={() => setPresenting(false)} />
    </header>
  );
}
