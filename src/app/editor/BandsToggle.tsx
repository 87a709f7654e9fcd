import { Rows3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { store, useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/Hint.tsx';

export function BandsToggle(): ReactNode {
  const showsBands = useStore((state) => state.showsBands);
  return (
    <Hint text="Give each line the colour of what it became in the other pane">
      <Button icon={Rows3} aria-pressed={showsBands} onClick={() => store().toggleBands()}>
        Colour bands
      </Button>
    </Hint>
  );
}
