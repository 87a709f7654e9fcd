import { useEffect, useState } from 'react';
import type { QueryInput, QueryName, QueryOutput } from '../../worker/protocol.ts';
import { useStore } from '../store/store.ts';
import { askEngine } from './conversion.ts';

/** Long enough for the next key press to come first. */
const PAUSE_MS = 150;

/** Asks again after each conversion. Meanwhile the last answer stays, unless it is about another draft or input. */
export function useAnswer<Name extends QueryName>(name: Name, input: QueryInput<Name>): QueryOutput<Name> | undefined {
  const request = useStore((state) => state.result?.request);
  const draftId = useStore((state) => state.draft.id);
  const [answer, setAnswer] = useState<{ draftId: string; input: unknown; output: QueryOutput<Name> }>();

  useEffect(() => {
    if (!request) return;
    const ask = async (): Promise<void> => {
      const output = await askEngine(name, input);
      if (output !== undefined) setAnswer({ draftId, input, output });
    };
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name, input, request, draftId]);

  return answer?.draftId === draftId && answer.input === input ? answer.output : undefined;
}
