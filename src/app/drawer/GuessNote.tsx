import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** Says why something is withheld: the fields of these structs are a guess. */
export function GuessNote({ structs, withheld }: { structs: readonly string[]; withheld: string }): ReactNode {
  if (structs.length === 0) return null;
  return (
    <div className="bench-fault warning" role="note">
      <TriangleAlert />
      <div>
        <strong>
          The fields of {structs[0]}
          {structs.length > 1 && ` and ${structs.length - 1} more`} are a guess, so {withheld}
        </strong>
        <p>Put the real definition in, or take out the comment “guessed” to use these fields.</p>
      </div>
    </div>
  );
}
