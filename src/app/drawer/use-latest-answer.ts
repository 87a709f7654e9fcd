import { useEffect, useState } from 'react';
import type { QueryInput, QueryName, QueryOutput } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';
import { useStore } from '../store/store.ts';

/** For a memoized input that holds its own text. The last answer stays on view until the next has come. */
export function useLatestAnswer<Name extends QueryName>(
  name: Name,
  input: QueryInput<Name>,
): QueryOutput<Name> | undefined {
  const [answer, setAnswer] = useState<QueryOutput<Name>>();
  // Of several modules in one text, the worker answers about the chosen one.
  const piece = useStore((state) => state.workspace.piece);
  useEffect(() => {
    let isWanted = true;
    void askEngine(name, input).then((output) => isWanted && output && setAnswer(output));
    return () => void (isWanted = false);
  }, [name, input, piece]);
  return answer;
}
