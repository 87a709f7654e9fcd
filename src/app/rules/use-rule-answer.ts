import { useEffect, useState } from 'react';
import type { QueryInput, QueryOutput } from '../../worker/protocol.ts';
import { useRules } from './rules-store.ts';
import { rulesClient } from './watching.ts';

/** About the request that the report is about, for a memoized input. The last answer stays until the next has come. */
export function useRuleAnswer<Name extends 'showRewrite' | 'askRules'>(
  name: Name,
  input: QueryInput<Name> | undefined,
): QueryOutput<Name> | undefined {
  const request = useRules((state) => state.request);
  const [answer, setAnswer] = useState<QueryOutput<Name>>();
  useEffect(() => {
    if (!request || input === undefined) return undefined;
    let isWanted = true;
    void rulesClient.ask(name, request, input).then((output) => isWanted && setAnswer(output));
    return () => void (isWanted = false);
  }, [name, request, input]);
  return input === undefined ? undefined : answer;
}
