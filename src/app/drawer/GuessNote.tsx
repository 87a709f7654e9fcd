import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '../store/store.ts';
import { useLatestAnswer } from './use-latest-answer.ts';

/** Warns of the structs whose bodies the source marks as guesses. With `within`, a type in MLIR, of those in it. */
export function GuessNote({ within }: { within?: string }): ReactNode {
  const text = useStore((state) => state.workspace.text);
  const guessed = (useLatestAnswer('guessedStructs', text) ?? []).filter(
    (name) => within === undefined || /^%\d/.test(name) || within.includes(`"${name.replace(/^%"?|"$/g, '')}"`),
  );
  if (guessed.length === 0) return null;
  return (
    <div className="bench-fault warning" role="note">
      <TriangleAlert />
      <div>
        <strong>
          The fields of {guessed[0]}
          {guessed.length > 1 && ` and ${guessed.length - 1} more`} are a guess
        </strong>
        <p>The real sizes and offsets may differ. Put the real definition in place of the line marked “guessed”.</p>
      </div>
    </div>
  );
}
