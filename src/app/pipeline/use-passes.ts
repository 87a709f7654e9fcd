import { useEffect } from 'react';
import { create } from 'zustand';
import type { PassInfo } from '../../worker/protocol.ts';
import { askEngine } from '../conversion/conversion.ts';

const useCatalogue = create<{ passes: readonly PassInfo[] }>()(() => ({ passes: [] }));

/** Every pass that the engine has. Empty until it has said. */
export function usePasses(): readonly PassInfo[] {
  useEffect(() => {
    if (useCatalogue.getState().passes.length > 0) return;
    void askEngine('passes', undefined).then((passes) => passes && useCatalogue.setState({ passes }));
  }, []);
  return useCatalogue((catalogue) => catalogue.passes);
}
