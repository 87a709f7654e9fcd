import { Check, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Hint } from '../ui/Hint.tsx';
import { useOffline } from './offline.ts';

export function OfflineStatus(): ReactNode {
  const { isReady, update } = useOffline();
  if (update) {
    return (
      <Hint text="Reload into the new version of Lowerdeck. Your work is kept.">
        <Button icon={RefreshCw} variant="tinted" collapses onClick={update}>
          Update
        </Button>
      </Hint>
    );
  }
  return (
    isReady && (
      <span className="offline-ready">
        <Check /> Works offline
      </span>
    )
  );
}
