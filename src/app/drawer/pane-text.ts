import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Language, PaneText } from '../../worker/protocol.ts';
import { documentIn, documentTextOf } from '../store/selectors.ts';
import { type State, useStore } from '../store/store.ts';

/** Long enough to fall between words, so that typing does not wait for the drawer. */
const SETTLING_MS = 150;

export function paneTextOf(state: State, pane: Language): PaneText {
  return documentTextOf(state, documentIn(state, pane));
}

/** What a pane shows, once it has stopped changing. */
export function usePaneText(pane: Language): PaneText {
  const current = useStore(useShallow((state) => paneTextOf(state, pane)));
  const [settled, setSettled] = useState({ pane, text: current });
  useEffect(() => {
    const timer = setTimeout(() => setSettled({ pane, text: current }), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [pane, current]);
  return settled.pane === pane ? settled.text : current;
}
