import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { reveal } from './presenting.ts';

/** Stands over the result until the class has had its guess. */
export function Cover({ name }: { name: string }): ReactNode {
  return (
    <div className="cover">
      <Button icon={Eye} variant="outlined" onClick={reveal}>
        Reveal the {name}
      </Button>
    </div>
  );
}
