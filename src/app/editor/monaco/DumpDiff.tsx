import { type ReactNode, useEffect } from 'react';
import type { Language } from '../../../worker/protocol.ts';
import { store, useStore } from '../../store/store.ts';
import { TextDiff } from './TextDiff.tsx';

/** A dump beside the last one of the same function or module. It lies over the log, which stays as it was pasted. */
export function DumpDiff({ pane }: { pane: Language }): ReactNode {
  const before = useStore((state) => state.result?.comparison?.before ?? '');
  const after = useStore((state) => state.result?.comparison?.after ?? '');
  const isLogWanted = useStore(({ revealing }) => revealing?.pane === pane && 'range' in revealing);

  useEffect(() => {
    if (isLogWanted) store().update({ diff: false });
  }, [isLogWanted]);

  return <TextDiff before={before} after={after} language={pane} />;
}
