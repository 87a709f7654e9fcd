import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../store/store.ts';
import { Button } from '../ui/Button.tsx';
import { restore } from './actions.ts';

export function RestoreButton(): ReactNode {
  const replaced = useStore((state) => state.draft.replaced);
  if (replaced === undefined) return null;
  return (
    <Button icon={Undo2} variant="tinted" collapses onClick={restore}>
      Restore replaced text
    </Button>
  );
}
