import { useEffect, useState } from 'react';
import type { QueryInput, QueryName, QueryOutput } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';

/** The engine's answer to a memoized input, asked again when `revision` changes. The last one stays until the next has come. */
export function useAnswer<Name extends QueryName>(
  name: Name,
  input: QueryInput<Name>,
  revision?: unknown,
): QueryOutput<Name> | undefined {
  const [answer, setAnswer] = useState<QueryOutput<Name>>();
  useEffect(() => {
    let isWanted = true;
    void askEngine(name, input).then((output) => isWanted && output && setAnswer(output));
    return () => void (isWanted = false);
  }, [name, input, revision]);
  return answer;
}
