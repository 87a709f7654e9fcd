import { useMemo } from 'react';
import { CODE_FONT } from '../editor/editors.ts';
import { isCompact } from '../store/selectors.ts';
import { useStore } from '../store/store.ts';

export interface CodeLook {
  readonly fontSize: number;
  readonly lineHeight: number;
  readonly wordWrap: 'on' | 'off';
}

/** The editor options that follow the page's mode. An audience cannot scroll sideways, and a lesson's panes are narrow. */
export function useCodeLook(): CodeLook {
  const fontSize = useStore((state) => (state.isPresenting ? state.typeSize : CODE_FONT.fontSize));
  const wraps = useStore((state) => isCompact(state) || state.workspace.lesson !== undefined);
  return useMemo(
    () => ({
      fontSize,
      lineHeight: Math.round(fontSize * 1.5),
      wordWrap: wraps ? 'on' : 'off',
    }),
    [fontSize, wraps],
  );
}
